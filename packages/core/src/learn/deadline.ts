// What the day of an exam asks of the schedule. Days are counted from 1970.
import type { Region } from "../atlas/place.ts";
import { dayNumber } from "../services/time.ts";
import type { Memory } from "./memory.ts";
import type { Question } from "./topic.ts";

/** Each question is to be asked on this many days before the exam: when it is met, and twice more. */
const DAYS_ASKED = 3;

export class Deadline {
  /** As `YYYY-MM-DD`. */
  readonly date: string;
  /** Present if the exam is on one region of the capitals. */
  readonly region: Region | undefined;
  /** What the exam is on, in the order in which it is met. */
  readonly questions: readonly Question[];
  readonly #day: number;
  /** The day of each question's last revision. Half have the eve of the exam, and half the day before that. */
  readonly #revisionDays: ReadonlyMap<Question, number>;

  constructor(date: string, region: Region | undefined, questions: readonly Question[]) {
    this.date = date;
    this.region = region;
    this.questions = questions;
    this.#day = dayNumber(date);
    this.#revisionDays = new Map(questions.map((question, index) => [question, this.#day - 2 + (index % 2)]));
  }

  /** How many new questions a day it takes to meet `unmet` of them in time, starting today. */
  newPerDay(unmet: number, today: number): number {
    return Math.ceil(unmet / Math.max(1, this.#day - DAYS_ASKED - today + 1));
  }

  /** The last day on which a question must be asked again, if it must be by the day of the exam. */
  latestDay(question: Question, { askedDays, lastDay }: Memory): number | undefined {
    const revisionDay = this.#revisionDays.get(question);
    if (revisionDay === undefined) return undefined;
    const toBeAskedEnough = askedDays < DAYS_ASKED ? this.#day - (DAYS_ASKED - askedDays) : Infinity;
    // What was revised two days before the exam is offered once more on its morning.
    const toBeFresh = lastDay < this.#day - 2 ? revisionDay : lastDay + 2;
    const day = Math.max(lastDay + 1, Math.min(toBeAskedEnough, toBeFresh));
    return day <= this.#day ? day : undefined;
  }
}

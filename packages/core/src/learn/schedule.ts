import type { Review } from "../progress/formats.ts";
import { dayOf } from "../services/time.ts";
import type { Deadline } from "./deadline.ts";
import {
  dueAt,
  localDay,
  type Memories,
  type Memory,
  remember,
  startOfDay,
  type State,
  stateOf,
  type TopicCounts,
} from "./memory.ts";
import { NEW_PER_DAY } from "./options.ts";
import type { Question } from "./topic.ts";

/** How many questions are offered once the day's lesson is done. */
const EXTRA = 5;

/** How far a topic has been learnt. */
export interface LessonCounts extends TopicCounts {
  readonly total: number;
  /** New questions that today still brings. */
  readonly fresh: number;
}

/** How fast new questions come. With the day of an exam, it is about the questions of that exam. */
export interface Pace {
  readonly total: number;
  readonly unmet: number;
  readonly perDay: number;
  /** The day on which the last of them will be met, if that is after today. */
  readonly allMetOn: string | undefined;
  readonly exam: (Pick<Deadline, "date" | "region"> & { readonly neededPerDay: number }) | undefined;
}

/** A line of the study list. */
export interface StudyItem {
  readonly question: Question;
  readonly state: State;
  /** Its last answer was wrong. */
  readonly isMissed: boolean;
  /** Absent while it is new. */
  readonly dueAt: number | undefined;
}

interface Plan {
  /** What the learner asked for. Without it, the deadline sets the pace. */
  readonly newPerDay: number | undefined;
  readonly deadline: Deadline | undefined;
}

interface Met {
  readonly question: Question;
  readonly memory: Memory;
  readonly due: number;
}

/** Which of a topic's questions to ask, and when. */
export class Schedule {
  readonly #questions: readonly Question[];
  readonly #memories: Memories;
  readonly #plan: Plan;

  /** New questions come in the order given. */
  constructor(questions: readonly Question[], memories: Memories, plan: Plan) {
    this.#questions = questions;
    this.#memories = memories;
    this.#plan = plan;
  }

  record(review: Review): void {
    remember(this.#memories, review);
  }

  counts(now: number): LessonCounts {
    const met = this.#met(now);
    const known = met.filter(({ memory }) => memory.isKnown).length;
    const due = met.filter((item) => item.due <= now).length;
    return { known, learning: met.length - known, due, total: this.#questions.length, fresh: this.#fresh(now).length };
  }

  pace(now: number): Pace {
    const { deadline, newPerDay } = this.#plan;
    const unmet = this.#unmet(this.#paced).length;
    const metToday = this.#metToday(now);
    const exam = deadline && {
      date: deadline.date,
      region: deadline.region,
      neededPerDay: deadline.newPerDay(unmet + metToday, localDay(now)),
    };
    const perDay = newPerDay ?? exam?.neededPerDay ?? NEW_PER_DAY;
    const moreDays = perDay && Math.ceil((unmet - Math.max(0, perDay - metToday)) / perDay);
    const allMetOn = moreDays > 0 ? dayOf(startOfDay(now, moreDays)) : undefined;
    return { total: this.#paced.length, unmet, perDay, allMetOn, exam };
  }

  itemOf(question: Question, now: number): StudyItem {
    const memory = this.#memories.get(question.code);
    const due = memory && this.#dueAt(question, memory, now);
    return { question, state: stateOf(memory), isMissed: memory?.isMissed ?? false, dueAt: due };
  }

  /**
   * What is due, longest overdue first, then today's new questions. Whatever was missed last time leads, even before
   * its minutes are up, but that alone starts no lesson.
   */
  agenda(now: number): Question[] {
    const met = this.#met(now);
    const fresh = this.#fresh(now);
    if (fresh.length === 0 && met.every(({ due }) => due > now)) return [];
    const reviews = met
      .filter(({ memory, due }) => due <= now || memory.isMissed)
      .toSorted((first, second) => urgency(second.memory) - urgency(first.memory) || first.due - second.due);
    return [...reviews.map(({ question }) => question), ...fresh];
  }

  /** A few new questions, ahead of their day. */
  nextUnmet(): Question[] {
    return this.#unmet([...new Set([...this.#paced, ...this.#questions])]).slice(0, EXTRA);
  }

  /** A few questions to practise when nothing is due. */
  weakest(now: number): Question[] {
    return this.#met(now)
      .toSorted(
        ({ memory: first }, { memory: second }) =>
          urgency(second) - urgency(first) || first.model.stability - second.model.stability,
      )
      .slice(0, EXTRA)
      .map(({ question }) => question);
  }

  /** The time until there is more to do, if there ever will be. */
  waitMs(now: number): number | undefined {
    const nextNew = this.pace(now).allMetOn ? startOfDay(now, 1) : Infinity;
    const next = this.#met(now).reduce((soonest, { due }) => Math.min(soonest, due), nextNew);
    return next < Infinity ? next - now : undefined;
  }

  /** The same questions, led by those that were missed last time. */
  missedFirst(questions: readonly Question[]): Question[] {
    const rank = ({ code }: Question): number => urgency(this.#memories.get(code));
    return questions.toSorted((first, second) => rank(second) - rank(first));
  }

  /** When the last answer to any of the questions was given. */
  lastAt(): number {
    return this.#questions.reduce((latest, { code }) => Math.max(latest, this.#memories.get(code)?.lastAt ?? 0), 0);
  }

  /** The questions from which each day's new ones are taken. */
  get #paced(): readonly Question[] {
    return this.#plan.deadline?.questions ?? this.#questions;
  }

  #dueAt(question: Question, memory: Memory, now: number): number {
    const latestDay = this.#plan.deadline?.latestDay(question, memory);
    return Math.min(
      dueAt(memory, now),
      latestDay === undefined ? Infinity : startOfDay(now, latestDay - localDay(now)),
    );
  }

  #met(now: number): Met[] {
    return this.#questions.flatMap((question) => {
      const memory = this.#memories.get(question.code);
      return memory ? { question, memory, due: this.#dueAt(question, memory, now) } : [];
    });
  }

  #unmet(questions: readonly Question[]): Question[] {
    return questions.filter(({ code }) => !this.#memories.has(code));
  }

  #metToday(now: number): number {
    const today = localDay(now);
    return this.#paced.filter(({ code }) => this.#memories.get(code)?.firstDay === today).length;
  }

  #fresh(now: number): Question[] {
    return this.#unmet(this.#paced).slice(0, Math.max(0, this.pace(now).perDay - this.#metToday(now)));
  }
}

/** 2 for a miss, and 1 for a miss that was put right on the same day. */
function urgency(memory: Memory | undefined): number {
  return memory ? Number(memory.isMissed) + Number(memory.missedOn === memory.lastDay) : 0;
}

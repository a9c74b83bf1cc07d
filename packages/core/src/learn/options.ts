import * as Data from "effect/Data";
import { LIST_OPTIONS } from "../lists/built-in.ts";
import { freeText, toggle, wholeNumber } from "../options.ts";

export const NEW_PER_DAY = 5;
const MAX_NEW_PER_DAY = 195;
const MAX_PICKED = 100_000;

/** Given as `by`, it takes a remembered date back. */
export const NO_DATE = "none";

export const LEARN_OPTIONS = {
  /** The day of an exam. Whether it is still to come is checked when the lesson opens. */
  by: freeText({ placeholder: "DATE" }),
  new: wholeNumber(0, MAX_NEW_PER_DAY),
  /** Asks for the country, or for the clue. */
  reverse: toggle(),
  choices: toggle(),
  exam: toggle({ clashesWith: ["progress"] }),
  /** The length of a short exam. */
  pick: wholeNumber(1, MAX_PICKED, { clashesWith: ["progress"] }),
  /** The front end lists the questions, and asks none. */
  progress: toggle(),
};

export const LESSON_OPTIONS = { region: LIST_OPTIONS.region, ...LEARN_OPTIONS };

/** A list of the learner's own has no clues. */
export class NothingToAsk extends Data.TaggedError("NothingToAsk") {}

/** What was given as the day of an exam is no `YYYY-MM-DD`, or lies in the past. */
export class BadDate extends Data.TaggedError("BadDate")<{
  readonly value: string;
  readonly reason: "unreadable" | "passed";
  /** A date that would do. */
  readonly example: string;
}> {}

export type LearnError = NothingToAsk | BadDate;

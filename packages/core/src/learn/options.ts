import * as Data from "effect/Data";
import { toggle, wholeNumber } from "../options.ts";

export const NEW_PER_DAY = 5;
const MAX_NEW_PER_DAY = 195;

export const LEARN_OPTIONS = {
  new: wholeNumber(0, MAX_NEW_PER_DAY),
  /** Asks for the country, or for the clue. */
  reverse: toggle(),
  exam: toggle(),
  /** The front end lists the questions, and asks none. */
  progress: toggle(),
};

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

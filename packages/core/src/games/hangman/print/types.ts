import { MAX_SET_LENGTH } from "../../../engine/set.ts";
import { oneOf, wholeNumber } from "../../../options.ts";
import type { Hangman } from "../rules.ts";

const EXERCISES = ["hangman", "gaps", "scramble"] as const;

export type Exercise = (typeof EXERCISES)[number];

export const SHEET_OPTIONS = {
  exercise: oneOf(EXERCISES, { tier: "main", default: "hangman", placeholder: "NAME" }),
  /** The word search's name for what `rounds` does here. */
  pick: wholeNumber(1, MAX_SET_LENGTH, { tier: "advanced", clashesWith: ["rounds"] }),
};

export interface HangmanPrinting {
  readonly game: Hangman;
  readonly options: typeof SHEET_OPTIONS;
  readonly failure: never;
  readonly notice: never;
}

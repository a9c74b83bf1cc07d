// Options as people type them, in a flag, an attribute or a form, checked once for every front end.
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import { lower } from "./words/letters.ts";

export const LEVELS = ["easy", "normal", "hard"] as const;

/** How hard a game is. An explicit option beats the level. */
export type Level = (typeof LEVELS)[number];

export type Expected =
  | { readonly kind: "choice"; readonly choices: readonly string[] }
  | { readonly kind: "number"; readonly min: number; readonly max: number }
  | { readonly kind: "size"; readonly max: number }
  | { readonly kind: "directions" };

/** `option` is the name without dashes, as in `time-limit`. */
export class BadOption extends Data.TaggedError("BadOption")<{
  readonly option: string;
  readonly value: string;
  readonly expected: Expected;
}> {}

/** Two options that can't be used together. */
export class OptionClash extends Data.TaggedError("OptionClash")<{
  readonly option: string;
  readonly other: string;
  /** The other option's value, where only that one clashes. */
  readonly value?: string;
}> {}

/** An option that only means something for the capitals. */
export class NeedsCapitals extends Data.TaggedError("NeedsCapitals")<{ readonly option: string }> {}

/** A built-in list was named beside a list of the user's own. */
export class TwoLists extends Data.TaggedError("TwoLists") {}

export type OptionError = BadOption | OptionClash | NeedsCapitals | TwoLists;

type TextOption =
  | "list"
  | "region"
  | "column"
  | "clue-column"
  | "sheet"
  | "level"
  | "seed"
  | "time-limit"
  | "title"
  | "picture"
  | "size"
  | "directions"
  | "pick"
  | "shape"
  | "message"
  | "block"
  | "effort";
type Switch = "header" | "phrases" | "daily" | "strict-accents" | "strip-accents" | "lowercase" | "clues";

/** Unchecked options, under the names of their flags and attributes. */
export type TypedOptions = { readonly [Name in TextOption]?: string | undefined } & {
  readonly [Name in Switch]?: boolean | undefined;
};

/** Every parser passes an absent value through. */
export type Parsed<Value> = Effect.Effect<Value | undefined, BadOption>;

export function parseChoice<Choice extends string>(
  option: string,
  value: string | undefined,
  choices: readonly Choice[],
): Parsed<Choice> {
  if (value === undefined) return Effect.undefined;
  const choice = choices.find((candidate) => candidate === lower(value.trim()));
  if (choice !== undefined) return Effect.succeed(choice);
  return Effect.fail(new BadOption({ option, value, expected: { kind: "choice", choices } }));
}

export function parseWhole(option: string, value: string | undefined, min: number, max: number): Parsed<number> {
  if (value === undefined) return Effect.undefined;
  const number = /^\s*\d+\s*$/.test(value) ? Number(value) : Number.NaN;
  if (number >= min && number <= max) return Effect.succeed(number);
  return Effect.fail(new BadOption({ option, value, expected: { kind: "number", min, max } }));
}

// The published errors. Those that are declared beside Wordnook's option rows are described here by their shape.
import * as Data from "effect/Data";
import type { NoHints, RoundOver } from "../engine/session.ts";
import type { BadShare } from "../engine/sharing.ts";
import type { BadGuess } from "../games/hangman/rules.ts";
import type { PuzzleError } from "../games/salad/generator/errors.ts";
import type { Cell } from "../games/salad/grid.ts";
import type { ListError } from "../lists/list.ts";
import type { LoadFailed } from "../services/files.ts";

export class UnknownOption extends Data.TaggedError("UnknownOption")<{
  readonly option: string;
  readonly nearest: string;
}> {}

/** An argument or an option of the wrong kind. `expected` and `given` are English phrases. */
export class BadArgument extends Data.TaggedError("BadArgument")<{
  readonly argument: string;
  readonly expected: string;
  readonly given: string;
}> {}

type Tagged<Tag extends string, Fields = unknown> = Error & { readonly _tag: Tag } & Readonly<Fields>;

/** What is wrong with a call, whatever its words. */
export type CallError =
  | UnknownOption
  | BadArgument
  | Tagged<"BadOption", { option: string; value: string }>
  | Tagged<"OptionClash", { option: string; other: string }>
  | Tagged<"NeedsCapitals", { option: string }>
  | Tagged<"TwoLists">;

export type BadMask = Tagged<"BadMask", { reason: "empty" | "tooLarge" }>;

/** Why a line was turned down. */
export type BadLine =
  | Tagged<"OffGrid", Cell>
  | Tagged<"NotStraight">
  | Tagged<"NoSuchWord", { letters: string }>
  | Tagged<"AlreadyFound", { text: string }>;

/** Why puzzles can't be put into a file. */
export type FileError = Tagged<
  | "BadPaper"
  | "BadFont"
  | "FontNotLoaded"
  | "LetterNotInPdf"
  | "NeedsBook"
  | "BookTooLarge"
  | "GroupsFailed"
  | "GridTooLarge"
  | "NoSizePrints"
  | "SetTooLong"
>;

/** The tagged errors. A later release may add more. */
export type Failure =
  | CallError
  | ListError
  | PuzzleError
  | BadMask
  | BadShare
  | FileError
  | LoadFailed
  | BadGuess
  | BadLine
  | NoHints
  | RoundOver;

/** What the promises reject with. `message` is an English sentence, and `cause` the tagged error with its data. */
export class WordnookError extends Error {
  override readonly name = "WordnookError";
  declare readonly cause: Failure;
}

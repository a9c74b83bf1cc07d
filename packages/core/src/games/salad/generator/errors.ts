import * as Data from "effect/Data";
import type { Size } from "../grid.ts";

interface InGrid {
  readonly size: Size;
  /** A larger size that was tried with the same seed and options, and works. */
  readonly suggestion?: Size | undefined;
}

/** Between them the three lists hold the text of every entry that was to be placed. */
export class WordsUnplaced extends Data.TaggedError("WordsUnplaced")<
  InGrid & {
    readonly placed: readonly string[];
    readonly tooLong: readonly string[];
    readonly noRoom: readonly string[];
  }
> {}

/** Every word has a place, but the hidden message needs `missing` more cells. */
export class MessageTooLong extends Data.TaggedError("MessageTooLong")<InGrid & { readonly missing: number }> {}

/** No way was found to keep a listed or blocked `word` from being spelled by the message or by the filler. */
export class StrayWord extends Data.TaggedError("StrayWord")<
  InGrid & { readonly word: string; readonly source: "message" | "filler" }
> {}

/** Every word of a built-in list is longer than the grid. The `shortest` has so many letters. */
export class GridTooSmall extends Data.TaggedError("GridTooSmall")<InGrid & { readonly shortest: number }> {}

export type PlacingError = WordsUnplaced | GridTooSmall | MessageTooLong | StrayWord;

export class NoWords extends Data.TaggedError("NoWords") {}

export class TooManyWords extends Data.TaggedError("TooManyWords")<{ readonly count: number }> {}

/** Entries with a digit or a symbol, or with fewer than two letters. */
export class UnusableWords extends Data.TaggedError("UnusableWords")<{ readonly texts: readonly string[] }> {}

/** A hidden message with a digit, or without a letter. */
export class UnusableMessage extends Data.TaggedError("UnusableMessage")<{ readonly text: string }> {}

export type PuzzleError = PlacingError | NoWords | TooManyWords | UnusableWords | UnusableMessage;

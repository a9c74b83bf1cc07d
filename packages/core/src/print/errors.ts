import * as Data from "effect/Data";
import type { Tagged } from "../locales/wording.ts";
import type { FontRole } from "./fonts/files.ts";

export class BadPaper extends Data.TaggedError("BadPaper")<{ readonly value: string }> {}

export class BadFont extends Data.TaggedError("BadFont")<{
  readonly name: string;
  /** `locked` is a font whose licence forbids embedding. */
  readonly reason: "unreadable" | "locked";
}> {}

/** One of Wordnook's own fonts could not be fetched, as happens offline to one that was never used. */
export class FontNotLoaded extends Data.TaggedError("FontNotLoaded")<{ readonly role: FontRole }> {}

/** None of the PDF's fonts has this letter. */
export class LetterNotInPdf extends Data.TaggedError("LetterNotInPdf")<{
  readonly letter: string;
  /** The text that it stands in. */
  readonly text: string;
}> {}

/** An option that only means something in a book. */
export class NeedsBook extends Data.TaggedError("NeedsBook")<{ readonly option: string }> {}

/** More puzzles or pages than one file can hold. A `count` of `most` would fit. */
export class BookTooLarge extends Data.TaggedError("BookTooLarge")<{ readonly most: number }> {}

/** Every group of a book that can't be made. One without an error has lost all its entries in reading. */
export class GroupsFailed extends Data.TaggedError("GroupsFailed")<{
  readonly failures: readonly { readonly group: string; readonly error?: Tagged }[];
}> {}

export type PrintError = BadPaper | BadFont | FontNotLoaded | LetterNotInPdf | NeedsBook | BookTooLarge | GroupsFailed;

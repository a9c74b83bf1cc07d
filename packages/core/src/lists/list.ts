// What reading a list takes, gives and can fail with.
import * as Data from "effect/Data";
import { caseless, graphemes, type GridSpelling, isLetter } from "../text/letters.ts";

/** What a game asks of its entries. */
export interface ListUse {
  /** Whether spaces part the entries of a text. */
  readonly partsAtSpaces: boolean;
  /** What two entries share when they are the same to a player, or why the game can't use this one. */
  keyOf(text: string, spelling: GridSpelling, clue?: string): string | Reason;
}

/** Takes any text with a letter as it stands. */
export const WHOLE_TEXTS: ListUse = {
  partsAtSpaces: false,
  keyOf: (text, { listLang }) =>
    /[a-z]/i.test(text) || graphemes(text).some(isLetter)
      ? caseless(text, listLang).replaceAll("’", "'")
      : { _tag: "NoLetter" },
};

export interface ReadOptions extends GridSpelling {
  readonly use: ListUse;
  /** A file name or URL. Its ending gives the format, and errors name it. Absent for pasted text. */
  readonly name?: string | undefined;
  /** A header's name, a number from 1, or `all`. It also reads a text as a table. */
  readonly column?: string | undefined;
  /** A header's name, a number from 1, or `none`. */
  readonly clueColumn?: string | undefined;
  /** A sheet's name, a number from 1, or `all`. */
  readonly sheet?: string | undefined;
  /** Whether the list starts with a header. Guessed when absent. */
  readonly header?: boolean | undefined;
  /** In a text for Word Salad, whether spaces belong to an entry. Guessed when absent. */
  readonly phrases?: boolean | undefined;
  /** What parts an entry from its clue in a text, or the cells of CSV. */
  readonly separator?: string | undefined;
  /** No line of a text is parted into an entry and its clue. */
  readonly wholeLines?: boolean | undefined;
  /** The game is to show clues, so a second column is not in doubt. */
  readonly wantsClues?: boolean | undefined;
  /** Each group makes a puzzle of its own, so repeats are merged only within it. */
  readonly book?: boolean | undefined;
  /** The one group to read, in any case. */
  readonly group?: string | undefined;
  /** How the bytes are read, such as `windows-1250`. */
  readonly encoding?: string | undefined;
  /** Given for the bytes of a web response, in place of detection. `label` is the option `encoding`. Damaged letters are refused. */
  readonly decodeResponse?: ((bytes: Uint8Array, label?: string) => string) | undefined;
}

/** A piece of a list. `line` counts from 1: a text's lines, a sheet's rows or an array's items. */
export interface Excerpt {
  readonly line: number;
  readonly text: string;
}

export type Reason =
  | { readonly _tag: "Merged"; readonly into: Excerpt }
  | { readonly _tag: "TooLong" }
  | { readonly _tag: "TooShort" }
  | { readonly _tag: "NoLetter" }
  | { readonly _tag: "HasSymbols" }
  | { readonly _tag: "Undecodable" }
  | { readonly _tag: "NoText" };

/** What could not be an entry, and why. */
export interface Skipped extends Excerpt {
  readonly reason: Reason;
  readonly group?: string;
}

/** What was taken for no part of the list. */
export type PassedOver =
  | ({ readonly _tag: "Header" } & Excerpt)
  | ({ readonly _tag: "Title" } & Excerpt)
  | ({ readonly _tag: "Heading" } & Excerpt)
  | ({ readonly _tag: "Prose" } & Excerpt)
  | ({ readonly _tag: "HiddenRow" } & Excerpt)
  | { readonly _tag: "Column"; readonly name: string }
  | { readonly _tag: "Sheet"; readonly name: string };

/** How a list was read that could well be meant another way. */
export type Notice =
  | { readonly _tag: "LinesKeptWhole"; readonly text: string }
  | { readonly _tag: "LinesParted"; readonly text: string }
  | { readonly _tag: "PhrasesKept"; readonly text: string }
  | { readonly _tag: "PairsSplit"; readonly text: string }
  | { readonly _tag: "PhrasesSplit"; readonly text: string }
  | { readonly _tag: "MaybeHeader"; readonly text: string }
  | { readonly _tag: "MaybeHeading"; readonly text: string }
  | { readonly _tag: "MaybeEntry"; readonly text: string }
  | { readonly _tag: "MaybeItem"; readonly text: string }
  | { readonly _tag: "NotUnicode"; readonly text: string; readonly encoding: string }
  | { readonly _tag: "MixedAlphabets"; readonly text: string }
  | { readonly _tag: "GroupsGuessed"; readonly text: string; readonly other: number }
  | { readonly _tag: "NoEffect"; readonly option: string }
  | { readonly _tag: "OneColumnRead"; readonly name: string; readonly other: number; readonly hasMore: boolean }
  | { readonly _tag: "MaybeSeparator"; readonly text: string; readonly separator: string }
  | {
      readonly _tag: "ClueColumnGuessed";
      /** The columns of the entries and of the clues, if there are any. */
      readonly entries: string;
      readonly name: string | undefined;
      /** The columns that were not read, each with its first cell, and the likeliest of them. */
      readonly others: readonly { readonly number: number; readonly text: string }[];
      readonly other: number;
    }
  | { readonly _tag: "OneSheetRead"; readonly name: string; readonly other: number }
  | { readonly _tag: "NoClues" };

/** A list as it was read, with all that was left out or guessed. */
export interface WordList {
  readonly entries: readonly Entry[];
  /** Merged entries included. */
  readonly skipped: readonly Skipped[];
  readonly passedOver: readonly PassedOver[];
  readonly notices: readonly Notice[];
  /** The values that the option `sheet` can take. Empty unless the list is a workbook. */
  readonly sheets: readonly string[];
  /** The values that `column` and `clueColumn` can take: names, or numbers without them. Empty unless it is a table. */
  readonly columns: readonly string[];
  /** The values that `group` can take. */
  readonly groups: readonly string[];
  /** The `>` quotation under a group's heading: a fact or motto to print with that group's puzzle. */
  readonly quotations: readonly { readonly group: string; readonly text: string }[];
  /** The list's own language, where it was given or its letters tell it. */
  readonly listLang?: string;
}

interface InFile {
  /** Absent for pasted text. */
  readonly file: string | undefined;
}

export type ForeignKind =
  | "pdf"
  | "word"
  | "rtf"
  | "html"
  | "xml"
  | "image"
  | "zip"
  | "xls"
  | "ods"
  | "numbers"
  | "binary";

export class NotAList extends Data.TaggedError("NotAList")<InFile & { readonly kind: ForeignKind }> {}

export class ListTooLarge extends Data.TaggedError("ListTooLarge")<InFile> {}

/** A workbook that is damaged, or locked with a password. */
export class BadWorkbook extends Data.TaggedError("BadWorkbook")<InFile> {}

/** A Word document that is damaged, or locked with a password. */
export class BadWordFile extends Data.TaggedError("BadWordFile")<InFile> {}

export class BadYaml extends Data.TaggedError("BadYaml")<InFile & Excerpt> {}

/** A response is not in the encoding that it was read in. */
export class DamagedLetters extends Data.TaggedError("DamagedLetters")<InFile> {}

/** `cell` lies so far out that the sheet up to it would not fit in memory. */
export class StrayCell extends Data.TaggedError("StrayCell")<InFile & { readonly cell: string }> {}

export interface JsonFault extends Excerpt {
  readonly cause: "extraComma" | "missingComma" | "quotes" | "unclosed" | "unexpected";
}

/** Without a `fault` it is JSON, but neither an array nor an object. */
export class BadJson extends Data.TaggedError("BadJson")<InFile & { readonly fault?: JsonFault | undefined }> {}

/** It ends too early, or declares entities, which can expand without bound. */
export class BadXml extends Data.TaggedError("BadXml")<InFile & { readonly fault: "unclosed" | "entities" }> {}

export class NestedTooDeep extends Data.TaggedError("NestedTooDeep")<InFile> {}

export class OpenQuote extends Data.TaggedError("OpenQuote")<InFile & { readonly line: number }> {}

export class NotInList extends Data.TaggedError("NotInList")<
  InFile & {
    readonly option: "column" | "clue-column" | "sheet" | "group";
    readonly value: string;
    readonly choices: readonly string[];
  }
> {}

export class EmptyList extends Data.TaggedError("EmptyList")<InFile> {}

/** `first` is absent when the list holds only headers and headings. A notice may name the option that helps. */
export class NoUsableEntry extends Data.TaggedError("NoUsableEntry")<
  InFile & { readonly first: Skipped | undefined; readonly notices: readonly Notice[] }
> {}

export type ListError =
  | NotAList
  | ListTooLarge
  | BadWorkbook
  | BadWordFile
  | BadYaml
  | DamagedLetters
  | StrayCell
  | BadJson
  | BadXml
  | NestedTooDeep
  | OpenQuote
  | NotInList
  | EmptyList
  | NoUsableEntry;

/** One word or phrase of a list, as its author wrote it. */
export interface Entry {
  readonly text: string;
  readonly clue?: string;
  /** Its section, category, column or sheet. */
  readonly group?: string;
}

export const MAX_ENTRY_LENGTH = 256;

/** No list nests deeper, so a file that does is refused before it can exhaust the stack. */
export const MAX_DEPTH = 64;

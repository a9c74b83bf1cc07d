// What `make` takes for a word search beside the game's own options, and what it can refuse.
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import { LEVELS } from "../../../engine/game.ts";
import { freeText, oneOf, type OptionRow, type OptionValues, toggle, wholeNumber } from "../../../options.ts";
import { Files, type FileUnreadable } from "../../../services/files.ts";
import { lower, upper } from "../../../text/letters.ts";
import type { PuzzleError } from "../generator/errors.ts";
import type { Size } from "../grid.ts";

export const MAX_COUNT = 10_000;

const PAPERS = ["a4", "letter", "a5"] as const;

/** A name, or a width and height such as `6x9in`. */
export type Paper = (typeof PAPERS)[number] | `${number}x${number}${string}`;

const NAMED_SIZES: Readonly<Record<string, string>> = { a4: "210x297mm", letter: "8.5x11in", a5: "148x210mm" };
const POINTS_IN: Readonly<Record<string, number>> = { in: 72, cm: 72 / 2.54, mm: 72 / 25.4 };
/** In points: 100 mm and 48 inches. */
const PAPER_SIDE = { min: 283, max: 3456 };

/** In points. */
export function sizeOfPaper(paper: string): Size {
  const [, width, height, unit = ""] = /^([\d.]+)x([\d.]+)(in|cm|mm)$/.exec(NAMED_SIZES[paper] ?? paper) ?? [];
  const points = (side: string | undefined): number => Math.round(Number(side) * POINTS_IN[unit]! * 100) / 100;
  return { width: points(width), height: points(height) };
}

/** Where Unicode's CLDR gives US Letter as the usual paper. */
const LETTER_REGIONS = ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

/** The usual paper for a tag such as `en_US.UTF-8` or `es-MX`. A4 when it names no region. */
export function paperFor(locale: string): Paper {
  const region = /^[a-z]{2,3}(?:[-_][a-z]{4})?[-_]([a-z]{2})(?![a-z\d])/i.exec(locale.trim())?.[1] ?? "";
  return LETTER_REGIONS.includes(upper(region)) ? "letter" : "a4";
}

const paper: OptionRow<Paper, Paper, BadPaper> = {
  control: "text",
  choices: PAPERS,
  placeholder: "NAME|WxHin|WxHmm",
  parse(value) {
    const name = lower(value).replaceAll(" ", "").replace("×", "x").replaceAll(",", ".");
    const isPaper = Object.values(sizeOfPaper(name)).every((side) => side >= PAPER_SIDE.min && side <= PAPER_SIDE.max);
    return isPaper ? Effect.succeed(name as Paper) : Effect.fail(new BadPaper({ value }));
  },
};

/** A font for Chinese or Japanese may well be larger than any list. */
export const MAX_FONT_BYTES = 100_000_000;

const FACES = ["standard", "school"] as const;

/** A built-in face, or the user's own font file. */
export type Face = (typeof FACES)[number] | { readonly name: string; readonly bytes: Uint8Array };

const faceName = oneOf(FACES);

const font: OptionRow<Face, (typeof FACES)[number], FileUnreadable> = {
  control: "text",
  choices: FACES,
  placeholder: "NAME|FILE",
  parse: (given, name) => faceName.parse(given, name),
  // A bare word that is neither a face nor a file is taken for a mistyped name.
  read: (typed, name) =>
    Effect.catch(faceName.parse(typed, name), (unknown) =>
      Effect.mapBoth(
        Files.use((files) => files.read(typed)),
        {
          onFailure: (error) => (error.reason === "missing" && !/[./\\]/.test(typed) ? unknown : error),
          onSuccess: (bytes) => ({ name: typed, bytes }),
        },
      ),
    ),
};

export const PRINT_OPTIONS = {
  /** `all` gives puzzles of each level. */
  level: oneOf([...LEVELS, "all"], { tier: "main" }),
  /** For each level, and in a book for each group. */
  count: wholeNumber(1, MAX_COUNT, { tier: "main" }),
  /** Add the answer keys, after all the puzzles. */
  solution: toggle({ tier: "main" }),
  book: toggle(),
  paper,
  /** Keep every letter at 18 pt or more, but for a sheet's footer. */
  largePrint: toggle(),
  font,
  /** What stands below the grid. The puzzle's own `clues` decides unless given. */
  wordList: oneOf(["words", "clues", "both", "none"]),
  /** Takes the place of the sentence under the title. */
  instruction: freeText(),
  noNameLine: toggle(),
  noFooter: toggle(),
  /** Number the rows and columns, from 0. */
  numbers: toggle(),
};

export interface PrintOptions extends OptionValues<typeof PRINT_OPTIONS> {
  readonly paper: Paper;
  /** Of the whole file. In a book, each puzzle has the name of its group. */
  readonly title?: string | undefined;
}

export class BadPaper extends Data.TaggedError("BadPaper")<{ readonly value: string }> {}

export class BadFont extends Data.TaggedError("BadFont")<{
  readonly name: string;
  /** `locked` is a font whose licence forbids embedding. */
  readonly reason: "unreadable" | "locked";
}> {}

export class GridTooLarge extends Data.TaggedError("GridTooLarge")<{
  readonly size: Size;
  readonly paper: Paper;
  /** The largest grids that fit, with the page upright and on its side. A book's pages are never turned. */
  readonly upright: Size;
  readonly sideways: Size | undefined;
  /** Whether large print is all that stands in the way. */
  readonly fitsInNormalPrint: boolean;
}> {}

/** None of the PDF's fonts has this letter. */
export class LetterNotInPdf extends Data.TaggedError("LetterNotInPdf")<{
  readonly letter: string;
  /** The text that it stands in. */
  readonly text: string;
  readonly isEmoji: boolean;
}> {}

/** More puzzles or pages than one file can hold. A `count` of `most` would fit. */
export class BookTooLarge extends Data.TaggedError("BookTooLarge")<{ readonly most: number }> {}

export type GroupFailure = PuzzleError | GridTooLarge | LetterNotInPdf;

/** Every group of a book that can't be made. */
export class GroupsFailed extends Data.TaggedError("GroupsFailed")<{
  readonly failures: readonly { readonly group: string; readonly error: GroupFailure }[];
}> {}

export type PrintError = BadPaper | BadFont | GridTooLarge | LetterNotInPdf | BookTooLarge | GroupsFailed;

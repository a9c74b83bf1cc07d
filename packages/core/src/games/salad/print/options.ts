import * as Data from "effect/Data";
import { oneOf, type OptionValues, toggle } from "../../../options.ts";
import { lower, upper } from "../../../text/letters.ts";
import type { Size } from "../grid.ts";

export const PAPERS = ["a4", "letter"] as const;

export type Paper = (typeof PAPERS)[number];

/** Where Unicode's CLDR gives US Letter as the usual paper. */
const LETTER_REGIONS = ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

/** The usual paper for a tag such as `en_US.UTF-8` or `es-MX`. A4 when it names no region. */
export function paperFor(locale: string): Paper {
  const region = /^[a-z]{2,3}(?:[-_][a-z]{4})?[-_]([a-z]{2})(?![a-z\d])/i.exec(locale.trim())?.[1] ?? "";
  return LETTER_REGIONS.includes(upper(region)) ? "letter" : "a4";
}

export const FORMATS = ["text", "json", "csv", "svg", "pdf", "html", "code"] as const;

export type Format = (typeof FORMATS)[number];

/** The ending that a file of each format gets. */
export const ENDINGS: Readonly<Record<Format, string>> = {
  text: ".txt",
  json: ".json",
  csv: ".csv",
  svg: ".svg",
  pdf: ".pdf",
  html: ".html",
  code: ".code",
};

const OTHER_ENDINGS: Readonly<Record<string, Format>> = { ".htm": "html", ".jsonl": "json", ".text": "text" };

/** The format that a file's ending implies, if any. */
export function formatOfFile(name: string): Format | undefined {
  const ending = /\.[a-z]+$/.exec(lower(name))?.[0] ?? "";
  return FORMATS.find((format) => ENDINGS[format] === ending) ?? OTHER_ENDINGS[ending];
}

export const PRINT_OPTIONS = {
  /** Add the answer keys, after all the puzzles. */
  solution: toggle({ tier: "main" }),
  paper: oneOf(PAPERS),
  /** Keep every letter at 18 pt or more. */
  largePrint: toggle(),
  /** Number the rows and columns, from 0. */
  numbers: toggle(),
};

export interface PrintOptions extends OptionValues<typeof PRINT_OPTIONS> {
  readonly paper: Paper;
}

export class GridTooLarge extends Data.TaggedError("GridTooLarge")<{
  readonly size: Size;
  readonly paper: Paper;
  /** The largest grids that fit, with the page upright and on its side. */
  readonly upright: Size;
  readonly sideways: Size;
  /** Whether large print is all that stands in the way. */
  readonly fitsInNormalPrint: boolean;
}> {}

/** The PDF's font lacks a letter, or its script needs joining or reordering. */
export class LetterNotInPdf extends Data.TaggedError("LetterNotInPdf")<{ readonly letter: string }> {}

/** More pages than one file can hold. `most` puzzles of this kind would fit. */
export class BookTooLarge extends Data.TaggedError("BookTooLarge")<{ readonly most: number }> {}

export type PrintError = GridTooLarge | LetterNotInPdf | BookTooLarge;

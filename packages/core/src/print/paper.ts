// Sizes of paper and of type, and how large a board a page holds. All lengths are in points.
import { upper } from "../text/letters.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const PAPERS = ["a4", "letter", "a5"] as const;

/** A name, or a width and height such as `6x9in`. */
export type Paper = (typeof PAPERS)[number] | `${number}x${number}${string}`;

const NAMED_SIZES: Readonly<Record<string, string>> = { a4: "210x297mm", letter: "8.5x11in", a5: "148x210mm" };
const POINTS_IN: Readonly<Record<string, number>> = { in: 72, cm: 72 / 2.54, mm: 72 / 25.4 };
/** 100 mm and 48 inches. */
const PAPER_SIDE = { min: 283, max: 3456 };

export function sizeOfPaper(paper: string): Size {
  const [, width, height, unit = ""] = /^([\d.]+)x([\d.]+)(in|cm|mm)$/.exec(NAMED_SIZES[paper] ?? paper) ?? [];
  const points = (side: string | undefined): number => Math.round(Number(side) * POINTS_IN[unit]! * 100) / 100;
  return { width: points(width), height: points(height) };
}

export function isPaper(name: string): name is Paper {
  return Object.values(sizeOfPaper(name)).every((side) => side >= PAPER_SIDE.min && side <= PAPER_SIDE.max);
}

/** As in `A4`, `Letter` and `6x9in`. */
export function paperName(paper: Paper): string {
  return upper(paper.charAt(0)) + paper.slice(1);
}

/** Where Unicode's CLDR gives US Letter as the usual paper. */
const LETTER_REGIONS = ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

/** The usual paper for a tag such as `en_US.UTF-8` or `es-MX`. A4 when it names no region. */
export function paperFor(locale: string): Paper {
  const region = /^[a-z]{2,3}(?:[-_][a-z]{4})?[-_]([a-z]{2})(?![a-z\d])/i.exec(locale.trim())?.[1] ?? "";
  return LETTER_REGIONS.includes(upper(region)) ? "letter" : "a4";
}

/** Half an inch, which every printer reaches. */
export const MARGIN = 36;

/** Amazon KDP asks for 0.75 in at the binding up to 700 pages, and 0.875 in beyond. */
export function innerMargin(pages: number): number {
  return pages > 700 ? 63 : 54;
}

/** How many pages Amazon KDP binds. */
export function pageRange(paper: Size): { min: number; max: number } {
  return { min: 24, max: paper.width >= sizeOfPaper("letter").width ? 590 : 828 };
}

/** One way to set a list. */
export interface ListStyle {
  readonly size: number;
  /** From one word to the next, in font sizes. */
  readonly spacing: number;
  /** Rather than shrink the board's cells below this, the next style is tried. */
  readonly cell: number;
  readonly mostColumns?: number;
}

/** The sizes of type. Where there is a choice, the largest comes first. */
export interface Scale {
  readonly titles: readonly number[];
  readonly lists: readonly ListStyle[];
  /** Tried first for a list that has a page to itself. */
  readonly roomyLists: readonly ListStyle[];
  readonly body: number;
  /** The size of a board's letters, in cells. */
  readonly fill: number;
  readonly smallestLetter: number;
  readonly smallestCell: number;
  /** What an ordinary title, instruction and footer take from a page's height. */
  readonly aroundBoard: number;
}

export const NORMAL_PRINT: Scale = {
  titles: [28, 24, 20, 16],
  lists: [
    { size: 14, spacing: 1.6, cell: 22 },
    { size: 13, spacing: 1.6, cell: 20 },
    { size: 12, spacing: 1.5, cell: 18 },
    { size: 11, spacing: 1.5, cell: 16 },
    { size: 10, spacing: 1.4, cell: 14 },
    { size: 9, spacing: 1.4, cell: 12 },
    { size: 9, spacing: 1.2, cell: 0 },
  ],
  roomyLists: [{ size: 16, spacing: 2.1, cell: 0, mostColumns: 2 }],
  body: 11,
  fill: 0.7,
  smallestLetter: 7,
  smallestCell: 10,
  aroundBoard: 160,
};

const LARGE_PRINT: Scale = {
  titles: [28, 24, 20],
  lists: [
    { size: 18, spacing: 1.5, cell: 34 },
    { size: 18, spacing: 1.35, cell: 32 },
    { size: 18, spacing: 1.2, cell: 0 },
  ],
  roomyLists: [
    { size: 22, spacing: 2, cell: 0, mostColumns: 2 },
    { size: 20, spacing: 1.7, cell: 0, mostColumns: 2 },
  ],
  body: 18,
  fill: 0.77,
  smallestLetter: 18,
  smallestCell: 21,
  aroundBoard: 200,
};

/** On the right-hand page of a spread, only a heading and a page number stand beside the board. */
const AROUND_SPREAD_BOARD = 90;

interface PageChoices {
  readonly paper: Paper;
  readonly largePrint?: boolean | undefined;
  readonly book?: boolean | undefined;
  readonly spread?: boolean | undefined;
}

export function scaleFor({ largePrint, spread }: PageChoices): Scale {
  if (largePrint) return LARGE_PRINT;
  // A board gets a page to itself for the sake of large letters.
  return spread ? { ...NORMAL_PRINT, fill: LARGE_PRINT.fill } : NORMAL_PRINT;
}

/** The ways that the paper can lie, each with the largest board that it holds. A book's pages are never turned. */
export function boardLimits(choices: PageChoices): { readonly page: Size; readonly most: Size }[] {
  const upright = sizeOfPaper(choices.paper);
  const { smallestCell, aroundBoard } = scaleFor(choices);
  const cells = (room: number): number => Math.max(1, Math.floor(room / smallestCell));
  return (choices.book ? [upright] : [upright, { width: upright.height, height: upright.width }]).map((page) => ({
    page,
    most: {
      width: cells(page.width - MARGIN - (choices.book ? innerMargin(0) : MARGIN)),
      height: cells(page.height - 2 * MARGIN - (choices.spread ? AROUND_SPREAD_BOARD : aroundBoard)),
    },
  }));
}

export function fitsIn(size: Size, most: Size): boolean {
  return size.width <= most.width && size.height <= most.height;
}

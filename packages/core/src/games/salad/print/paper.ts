// The sizes that a page is set in, and how large a grid the paper holds.
import * as Effect from "effect/Effect";
import type { Size } from "../grid.ts";
import { GridTooLarge, type PrintOptions, sizeOfPaper } from "./options.ts";

/** Half an inch, which every printer reaches. */
export const MARGIN = 36;

/** Three quarters of an inch, which clears the binding of a thick book too. */
export const INNER_MARGIN = 54;

/** One way to set a list, and how far the grid shrinks before the next is tried. */
export interface ListStep {
  readonly size: number;
  /** From one word to the next, in font sizes. */
  readonly spacing: number;
  readonly cell: number;
}

/** In points. Where there is a choice, the largest comes first. */
export interface Scale {
  readonly titles: readonly number[];
  readonly lists: readonly ListStep[];
  readonly body: number;
  /** The size of a grid's letters, in cells. */
  readonly fill: number;
  readonly smallestLetter: number;
  readonly smallestCell: number;
  /** Two digits need more room than a letter. */
  readonly smallestNumberedCell: number;
  /** What an ordinary header and footer take from a page's height. */
  readonly furniture: number;
}

const NORMAL: Scale = {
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
  body: 11,
  fill: 0.7,
  smallestLetter: 7,
  smallestCell: 10,
  smallestNumberedCell: 12,
  furniture: 160,
};

const LARGE: Scale = {
  titles: [28, 24, 20],
  lists: [
    { size: 18, spacing: 1.5, cell: 27 },
    { size: 18, spacing: 1.35, cell: 23 },
    { size: 18, spacing: 1.2, cell: 0 },
  ],
  body: 18,
  fill: 0.76,
  smallestLetter: 18,
  smallestCell: 21,
  smallestNumberedCell: 28,
  furniture: 200,
};

export function scaleFor({ largePrint }: PrintOptions): Scale {
  return largePrint ? LARGE : NORMAL;
}

export function smallestCell(options: PrintOptions): number {
  return scaleFor(options)[options.numbers ? "smallestNumberedCell" : "smallestCell"];
}

/** The width between the margins. */
export function roomOn(page: Size, { book }: PrintOptions): number {
  return page.width - MARGIN - (book ? INNER_MARGIN : MARGIN);
}

/** The page for a grid: upright if it fits so, or else, unless it is bound in a book, on its side. */
export function pageFor(grid: Size, options: PrintOptions): Effect.Effect<Size, GridTooLarge> {
  const upright = sizeOfPaper(options.paper);
  const sideways = options.book ? undefined : { width: upright.height, height: upright.width };
  const holding = (asked: PrintOptions): Size | undefined =>
    [upright, sideways].find((page) => {
      const most = page && largestGrid(page, asked);
      return most && grid.width <= most.width && grid.height <= most.height;
    });
  const page = holding(options);
  if (page) return Effect.succeed(page);
  return Effect.fail(
    new GridTooLarge({
      size: { width: grid.width, height: grid.height },
      paper: options.paper,
      upright: largestGrid(upright, options),
      sideways: sideways && largestGrid(sideways, options),
      fitsInNormalPrint: holding({ ...options, largePrint: false }) !== undefined,
    }),
  );
}

function largestGrid(page: Size, options: PrintOptions): Size {
  const cells = (room: number): number =>
    Math.max(1, Math.floor(room / smallestCell(options)) - (options.numbers ? 1 : 0));
  return { width: cells(roomOn(page, options)), height: cells(page.height - 2 * MARGIN - scaleFor(options).furniture) };
}

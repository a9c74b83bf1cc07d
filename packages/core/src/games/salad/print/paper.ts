// The sizes that a worksheet is set in, and how large a grid the paper holds.
import * as Effect from "effect/Effect";
import type { Size } from "../grid.ts";
import { GridTooLarge, type PrintOptions, sizeOfPaper } from "./options.ts";

/** Half an inch, which every printer reaches. */
export const MARGIN = 36;

/** In points. Where there is a choice, the largest comes first. */
export interface Scale {
  readonly titles: readonly number[];
  readonly lists: readonly number[];
  readonly body: number;
  readonly footer: number;
  readonly smallestLetter: number;
  readonly smallestCell: number;
  /** Two digits need more room than a letter. */
  readonly smallestNumberedCell: number;
  /** A grid shrinks this far to keep its list on the same page. */
  readonly snugCell: number;
  /** What an ordinary header and footer take from a page's height. */
  readonly furniture: number;
}

const NORMAL: Scale = {
  titles: [28, 24, 20, 16],
  lists: [14, 13, 12, 11, 10, 9],
  body: 11,
  footer: 7.5,
  smallestLetter: 7,
  smallestCell: 10,
  smallestNumberedCell: 12,
  snugCell: 15,
  furniture: 160,
};

const LARGE: Scale = {
  titles: [28, 24, 20],
  lists: [18],
  body: 18,
  footer: 18,
  smallestLetter: 18,
  smallestCell: 24,
  smallestNumberedCell: 28,
  snugCell: 24,
  furniture: 220,
};

export function scaleFor({ largePrint }: PrintOptions): Scale {
  return largePrint ? LARGE : NORMAL;
}

export function smallestCell(options: PrintOptions): number {
  return scaleFor(options)[options.numbers ? "smallestNumberedCell" : "smallestCell"];
}

/** The page for a grid: upright if it fits so, or else on its side. */
export function pageFor(grid: Size, options: PrintOptions): Effect.Effect<Size, GridTooLarge> {
  const upright = sizeOfPaper(options.paper);
  const sideways = { width: upright.height, height: upright.width };
  const holding = (asked: PrintOptions): Size | undefined =>
    [upright, sideways].find((page) => {
      const most = largestGrid(page, asked);
      return grid.width <= most.width && grid.height <= most.height;
    });
  const page = holding(options);
  if (page) return Effect.succeed(page);
  return Effect.fail(
    new GridTooLarge({
      size: { width: grid.width, height: grid.height },
      paper: options.paper,
      upright: largestGrid(upright, options),
      sideways: largestGrid(sideways, options),
      fitsInNormalPrint: holding({ ...options, largePrint: false }) !== undefined,
    }),
  );
}

function largestGrid(page: Size, options: PrintOptions): Size {
  const cells = (room: number): number =>
    Math.floor((room - 2 * MARGIN) / smallestCell(options)) - (options.numbers ? 1 : 0);
  return { width: cells(page.width), height: cells(page.height - scaleFor(options).furniture) };
}

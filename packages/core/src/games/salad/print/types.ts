// What printing a word search takes beside the options of every page, and what it can refuse.
import * as Data from "effect/Data";
import { toggle } from "../../../options.ts";
import type { Paper } from "../../../print/paper.ts";
import type { Size } from "../grid.ts";
import type { Salad } from "../rules.ts";

export const SHEET_OPTIONS = {
  /** Numbers the rows and columns, from 0. */
  numbers: toggle(),
};

interface OnPaper {
  readonly paper: Paper;
  /** Whether large print is all that stands in the way. */
  readonly fitsInNormalPrint: boolean;
}

export class GridTooLarge extends Data.TaggedError("GridTooLarge")<
  OnPaper & {
    readonly size: Size;
    /** The largest grids that fit, with the page upright and on its side. A book's pages are never turned. */
    readonly upright: Size;
    readonly sideways: Size | undefined;
    /** A size that fits the paper, and was tried with the same words. */
    readonly suggestion?: Size | undefined;
  }
> {}

/** Not even the largest grid that fits the paper holds the words. */
export class NoSizePrints extends Data.TaggedError("NoSizePrints")<
  OnPaper & {
    readonly most: Size;
    readonly tooLong: readonly string[];
    /** If no word is too long: so many of them were tried, and fit. */
    readonly fitting: number | undefined;
  }
> {}

export interface SaladPrinting {
  readonly game: Salad;
  readonly options: typeof SHEET_OPTIONS;
  readonly failure: GridTooLarge | NoSizePrints;
  readonly notice: { readonly _tag: "RepeatedPuzzles"; readonly different: number; readonly count: number };
}

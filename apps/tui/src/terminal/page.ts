// What a screen asks the terminal to show. It is plain data, so that only `widgets.ts` has to load blessed.
import type { Input, Point } from "./input.ts";
import type { Size, StyledLine } from "./lines.ts";

interface Placeable {
  readonly lines: readonly StyledLine[];
  /** Pins the block to this point of the room. Without it, the block takes its turn in the page's centred column. */
  readonly at?: Point;
}

/** Text of any length. In the column it gets the rows that the other blocks leave, and follows the arrow keys. */
export interface ScrollingBlock extends Placeable {
  readonly kind: "scrolling";
  /** The box scrolls back to its top when it is given another value here. */
  readonly showing: unknown;
  /** Takes all the rows that are left, even if the text is shorter, so that the blocks above it stay in place. */
  readonly isGreedy?: boolean;
  /** The most rows that it may take. */
  readonly height?: number;
  /** The index of a line to scroll to. */
  readonly reveal?: number | undefined;
}

/** One item a line, scrolled so that the selected one is in view. A click on an item arrives as a `pick`. */
export interface ListBlock extends Placeable {
  readonly kind: "list";
  readonly selected: number;
}

/** Text as it is, or with a border around it. */
export interface TextBlock extends Placeable {
  readonly kind: "text" | "framed";
}

/** A part of a page, drawn in a box of its own. A page has at most one that scrolls or is a list. */
export type Block = readonly StyledLine[] | TextBlock | ScrollingBlock | ListBlock;

/** A key and what it does, for the foot of a page. */
export interface KeyHelp {
  readonly keys: string;
  readonly action: string;
  /** The input that a click on it sends. */
  readonly press?: Input;
}

export interface ScreenPage {
  readonly title: string;
  /** Stands at the right of the title. */
  readonly status?: StyledLine;
  readonly keys: readonly KeyHelp[];
  /** Leaves the keys' rows empty, for a page that takes no key yet. */
  readonly areKeysHidden?: boolean;
  /**
   * What stands in the room between the title and the keys. The blocks are centred one below the other, with an empty
   * row between them as far as the height allows. If they don't fit, the player is asked for a larger window.
   */
  readonly blocks: (room: Size) => readonly Block[];
}

export function scrolling(lines: readonly StyledLine[], showing: unknown): ScrollingBlock {
  return { kind: "scrolling", lines, showing };
}

/** A scroll bar, and an empty column before it. */
export const SCROLL_BAR_WIDTH = 2;

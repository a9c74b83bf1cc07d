// What a format's parser hands to the rules: rows of cells, and what the format itself says about them.
import { cleanText } from "../text/letters.ts";
import type { Notice, PassedOver, Skipped } from "./list.ts";

export interface Row {
  /** Counted from 1: a text's lines, a sheet's rows or an array's items. */
  readonly line: number;
  /** Each is clean text. */
  readonly cells: readonly string[];
  /** Set where the format marks the row as one of these. */
  readonly kind?: "header" | "heading" | undefined;
  readonly group?: string | undefined;
}

export interface Table {
  /**
   * A `list` has no columns: a row is an entry and perhaps its clue. `data` was written by a program, so every row is
   * an entry. A `sheet` or `typed` text was laid out by a person, and may have titles, a header and bullets.
   */
  readonly layout: "list" | "data" | "sheet" | "typed";
  readonly rows: readonly Row[];
  /** The names that `data` gives its columns. */
  readonly header?: readonly string[] | undefined;
  /** The columns, counted from 0, that are read only when asked for. */
  readonly hidden?: ReadonlySet<number> | undefined;
  /** What parts its cells could also just part the words of a word search. */
  readonly mayBeWords?: boolean;
  /** The group of all its entries. */
  readonly group?: string | undefined;
}

/** What parsers and rules have to tell about a list, besides its entries. */
export interface Findings {
  readonly skipped: Skipped[];
  readonly passedOver: PassedOver[];
  readonly notices: Notice[];
  readonly quotations: { group: string; text: string }[];
  sheets: readonly string[];
  columns: readonly string[];
  /** The options that had something to act on, by their flags. */
  readonly heeded: Set<string>;
}

export const LINE_END = /\r\n?|[\n\v\u2028\u2029]/;

/** What a terminal's output has around a coloured word. */
// oxlint-disable-next-line no-control-regex -- a colour starts with an escape
export const COLOUR = /\x1b\[[\d;]*m/g;

/** No list nests deeper, so a file that does is refused before it can exhaust the stack. */
export const MAX_DEPTH = 64;

/** No spreadsheet has more, so a longer row is a list. */
export const MAX_COLUMNS = 16_384;

const QUOTING = /^\s*>[> ]{0,20}(?: |$)/;
/** Word puts its bullets on the clipboard as U+F0B7, U+F0A7, or an `o` before a tab. */
const BULLET =
  /^\s*(?:[•◦▪●‣➢✓☐☑\uf0b7\uf0a7]|o\t|(?:[-–—*+·]|\(?(?:\d+|[a-z])\)|\d+\.)(?=\s|$)|\d+[.)](?=\p{L}{2}))\s*(?:\[[ xX]\]\s+)?/u;

/** Takes off an e-mail's `>`, a bullet or a list number, and a task's box. */
export function withoutBullet(line: string): string {
  return line.replace(QUOTING, "").replace(BULLET, "");
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

export function hasLetter(cell: string): boolean {
  return /\p{L}/u.test(cell);
}

/** Whether more than half pass the test. */
export function most<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.reduce((count, item) => count + Number(test(item)), 0) > items.length / 2;
}

/** As `flat`, which is slow on a long list even where there is only one. */
export function joined<Item>(lists: readonly Item[][]): Item[] {
  return lists.length === 1 ? lists[0]! : lists.flat();
}

/** Short enough to quote in a message. */
export function brief(text: string): string {
  return cleanText(text.length > 60 ? `${text.slice(0, 59)}…` : text);
}

export function quoted(row: Row): string {
  return brief(filledCells(row).join(", "));
}

/** A deck or a lesson that holds every row is the list's title, and no group. */
export function withoutLoneGroup(rows: readonly Row[]): readonly Row[] {
  return rows.some(({ group }) => group !== rows[0]!.group) ? rows : rows.map(({ line, cells }) => ({ line, cells }));
}

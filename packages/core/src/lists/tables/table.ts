// What a format hands to the rules for tables: rows of cells, and what the format itself says about them.
import { brief } from "../findings.ts";
import type { Groupable } from "../groups.ts";

export interface Row extends Groupable {
  /** Each is clean text. */
  readonly cells: readonly string[];
}

export interface Table {
  /**
   * `data` was written by a program, so every row is an entry. The others were laid out by a person, and may have
   * titles and a header. A `sheet` is a spreadsheet's file. The headings of `typed` lines are already gone.
   */
  readonly origin: "data" | "sheet" | "pasted" | "typed";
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

/** No spreadsheet has more, so a longer row is a list. */
export const MAX_COLUMNS = 16_384;

export function filledCells({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

export function hasLetter(cell: string): boolean {
  return /\p{L}/u.test(cell);
}

export function quoted(row: Row): string {
  return brief(filledCells(row).join(", "));
}

/** A deck or a lesson that holds every row is the list's title, and no group. */
export function withoutLoneGroup(rows: readonly Row[]): readonly Row[] {
  return rows.some(({ group }) => group !== rows[0]!.group) ? rows : rows.map(({ line, cells }) => ({ line, cells }));
}

// Where a table's titles and header end and its entries begin.
import { roleOf, sameName } from "./column-names.ts";
import { lower } from "./letters.ts";
import { isHeading, most } from "./lines.ts";
import type { ReadOptions } from "./list.ts";

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Head {
  /** How many rows are titles. The header, if there is one, comes next. */
  readonly titles: number;
  readonly hasHeader: boolean;
  /** A row that could well be meant the other way: an entry if it was passed over, a header if it was not. */
  readonly doubt?: Row | undefined;
}

/** A header is looked for this far down. */
const SEARCH_ROWS = 12;
/** This many rows show what the entries are like. */
const SAMPLE_ROWS = 200;

export function filledCells({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

export function isNumeric(cell: string): boolean {
  return !/\p{L}/u.test(cell);
}

/** `table` has no empty rows. */
export function findHead(table: readonly Row[], options: ReadOptions): Head {
  if (options.header === false || table.length === 0) return { titles: 0, hasHeader: false };
  const rows = table.slice(0, SAMPLE_ROWS);
  const isWide = rows.some((row) => filledCells(row).length > 1);
  const firstWide = rows.findIndex((row) => filledCells(row).length > 1);

  const named = rows.slice(0, SEARCH_ROWS).findIndex((row, index) => {
    if (isChosenHeader(row, options)) return true;
    // A single row is a list, even with `answer` and `land` in it.
    if (rows.length === 1) return filledCells(row).every(roleOf) && (isCertainHeader(row) || isCapitalised(row));
    if (isCertainHeader(row) && (index <= firstWide || isCapitalised(row))) return true;
    // Less certain headers count only below what can't be entries.
    const isOnTop = rows
      .slice(0, index)
      .every((above, at) => isTitle(rows, at) || (isWide && index === firstWide && isCapitalised(above)));
    return isOnTop && isLikelyHeader(row, rows.slice(index + 1), isWide);
  });
  if (named >= 0) {
    const header = rows[named]!;
    const width = filledCells(header).length;
    const full = rows.slice(0, named).find((row, at) => filledCells(row).length >= width && !isTitle(rows, at));
    const isDoubtful =
      !options.header && !isChosenHeader(header, options) && isDoubtfulHeader(header, rows.slice(named + 1));
    return { titles: named, hasHeader: true, doubt: full ?? (isDoubtful ? header : undefined) };
  }

  let titles = 0;
  while (titles < rows.length - 1 && titles < SEARCH_ROWS && isTitle(rows, titles)) titles++;
  const [first, ...rest] = rows.slice(titles) as [Row, ...Row[]];
  // A lone cell above rows that are all full is a title, or an entry that lacks its clue.
  const isLone = firstWide === titles + 1 && rest.length > 1 && rest.every((row) => filledCells(row).length > 1);
  if (isLone && isCapitalised(first)) {
    return { titles: titles + 1, hasHeader: options.header === true, doubt: options.header ? undefined : first };
  }
  if (options.header) return { titles, hasHeader: true };
  const mayBeHeader = standsOut(first, rest) || (rest.length > 0 && roleOf(filledCells(first)[0]!) === "entry");
  return { titles, hasHeader: false, doubt: mayBeHeader ? first : undefined };
}

function isChosenHeader({ cells }: Row, { column, clueColumn }: ReadOptions): boolean {
  const names = [column, clueColumn]
    .filter((name) => name !== undefined)
    .filter((name) => !/^(\d+|all|none)$/.test(name));
  return names.length > 0 && names.every((name) => cells.some((cell) => sameName(name, cell)));
}

/** `Word, Clue` and `Country, Capital`, but not `word, Wort` in a list of translations. */
function isCertainHeader(row: Row): boolean {
  const roles = new Set(filledCells(row).map(roleOf));
  return roles.has("entry") && (roles.has("clue") || roles.has("subject") || roles.has("aside"));
}

function isLikelyHeader(row: Row, below: readonly Row[], isWide: boolean): boolean {
  const cells = filledCells(row);
  const roles = cells.map(roleOf);
  // In a list of languages or weekdays, the next row looks just as much like a header.
  const next = below[0] ? filledCells(below[0]).map(roleOf) : [];
  if (cells.length === 1) {
    if (roles[0] === "entry") return !isWide || !most(below, (other) => filledCells(other).length > 1);
    return (
      !isWide && (roles[0] === "subject" || roles[0] === "series") && below.length > 0 && !next[0] && isCapitalised(row)
    );
  }
  if (below.length === 0 || next.some((role, at) => role && role === roles[at])) return false;
  if (namesNumbers(row, below) || roles.filter(Boolean).length > 1 || roles.includes("clue", 1)) return true;
  // One known name: `Word, Habitat` is a header, and `word, a unit of language` is not.
  const isKnown = roles.some((role) => role === "entry" || role === "clue");
  return isKnown && cells.every((cell) => wordCount(cell) < 3 || startsWithCapital(cell));
}

/** Whether it rests on one name that could also be an entry. */
function isDoubtfulHeader(row: Row, below: readonly Row[]): boolean {
  if (isCertainHeader(row) || namesNumbers(row, below)) return false;
  const roles = filledCells(row).map(roleOf);
  if (roles.length === 1) return roles[0] !== "entry";
  return !roles.includes("clue") && !isCapitalised(row);
}

/** Whether a cell is a label above a column of numbers. */
function namesNumbers({ cells }: Row, below: readonly Row[]): boolean {
  const isNumberAt = (row: Row, at: number): boolean => /^\d/.test(row.cells[at] ?? "") && isNumeric(row.cells[at]!);
  return (
    below.length > 1 && cells.some((cell, at) => cell && !/\d/.test(cell) && below.every((row) => isNumberAt(row, at)))
  );
}

/** A lone cell that reads like no entry, or is set off like none. */
function isTitle(rows: readonly Row[], index: number): boolean {
  const row = rows[index]!;
  const [text = "", ...others] = filledCells(row);
  if (isHeading(text) && text !== "#" && others.length < 2) return true;
  if (others.length > 0) return false;
  const below = rows.slice(index + 1);
  const isAboveWide = most(below, (other) => filledCells(other).length > 1);
  const isAboveHeader = below.slice(0, 3).some((other) => roleOf(filledCells(other)[0]!) === "entry");
  const isSetOff = below.slice(0, 3).some((other, at) => other.line > row.line + at + 1);
  const isWordy = wordCount(text) > 2 || (wordCount(text) > 1 && (isAboveHeader || /\d/.test(text)));
  if (isAboveWide || isAboveHeader)
    return isCapitalised(row) && (isWordy || (isSetOff && below[0]!.line > row.line + 1));
  return (
    isSetOff &&
    (standsOut(row, below) ||
      (isWordy &&
        below.slice(2).every((other) => wordCount(filledCells(other)[0]!) < wordCount(text)) &&
        /\d/.test(text)))
  );
}

/** Capitals above entries that all have none. */
function standsOut(row: Row, below: readonly Row[]): boolean {
  return below.length > 1 && isCapitalised(row) && !below.some((other) => startsWithCapital(filledCells(other)[0]!));
}

function isCapitalised(row: Row): boolean {
  return (
    filledCells(row).every((cell) => !/^\p{Ll}/u.test(cell)) && filledCells(row).some((cell) => lower(cell) !== cell)
  );
}

function startsWithCapital(cell: string): boolean {
  return /^\p{Lu}/u.test(cell);
}

function wordCount(cell: string): number {
  return cell.split(" ", 9).length;
}

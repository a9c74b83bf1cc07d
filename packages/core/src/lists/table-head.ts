import { lower } from "../text/letters.ts";
import { roleOf, sameName } from "./column-names.ts";
import { isHeading, most } from "./lines.ts";
import type { ReadOptions } from "./list.ts";
// Where a table's titles and header end and its entries begin.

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
  const at = findHeader(rows, options);
  if (at < 0) return headWithoutKnownNames(rows, options);

  const header = rows[at]!;
  const width = filledCells(header).length;
  const entryAbove = rows.slice(0, at).find((row, index) => filledCells(row).length >= width && !isTitle(rows, index));
  const isSettled = options.header || isChosenHeader(header, options) || !isDoubtfulHeader(header, rows.slice(at + 1));
  return { titles: at, hasHeader: true, doubt: entryAbove ?? (isSettled ? undefined : header) };
}

function findHeader(rows: readonly Row[], options: ReadOptions): number {
  const top = rows.slice(0, SEARCH_ROWS);
  const chosen = top.findIndex((row) => isChosenHeader(row, options));
  if (chosen >= 0) return chosen;
  // A single row is a list, even with `answer` and `land` in it.
  if (rows.length === 1)
    return filledCells(rows[0]!).every(roleOf) && (isCertainHeader(rows[0]!) || isPlainLabel(rows[0]!)) ? 0 : -1;

  const firstWide = rows.findIndex(isWide);
  const certain = top.findIndex((row, index) => isCertainHeader(row) && (index === firstWide || isCapitalised(row)));
  if (certain >= 0) return certain;
  // A less certain header counts only below what can't be entries.
  return top.findIndex((row, index) => {
    const mayBeTitle = (above: Row, at: number): boolean =>
      isTitle(rows, at) || (isCapitalised(above) && (index === firstWide || (index === 1 && isPlainLabel(row))));
    return rows.slice(0, index).every(mayBeTitle) && isLikelyHeader(row, rows.slice(index + 1), firstWide >= 0);
  });
}

function headWithoutKnownNames(rows: readonly Row[], { header }: ReadOptions): Head {
  let titles = 0;
  while (titles < rows.length - 1 && titles < SEARCH_ROWS && isTitle(rows, titles)) titles++;
  const [first, ...rest] = rows.slice(titles) as [Row, ...Row[]];
  // A lone cell above rows that are all full is a title, or an entry that lacks its clue.
  if (!isWide(first) && isCapitalised(first) && rest.length > 1 && rest.every(isWide)) {
    return { titles: titles + 1, hasHeader: header === true, doubt: header ? undefined : first };
  }
  if (header) return { titles, hasHeader: true };
  const mayBeHeader = standsOut(first, rest) || isTerse(first, rest) || (rest.length > 0 && isEntryLabel(first));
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

function isLikelyHeader(row: Row, below: readonly Row[], hasColumns: boolean): boolean {
  const cells = filledCells(row);
  const roles = cells.map(roleOf);
  // In a list of languages or weekdays, the next row looks just as much like a header.
  const next = below[0] ? filledCells(below[0]).map(roleOf) : [];
  if (cells.length === 1) {
    if (roles[0] === "entry") return !most(below, isWide);
    return (
      !hasColumns &&
      (roles[0] === "subject" || roles[0] === "series") &&
      below.length > 0 &&
      !next[0] &&
      isCapitalised(row)
    );
  }
  if (below.length === 0 || next.some((role, at) => role && role === roles[at])) return false;
  if (namesNumbers(row, below) || roles.filter(Boolean).length > 1 || roles.includes("clue", 1)) return true;
  // One known name: `Word, Habitat` is a header, and `word, a unit of language` is not.
  const isKnown = roles.some((role) => role === "entry" || role === "clue");
  return isKnown && (cells.every((cell) => wordCount(cell) < 3) || isLabelled(row, below));
}

/** Whether it rests on one name that could also be an entry. */
function isDoubtfulHeader(row: Row, below: readonly Row[]): boolean {
  if (isCertainHeader(row) || namesNumbers(row, below)) return false;
  const roles = filledCells(row).map(roleOf);
  if (roles.length === 1) return roles[0] !== "entry" || !(isPlainLabel(row) || isLabelled(row, below));
  if (roles.includes("clue") || isLabelled(row, below)) return false;
  return !isCapitalised(row) || filledCells(row).some((cell, at) => !roles[at] && wordCount(cell) > 1);
}

/** Whether a cell is a label above a column of numbers. */
function namesNumbers({ cells }: Row, below: readonly Row[]): boolean {
  const isNumberAt = (row: Row, at: number): boolean => /^\d/.test(row.cells[at] ?? "") && isNumeric(row.cells[at]!);
  return (
    below.length > 1 && cells.some((cell, at) => cell && !/\d/.test(cell) && below.every((row) => isNumberAt(row, at)))
  );
}

/** A heading, or a lone cell that reads like no entry or is set off like none. */
function isTitle(rows: readonly Row[], index: number): boolean {
  const row = rows[index]!;
  const [text = "", ...others] = filledCells(row);
  if (isHeading(text) && text !== "#" && others.length < 2) return true;
  const below = rows.slice(index + 1);
  if (others.length > 0 || below.length === 0) return false;

  const isSetOff = below[0]!.line > row.line + 1;
  const isDated = wordCount(text) > 1 && /\d/.test(text);
  const isWordy = wordCount(text) > 2 || isDated;
  if (below.slice(0, 3).some(isPlainLabel)) return isSetOff || (wordCount(text) > 1 && isCapitalised(row));
  if (most(below, isWide)) return isCapitalised(row) ? isWordy || isSetOff : isWordy && isSetOff;
  // In a single column a title looks much like an entry, so it takes two signs.
  return isSetOff && (isDated || standsOut(row, below));
}

function isWide(row: Row): boolean {
  return filledCells(row).length > 1;
}

function isEntryLabel(row: Row): boolean {
  return roleOf(filledCells(row)[0]!) === "entry";
}

/** The labels that are hardly ever an entry, as `Answer` and `Capital` can be. */
function isPlainLabel(row: Row): boolean {
  return /^(words?|wort|wörter|mots?|palabras?)$/i.test(filledCells(row)[0]!);
}

/** Single words with capitals, above clues that all are longer. */
function isTerse(row: Row, below: readonly Row[]): boolean {
  const isShort = filledCells(row).every((cell) => wordCount(cell) === 1 && startsWithCapital(cell));
  return (
    isShort && isWide(row) && below.length > 1 && below.every((other) => wordCount(filledCells(other)[1] ?? "") > 1)
  );
}

/** Capitals above entries that all have none. */
function isLabelled(row: Row, below: readonly Row[]): boolean {
  return isCapitalised(row) && !below.some((other) => startsWithCapital(filledCells(other)[0]!));
}

/** The same, above enough rows to rule out chance. */
function standsOut(row: Row, below: readonly Row[]): boolean {
  return below.length > 1 && isLabelled(row, below);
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

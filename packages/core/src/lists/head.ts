// Where a table's titles and header end and its entries begin, if its format does not say.
import { lower } from "../text/letters.ts";
import { isCertainHeader, isHeading, isPlainHeader, roleOf, sameName } from "./headers.ts";
import type { ReadOptions } from "./list.ts";
import { filledCells, hasLetter, most, type Row } from "./table.ts";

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

/** `table` has no empty rows. */
export function findHead(table: readonly Row[], options: ReadOptions, isTyped: boolean): Head {
  if (options.header === false || table.length === 0) return { titles: 0, hasHeader: false };
  const rows = table.slice(0, SAMPLE_ROWS);
  if (rows[0]!.kind === "header") return { titles: 0, hasHeader: true };
  const at = findHeader(rows, options);
  if (at < 0) return headWithoutKnownNames(rows, options, isTyped);

  const header = rows[at]!;
  const width = filledCells(header).length;
  const entryAbove = rows.slice(0, at).find((row, index) => filledCells(row).length >= width && !isTitle(rows, index));
  const isSettled =
    options.header || header.kind || isChosenHeader(header, options) || !isDoubtfulHeader(header, rows.slice(at + 1));
  return { titles: at, hasHeader: true, doubt: entryAbove ?? (isSettled ? undefined : header) };
}

function findHeader(rows: readonly Row[], options: ReadOptions): number {
  const top = rows.slice(0, SEARCH_ROWS);
  const chosen = top.findIndex((row) => row.kind === "header" || isChosenHeader(row, options));
  if (chosen >= 0) return chosen;
  // A single row is a list, even with `answer` and `land` in it.
  if (rows.length === 1)
    return filledCells(rows[0]!).every(roleOf) && (isCertainHeader(rows[0]!.cells) || startsPlainly(rows[0]!)) ? 0 : -1;

  const firstWide = rows.findIndex(isWide);
  const certain = top.findIndex(
    (row, index) => isCertainHeader(row.cells) && (index === firstWide || isCapitalised(row)),
  );
  if (certain >= 0) return certain;
  // A less certain header counts only below what can't be entries.
  return top.findIndex((row, index) => {
    const mayBeTitle = (above: Row, at: number): boolean =>
      isTitle(rows, at) || (isCapitalised(above) && (index === firstWide || (index === 1 && startsPlainly(row))));
    return rows.slice(0, index).every(mayBeTitle) && isLikelyHeader(row, rows.slice(index + 1), firstWide >= 0);
  });
}

function headWithoutKnownNames(rows: readonly Row[], { header, column, book }: ReadOptions, isTyped: boolean): Head {
  let titles = 0;
  while (titles < rows.length - 1 && titles < SEARCH_ROWS && isTitle(rows, titles)) titles++;
  const [first, ...rest] = rows.slice(titles) as [Row, ...Row[]];
  // A lone cell above rows that are all full is a title, or an entry that lacks its clue.
  if (!isWide(first) && isCapitalised(first) && rest.length > 1 && rest.every(isWide)) {
    return { titles: titles + 1, hasHeader: header === true, doubt: header ? undefined : first };
  }
  if (header) return { titles, hasHeader: true };
  // Lists side by side mostly have names, and a book needs them as its titles.
  if (column === "all" && isWide(first) && book) {
    return { titles, hasHeader: true, doubt: standsOut(first, rest) ? undefined : first };
  }
  if (column === "all" && isWide(first) && standsOut(first, rest)) return { titles, hasHeader: true, doubt: first };
  const isInDoubt = (column === "all" && isWide(first) && !isTyped) || mayBeHeader(first, rest, isTyped);
  return { titles, hasHeader: false, doubt: rest.length > 0 && isInDoubt ? first : undefined };
}

/** Nothing tells `Animal, Home` from `Otter, River`. But a spreadsheet mostly has a header, and a typed text seldom. */
function mayBeHeader(row: Row, below: readonly Row[], isTyped: boolean): boolean {
  const cells = filledCells(row);
  if (standsOut(row, below) || roleOf(cells[0]!) === "entry" || cells.some((cell) => cell.includes("_"))) return true;
  const areLabels = isWide(row) && cells.every((cell) => hasLetter(cell) && wordCount(cell) < 5 && !cell.endsWith("."));
  if (!areLabels) return false;
  if (!isCapitalised(row) && !startsWithCapital(cells[0]!))
    return below.every((other) => startsWithCapital(filledCells(other)[0]!));
  const isTerse = wordCount(cells[1]!) === 1 && below.every((other) => wordCount(filledCells(other)[1] ?? "") > 1);
  return isCapitalised(row) && (!isTyped || (isTerse && below.length > 1));
}

function isChosenHeader({ cells }: Row, { column, clueColumn }: ReadOptions): boolean {
  const names = [column, clueColumn]
    .filter((name) => name !== undefined)
    .filter((name) => !/^(\d+|all|none)$/.test(name));
  return names.length > 0 && names.every((name) => cells.some((cell) => sameName(name, cell)));
}

function isLikelyHeader(row: Row, below: readonly Row[], hasColumns: boolean): boolean {
  const cells = filledCells(row);
  const roles = cells.map(roleOf);
  // In a list of languages or weekdays, the next row looks just as much like a header.
  const next = below[0] ? filledCells(below[0]).map(roleOf) : [];
  if (cells.length === 1) {
    if (roles[0] === "entry" || startsPlainly(row)) return !most(below, isWide);
    return (
      !hasColumns &&
      (roles[0] === "subject" || roles[0] === "series") &&
      below.length > 0 &&
      !next[0] &&
      isCapitalised(row)
    );
  }
  if (below.length === 0 || next.some((role, at) => role && role === roles[at])) return false;
  const areKnown = roles.filter(Boolean).length > 1 && roles.some((role) => role && role !== "group");
  if (namesNumbers(row, below) || areKnown || roles.includes("clue", 1)) return true;
  // One known name: `Word, Habitat` is a header, and `word, a unit of language` is not.
  const isKnown = roles.includes("entry") || roles.includes("clue") || cells.some(isPlainHeader);
  return isKnown && (cells.every((cell) => wordCount(cell) < 3) || isLabelled(row, below));
}

/** Whether it rests on one name that could also be an entry. */
function isDoubtfulHeader(row: Row, below: readonly Row[]): boolean {
  if (isCertainHeader(row.cells) || namesNumbers(row, below)) return false;
  const roles = filledCells(row).map(roleOf);
  if (roles.length === 1) return !startsPlainly(row) && !(roles[0] === "entry" && isLabelled(row, below));
  if (roles.includes("clue") || row.cells.some((cell) => cell.includes("_")) || isLabelled(row, below)) return false;
  return !isCapitalised(row) || filledCells(row).some((cell, at) => !roles[at] && wordCount(cell) > 1);
}

/** Whether a cell is a label above a column of numbers. */
function namesNumbers({ cells }: Row, below: readonly Row[]): boolean {
  const isNumberAt = (row: Row, at: number): boolean => /^\d/.test(row.cells[at] ?? "") && !hasLetter(row.cells[at]!);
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
  if (below.slice(0, 3).some(startsPlainly)) return isSetOff || (wordCount(text) > 1 && isCapitalised(row));
  if (most(below, isWide)) return isCapitalised(row) ? isWordy || isSetOff : isWordy && isSetOff;
  // In a single column a title looks much like an entry, so it takes two signs.
  return isSetOff && (isDated || standsOut(row, below));
}

function isWide(row: Row): boolean {
  return filledCells(row).length > 1;
}

function startsPlainly(row: Row): boolean {
  return isPlainHeader(filledCells(row)[0]!);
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

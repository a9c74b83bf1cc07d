// Where the titles and the header of a table end, and its entries begin.
import { type Findings, most, wordCount } from "../findings.ts";
import { sameName } from "../groups.ts";
import type { ReadOptions } from "../list.ts";
import { isWordHeader, roleOf } from "./names.ts";
import { filledCells, hasLetter, quoted, type Row, type Table } from "./table.ts";

/** A header is looked for this far down. */
const SEARCH_ROWS = 12;
/** This many rows show what the entries are like. */
const SAMPLE_ROWS = 200;

/** Passes over the titles, and the header wherever it is repeated. The table has no empty rows. */
export function withoutHead(table: Table, options: ReadOptions, { passedOver, notices }: Findings): Table {
  const { rows, hidden } = table;
  if (options.header === false || rows.length === 0) return table;
  // A hidden column of numbers beside a title must not make it look like an entry.
  const shown = (row: Row): Row => ({ ...row, cells: row.cells.map((cell, at) => (hidden?.has(at) ? "" : cell)) });
  const top = rows.slice(0, SAMPLE_ROWS).map(options.column ? (row) => row : shown);
  const { titles, hasHeader, doubt } = headOf(top, table, options);

  const header = hasHeader ? rows[titles] : undefined;
  const names = header ? filledCells(header) : [];
  const isRepeat = (row: Row): boolean =>
    names.length > 1 && row.cells.includes(names[0]!) && filledCells(row).join("\t") === names.join("\t");
  // Only a row after a gap is asked for its names, since that is slow.
  const headsAnother = (row: Row, index: number): boolean =>
    row.line > (rows[index - 1]?.line ?? 0) + 1 && isCapitalised(row) && namesEntryAndMore(row);
  let order: number[] | undefined;
  const body = rows.flatMap((row, index) => {
    const isHeader = header && (row === header || row.role === "header" || isRepeat(row) || headsAnother(row, index));
    const _tag = index < titles ? "Title" : isHeader ? "Header" : undefined;
    if (!_tag) return order ? { ...row, cells: order.map((at) => row.cells[at] ?? "") } : row;
    passedOver.push({ _tag, line: row.line, text: quoted(row) });
    if (isHeader) order = otherOrder(header, row);
    return [];
  });
  if (doubt) notices.push({ _tag: doubt.line === body[0]?.line ? "MaybeHeader" : "MaybeEntry", text: quoted(doubt) });
  return { ...table, header: header?.cells, rows: body };
}

/** Where a later table has each column of the first, if it has the same kinds of column in another order. */
function otherOrder(first: Row, later: Row): number[] | undefined {
  const roles = later.cells.map(roleOf);
  const order = first.cells.map((cell) => roles.indexOf(roleOf(cell)));
  const isSameSet = !order.includes(-1) && new Set(order).size === roles.length;
  return isSameSet && order.some((at, index) => at !== index) ? order : undefined;
}

interface Head {
  /** How many rows are titles. The header, if there is one, comes next. */
  readonly titles: number;
  readonly hasHeader: boolean;
  /** A row that could well be meant the other way: an entry if it is passed over, and a header if it is not. */
  readonly doubt: Row | undefined;
}

function headOf(rows: readonly Row[], table: Table, options: ReadOptions): Head {
  const start = startOf(rows, table);
  const found = rows.slice(0, SEARCH_ROWS).findIndex((row, at) => {
    if (isChosen(row, options) || (at === start && namesColumns(row, rows.slice(at + 1)))) return true;
    const isWord = at < 3 && !rows.slice(0, at).some(isWide) && filledCells(row).some(isWordHeader);
    return isCapitalised(row) && (isWord || namesEntryAndMore(row));
  });
  const titles = found < 0 ? start : found;
  const [first, ...below] = rows.slice(titles) as [Row, ...Row[]];
  // Lists side by side mostly have names, and a book needs them as its titles.
  const namesLists = options.column === "all" && isWide(first) && (options.book || standsOut(first, below));

  if (found >= 0 || options.header || namesLists) {
    const entryAbove = rows.slice(0, titles).find((row, at) => !isSetOff(rows, at) && isWide(row) === isWide(first));
    const isSure = options.header || isChosen(first, options) || isSureHeader(first, below);
    return { titles, hasHeader: true, doubt: entryAbove ?? (isSure ? undefined : first) };
  }
  const above = rows.slice(0, titles).filter((row) => !namesSheet(row, table));
  // A lone cell in small letters right above the table is an entry that lacks its clue.
  if (above[0] && !isCapitalised(above[0]) && !isSetOff(rows, titles - 1)) {
    return { titles: 0, hasHeader: false, doubt: undefined };
  }
  const shortTitle = above.find((row) => wordCount(quoted(row)) < 3);
  return {
    titles,
    hasHeader: false,
    doubt: shortTitle ?? (mayBeHeader(first, below, table, options) ? first : undefined),
  };
}

/** A table starts with its first row of several cells. A single column starts below a title that is set off. */
function startOf(rows: readonly Row[], table: Table): number {
  const [first, ...below] = rows as [Row, ...Row[]];
  if (isWide(first) || most(below, isWide)) return Math.max(0, rows.slice(0, SEARCH_ROWS).findIndex(isWide));
  const readsAsTitle = wordCount(quoted(first)) > 1 || standsOut(first, below);
  const isTitle = namesSheet(first, table) || (readsAsTitle && isSetOff(rows, 0) && !isSetOff(rows, 1));
  return isTitle && below.length > 0 ? 1 : 0;
}

/** Whether an empty row follows it. */
function isSetOff(rows: readonly Row[], at: number): boolean {
  const [row, next] = [rows[at], rows[at + 1]];
  return row !== undefined && next !== undefined && next.line > row.line + 1 && next.group === row.group;
}

function namesSheet(row: Row, { group }: Table): boolean {
  return group !== undefined && sameName(group, quoted(row));
}

/** Whether its format marks it as the header, or it has the names of the columns that were asked for. */
function isChosen({ cells, role }: Row, { column, clueColumn }: ReadOptions): boolean {
  const names = [column, clueColumn].flatMap((name) => (name && !/^(\d+|all|none)$/.test(name) ? name : []));
  return role === "header" || (names.length > 0 && names.every((name) => cells.some((cell) => sameName(name, cell))));
}

/** Whether the first row of a table is its header. */
function namesColumns(row: Row, below: readonly Row[]): boolean {
  const cells = filledCells(row);
  const roles = cells.map(roleOf);
  if (!below[0]) return roles.every(Boolean) && (namesEntryAndMore(row) || cells.some(isWordHeader));
  const isNumberAt = (other: Row, at: number): boolean => /^\d\P{L}*$/u.test(other.cells[at] ?? "");
  const namesNumbers = row.cells.some((cell, at) => /^\D+$/.test(cell) && below.every((each) => isNumberAt(each, at)));
  if (namesEntryAndMore(row) || (namesNumbers && below.length > 1)) return true;
  // `Name:` and `Date:` are a form to fill in.
  if (cells.every((cell) => cell.endsWith(":"))) return false;
  // In a list of languages or weekdays, the next row looks just as much like a header.
  if (filledCells(below[0]).some((cell, at) => roles[at] && roleOf(cell) === roles[at])) return false;
  if (cells.length === 1) return roles[0] === "entry" || (roles[0] === "subject" && /^\p{Lu}|_/u.test(cells[0]!));
  // `Word, Habitat` is a header, and `word, a unit of language` is not.
  const areLabels = cells.every((cell) => wordCount(cell) < 3) || standsOut(row, below);
  return roles.filter(Boolean).length > 1 || roles.includes("clue", 1) || (roles.includes("entry") && areLabels);
}

/** `Word, Clue` and `Country, Capital`, but not `word, Wort` in a list of translations. */
function namesEntryAndMore({ cells }: Row): boolean {
  const roles = new Set(cells.map(roleOf).filter(Boolean));
  return roles.has("entry") && roles.size > 1;
}

/** A lone `Answer`, or `word, Wort` in small letters, could also be an entry. */
function isSureHeader(row: Row, below: readonly Row[]): boolean {
  const cells = filledCells(row);
  if (namesEntryAndMore(row) || standsOut(row, below) || cells.some((cell) => cell.includes("_"))) return true;
  return isWide(row) ? isCapitalised(row) : isWordHeader(cells[0]!);
}

/** Nothing tells `Animal, Home` from `Otter, River`. But a spreadsheet mostly has a header, and a typed text seldom. */
function mayBeHeader(row: Row, below: readonly Row[], { origin }: Table, { column }: ReadOptions): boolean {
  const cells = filledCells(row);
  if (below.length === 0) return false;
  if (standsOut(row, below) || roleOf(cells[0] ?? "") === "entry") return true;
  const areLabels = isWide(row) && cells.every((cell) => hasLetter(cell) && wordCount(cell) < 5 && !cell.endsWith("."));
  return origin === "sheet" && areLabels && (column === "all" || isCapitalised(row) || below.every(startsWithCapital));
}

/** Capitals above rows that all start without one. */
function standsOut(row: Row, below: readonly Row[]): boolean {
  return below.length > 1 && isCapitalised(row) && !below.some(startsWithCapital);
}

function isCapitalised(row: Row): boolean {
  return row.cells.some((cell) => /^\p{Lu}/u.test(cell)) && !row.cells.some((cell) => /^\p{Ll}/u.test(cell));
}

function startsWithCapital(row: Row): boolean {
  return /^\p{Lu}/u.test(row.cells.find(hasLetter) ?? "");
}

function isWide(row: Row): boolean {
  return filledCells(row).length > 1;
}

// Where the titles and the header of a table end, and its entries begin.
import { type Findings, most } from "../findings.ts";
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
  const body = rows.filter((row, index) => {
    const isHeader = header && (row === header || row.role === "header" || isRepeat(row));
    const _tag = index < titles ? "Title" : isHeader ? "Header" : undefined;
    if (_tag) passedOver.push({ _tag, line: row.line, text: quoted(row) });
    return !_tag;
  });
  if (doubt) notices.push({ _tag: doubt.line === body[0]?.line ? "MaybeHeader" : "MaybeEntry", text: quoted(doubt) });
  return { ...table, header: header?.cells, rows: body };
}

/** `doubt` is a row that could well be meant the other way: an entry if it is passed over, and a header if it is not. */
function headOf(
  rows: readonly Row[],
  { origin, group }: Table,
  options: ReadOptions,
): { titles: number; hasHeader: boolean; doubt: Row | false | undefined } {
  const isSetOff = (at: number): boolean =>
    (rows[at + 1]?.line ?? 0) > rows[at]!.line + 1 && rows[at + 1]!.group === rows[at]!.group;
  const isSheetName = (row: Row): boolean => group !== undefined && sameName(group, quoted(row));
  // The table proper starts with its first row of several cells. A single column starts below a line that is set off.
  const hasColumns = most(rows.slice(1), isWide) || isWide(rows[0]!);
  const readsAsTitle =
    rows.length > 2 && !isSetOff(1) && (/ /.test(quoted(rows[0]!)) || standsOut(rows[0]!, rows.slice(1)));
  const isTitled = rows.length > 1 && (isSheetName(rows[0]!) || (isSetOff(0) && readsAsTitle));
  const start = hasColumns ? Math.max(0, rows.slice(0, SEARCH_ROWS).findIndex(isWide)) : Number(isTitled);

  const found = rows.slice(0, SEARCH_ROWS).findIndex((row, at) => {
    if (isChosen(row, options) || (at === start && namesColumns(row, rows.slice(at + 1)))) return true;
    const isWord = at < 3 && !rows.slice(0, at).some(isWide) && filledCells(row).some(isWordHeader);
    return isCapitalised(row) && (isWord || namesEntryAndMore(row));
  });
  const first = rows[found < 0 ? start : found]!;
  const below = rows.slice(rows.indexOf(first) + 1);
  // Lists side by side mostly have names, and a book needs them as its titles.
  const namesLists = options.column === "all" && isWide(first) && (options.book || standsOut(first, below));
  const hasHeader = found >= 0 || options.header === true || namesLists;
  // Without a header, a lone cell in small letters right above the table is an entry that lacks its clue.
  const isEntry = !hasHeader && start > 0 && !isCapitalised(rows[0]!) && !isSetOff(start - 1) && !isSheetName(rows[0]!);
  if (isEntry) return { titles: 0, hasHeader, doubt: undefined };

  const titles = rows.indexOf(first);
  const couldBeEntry = (row: Row, at: number): boolean =>
    hasHeader ? !isSetOff(at) && isWide(row) === isWide(first) : !isSheetName(row) && wordCount(quoted(row)) < 3;
  const isSettled = options.header || isChosen(first, options);
  const isInDoubt = hasHeader
    ? !isSettled && !isSureHeader(first, below)
    : below.length > 0 && mayBeHeader(first, below, origin === "sheet", options);
  return { titles, hasHeader, doubt: rows.slice(0, titles).find(couldBeEntry) ?? (isInDoubt && first) };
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

function isSureHeader(row: Row, below: readonly Row[]): boolean {
  const cells = filledCells(row);
  if (namesEntryAndMore(row) || standsOut(row, below) || cells.some((cell) => cell.includes("_"))) return true;
  return isWide(row) ? isCapitalised(row) || cells.map(roleOf).includes("clue") : isWordHeader(cells[0]!);
}

/** Nothing tells `Animal, Home` from `Otter, River`. But a spreadsheet mostly has a header, and a typed text seldom. */
function mayBeHeader(row: Row, below: readonly Row[], isSheet: boolean, { column }: ReadOptions): boolean {
  const cells = filledCells(row);
  if (standsOut(row, below) || roleOf(cells[0] ?? "") === "entry") return true;
  const areLabels = isWide(row) && cells.every((cell) => hasLetter(cell) && wordCount(cell) < 5 && !cell.endsWith("."));
  return isSheet && areLabels && (column === "all" || isCapitalised(row) || below.every(startsWithCapital));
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

function wordCount(cell: string): number {
  return cell.split(" ", 9).length;
}

// Which cells of a table are entries and which are clues.
import * as Effect from "effect/Effect";
import { cleanText } from "../text/letters.ts";
import { indexOfChoice, type Role, roleOf } from "./column-names.ts";
import { brief, type Draft } from "./draft.ts";
import { isHeading, unmarked } from "./lines.ts";
import { type ListError, NotInList, type ReadOptions } from "./list.ts";
import { filledCells, findHead, isNumeric, type Row } from "./table-head.ts";

interface TableOptions extends ReadOptions {
  /** The cells come from a text in which their gaps could also just part words. */
  readonly mayBeWords?: boolean;
}

interface Column {
  readonly index: number;
  /** Its header, or else its number. */
  readonly name: string;
  readonly isNamed: boolean;
  readonly role: Role | undefined;
  /** How many of its cells hold anything, hold letters, and hold more than one word. */
  filled: number;
  lettered: number;
  spaced: number;
}

interface Choice {
  readonly entries: readonly Column[];
  readonly clue?: Column | undefined;
}

/** No spreadsheet has more, so longer rows are lists. */
const MAX_COLUMNS = 16_384;
/** Nothing, or the line under a Markdown table's header. */
const RULE = /^[-=:+ ]*$/;

export const readTable: (rows: readonly Row[], options: TableOptions, draft: Draft) => Effect.Effect<void, ListError> =
  Effect.fnUntraced(function* (rows, options, draft) {
    if (rows.some(({ cells }) => cells.length > MAX_COLUMNS)) return readEveryCell(rows, draft);
    const { header, body } = splitHead(rows, options, draft);
    const hasChoice = options.column !== undefined || (options.clueColumn ?? "none") !== "none";
    if (body.length === 1 && !header && !hasChoice) return readEveryCell(body, draft);

    const columns = describeColumns(header, body);
    const used = columns.filter(({ filled }) => filled > 0);
    if (used.length === 0) return;
    draft.list.columns = columns.filter((column) => column.filled || column.isNamed).map(({ name }) => name);
    const { entries, clue } = yield* choose(columns, options, draft);
    const read = new Set(entries.map(({ index }) => index));
    for (const { index, name } of used) {
      if (!read.has(index) && index !== clue?.index) draft.list.passedOver.push({ _tag: "Column", name });
    }
    if (options.column === "all") {
      for (const { index, name } of entries)
        for (const { line, cells } of body)
          draft.add(line, unmarked(cells[index] ?? ""), clue && cells[clue.index], name);
      return;
    }
    for (const { line, cells } of body) {
      const texts = cells.filter((cell, index) => cell && read.has(index));
      const clueText = clue && cells[clue.index];
      for (const text of texts) draft.add(line, unmarked(text) || text, clueText, "");
      if (texts.length > 0) continue;
      const stray = clueText || cells.find((cell, index) => !isNumeric(cell) && !isWorded(columns[index]!));
      if (stray) draft.skip(line, stray, { _tag: "NoText" });
    }
  });

function readEveryCell(rows: readonly Row[], draft: Draft): void {
  for (const { line, cells } of rows) for (const cell of cells) draft.add(line, cell);
}

/** Passes over what is no entry: empty rows, titles, the header wherever it is repeated, and headings. */
function splitHead(
  raw: readonly Row[],
  options: TableOptions,
  { list }: Draft,
): { header: Row | undefined; body: Row[] } {
  const rows = raw.map(tidied).filter(({ cells }) => !cells.every((cell) => RULE.test(cell)));
  const { titles, hasHeader, doubt } = findHead(rows, options);
  const header = hasHeader ? rows[titles] : undefined;
  const headerText = header && filledCells(header).join("\t");
  const quote = (row: Row): string => brief(filledCells(row).join(", "));

  const body = rows.filter((row, index) => {
    const cells = filledCells(row);
    const isHeader = row === header || (cells.length > 1 && cells.join("\t") === headerText);
    const isAside = cells.length === 1 ? isHeading(cells[0]!) : cells[0]!.startsWith("# ");
    const _tag = index < titles ? "Title" : isHeader ? "Header" : isAside ? "Heading" : undefined;
    if (_tag) list.passedOver.push({ _tag, line: row.line, text: quote(row) });
    return !_tag;
  });
  if (doubt) list.notices.push({ _tag: doubt === body[0] ? "MaybeHeader" : "MaybeEntry", text: quote(doubt) });
  return { header, body };
}

/** Most rows are tidy as they are, and a copy of each would double the memory. */
function tidied(row: Row): Row {
  return row.cells.every((cell) => cleanText(cell) === cell)
    ? row
    : { line: row.line, cells: row.cells.map(cleanText) };
}

function describeColumns(header: Row | undefined, body: readonly Row[]): Column[] {
  const width = body.reduce((widest, { cells }) => Math.max(widest, cells.length), header?.cells.length ?? 0);
  const taken = new Set<string>();
  const columns = Array.from({ length: width }, (_, index): Column => {
    const label = header?.cells[index] ?? "";
    const name = label && !taken.has(label) ? label : String(index + 1);
    taken.add(name);
    return {
      index,
      name,
      isNamed: label !== "",
      role: label ? roleOf(label) : undefined,
      filled: 0,
      lettered: 0,
      spaced: 0,
    };
  });
  for (const { cells } of body) {
    cells.forEach((cell, index) => {
      const column = columns[index]!;
      if (cell) column.filled++;
      if (!isNumeric(cell)) column.lettered++;
      if (cell.includes(" ") && unmarked(cell).includes(" ")) column.spaced++;
    });
  }
  return columns;
}

/** Follows the options, guesses what they leave open, and gives notice of a guess that could well be wrong. */
const choose = Effect.fnUntraced(function* (
  columns: readonly Column[],
  options: TableOptions,
  { list }: Draft,
): Effect.fn.Return<Choice, NotInList> {
  function find(option: "column" | "clue-column", value: string): Effect.Effect<Column, NotInList> {
    const column =
      columns[
        indexOfChoice(
          value,
          columns.map(({ name }) => name),
        )
      ];
    return column
      ? Effect.succeed(column)
      : Effect.fail(new NotInList({ file: options.name, option, value, choices: list.columns }));
  }

  const { column, clueColumn } = options;
  const askedClue = clueColumn && clueColumn !== "none" ? yield* find("clue-column", clueColumn) : undefined;
  const free = columns.filter((each) => each.filled > 0 && each !== askedClue);
  const worded = free.filter((each) => each.role !== "aside" && isWorded(each));
  if (column === "all") return { entries: worded.length > 0 ? worded : free, clue: askedClue };

  const entry = column ? yield* find("column", column) : (guessEntry(columns, worded) ?? free[0] ?? columns[0]!);
  const others = worded.filter((each) => each !== entry);
  // Lists side by side are no clues to one another.
  const isSeries = entry.role === "series" && others.some(({ role }) => role === "series");
  const isBeside =
    isSeries || (column !== undefined && others.length > 1 && entry.role !== "entry" && others.every(holdsWords));
  const clues = others.filter(({ role }) => role === "clue");
  const named = clues.find(({ index }) => index > entry.index) ?? clues[0];
  const clue = clueColumn ? askedClue : (named ?? (isBeside ? undefined : guessClue(entry, free, others)));

  const other = column ? undefined : rival(entry, clue, others, options);
  if (other) list.notices.push({ _tag: "OneColumnRead", name: brief(entry.name), other: other.index + 1 });
  else if (clue && !clue.role && !clueColumn) {
    const spare = others.find((each) => each !== clue);
    if (spare) list.notices.push({ _tag: "ClueColumnGuessed", name: brief(clue.name), other: spare.index + 1 });
  }
  return { entries: [entry], clue };
});

function guessEntry(columns: readonly Column[], worded: readonly Column[]): Column | undefined {
  const named = columns.filter(({ role }) => role === "entry");
  return named.find(({ filled }) => filled > 0) ?? named[0] ?? worded.find(({ role }) => role !== "clue") ?? worded[0];
}

/** The country of a capital, or else the next column, or else the one before. */
function guessClue(entry: Column, free: readonly Column[], others: readonly Column[]): Column | undefined {
  const next = free.find(({ index, role }) => index > entry.index && role !== "aside");
  return others.find(({ role }) => role === "subject") ?? (next?.lettered ? next : (others[0] ?? next));
}

/** Another column that could well hold the entries. */
function rival(
  entry: Column,
  clue: Column | undefined,
  others: readonly Column[],
  { clueColumn, mayBeWords }: TableOptions,
): Column | undefined {
  const unused = others.filter((each) => each !== clue);
  if (entry.role === "entry" || clue?.role === "clue") {
    return unused.find(({ role, isNamed }) => role === "entry" || !isNamed);
  }
  if (clueColumn) return unused.length > (clue ? 0 : 1) ? unused[0] : undefined;
  if (unused.length > 0) return others[0];
  return clue?.lettered && (clue.filled > 3 || (mayBeWords && entry.spaced === 0)) && holdsWords(clue)
    ? clue
    : undefined;
}

function isWorded({ lettered, filled }: Column): boolean {
  return lettered > filled / 2;
}

/** Whether it reads like entries, not like clues. */
function holdsWords({ spaced, filled }: Column): boolean {
  return spaced <= filled / 4;
}

// Which columns of a table hold its entries, its clues and its groups.
import * as Effect from "effect/Effect";
import type { ColumnRole } from "../locales/language.ts";
import { indexOfChoice, roleOf } from "./headers.ts";
import { NotInList, type ReadOptions } from "./list.ts";
import { brief, type Findings, hasLetter, most, type Row, type Table, withoutBullet } from "./table.ts";

/** `Buenos Aires` or `Port of Spain`. */
const NAME = /^\p{Lu}\S* (?:\S\S )?\p{Lu}\S*$/u;

/** A column with more values than this holds no groups, and need not be counted to its end. */
const MAX_GROUPS = 5000;

interface Column {
  readonly index: number;
  /** Its header, or else its number. No two have the same. */
  readonly name: string;
  /** Empty without a header. */
  readonly label: string;
  readonly role: ColumnRole | undefined;
  /** How many of its cells hold anything, hold letters, and hold a phrase that is no name. */
  filled: number;
  lettered: number;
  spaced: number;
}

interface ColumnChoice {
  /** Several only if all were asked for. */
  readonly entries: readonly Column[];
  readonly clue?: Column | undefined;
  readonly group?: Column | undefined;
}

/** `table` holds only the rows of entries. `unworded` are the columns of numbers. Nothing if all cells are empty. */
export const chooseColumns = Effect.fnUntraced(function* (
  table: Table,
  options: ReadOptions,
  findings: Findings,
): Effect.fn.Return<(ColumnChoice & { readonly unworded: ReadonlySet<number> }) | undefined, NotInList> {
  const columns = describeColumns(table);
  const used = columns.filter(({ filled }) => filled > 0);
  if (used.length === 0) return undefined;
  findings.columns = columns.filter(({ filled, label }) => filled || label).map(({ name }) => name);

  function find(option: "column" | "clue-column", value?: string): Effect.Effect<Column | undefined, NotInList> {
    if (value === undefined || value === (option === "column" ? "all" : "none")) return Effect.undefined;
    const names = columns.map(({ name }) => name);
    const column = columns[indexOfChoice(value, names)];
    if (column) return Effect.succeed(column);
    return Effect.fail(new NotInList({ file: options.name, option, value, choices: findings.columns }));
  }

  const asked = { entry: yield* find("column", options.column), clue: yield* find("clue-column", options.clueColumn) };
  const free = used.filter((column) => column !== asked.clue && !table.hidden?.has(column.index));
  const choice = choose(table, columns, free, asked, options, findings);
  const read = new Set([...choice.entries, choice.clue, choice.group]);
  for (const column of used)
    if (!read.has(column)) findings.passedOver.push({ _tag: "Column", name: brief(column.name) });
  return { ...choice, unworded: new Set(free.filter((column) => !isWorded(column)).map(({ index }) => index)) };
});

function describeColumns({ header, rows, layout }: Table): Column[] {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), header?.length ?? 0);
  const taken = new Set<string>();
  const columns = Array.from({ length: width }, (_, index): Column => {
    const label = header?.[index] ?? "";
    const name = label && !taken.has(label) ? label : String(index + 1);
    taken.add(name);
    const role = label ? roleOf(label) : undefined;
    // A program's `Column 1` and `Column 2` belong together, unlike a teacher's `Week 1` and `Week 2`.
    const isSpurious = role === "series" && layout === "data";
    return {
      index,
      name,
      label,
      role: isSpurious ? undefined : role,
      filled: 0,
      lettered: 0,
      spaced: 0,
    };
  });
  for (const { cells } of rows) {
    cells.forEach((cell, index) => {
      const column = columns[index]!;
      if (cell) column.filled++;
      if (hasLetter(cell)) column.lettered++;
      if (cell.includes(" ") && withoutBullet(cell).includes(" ") && !NAME.test(cell)) column.spaced++;
    });
  }
  return columns;
}

/** Follows the options, guesses what they leave open, and gives notice of a guess that could well be wrong. */
function choose(
  table: Table,
  columns: readonly Column[],
  free: readonly Column[],
  asked: Readonly<Record<"entry" | "clue", Column | undefined>>,
  options: ReadOptions,
  { notices }: Findings,
): ColumnChoice {
  const { column, clueColumn } = options;
  const group = column === "all" ? themeColumn(free) : groupColumn(table.rows, free, asked);
  const rest = free.filter((each) => each !== group);
  const worded = rest.filter((each) => each.role !== "aside" && isWorded(each));
  const all = worded.length > 0 ? worded : rest;
  if (column === "all" && all.length > 0) return { entries: all, clue: asked.clue, group };

  const named = columns.filter(({ role, index }) => role === "entry" && !table.hidden?.has(index));
  const entry =
    asked.entry ??
    named.find(isWorded) ??
    named[0] ??
    worded.find(({ role }) => role !== "clue") ??
    all[0] ??
    columns[0]!;
  const others = worded.filter((each) => each !== entry);
  const clue = clueColumn ? asked.clue : guessClue(entry, rest, others, asked.entry !== undefined);

  if (group && group.role !== "group" && isWorded(group) && !column) {
    notices.push({
      _tag: "GroupsGuessed",
      text: brief(table.rows[0]!.cells[group.index] ?? ""),
      other: group.index + 1,
    });
  }
  const other = column ? undefined : rival(entry, clue, others, group !== undefined, table, options);
  const spare = clue && !clue.role && !clueColumn ? others.find((each) => each !== clue) : undefined;
  if (other) {
    const hasMore = others.length > 1 || !clue || table.mayBeWords === true || options.book === true;
    notices.push({ _tag: "OneColumnRead", name: brief(entry.name), other: other.index + 1, hasMore });
  } else if (clue && spare) notices.push({ _tag: "ClueColumnGuessed", name: brief(clue.name), other: spare.index + 1 });
  return { entries: [entry], clue, group };
}

/** Under `Theme, Word 1, Word 2`, each row is a group. */
function themeColumn([first, ...others]: readonly Column[]): Column | undefined {
  const areNumbered = others.length > 1 && others.every(({ label }) => roleOf(label.replace(/ ?\d+$/, "")) === "entry");
  return areNumbered && first!.role !== "series" && first!.role !== "entry" ? first : undefined;
}

/** The column that a header calls the group, or else a first column that repeats. */
function groupColumn(
  rows: readonly Row[],
  free: readonly Column[],
  asked: Readonly<Record<"entry" | "clue", Column | undefined>>,
): Column | undefined {
  const column = free.find(({ role }) => role === "group") ?? free[0];
  if (
    !column ||
    column === asked.entry ||
    column.role === "entry" ||
    column.role === "clue" ||
    column.role === "series"
  )
    return undefined;
  const leavesEntries = free.some((each) => each !== column && each.role !== "clue" && isWorded(each));
  if (!leavesEntries) return undefined;
  const values = rows.map(({ cells }) => cells[column.index] ?? "");
  return column.role === "group" || repeats(values, free.length + (asked.clue ? 1 : 0)) ? column : undefined;
}

/** Whether two or more values head three rows each, or two in a table of three columns, and those are most rows. */
export function repeats(values: readonly string[], width: number): boolean {
  const counts = new Map<string, number>();
  for (const value of values) {
    if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
    if (counts.size > MAX_GROUPS) return false;
  }
  const repeated = [...counts.values()].filter((count) => count >= (width > 2 ? 2 : 3));
  return repeated.length > 1 && repeated.reduce((sum, count) => sum + count) >= values.length / 2;
}

/** The column that a header calls the clue, or the country of a capital, or the next column, or else the one before. */
function guessClue(
  entry: Column,
  free: readonly Column[],
  others: readonly Column[],
  isAsked: boolean,
): Column | undefined {
  const named = free.filter((each) => each.role === "clue" && each !== entry);
  if (named.length > 0) return named.find(({ index }) => index > entry.index) ?? named[0];
  // Lists side by side are no clues to one another.
  if (entry.role === "series" && others.some(({ role }) => role === "series")) return undefined;
  if (isAsked && others.length > 1 && entry.role !== "entry" && others.every(holdsWords)) return undefined;
  const next = free.find(({ index, role }) => index > entry.index && role !== "aside");
  return others.find(({ role }) => role === "subject") ?? (next?.lettered ? next : (others[0] ?? next));
}

/** Another column that could well hold the entries. */
function rival(
  entry: Column,
  clue: Column | undefined,
  others: readonly Column[],
  hasGroups: boolean,
  { layout, rows, mayBeWords }: Table,
  { clueColumn, wantsClues, book }: ReadOptions,
): Column | undefined {
  const unused = others.filter((each) => each !== clue);
  // Among many themes side by side, one may well be called `Words`.
  if (book && clue?.role !== "clue" && unused.length > 0 && !hasGroups) return others[0];
  if (entry.role === "entry" || clue?.role === "clue") {
    return unused.find(({ role, label }) => role === "entry" || !label);
  }
  if (clueColumn) return unused.length > (clue ? 0 : 1) ? unused[0] : undefined;
  if (unused.length > 0) return others[0];
  if (!clue?.lettered || wantsClues || !holdsWords(clue)) return undefined;
  const clues = rows.map(({ cells }) => cells[clue.index] ?? "");
  // A few short clues prove little, unless they are names, as in `Norway - Oslo`.
  const areNames = layout === "typed" && clue.filled > 2 && clues.every((text) => /^\p{Lu}/u.test(text));
  const isLikely = clue.filled > 3 || areNames || (mayBeWords && entry.spaced === 0);
  // A gender or a part of speech, as in `Hund (m)`, makes no entry.
  return isLikely && !repeats(clues, 2) && most(clues, (text) => text.length > 1) ? clue : undefined;
}

function isWorded({ lettered, filled }: Column): boolean {
  return lettered > filled / 2;
}

/** Whether it reads like entries, not like clues. */
function holdsWords({ spaced, filled }: Column): boolean {
  return spaced <= filled / 4;
}

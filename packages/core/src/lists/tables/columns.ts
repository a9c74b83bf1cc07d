// Which columns of a table hold its entries, its clues and its groups.
import * as Effect from "effect/Effect";
import { brief, type Findings, most } from "../findings.ts";
import { NotInList, type Notice, type ReadOptions } from "../list.ts";
import { withoutBullet } from "../typed/lines.ts";
import { type ColumnRole, indexOfChoice, roleOf } from "./names.ts";
import { hasLetter, type Table } from "./table.ts";

/** A notice shows this many of the columns that were not read. */
const MAX_SHOWN = 5;

export interface Column {
  readonly index: number;
  /** Its header, or else its number. No two have the same. */
  readonly name: string;
  /** Empty without a header. */
  readonly label: string;
  readonly role: ColumnRole | undefined;
  /** Its cells that hold anything. */
  readonly values: string[];
}

export interface ColumnChoice {
  /** Several only if all were asked for, and none if the table is empty. */
  readonly entries: readonly Column[];
  readonly clue?: Column | undefined;
  readonly group?: Column | undefined;
  /** The entries' columns are no groups, but one list that runs on from each to the next. */
  readonly runsOn?: boolean;
}

/** `table` holds only the rows of entries. */
export const chooseColumns = Effect.fnUntraced(function* (
  table: Table,
  options: ReadOptions,
  findings: Findings,
): Effect.fn.Return<ColumnChoice, NotInList> {
  const columns = columnsOf(table);
  const filled = columns.filter(({ values }) => values.length > 0);
  if (filled.length === 0) return { entries: [] };
  findings.columns = columns.filter(({ values, label }) => values.length > 0 || label).map(({ name }) => name);

  function find(option: "column" | "clue-column", value?: string): Effect.Effect<Column | undefined, NotInList> {
    if (value === undefined || value === (option === "column" ? "all" : "none")) return Effect.undefined;
    const names = columns.map(({ name }) => name);
    const column = columns[indexOfChoice(value, names)];
    if (column) return Effect.succeed(column);
    return Effect.fail(new NotInList({ file: options.name, option, value, choices: findings.columns }));
  }

  const askedEntry = yield* find("column", options.column);
  const askedClue = yield* find("clue-column", options.clueColumn);
  const free = filled.filter((each) => each !== askedClue && !table.hidden?.has(each.index) && !numbersRows(each));
  const group = groupColumn(free, askedEntry, filled.length, options);
  const rest = free.filter((each) => each !== group);
  const worded = rest.filter((each) => each.role !== "aside" && isWorded(each));
  if (!options.column && !options.clueColumn && !group && numbersRunOn(worded, columns)) {
    return { entries: worded, runsOn: true };
  }
  const named = columns.filter(({ role, index }) => role === "entry" && !table.hidden?.has(index));
  const entry =
    askedEntry ??
    named.find(isWorded) ??
    named[0] ??
    worded.find(({ role }) => role !== "clue") ??
    rest[0] ??
    filled[0]!;
  const isAll = options.column === "all";
  const others = rest.filter((each) => each !== entry);
  const clue = options.clueColumn || isAll ? askedClue : clueColumn(entry, others);
  const entries = isAll && worded.length > 0 ? worded : [entry];

  if (group && group.role !== "group" && isWorded(group) && !options.column) {
    findings.notices.push({ _tag: "GroupsGuessed", text: brief(group.values[0]!), other: group.index + 1 });
  }
  const unread = others.filter((each) => each !== clue);
  const doubt = !isAll && doubtAbout(entry, clue, unread, table, options);
  if (doubt) findings.notices.push(doubt);
  const read = new Set([...entries, clue, group]);
  for (const each of filled) if (!read.has(each)) findings.passedOver.push({ _tag: "Column", name: brief(each.name) });
  return { entries, clue, group };
});

function columnsOf({ header, rows, origin }: Table): Column[] {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), header?.length ?? 0);
  const taken = new Set<string>();
  const columns = Array.from({ length: width }, (_, index): Column => {
    const label = header?.[index] ?? "";
    const name = label && !taken.has(label) ? label : String(index + 1);
    taken.add(name);
    const role = label ? roleOf(label) : undefined;
    // A program's `Column 1` and `Column 2` belong together, unlike a teacher's `Week 1` and `Week 2`.
    return { index, name, label, role: role === "parallel" && origin === "data" ? undefined : role, values: [] };
  });
  for (const { cells } of rows) cells.forEach((cell, index) => cell && columns[index]!.values.push(cell));
  return columns;
}

/** The column that a header calls the group, or else a first column that repeats or stands before `Word 1, Word 2`. */
function groupColumn(
  free: readonly Column[],
  entry: Column | undefined,
  width: number,
  { column: asked }: ReadOptions,
): Column | undefined {
  const column = free.find(({ role }) => role === "group") ?? free[0];
  if (!column || column === entry || ["entry", "clue", "parallel"].includes(column.role ?? "")) return undefined;
  const others = free.filter((each) => each !== column && each.role !== "clue" && isWorded(each));
  if (asked === "all") return others.length > 1 && others.every(({ role }) => role === "parallel") ? column : undefined;
  return others.length > 0 && (column.role === "group" || repeats(column, width > 2 ? 2 : 3)) ? column : undefined;
}

/** The column that a header calls the clue, or the country of a capital, or else the next with words, or any other. */
function clueColumn(entry: Column, others: readonly Column[]): Column | undefined {
  const after = others.filter(({ index }) => index > entry.index);
  const inTurn = [...after, ...others.filter(({ index }) => index < entry.index)];
  // Lists side by side are no clues to one another.
  const possible = inTurn.filter(({ role }) => role !== "aside" && !(role === "parallel" && entry.role === role));
  const withRole = (role: ColumnRole): Column | undefined => possible.find((each) => each.role === role);
  return withRole("clue") ?? withRole("subject") ?? possible.find(isWorded) ?? possible[0];
}

/** The one notice of other columns that could well hold the clues or the entries. */
function doubtAbout(
  entry: Column,
  clue: Column | undefined,
  unread: readonly Column[],
  { mayBeWords }: Table,
  { column, clueColumn: askedClue, wantsClues, book }: ReadOptions,
): Notice | undefined {
  if (askedClue) return undefined;
  const name = brief(entry.name);
  if (unread.length > 0 && clue?.role !== "clue" && entry.role !== "parallel") {
    const others = unread
      .slice(0, MAX_SHOWN)
      .map(({ index, values }) => ({ number: index + 1, text: brief(values[0]!) }));
    return {
      _tag: "ClueColumnGuessed",
      entries: name,
      name: clue && brief(clue.name),
      others,
      other: others.at(-1)!.number,
    };
  }
  if (column) return undefined;
  const rival = unread.find(({ role, label }) => !label || role === entry.role);
  if (rival) return { _tag: "OneColumnRead", name, other: rival.index + 1, hasMore: true };
  // In `Norway, Oslo` the second cell makes as good an entry as the first. A gender or a continent does not.
  if (!clue || clue.role === "clue" || entry.role === "entry" || wantsClues || repeats(clue, 3)) return undefined;
  const holdsWords = most(clue.values, (text) => /^\p{L}\S+$/u.test(withoutBullet(text)));
  const hasMore = mayBeWords === true || book === true;
  const isInDoubt = holdsWords && (clue.values.length > 3 || mayBeWords);
  return isInDoubt ? { _tag: "OneColumnRead", name, other: clue.index + 1, hasMore } : undefined;
}

/** Whether two or more values come at least this often, and fill half of the column. */
function repeats({ values }: Column, times: number): boolean {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const repeated = [...counts.values()].filter((count) => count >= times);
  return repeated.length > 1 && repeated.reduce((sum, count) => sum + count) >= values.length / 2;
}

/** Only numbers that count up by one are row numbers. They may start again, and a few may be missing. */
function numbersRows({ values }: Column): boolean {
  const numbers = values.map((value) => Number(/^#?(\d+)[.):]?$/.exec(value)?.[1]));
  const followsOn = (number: number, at: number): boolean =>
    number === numbers[at - 1]! + 1 || (at === 0 && (number === 1 || number + 1 === numbers[1]));
  return most(numbers, followsOn);
}

/** Whether columns hold one numbered list: `1. because` beside `4. school`, with the numbers in or before the cells. */
function numbersRunOn(worded: readonly Column[], columns: readonly Column[]): boolean {
  const firsts = worded.map(({ index, values }) => {
    const before = columns[index - 1];
    return Number(before && numbersRows(before) ? /\d+/.exec(before.values[0]!) : /^\d+(?=[.)])/.exec(values[0]!));
  });
  const followsOn = (first: number, at: number): boolean =>
    at === 0 ? first > 0 : [1, worded[at - 1]!.values.length].includes(first - firsts[at - 1]!);
  return worded.length > 1 && firsts.every(followsOn);
}

function isWorded({ values }: Column): boolean {
  return most(values, hasLetter);
}

import * as Effect from "effect/Effect";
import { chooseColumns } from "./columns.ts";
import type { Candidate } from "./entries.ts";
// The one set of rules that turns the rows of any format into entries, clues and groups.
import { itemsOf } from "./formats/items.ts";
import { findHead } from "./head.ts";
import { isHeading, isSection, sameName } from "./headers.ts";
import type { NotInList, ReadOptions } from "./list.ts";
import {
  brief,
  filledCells,
  type Findings,
  hasLetter,
  MAX_COLUMNS,
  most,
  quoted,
  type Row,
  type Table,
  withoutBullet,
} from "./table.ts";

/** Nothing, or a line drawn with dashes. */
const RULE = /^[-=:+ ]*$/;
const LIST_IN_CELL = /^[^,;(]+[,;][^,;(]+[,;]/;

export const candidatesOf = Effect.fnUntraced(function* (
  table: Table,
  options: ReadOptions,
  findings: Findings,
): Effect.fn.Return<Candidate[], NotInList> {
  const isLaidOut = table.layout === "sheet" || table.layout === "typed";
  const rows = underHeadings(isLaidOut ? withHeadings(table.rows) : table.rows, findings);
  if (table.layout === "list") {
    return rows.map(({ line, cells, group }) => ({ line, text: cells[0]!, clue: cells[1], group }));
  }
  const everyCell = (from: readonly Row[]): Candidate[] =>
    from.flatMap(({ line, cells, group }) => cells.map((text) => ({ line, text, group: table.group ?? group })));
  if (rows.some(({ cells }) => cells.length > MAX_COLUMNS)) return everyCell(rows);

  const { header, body } = isLaidOut ? splitHead(rows, table, options, findings) : { header: table.header, body: rows };
  const hasChoice = options.column !== undefined || (options.clueColumn ?? "none") !== "none";
  // A single row is a list, unless it was typed as a word and its clue.
  const isPair = table.layout === "typed" && body[0]?.cells.length === 2;
  if (isLaidOut && body.length === 1 && !header && !hasChoice && !isPair) return everyCell(body);

  findings.heeded.add("column").add("clue-column");
  const columns = yield* chooseColumns({ ...table, header, rows: body }, options, findings);
  if (!columns) return [];
  const { entries, clue, group, unworded } = columns;
  const textOf = (cell = ""): string => (isLaidOut && withoutBullet(cell)) || cell;
  if (entries.length > 1) {
    const byIndex = new Map(entries.map((column) => [column.index, column]));
    const found = body.flatMap(({ line, cells }) =>
      cells.flatMap((cell, index) => (cell && byIndex.has(index) ? { line, cells, index } : [])),
    );
    return found
      .sort((first, second) => (group ? 0 : first.index - second.index))
      .map(({ line, cells, index }) => {
        const { label, name } = byIndex.get(index)!;
        const names = [table.group, group ? cells[group.index] : label || name];
        return {
          line,
          text: textOf(cells[index]),
          clue: clue && cells[clue.index],
          group: names.filter(Boolean).join(", "),
        };
      });
  }

  const candidates: Candidate[] = [];
  // No word search hides `robin, wren, owl` as one word. Such cells are lists, and what stands beside one names it.
  const holdLists =
    options.use.partsAtSpaces &&
    !options.wholeLines &&
    most(body, ({ cells }) => LIST_IN_CELL.test(cells[entries[0]!.index] ?? ""));
  let category: string | undefined;
  for (const { line, cells, group: section } of body) {
    // A spreadsheet often names a category only in its first row.
    if (group) category = cells[group.index] || (isLaidOut ? category : undefined);
    const [text, clueText] = [textOf(cells[entries[0]!.index]), clue && cells[clue.index]];
    const stray = text
      ? undefined
      : clueText || cells.find((cell, index) => hasLetter(cell) && (!isLaidOut || unworded.has(index)));
    if (stray) findings.skipped.push({ line, text: brief(stray), reason: { _tag: "NoText" } });
    else if (!holdLists) candidates.push({ line, text, clue: clueText, group: table.group ?? category ?? section });
    else {
      const name = category ?? clueText ?? table.group ?? section;
      for (const item of itemsOf(text, "phrases")) candidates.push({ line, text: item.text, group: name });
    }
  }
  return candidates;
});

/** Drops the empty rows of a table that a person laid out, and marks its headings. */
function withHeadings(raw: readonly Row[]): Row[] {
  const rows = raw.filter(({ cells }) => !cells.every((cell) => RULE.test(cell)));
  const startsSection = (row: Row): boolean => isSection(loneCell(row) ?? "");
  // A lone `Week 1` is the header of its column.
  const sections = rows.filter(startsSection).length;
  const hasSections = sections > 1 && sections < rows.length / 2;
  return rows.map((row) => {
    const lone = loneCell(row);
    const isMarked = lone === undefined ? row.cells.find(Boolean)!.startsWith("# ") : isHeading(lone);
    return !row.kind && (isMarked || (hasSections && startsSection(row))) ? { ...row, kind: "heading" } : row;
  });
}

function loneCell({ cells }: Row): string | undefined {
  const first = cells.findIndex(Boolean);
  return first === cells.findLastIndex(Boolean) ? cells[first] : undefined;
}

/** Passes over the headings, and puts each other row into the group of the one above it. */
function underHeadings(rows: readonly Row[], { passedOver }: Findings): readonly Row[] {
  const last = rows.findLastIndex(({ kind }) => kind === "heading");
  if (last < 0) return rows;
  // Several lines with one `#` that all stand at the top are comments.
  const areComments = last > 0 && rows.slice(0, last + 1).every((row) => row.kind && /^#(?!#)/.test(quoted(row)));
  const body: Row[] = [];
  let group: string | undefined;
  for (const row of rows) {
    if (row.kind !== "heading") {
      body.push(areComments || row.group ? row : { ...row, group });
      continue;
    }
    passedOver.push({ _tag: "Heading", line: row.line, text: quoted(row) });
    group = brief(
      filledCells(row)
        .join(", ")
        .replace(/^#+|^\[|\]$|:$/g, ""),
    );
  }
  return body;
}

/** Passes over the titles, and the header wherever it is repeated. */
function splitHead(
  rows: readonly Row[],
  { layout, hidden, group }: Table,
  options: ReadOptions,
  { passedOver, notices, heeded }: Findings,
): { header: readonly string[] | undefined; body: Row[] } {
  heeded.add("header");
  // A hidden column of numbers beside a title must not make it look like an entry.
  const shown = rows.slice(0, 200).map((row) => {
    const cells = row.cells.map((cell, index) => (hidden?.has(index) ? "" : cell));
    return hidden && !options.column && !options.clueColumn && cells.some(Boolean) ? { ...row, cells } : row;
  });
  // A sheet often repeats its name above its list.
  const isNamed = options.header !== false && group && rows[0] && sameName(group, loneCell(rows[0]) ?? "");
  const below = findHead(shown.slice(isNamed ? 1 : 0), options, layout === "typed");
  const { titles, hasHeader, doubt } = { ...below, titles: below.titles + (isNamed ? 1 : 0) };
  const header = hasHeader ? rows[titles] : undefined;
  const names = header ? filledCells(header) : [];
  const isRepeat = (row: Row): boolean =>
    names.length > 1 && row.cells.includes(names[0]!) && filledCells(row).join("\t") === names.join("\t");
  const isHeader = (row: Row): boolean => row === header || row.kind === "header" || isRepeat(row);

  const body = rows.filter((row, index) => {
    const _tag = index < titles ? "Title" : header && isHeader(row) ? "Header" : undefined;
    if (_tag) passedOver.push({ _tag, line: row.line, text: quoted(row) });
    return !_tag;
  });
  if (doubt) notices.push({ _tag: doubt.line === body[0]?.line ? "MaybeHeader" : "MaybeEntry", text: quoted(doubt) });
  return { header: header?.cells, body };
}

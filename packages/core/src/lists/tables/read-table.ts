// The one way from the rows of any format to entries, clues and groups.
import * as Effect from "effect/Effect";
import { asksForColumn, brief, type Candidate, type Findings, most, type Parser } from "../findings.ts";
import { subgroup, underHeadings } from "../groups.ts";
import type { ReadOptions } from "../list.ts";
import { itemsOf } from "../typed/items.ts";
import { withoutBullet } from "../typed/lines.ts";
import { chooseColumns, type ColumnChoice } from "./columns.ts";
import { withoutHead } from "./header.ts";
import { filledCells, hasLetter, MAX_COLUMNS, type Row, type Table } from "./table.ts";

/** Nothing, or a line drawn with dashes. */
const RULE = /^[-=:+ ]*$/;

export const readTable: Parser<Table> = Effect.fnUntraced(function* (given, options, findings) {
  const table = given.origin === "data" ? given : withoutLayout(given, options, findings);
  const { origin, rows, header } = table;
  // A single row is a list, unless it was typed as a word and its clue.
  const isPair = origin !== "sheet" && rows[0]?.cells.length === 2;
  const isOneRow = origin !== "data" && rows.length === 1 && !header && !asksForColumn(options) && !isPair;
  if (isOneRow || rows.some(({ cells }) => cells.length > MAX_COLUMNS)) {
    return rows.flatMap(({ line, cells, group }) =>
      cells.map((text) => ({ line, text, group: subgroup(table.group, group) })),
    );
  }
  findings.usedOptions.add("column").add("clue-column");
  return candidatesIn(table, yield* chooseColumns(table, options, findings), options, findings);
});

/** Takes away what a person has put around the entries: empty rows, headings, titles and the header. */
function withoutLayout(table: Table, options: ReadOptions, findings: Findings): Table {
  const filled = table.rows.filter(({ cells }) => !cells.every((cell) => RULE.test(cell)));
  const loneText = (row: Row): string => {
    const cells = filledCells(row);
    return cells.length === 1 || cells[0]!.startsWith("# ") ? cells.join(", ") : "";
  };
  const rows = table.origin === "typed" ? filled : underHeadings(filled, loneText, findings);
  findings.usedOptions.add("header");
  return rows.some(({ cells }) => cells.length > MAX_COLUMNS)
    ? { ...table, rows }
    : withoutHead({ ...table, rows }, options, findings);
}

function candidatesIn(table: Table, choice: ColumnChoice, options: ReadOptions, { skipped }: Findings): Candidate[] {
  const { entries, clue, group } = choice;
  const isLaidOut = table.origin !== "data";
  const byIndex = new Map(entries.map((column) => [column.index, { column, found: [] as Candidate[] }]));
  const isSideBySide = entries.length > 1 && !group;
  const inRows: Candidate[] = [];
  const areLists = holdsLists(choice, options);
  let category: string | undefined;

  for (const { line, cells, group: section } of table.rows) {
    // A spreadsheet often names a category only in its first row.
    if (group) category = cells[group.index] || (isLaidOut ? category : undefined);
    const clueText = clue && cells[clue.index];
    const path = subgroup(subgroup(table.group, section), category ?? (areLists ? clueText : undefined));
    let isEmpty = true;
    cells.forEach((cell, index) => {
      const chosen = cell && byIndex.get(index);
      if (!chosen) return;
      isEmpty = false;
      const text = (isLaidOut && withoutBullet(cell)) || cell;
      if (isSideBySide) {
        chosen.found.push({
          line,
          text,
          clue: clueText,
          group: choice.runsOn ? path : subgroup(path, chosen.column.label || chosen.column.name),
        });
      } else if (areLists) for (const item of itemsOf(text)) inRows.push({ line, text: item, group: path });
      else inRows.push({ line, text, clue: clueText, group: path });
    });
    const stray = isEmpty && (clueText || cells.find((cell, index) => index !== group?.index && hasLetter(cell)));
    if (stray) skipped.push({ line, text: brief(stray), reason: { _tag: "NoText" } });
  }
  return isSideBySide ? [...byIndex.values()].flatMap(({ found }) => found) : inRows;
}

/**
 * For a word search, cells such as `robin, wren, owl` are lists if they stand alone or after their theme. Before a
 * clue, they are the forms of one entry.
 */
function holdsLists({ entries: [entry], clue }: ColumnChoice, { use, wholeLines, book }: ReadOptions): boolean {
  if (!entry || !use.partsAtSpaces || wholeLines) return false;
  const followsTheme = clue && clue.index < entry.index && !clue.role && (book || entry.role === "entry");
  return (!clue || followsTheme === true) && most(entry.values, (text) => /[,;]/.test(text) && itemsOf(text)[2]);
}

import { keyName, numberLine } from "../../../print/naming.ts";
import { displayWidth } from "../../../text/display.ts";
import { cleanText } from "../../../text/letters.ts";
import type { SaladPuzzle } from "../schema.ts";
import { shownGrid } from "../view.ts";
import { blanksAsText, keyGrid, type Listed, listOf, type Printout, type SheetStyle } from "./content.ts";

interface GridOptions {
  /** Number the rows and columns, from 0. */
  readonly numbers?: boolean | undefined;
  /** Show only the words' cells, and a dot in every other. */
  readonly key?: boolean | undefined;
}

/** Unseen, it makes a viewer go on from left to right after a letter of Hebrew or Arabic. */
const LEFT_TO_RIGHT = "\u200e";

/** One row a line, with a space between letters. All lines are equally wide; a cell outside the shape is blank. */
export function gridAsText(puzzle: SaladPuzzle, { numbers, key }: GridOptions = {}): string[] {
  const letters = (key ? keyGrid(puzzle, ".") : shownGrid(puzzle)).map((row) => row.map((letter) => letter ?? ""));
  const rows = numbers ? [Array.from({ length: puzzle.width }, (_, column) => String(column)), ...letters] : letters;
  const width = widest(new Set(rows.flat()));
  const lines = rows.map((row) => row.map((cell) => (width === 1 && cell) || padding(cell, width) + cell).join(" "));
  if (!numbers) return lines;
  const gutter = String(puzzle.height - 1).length;
  return lines.map((line, index) => `${(index === 0 ? "" : String(index - 1)).padStart(gutter)} ${line}`);
}

/** The title if there is one, the grid and the words, with an empty line between them. */
export function asText({ puzzle, plan, isKey }: Printout, style: SheetStyle): string {
  const { messages, sheets, instruction, numbers } = style;
  const list = listOf(puzzle, isKey, style);
  const grid = gridAsText(puzzle, { numbers, key: isKey });
  // Without the marks a viewer would show each row reversed, and the key's columns and directions would be wrong.
  const mark = puzzle.rightToLeft ? LEFT_TO_RIGHT : "";
  const message = isKey
    ? [sheets.messageIs(cleanText(puzzle.message ?? ""))]
    : [sheets.messageTask, blanksAsText(puzzle)];
  const parts = [
    isKey
      ? [keyName(plan, messages)]
      : [plan.title, numberLine(plan, messages), instruction, plan.motto].filter(Boolean),
    mark ? grid.map((row) => mark + row.replace(/\S+/g, `$&${mark}`)) : grid,
    isKey ? answers(list, mark, style) : list.map((listed) => numberOf(listed, list) + listed.prompt),
    puzzle.message ? message : [],
  ];
  return parts.flatMap((lines) => (lines.length > 0 ? `${lines.join("\n")}\n` : [])).join("\n");
}

function answers(list: readonly Listed[], mark: string, { sheets }: SheetStyle): string[] {
  const width = widest(list.map(({ answer }) => answer));
  const lines = list.map((listed) => {
    const { answer, placed } = listed;
    const place = `${sheets.start(placed.row, placed.column)}, ${sheets.directions[placed.direction]}`;
    return `${mark}${numberOf(listed, list)}${answer}${mark}${padding(answer, width)}  ${place}`;
  });
  return [...lines, "", sheets.countsFromZero];
}

function numberOf({ number }: Listed, list: readonly Listed[]): string {
  return number === undefined ? "" : `${String(number).padStart(String(list.length).length)}. `;
}

function widest(texts: Iterable<string>): number {
  return Math.max(1, ...Array.from(texts, displayWidth));
}

function padding(text: string, width: number): string {
  return " ".repeat(width - displayWidth(text));
}

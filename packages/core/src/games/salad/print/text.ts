import { displayWidth } from "../../../text/display.ts";
import { cleanText } from "../../../text/letters.ts";
import type { SaladPuzzle } from "../schema.ts";
import { shownGrid } from "../view.ts";
import {
  blanksAsText,
  type ContentOptions,
  keyGrid,
  keyHeading,
  levelMark,
  type Listed,
  listOf,
  type Sheet,
  sheetsOf,
  titleOf,
} from "./content.ts";
import type { PrintMessages } from "./messages/en.ts";

interface GridOptions extends Pick<ContentOptions, "numbers"> {
  /** Show only the words' cells, and a dot in every other. */
  readonly key?: boolean | undefined;
}

/** One row a line, with a space between letters. All lines are equally wide; a cell outside the shape is blank. */
export function gridAsText(puzzle: SaladPuzzle, { numbers, key }: GridOptions = {}): string[] {
  const letters = (key ? keyGrid(puzzle, ".") : shownGrid(puzzle)).map((row) => row.map((letter) => letter ?? ""));
  const rows = numbers ? [Array.from({ length: puzzle.width }, (_, column) => String(column)), ...letters] : letters;
  const width = widest(new Set(rows.flat()));
  const lines = rows.map((row) => row.map((cell) => padding(cell, width) + cell).join(" "));
  if (!numbers) return lines;
  const gutter = String(puzzle.height - 1).length;
  return lines.map((line, index) => `${(index === 0 ? "" : String(index - 1)).padStart(gutter)} ${line}`);
}

/** For each puzzle its title if it has one, the grid and the words, with an empty line between them. */
export function asText(puzzles: readonly SaladPuzzle[], options: ContentOptions, messages: PrintMessages): string {
  return sheetsOf(puzzles, options.solution)
    .flatMap((sheet) => [
      heading(sheet, options, messages),
      gridAsText(sheet.puzzle, { numbers: options.numbers, key: sheet.isKey }),
      sheet.isKey ? answers(listOf(sheet, options), messages) : prompts(listOf(sheet, options)),
      hiddenMessage(sheet, messages),
    ])
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
}

function heading(sheet: Sheet, options: ContentOptions, messages: PrintMessages): string[] {
  const { puzzle, number, isKey } = sheet;
  if (isKey) return [keyHeading(sheet, options, messages)];
  const numbered =
    number && `${messages.puzzle(number)} (${messages.seed(cleanText(puzzle.seed))}) ${levelMark(puzzle, options)}`;
  return [titleOf(puzzle), numbered, options.instruction].flatMap((line) => (line ? line.trimEnd() : []));
}

function prompts(list: readonly Listed[]): string[] {
  return list.map((listed) => numberOf(listed, list) + listed.prompt);
}

function answers(list: readonly Listed[], messages: PrintMessages): string[] {
  const width = widest(list.map(({ answer }) => answer));
  const lines = list.map((listed) => {
    const { answer, placed } = listed;
    const place = `${messages.start(placed.row, placed.column)}, ${messages.directions[placed.direction]}`;
    return `${numberOf(listed, list)}${answer}${padding(answer, width)}  ${place}`;
  });
  return [...lines, "", messages.countsFromZero];
}

function hiddenMessage({ puzzle, isKey }: Sheet, messages: PrintMessages): string[] {
  if (!puzzle.message) return [];
  return isKey ? [messages.messageIs(cleanText(puzzle.message))] : [messages.messageTask, blanksAsText(puzzle)];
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

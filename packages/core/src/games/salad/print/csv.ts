import { cleanText } from "../../../text/letters.ts";
import type { SaladPuzzle } from "../schema.ts";
import { shownGrid } from "../view.ts";
import {
  blanksAsText,
  type ContentOptions,
  keyGrid,
  keyHeading,
  levelMark,
  listOf,
  type Sheet,
  sheetsOf,
  showsClues,
  titleOf,
} from "./content.ts";
import type { PrintMessages } from "./messages/en.ts";

type Row = readonly (string | number | null | undefined)[];

/** Without it, Excel reads UTF-8 as Windows-1252. */
const BOM = "\ufeff";

/** Where a formula could begin. A spreadsheet set to German or French starts a new cell at each semicolon. */
const FORMULA_START = /(?<=^|;)(?="*[=+\-@＝＋－＠])/g;

/** A cell for each letter, then the words, with an empty row between the parts. */
export function asCsv(puzzles: readonly SaladPuzzle[], options: ContentOptions, messages: PrintMessages): string {
  const parts = sheetsOf(puzzles, options.solution)
    .flatMap((sheet) => [
      heading(sheet, options, messages),
      gridRows(sheet, options.numbers),
      listRows(sheet, options, messages),
      hiddenMessage(sheet, messages),
    ])
    .filter((rows) => rows.length > 0)
    .map((rows) => rows.map((row) => `${row.map(field).join(",")}\r\n`).join(""));
  return BOM + parts.join("\r\n");
}

function heading(sheet: Sheet, options: ContentOptions, messages: PrintMessages): Row[] {
  const { puzzle, number, isKey } = sheet;
  // Beside the heading, since a program reads the table of words to its end.
  if (isKey) return [[keyHeading(sheet, options, messages), messages.countsFromZero]];
  const numbered = number
    ? [messages.puzzle(number), messages.seed(cleanText(puzzle.seed)), levelMark(puzzle, options)]
    : [];
  return [[titleOf(puzzle)], numbered, [options.instruction]]
    .map((row) => row.filter(Boolean))
    .filter((row) => row.length > 0);
}

function gridRows({ puzzle, isKey }: Sheet, numbers: boolean | undefined): readonly Row[] {
  const grid = isKey ? keyGrid(puzzle, ".") : shownGrid(puzzle);
  if (!numbers) return grid;
  const columns = Array.from({ length: puzzle.width }, (_, column) => column);
  return [["", ...columns], ...grid.map((letters, row) => [row, ...letters])];
}

function listRows(sheet: Sheet, options: ContentOptions, { columns, directions }: PrintMessages): Row[] {
  const list = listOf(sheet, options);
  const rows: Row[] = sheet.isKey
    ? [
        ["", columns.word, columns.row, columns.column, columns.direction],
        ...list.map(({ number, answer, placed }) => [
          number,
          answer,
          placed.row,
          placed.column,
          directions[placed.direction],
        ]),
      ]
    : list.map(({ number, prompt }) => [number, prompt]);
  return showsClues(sheet.puzzle, options) ? rows : rows.map((row) => row.slice(1));
}

function hiddenMessage({ puzzle, isKey }: Sheet, messages: PrintMessages): Row[] {
  if (!puzzle.message) return [];
  return isKey ? [[messages.messageIs(cleanText(puzzle.message))]] : [[messages.messageTask], [blanksAsText(puzzle)]];
}

/** An apostrophe is how a spreadsheet marks text that only looks like a formula. */
function field(value: Row[number]): string {
  const text = String(value ?? "").replace(FORMULA_START, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

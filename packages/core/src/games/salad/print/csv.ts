import { cleanText } from "../../../text/letters.ts";
import type { SaladPuzzle } from "../schema.ts";
import { shownGrid } from "../view.ts";
import { blanksAsText, keyGrid, listOf, type Sheet, sheetsOf, showsClues, titleOf } from "./content.ts";
import type { PrintMessages } from "./messages/en.ts";
import type { PrintOptions } from "./options.ts";

type Row = readonly (string | number | null | undefined)[];

/** Without it, Excel reads UTF-8 as Windows-1252. */
const BOM = "\ufeff";

/** Where a formula could begin. A spreadsheet set to German or French starts a new cell at each semicolon. */
const FORMULA_START = /(?<=^|;)(?="*[=+\-@＝＋－＠])/g;

/** A cell for each letter, then the words, with an empty row between the parts. */
export function asCsv(
  puzzles: readonly SaladPuzzle[],
  { solution, numbers }: Pick<PrintOptions, "solution" | "numbers">,
  messages: PrintMessages,
): string {
  const parts = sheetsOf(puzzles, solution)
    .flatMap((sheet) => [
      heading(sheet, messages),
      gridRows(sheet, numbers),
      listRows(sheet, messages),
      hiddenMessage(sheet, messages),
    ])
    .filter((rows) => rows.length > 0)
    .map((rows) => rows.map((row) => `${row.map(field).join(",")}\r\n`).join(""));
  return BOM + parts.join("\r\n");
}

function heading({ puzzle, number, isKey }: Sheet, messages: PrintMessages): Row[] {
  if (isKey) return [[messages.answerKey(number)]];
  const title = titleOf(puzzle);
  return [
    ...(title === undefined ? [] : [[title]]),
    ...(number === undefined ? [] : [[messages.puzzle(number), messages.seed(cleanText(puzzle.seed))]]),
  ];
}

function gridRows({ puzzle, isKey }: Sheet, numbers: boolean | undefined): readonly Row[] {
  const grid = isKey ? keyGrid(puzzle, ".") : shownGrid(puzzle);
  if (!numbers) return grid;
  const columns = Array.from({ length: puzzle.width }, (_, column) => column);
  return [["", ...columns], ...grid.map((letters, row) => [row, ...letters])];
}

function listRows({ puzzle, isKey }: Sheet, { columns, directions }: PrintMessages): Row[] {
  const list = listOf(puzzle);
  const rows: Row[] = isKey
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
    : list.map(({ number, clue, answer }) => [number, clue ?? answer]);
  return showsClues(puzzle) ? rows : rows.map((row) => row.slice(1));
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

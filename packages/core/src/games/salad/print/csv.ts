import { keyName, levelMark } from "../../../print/naming.ts";
import { cleanText } from "../../../text/letters.ts";
import { shownGrid } from "../view.ts";
import { blanksAsText, keyGrid, listOf, type Printout, type SheetStyle, showsClues } from "./content.ts";

type Row = readonly (string | number | null | undefined)[];

/** Where a formula could begin. A spreadsheet set to German or French starts a new cell at each semicolon. */
const FORMULA_START = /(?<=^|;)(?="*[=+\-@＝＋－＠])/g;

/** A cell for each letter, then the words, with an empty row between the parts. */
export function asCsv(printout: Printout, style: SheetStyle): string {
  return [heading, gridRows, listRows, hiddenMessage]
    .map((part) => part(printout, style))
    .filter((rows) => rows.length > 0)
    .map((rows) => rows.map((row) => `${row.map(field).join(",")}\r\n`).join(""))
    .join("\r\n");
}

function heading({ plan, isKey }: Printout, { messages, sheets, instruction }: SheetStyle): Row[] {
  // Beside the heading, since a program reads the table of words to its end.
  if (isKey) return [[keyName(plan, messages), sheets.countsFromZero]];
  const numbered = plan.number
    ? [messages.puzzle(plan.number), messages.seed(cleanText(plan.seed)), levelMark(plan)]
    : [];
  return [[plan.title], numbered, [instruction], [plan.motto]]
    .map((row) => row.filter(Boolean))
    .filter((row) => row.length > 0);
}

function gridRows({ puzzle, isKey }: Printout, { numbers }: SheetStyle): readonly Row[] {
  const grid = isKey ? keyGrid(puzzle, ".") : shownGrid(puzzle);
  if (!numbers) return grid;
  const columns = Array.from({ length: puzzle.width }, (_, column) => column);
  return [["", ...columns], ...grid.map((letters, row) => [row, ...letters])];
}

function listRows({ puzzle, isKey }: Printout, style: SheetStyle): Row[] {
  const { columns, directions } = style.sheets;
  const list = listOf(puzzle, isKey, style);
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
    : list.map(({ number, prompt }) => [number, prompt]);
  return showsClues(puzzle, style) ? rows : rows.map((row) => row.slice(1));
}

function hiddenMessage({ puzzle, isKey }: Printout, { sheets }: SheetStyle): Row[] {
  if (!puzzle.message) return [];
  return isKey ? [[sheets.messageIs(cleanText(puzzle.message))]] : [[sheets.messageTask], [blanksAsText(puzzle)]];
}

/** An apostrophe is how a spreadsheet marks text that only looks like a formula. */
function field(value: Row[number]): string {
  const text = String(value ?? "").replace(FORMULA_START, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

// Lays puzzles out as pages: the one layout that SVG and PDF both draw.
import * as Effect from "effect/Effect";
import type { Size } from "../grid.ts";
import type { SaladPuzzle } from "../schema.ts";
import { board } from "./board.ts";
import { listOf, type Sheet, sheetsOf } from "./content.ts";
import { footer, hiddenMessage, labelOf, masthead, runningHead, type Setting } from "./furniture.ts";
import { type Columns, columnsOf, flow, heightWithin } from "./list.ts";
import type { PrintMessages } from "./messages/en.ts";
import { BookTooLarge, type PrintError, type PrintOptions } from "./options.ts";
import { type Band, gap, heightOf, moved, type Page, stacked } from "./page.ts";
import { MARGIN, pageFor, scaleFor, smallestCell } from "./paper.ts";

/** In points: the cell of a small grid, and one that is roomy enough to let the list grow instead. */
const LARGEST_CELL = 54;
const ROOMY_CELL = 28;

const ABOVE_GRID = 12;
const BELOW_GRID = 16;

/** In characters. A file is put together as one string, and V8 allows 536 million. */
const LARGEST_FILE = 400_000_000;

/**
 * Hands each page to `draw`, which answers with how many characters it wrote. Only one sheet is laid out at a time,
 * and the work can be interrupted between sheets. Progress counts puzzles and keys.
 */
export const drawPages = Effect.fnUntraced(function* (
  puzzles: readonly SaladPuzzle[],
  options: PrintOptions,
  messages: PrintMessages,
  draw: (page: Page) => Effect.Effect<number, PrintError>,
  onProgress?: (done: number, total: number) => void,
): Effect.fn.Return<void, PrintError> {
  const sheets = sheetsOf(puzzles, options.solution);
  const sizes = yield* Effect.forEach(sheets, ({ puzzle }) => pageFor(puzzle, options));
  let written = 0;
  for (const [index, sheet] of sheets.entries()) {
    for (const page of pagesOf(sheet, sizes[index]!, options, messages)) written += yield* draw(page);
    if (written > LARGEST_FILE) {
      // Keys come last and are larger than puzzles, hence the margin.
      return yield* new BookTooLarge({ most: Math.floor((0.8 * index * puzzles.length) / sheets.length) });
    }
    onProgress?.(index + 1, sheets.length);
    yield* Effect.yieldNow;
  }
});

function pagesOf(sheet: Sheet, paper: Size, options: PrintOptions, messages: PrintMessages): Page[] {
  const setting: Setting = { sheet, scale: scaleFor(options), room: paper.width - 2 * MARGIN, messages };
  const height = paper.height - 2 * MARGIN - footer(setting, 1, 1).height;
  const head = runningHead(setting);
  const laterHeight = height - head.height;

  const pages: Band[][] = [[]];
  const left = (): number => height - heightOf(pages.at(-1)!);
  const add = (bands: readonly Band[]): void => {
    for (const band of bands) {
      if (band.height <= left() + 0.01) pages.at(-1)!.push(band);
      else if (band.marks.length > 0) pages.push([head, band]);
    }
  };

  add([...masthead(setting), gap(ABOVE_GRID)]);
  const message = hiddenMessage(setting);
  // Below a title of many lines there may be no room for the grid.
  const fitsHere = left() >= (sheet.puzzle.height + (options.numbers ? 1 : 0)) * smallestCell(options);
  const { cell, columns } = share(setting, options, fitsHere ? left() : laterHeight, heightOf(message));
  add([board(sheet, cell, setting.room, options), gap(BELOW_GRID)]);
  add(flow(columns, left(), laterHeight));
  add(message);

  return pages.map((bands, index) => ({
    ...paper,
    label: labelOf(setting),
    marks: [
      ...moved(stacked(bands).marks, MARGIN, MARGIN),
      ...moved(footer(setting, index + 1, pages.length).marks, MARGIN, MARGIN + height),
    ],
  }));
}

/** Shares the height that is `left` between the grid and the list, so that both stay on one page if they can. */
function share(
  { sheet, scale, room }: Setting,
  options: PrintOptions,
  left: number,
  messageHeight: number,
): { cell: number; columns: Columns } {
  const gutter = options.numbers ? 1 : 0;
  const rows = sheet.puzzle.height + gutter;
  const widest = Math.min(LARGEST_CELL, room / (sheet.puzzle.width + gutter));
  const smallest = smallestCell(options);
  const snug = Math.max(smallest, Math.min(scale.snugCell, widest * 0.85));
  const list = listOf(sheet.puzzle);

  // If something must go to the next page, it is the hidden message before it is the list.
  for (const reserved of new Set([messageHeight, 0])) {
    for (const [index, size] of scale.lists.entries()) {
      const columns = columnsOf(list, sheet.isKey, size, room);
      const cell = Math.min(widest, (left - BELOW_GRID - reserved - heightWithin(columns, left)) / rows);
      // The grid and the list give way together.
      const wanted = snug + (ROOMY_CELL - snug) * (1 - (index + 1) / scale.lists.length);
      if (cell >= Math.max(smallest, Math.min(widest, wanted))) return { cell, columns };
    }
  }
  // The list runs on in any case, but as much of it as can stays beside the grid.
  const cell = Math.max(smallest, Math.min(widest, left / rows, ROOMY_CELL));
  return { cell, columns: columnsOf(list, sheet.isKey, scale.body, room) };
}

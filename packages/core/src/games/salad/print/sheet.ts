// One puzzle or key on as few pages as it can take.
import type { Size } from "../grid.ts";
import { board } from "./board.ts";
import { listOf, type Sheet } from "./content.ts";
import {
  type Design,
  directed,
  footer,
  hiddenMessage,
  labelOf,
  masthead,
  runningHead,
  type Setting,
} from "./furniture.ts";
import { type Columns, columnsOf, flow, heightWithin } from "./list.ts";
import { type Band, gap, heightOf, moved, type Page, Pour } from "./page.ts";
import { MARGIN, roomOn, smallestCell } from "./paper.ts";

/** In points: the cell of a small grid, and one that is roomy enough where the list runs on in any case. */
export const LARGEST_CELL = 54;
const ROOMY_CELL = 28;

const ABOVE_GRID = 9;
const BELOW_GRID = 11;
const MOST_AIR = 8;

/** A loose sheet, with its footer. */
export function sheetPages(sheet: Sheet, paper: Size, design: Design): Page[] {
  const setting = { ...design, sheet, room: roomOn(paper, design.options) };
  const height = paper.height - 2 * MARGIN - footer(setting, 1, 1).height;
  const bodies = bodiesOf(setting, height);
  return bodies.map(({ marks }, index) => ({
    ...paper,
    kind: sheet.isKey ? "key" : "puzzle",
    label: labelOf(setting),
    marks: [
      ...moved(marks, MARGIN, MARGIN),
      ...moved(footer(setting, index + 1, bodies.length).marks, MARGIN, MARGIN + height),
    ],
  }));
}

/** What stands between the margins of each page. `tag` takes the place of the usual one beside the title. */
export function bodiesOf(setting: Setting, height: number, tag?: string): Band[] {
  const { sheet, options } = setting;
  const pour = new Pour(height, directed(setting, [runningHead(setting)])[0]);
  pour.add([...directed(setting, masthead(setting, tag)), gap(ABOVE_GRID)]);
  const message = directed(setting, hiddenMessage(setting));
  // Below a title of many lines there may be no room for the grid.
  const fitsHere = pour.left >= (sheet.puzzle.height + (options.numbers ? 1 : 0)) * smallestCell(options);
  const {
    cell,
    columns,
    air = 0,
    isOverleaf,
  } = share(setting, fitsHere ? pour.left : pour.whole, pour.whole, heightOf(message));
  pour.add([gap(air), board(setting, cell), gap(BELOW_GRID + air)]);
  pour.add(directed(setting, flow(columns, isOverleaf ? 0 : pour.left, pour.whole)));
  return pour.add(message).pages;
}

interface Share {
  readonly cell: number;
  readonly columns: Columns;
  /** More space above and below the grid, where the page can spare it. */
  readonly air?: number;
  /** Whether the list starts on the next page. */
  readonly isOverleaf?: boolean;
}

/** Shares the height that is `left` between the grid and the list, so that both stay on one page if they can. A new page has `whole`. */
function share(setting: Setting, left: number, whole: number, messageHeight: number): Share {
  const { sheet, options, scale, room } = setting;
  const gutter = options.numbers ? 1 : 0;
  const rows = sheet.puzzle.height + gutter;
  const widest = Math.min(LARGEST_CELL, room / (sheet.puzzle.width + gutter));
  const smallest = smallestCell(options);
  const list = listOf(sheet, options);

  // If something must go to the next page, it is the hidden message before it is the list.
  for (const reserved of new Set([messageHeight, 0])) {
    for (const step of scale.lists) {
      const columns = columnsOf(list, setting, step);
      const forGrid = left - BELOW_GRID - reserved - heightWithin(columns, left);
      const least = Math.max(smallest, Math.min(widest, step.cell));
      if (forGrid < least * rows) continue;
      const air = Math.min(MOST_AIR, (forGrid - least * rows) / 6);
      return { cell: Math.min(widest, (forGrid - 2 * air) / rows), columns, air };
    }
  }
  const cellUpTo = (most: number): number => Math.max(smallest, Math.min(widest, left / rows, most));
  // In a book the list gets the facing page, if it fits there.
  for (const step of options.book ? scale.lists : []) {
    const columns = columnsOf(list, setting, step);
    if (heightWithin(columns, whole - messageHeight) < Infinity)
      return { cell: cellUpTo(widest), columns, isOverleaf: true };
  }
  // It runs on in any case, but as much of it as can stays with the grid.
  const step = options.book ? scale.lists.at(-1) : scale.lists.find(({ size }) => size <= scale.body);
  return { cell: cellUpTo(options.book ? smallest : ROOMY_CELL), columns: columnsOf(list, setting, step!) };
}

// Where the grid and the list stand, and which part of a large grid is in view.
import type { Cell, Size as GridSize } from "@wordnook/core/games/salad";
import type { Point } from "../../terminal/input.ts";
import { clamp, type Size } from "../../terminal/lines.ts";
import { columnWidth, wholeList } from "./list.ts";

export interface Layout {
  readonly letterWidth: number;
  /** From one letter to the next, in columns and rows of the terminal. */
  readonly pitch: Size;
  /** How many cells are in view. */
  readonly window: GridSize;
  /** The grid with its border, and where its top left corner is in the room. */
  readonly frame: Size & Point;
  readonly list: Size & { readonly x: number };
}

const LIST_GAP = 2;
const BORDER = 2;

/** The most generous spacing at which the grid and the list both show whole. Failing that, one or both scroll. */
export function layoutFor(grid: GridSize, letterWidth: number, labels: readonly string[], room: Size): Layout {
  const arrange = (pitch: Size, window: GridSize, list: Size): Layout => {
    const frame = frameSize(window, pitch, letterWidth);
    const x = Math.floor((room.width - frame.width - LIST_GAP - list.width) / 2);
    const y = Math.floor((room.height - Math.max(frame.height, list.height)) / 2);
    return { letterWidth, pitch, window, frame: { ...frame, x, y }, list: { ...list, x: x + frame.width + LIST_GAP } };
  };
  const besideOf = ({ width }: Size): Size => ({ width: room.width - width - LIST_GAP, height: room.height });

  const closest = { width: letterWidth + 1, height: 1 };
  for (const pitch of [{ width: letterWidth + 3, height: 2 }, { width: letterWidth + 2, height: 1 }, closest]) {
    const frame = frameSize(grid, pitch, letterWidth);
    const list = frame.height <= room.height && wholeList(labels, besideOf(frame), frame.height - BORDER);
    if (list) return arrange(pitch, grid, list);
  }

  const whole = frameSize(grid, closest, letterWidth);
  const listWidth = Math.min(columnWidth(labels), Math.floor(room.width / 3));
  const window = {
    width: Math.max(1, grid.width - Math.ceil(Math.max(0, listWidth - besideOf(whole).width) / closest.width)),
    height: Math.max(1, grid.height - Math.max(0, whole.height - room.height)),
  };
  const frame = frameSize(window, closest, letterWidth);
  return arrange(closest, window, wholeList(labels, besideOf(frame), frame.height - BORDER) ?? besideOf(frame));
}

/** Whatever the pitch, one column lies between the border and the outer letters. */
function frameSize(cells: GridSize, pitch: Size, letterWidth: number): Size {
  return {
    width: (cells.width - 1) * pitch.width + letterWidth + 2 + BORDER,
    height: (cells.height - 1) * pitch.height + 1 + BORDER,
  };
}

export function isInFrame({ frame }: Layout, { x, y }: Point): boolean {
  return x > frame.x && x < frame.x + frame.width - 1 && y > frame.y && y < frame.y + frame.height - 1;
}

/** A point of the room in cells, which may be fractional. `corner` is the first cell in view. */
export function cellAt({ frame, pitch, letterWidth }: Layout, corner: Cell, { x, y }: Point): Cell {
  // A point just between two cells counts for the one before, whose highlight covers it.
  const nudge = 0.01;
  return {
    row: corner.row + (y - frame.y - 1) / pitch.height - nudge,
    column: corner.column + (x - frame.x - 2 - (letterWidth - 1) / 2) / pitch.width - nudge,
  };
}

/** The corner nearest to this one that has `cell` in view, with `margin` cells around it where there is room. */
export function following({ window }: Layout, corner: Cell, cell: Cell, margin: number): Cell {
  const along = (start: number, position: number, length: number): number => {
    const around = Math.min(margin, Math.floor((length - 1) / 2));
    return clamp(start, position + around - length + 1, position - around);
  };
  return {
    row: along(corner.row, cell.row, window.height),
    column: along(corner.column, cell.column, window.width),
  };
}

export function withinGrid({ window }: Layout, grid: GridSize, { row, column }: Cell): Cell {
  return { row: clamp(row, 0, grid.height - window.height), column: clamp(column, 0, grid.width - window.width) };
}

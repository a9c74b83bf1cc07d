import { type Cell, type Grid, letterAt, sameCell } from "@wordnook/core/salad/grid";
import { directionOf, firstCell, type Line, moveCursor, snapLine } from "@wordnook/core/salad/selection";

const ARROWS: Partial<Record<string, "N" | "E" | "S" | "W">> = {
  ArrowUp: "N",
  ArrowRight: "E",
  ArrowDown: "S",
  ArrowLeft: "W",
};
/** How far a finger may slide, in cells, and still have tapped. */
const TAP_SLACK = 0.6;

export interface PenListener {
  /** A line is finished. */
  onLine(line: Line): void;
  /** A first letter is marked, or with nothing, the mark is gone. */
  onAnchor(cell: Cell | undefined): void;
}

/** Turns drags, taps and keys on one grid into lines. Points are in cells, as `snapLine` takes them. */
export class Pen {
  cursor: Cell;
  /** The line being drawn. */
  line: Line | undefined;
  readonly #grid: Grid;
  readonly #listener: PenListener;
  /** A first letter that waits for the last. */
  #anchor: Cell | undefined;
  #press: { readonly cell: Cell; readonly point: Cell; isDrag: boolean } | undefined;

  constructor(grid: Grid, listener: PenListener) {
    this.#grid = grid;
    this.#listener = listener;
    this.cursor = firstCell(grid);
  }

  press(point: Cell): void {
    const cell = { row: Math.round(point.row) || 0, column: Math.round(point.column) || 0 };
    if (!letterAt(this.#grid, cell)) return;
    this.#press = { cell, point, isDrag: false };
    this.cursor = cell;
    this.line ??= { from: cell, to: cell };
  }

  move(point: Cell): void {
    const press = this.#press;
    if (press && Math.hypot(point.row - press.point.row, point.column - press.point.column) > TAP_SLACK) {
      const line = snapLine(this.#grid, press.cell, point);
      press.isDrag ||= !sameCell(line.from, line.to);
    }
    const from = press?.isDrag ? press.cell : this.#anchor;
    if (from) this.line = snapLine(this.#grid, from, point);
  }

  release(): void {
    const { line } = this;
    const press = this.#press;
    this.#press = undefined;
    if (press?.isDrag && line) this.#finish(line);
    else if (press) this.pick(press.cell);
  }

  /** The browser took the finger, to scroll. A marked first letter stays. */
  abandon(): void {
    this.#press = undefined;
    this.line = this.#anchor && { from: this.#anchor, to: this.#anchor };
  }

  /** Marks a word's first letter, or else its last. */
  pick(cell: Cell): void {
    const from = this.#anchor;
    this.cursor = cell;
    if (from) return this.#finish({ from, to: cell });
    this.#anchor = cell;
    this.abandon();
    this.#listener.onAnchor(cell);
  }

  /** Tells whether the key meant anything here. */
  type(key: string): boolean {
    const { cursor } = this;
    const arrow = ARROWS[key];
    const letters = this.#grid[cursor.row]!;
    if (arrow) this.#steer(moveCursor(this.#grid, cursor, arrow));
    else if (key === "Home") this.#steer({ ...cursor, column: letters.findIndex(Boolean) });
    else if (key === "End") this.#steer({ ...cursor, column: letters.findLastIndex(Boolean) });
    else if (key === "Enter" || key === " ") this.pick(cursor);
    else if (key === "Escape" && this.#anchor) this.#finish({ from: cursor, to: cursor });
    else return false;
    return true;
  }

  #steer(to: Cell): void {
    const from = this.#anchor;
    this.cursor = to;
    if (from) this.line = { from, to: directionOf({ from, to }) ? to : from };
  }

  #finish(line: Line): void {
    this.#anchor = this.line = undefined;
    if (sameCell(line.from, line.to)) this.#listener.onAnchor(undefined);
    else this.#listener.onLine(line);
  }
}

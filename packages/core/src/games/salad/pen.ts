import { type Cell, type Grid, letterAt, sameCell } from "./grid.ts";
import { directionOf, firstCell, type Line, snapLine } from "./selection.ts";

/** How far a finger may slide, in cells, and still have tapped. */
const TAP_SLACK = 0.6;

/**
 * Turns drags, taps and keys on one grid into lines. A method that completes a line gives it. Points are in cells, as
 * `snapLine` takes them.
 */
export class Pen {
  cursor: Cell;
  /** The line being drawn. */
  line: Line | undefined;
  /** A first letter that waits for the last. */
  anchor: Cell | undefined;
  readonly #grid: Grid;
  #press: { readonly cell: Cell; readonly point: Cell; isDrag: boolean } | undefined;

  constructor(grid: Grid) {
    this.#grid = grid;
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
    const from = press?.isDrag ? press.cell : this.anchor;
    if (from) this.line = snapLine(this.#grid, from, point);
  }

  release(point: Cell): Line | undefined {
    this.move(point);
    const press = this.#press;
    return press && (press.isDrag ? this.#finish(this.line!) : this.pick(press.cell));
  }

  /** Ends a press without a line, as when the browser takes the finger to scroll. A marked first letter stays. */
  abandon(): void {
    this.#press = undefined;
    this.line = this.anchor && { from: this.anchor, to: this.anchor };
  }

  /** Marks a word's first letter, or else its last. The same letter again takes the mark back. */
  pick(cell: Cell): Line | undefined {
    this.cursor = cell;
    if (this.anchor) return this.#finish({ from: this.anchor, to: cell });
    this.anchor = cell;
    this.abandon();
    return undefined;
  }

  /** Moves the cursor. The line follows it wherever that is straight. */
  steer(to: Cell): void {
    const from = this.anchor;
    this.cursor = to;
    if (from) this.line = { from, to: directionOf({ from, to }) ? to : from };
  }

  /** Drops the line, and so completes none. */
  lift(): undefined {
    this.anchor = undefined;
    this.abandon();
  }

  #finish(line: Line): Line | undefined {
    this.lift();
    return sameCell(line.from, line.to) ? undefined : line;
  }
}

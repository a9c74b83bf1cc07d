import { type Cell, type Grid, letterAt, sameCell } from "@wordnook/core/salad/grid";
import { firstCell, type Line, moveCursor, snapLine } from "@wordnook/core/salad/selection";

/** Turns arrow keys, clicks and drags into lines. A method that completes a line gives it. */
export class Pen {
  cursor: Cell;
  /** The cursor would only be in the way of someone who plays with the mouse. */
  isCursorShown = true;
  readonly #grid: Grid;
  /** The end that was chosen first, by key or click. */
  #anchor: Cell | undefined;
  /** Where the button went down, for as long as it is held. */
  #held: Cell | undefined;

  constructor(grid: Grid) {
    this.#grid = grid;
    this.cursor = firstCell(grid);
  }

  get isAnchored(): boolean {
    return this.#anchor !== undefined;
  }

  get isHeld(): boolean {
    return this.#held !== undefined;
  }

  /** The line so far. */
  get drawing(): Line | undefined {
    const isDragged = this.#held && !sameCell(this.#held, this.cursor);
    const from = isDragged ? this.#held : (this.#anchor ?? this.#held);
    return from && { from, to: this.cursor };
  }

  move(direction: "N" | "E" | "S" | "W"): void {
    this.isCursorShown = true;
    this.cursor = moveCursor(this.#grid, this.cursor, direction);
  }

  /** Makes the cursor's cell one end of a line. Choosing the same cell again takes it back. */
  choose(): Line | undefined {
    const from = this.#anchor;
    this.#anchor = from ? undefined : this.cursor;
    return from && !sameCell(from, this.cursor) ? { from, to: this.cursor } : undefined;
  }

  lift(): void {
    this.#anchor = this.#held = undefined;
  }

  /** `point` is in cells, and may be fractional. */
  press(point: Cell): void {
    const cell = { row: Math.round(point.row), column: Math.round(point.column) };
    if (!letterAt(this.#grid, cell)) return;
    this.isCursorShown = false;
    this.cursor = this.#held = cell;
  }

  drag(point: Cell): void {
    if (this.#held) this.cursor = snapLine(this.#grid, this.#held, point).to;
  }

  release(point: Cell): Line | undefined {
    const from = this.#held;
    if (!from) return undefined;
    this.drag(point);
    this.#held = undefined;
    if (sameCell(from, this.cursor)) return this.choose();
    this.lift();
    return { from, to: this.cursor };
  }
}

import { type Cell, DIRECTIONS, type Size, STEPS } from "../grid.ts";

/** Which cells of a rectangle belong to the grid. */
export interface Outline extends Size {
  readonly cellCount: number;
  /** The most letters that a word can have in the directions allowed. */
  readonly longestLine: number;
  /** By row and column. A whole rectangle has none. */
  readonly cells?: readonly (readonly boolean[])[];
}

export const EMPTY = 0;
const WALL = -1;

/**
 * Numbers an outline's cells row by row, with a wall after each row and a margin above and below. A step in any direction
 * is then one addition, and never leaves the arrays. The first four directions step forwards: they are the four axes,
 * and direction `d` runs along axis `d & 3`.
 */
export class Layout {
  readonly outline: Outline;
  /** With its wall. */
  readonly rowLength: number;
  /** The outline's cells, in reading order. */
  readonly cells: number[] = [];
  /** What to add to a cell to go one step, by direction. */
  readonly strides: readonly number[];
  /** By cell: `EMPTY` or a wall. */
  readonly blank: Int32Array;
  /** The outline's cells as a set, with one bit for each. */
  readonly cellSet: Int32Array;
  private readonly origin: number;

  constructor(outline: Outline) {
    this.outline = outline;
    this.rowLength = outline.width + 1;
    this.strides = DIRECTIONS.map((direction) => STEPS[direction].row * this.rowLength + STEPS[direction].column);
    this.origin = 2 * this.rowLength + 64;
    this.cellSet = new Int32Array(((2 * this.origin + outline.height * this.rowLength) >> 5) + 1);
    this.blank = new Int32Array(this.cellSet.length * 32).fill(WALL);
    for (let row = 0; row < outline.height; row++) {
      for (let column = 0; column < outline.width; column++) {
        if (outline.cells?.[row]![column] === false) continue;
        const cell = this.cellAt(row, column);
        this.cells.push(cell);
        this.blank[cell] = EMPTY;
        this.cellSet[cell >> 5]! |= 1 << cell;
      }
    }
  }

  cellAt(row: number, column: number): number {
    return this.origin + row * this.rowLength + column;
  }

  positionOf(cell: number): Cell {
    const offset = cell - this.origin;
    return { row: Math.floor(offset / this.rowLength), column: offset % this.rowLength };
  }

  /** The outline's cells row by row, each row from its right end. */
  cellsFromTheRight(): number[] {
    return this.cells.toSorted((a, b) => this.positionOf(a).row - this.positionOf(b).row || b - a);
  }
}

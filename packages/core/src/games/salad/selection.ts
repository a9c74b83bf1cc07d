// How pointers and arrow keys become lines over the grid.
import { type Cell, type Direction, DIRECTIONS, type Grid, letterAt, sameCell, stepFrom, STEPS } from "./grid.ts";

/** A stroke from one cell to another, both included. */
export interface Line {
  readonly from: Cell;
  readonly to: Cell;
}

export function directionOf({ from, to }: Line): Direction | undefined {
  const steps = stepsOf({ from, to });
  return steps === 0 ? undefined : DIRECTIONS.find((direction) => sameCell(stepFrom(from, direction, steps), to));
}

function stepsOf({ from, to }: Line): number {
  return Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column));
}

/** The cells under a line. A line that is not straight has just its start. */
export function cellsUnder(line: Line): Cell[] {
  const direction = directionOf(line);
  if (!direction) return [line.from];
  return Array.from({ length: stepsOf(line) + 1 }, (_, steps) => stepFrom(line.from, direction, steps));
}

/**
 * The straight line that a drag most likely means. `point` is in cells and may be fractional or off the grid:
 * row 2, column 3 is the centre of that cell. The line stops at the grid's edge, or at a gap in its shape.
 */
export function snapLine(grid: Grid, from: Cell, point: Cell): Line {
  const along = (direction: Direction): number => {
    const { row, column } = STEPS[direction];
    return ((point.row - from.row) * row + (point.column - from.column) * column) / Math.hypot(row, column);
  };
  const direction = DIRECTIONS.reduce((best, other) => (along(other) > along(best) ? other : best));
  const wanted = Math.round(along(direction) / Math.hypot(STEPS[direction].row, STEPS[direction].column));
  let steps = 0;
  while (steps < wanted && letterAt(grid, stepFrom(from, direction, steps + 1))) steps++;
  return { from, to: stepFrom(from, direction, steps) };
}

export function firstCell(grid: Grid): Cell {
  const row = grid.findIndex((letters) => letters.some(Boolean));
  return { row, column: grid[row]?.findIndex(Boolean) ?? 0 };
}

/** Where an arrow key leads: over any gap, or else to the nearest cell further on, so all of a shape can be reached. */
export function moveCursor(grid: Grid, cursor: Cell, direction: "N" | "E" | "S" | "W"): Cell {
  const reach = Math.max(grid.length, grid[0]?.length ?? 0);
  const [left, right] = direction === "N" || direction === "S" ? (["W", "E"] as const) : (["N", "S"] as const);
  for (let aside = 0; aside < reach; aside++) {
    for (let steps = 1; steps < reach; steps++) {
      const ahead = stepFrom(cursor, direction, steps);
      const cell = [stepFrom(ahead, left, aside), stepFrom(ahead, right, aside)].find((near) => letterAt(grid, near));
      if (cell) return cell;
    }
  }
  return cursor;
}

/** Reads `ROW,COLUMN ROW,COLUMN`. */
export function parseLine(typed: string): Line | undefined {
  const numbers = /^\s*(\d+)\s*,\s*(\d+)[\s,;-]+(\d+)\s*,\s*(\d+)\s*$/.exec(typed)?.slice(1).map(Number);
  if (!numbers) return undefined;
  const [fromRow = 0, fromColumn = 0, row = 0, column = 0] = numbers;
  return { from: { row: fromRow, column: fromColumn }, to: { row, column } };
}

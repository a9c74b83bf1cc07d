// Cells, directions, and reading a word in a grid.
export const MAX_SIDE = 150;
export const MAX_WORDS = 2000;

export const DIRECTIONS = ["E", "SE", "S", "SW", "W", "NW", "N", "NE"] as const;

/** The way a word runs, as a compass point: `E` is to the right and `S` is down. */
export type Direction = (typeof DIRECTIONS)[number];

/** A position in a grid, counted from 0. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** A grid's extent in cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Rows of upper-case letters. A cell outside the shape is `null`. */
export type Grid = readonly (readonly (string | null)[])[];

export const STEPS: Readonly<Record<Direction, Cell>> = {
  E: { row: 0, column: 1 },
  SE: { row: 1, column: 1 },
  S: { row: 1, column: 0 },
  SW: { row: 1, column: -1 },
  W: { row: 0, column: -1 },
  NW: { row: -1, column: -1 },
  N: { row: -1, column: 0 },
  NE: { row: -1, column: 1 },
};

export function stepFrom({ row, column }: Cell, direction: Direction, steps = 1): Cell {
  return { row: row + STEPS[direction].row * steps, column: column + STEPS[direction].column * steps };
}

export function letterAt(grid: Grid, { row, column }: Cell): string | undefined {
  return grid[row]?.[column] ?? undefined;
}

export function sameCell(first: Cell, second: Cell): boolean {
  return first.row === second.row && first.column === second.column;
}

/** The cells that spell a word, first to last. None if the grid does not spell it there. */
export function cellsOf(grid: Grid, placed: Cell & { readonly word: string; readonly direction: Direction }): Cell[] {
  // Walks the grid instead of splitting the word, because engines disagree on where some clusters end.
  const cells: Cell[] = [];
  let spelled = "";
  while (spelled.length < placed.word.length) {
    const cell = stepFrom(placed, placed.direction, cells.length);
    const letter = letterAt(grid, cell);
    if (!letter) return [];
    cells.push(cell);
    spelled += letter;
  }
  return spelled === placed.word ? cells : [];
}

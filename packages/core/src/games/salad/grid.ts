import type { Level } from "../../engine/game.ts";
import type { Entry } from "../../lists/list.ts";
import type { Language } from "../../locales/language.ts";
export const MAX_SIDE = 150;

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

export const MAX_WORDS = 2000;

/** An entry with its first cell and direction. `word` is its spelling in the grid. */
export interface PlacedWord extends Entry, Cell {
  readonly word: string;
  readonly direction: Direction;
}

/** A whole word search with its key. It is plain data, and is what `make --format json` prints. */
export interface SaladPuzzle extends Size {
  readonly format: 1;
  readonly seed: string;
  readonly grid: Grid;
  /** In the order of the list. */
  readonly words: readonly PlacedWord[];
  readonly language: Language;
  readonly level: Level;
  /** The ways in which words were allowed to run. */
  readonly directions: readonly Direction[];
  /** As typed. Its letters are the first of the unused cells, in reading order. */
  readonly message?: string;
  readonly title?: string;
  /** Show the letters in lower case. The grid itself stays in upper case. */
  readonly lowercase?: boolean;
  /** Show each word's clue in its place, where it has one. */
  readonly clues?: boolean;
  readonly firstLetters?: boolean;
  readonly rightToLeft?: boolean;
  readonly noHints?: boolean;
  readonly listLang?: string;
}

/** The cells that spell a word, first to last. None if the grid does not spell it there. */
export function cellsOf(grid: Grid, placed: PlacedWord): Cell[] {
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

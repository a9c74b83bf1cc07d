import type { Level } from "../options.ts";
import type { Entry } from "../words/entry.ts";
import type { Language } from "../words/language.ts";
import { type Cell, type Direction, type Grid, letterAt, type Size, stepFrom } from "./grid.ts";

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

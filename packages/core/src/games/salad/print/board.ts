// The grid on a page: its letters, the outline of its shape, and loops around first letters or whole words.
import {
  HAIRLINE,
  LETTER_ROOM,
  letterGrid,
  line,
  loop,
  type Mark,
  moved,
  type Stroke,
} from "../../../print/layout/marks.ts";
import type { Setting } from "../../../print/layout/setting.ts";
import type { Board } from "../../../print/printable.ts";
import { type Cell, cellsOf, type Grid, letterAt } from "../grid.ts";
import type { PlacedWord, SaladPuzzle } from "../schema.ts";
import { shownGrid } from "../view.ts";
import { keyGrid } from "./content.ts";

/** The size of a key's letters, which loops run around, in cells. */
const LOOPED_FILL = 0.6;

/** The widest letter may be narrowed to this share of its width. Beyond that, as in Tamil, all are set smaller. */
const MOST_NARROWING = 0.85;

/** In cells. Loops around words that lie side by side stay apart, unless the letters need the room. */
const LOOP_RADIUS = { straight: 0.43, diagonal: 0.36, letter: 0.48 };

/** `alphabet` is `lettersIn(puzzle)`. With `hasNumbers`, the first row and column hold the numbers of the others. */
export function boardOf(puzzle: SaladPuzzle, alphabet: readonly string[], isKey: boolean, hasNumbers: boolean): Board {
  const gutter = hasNumbers ? 1 : 0;
  return {
    width: puzzle.width + gutter,
    height: puzzle.height + gutter,
    fill({ typeface, scale, options }) {
      const style = { size: 1, bold: options.largePrint === true };
      const widest = Math.max(...alphabet.map((letter) => typeface.widthOf(letter, style)));
      return Math.min(isKey ? LOOPED_FILL : scale.fill, LETTER_ROOM / MOST_NARROWING / widest);
    },
    draw(setting, cell, size) {
      const looped = isKey || puzzle.firstLetters ? puzzle.words : [];
      const marks = [
        ...(hasNumbers
          ? numbers(puzzle.grid, cell, Math.max(Math.min(size, setting.scale.smallestLetter), cell / 3))
          : []),
        ...letters(puzzle, isKey, setting, cell, size),
        ...outline(puzzle.grid, cell),
        ...looped.map((placed) =>
          loopAround(placed, isKey ? cellsOf(puzzle.grid, placed).at(-1)! : placed, cell, size),
        ),
      ];
      return moved(marks, gutter * cell, gutter * cell);
    },
  };
}

/** Each letter that the grid shows, once. */
export function lettersIn(puzzle: SaladPuzzle): string[] {
  const found = new Set<string>();
  for (const row of shownGrid(puzzle)) for (const letter of row) if (letter) found.add(letter);
  return [...found];
}

/** On a key, the letters that belong to no word are faint. */
function letters(puzzle: SaladPuzzle, isKey: boolean, { options }: Setting, pitch: number, size: number): Mark[] {
  const shown = shownGrid(puzzle);
  const all = letterGrid(shown, { x: 0, y: 0 }, { pitch, size, bold: options.largePrint === true });
  if (!isKey) return [all];
  const words = keyGrid(puzzle, null);
  const filler = shown.map((row, down) => row.map((letter, across) => (words[down]![across] ? null : letter)));
  return [
    { ...all, rows: words },
    { ...all, rows: filler, bold: false, faint: true },
  ];
}

/** Column numbers above the grid, and row numbers to its left. */
function numbers(grid: Grid, pitch: number, size: number): Mark[] {
  const above = letterGrid([Array.from(grid[0]!.keys(), String)], { x: 0, y: -pitch }, { pitch, size });
  const beside = letterGrid(
    grid.map((_, row) => [String(row)]),
    { x: -pitch, y: 0 },
    { pitch, size },
  );
  return [above, beside].map((mark) => ({ ...mark, faint: true }));
}

/** A line wherever a cell of the shape meets one outside it. */
function outline(grid: Grid, cell: number): Stroke[] {
  const inside = (row: number, column: number): boolean => letterAt(grid, { row, column }) !== undefined;
  const weight = Math.max(HAIRLINE, Math.min(1.8, cell / 12));
  const [width, height] = [grid[0]!.length, grid.length];
  return [
    ...runs(height, width, (row, column) => inside(row - 1, column) !== inside(row, column)).map(
      ([row, column, length]) => line(column * cell, row * cell, length * cell, 0, weight),
    ),
    ...runs(width, height, (column, row) => inside(row, column - 1) !== inside(row, column)).map(
      ([column, row, length]) => line(column * cell, row * cell, 0, length * cell, weight),
    ),
  ];
}

type Run = [track: number, start: number, length: number];

/** The unbroken stretches of edge along each of the lines between cells. */
function runs(lastTrack: number, length: number, isEdge: (track: number, step: number) => boolean): Run[] {
  const found: Run[] = [];
  for (let track = 0; track <= lastTrack; track++) {
    for (let step = 0; step < length; step++) {
      if (!isEdge(track, step)) continue;
      if (step > 0 && isEdge(track, step - 1)) found.at(-1)![2]++;
      else found.push([track, step, 1]);
    }
  }
  return found;
}

/** From a word's first letter to `last`. */
function loopAround(first: PlacedWord, last: Cell, cell: number, size: number): Stroke {
  const moves = Number(first.row !== last.row) + Number(first.column !== last.column);
  const radius = Math.max(LOOP_RADIUS[(["letter", "straight", "diagonal"] as const)[moves]!] * cell, 0.55 * size);
  const centre = ({ row, column }: Cell): { x: number; y: number } => ({
    x: (column + 0.5) * cell,
    y: (row + 0.5) * cell,
  });
  return loop(centre(first), centre(last), radius, Math.max(HAIRLINE, Math.min(1.1, cell / 22)));
}

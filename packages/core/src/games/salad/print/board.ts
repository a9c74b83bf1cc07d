// The grid on a page: its letters, the outline of its shape, and in a key a loop around each word.
import { cellsOf, type Grid, letterAt, STEPS } from "../grid.ts";
import type { PlacedWord } from "../schema.ts";
import { shownGrid } from "../view.ts";
import { keyGrid, type Sheet } from "./content.ts";
import { textWidth } from "./measure.ts";
import type { PrintOptions } from "./options.ts";
import { type Band, LETTER_ROOM, type Letters, line, type Mark, moved, type Stroke } from "./page.ts";
import { scaleFor } from "./paper.ts";

/** How far below its cell's centre a letter's baseline lies, in font sizes, so that the letter looks centred. */
const DROP = { capitals: 0.365, lowercase: 0.29 };

/** In cells. Loops around words that lie side by side stay apart, unless the letters need the room. */
const LOOP_RADIUS = { straight: 0.43, diagonal: 0.35 };

/** How far a Bézier curve's handles reach to draw a quarter circle, in radii. */
const HANDLE = 0.5523;

/** The grid with cells of `cell` points, centred in `room`. */
export function board({ puzzle, isKey }: Sheet, cell: number, room: number, options: PrintOptions): Band {
  const { smallestLetter } = scaleFor(options);
  const shown = shownGrid(puzzle);
  const size = Math.max(smallestLetter, letterSize(shown, cell));
  const drop = size * DROP[puzzle.lowercase ? "lowercase" : "capitals"];
  const rows = (grid: Grid, faint: boolean): Letters[] =>
    grid
      .map((letters, row): Letters => {
        return { kind: "letters", letters, x: cell / 2, y: (row + 0.5) * cell + drop, pitch: cell, size, faint };
      })
      .filter(({ letters }) => letters.some(Boolean));

  const words = isKey ? keyGrid(puzzle, null) : shown;
  const filler = shown.map((letters, row) => letters.map((letter, column) => (words[row]![column] ? null : letter)));
  const marks: Mark[] = [
    ...(options.numbers ? numbers(puzzle.grid, cell, Math.max(smallestLetter, cell * 0.33)) : []),
    ...rows(words, false),
    ...rows(filler, true),
    ...outline(puzzle.grid, cell),
    ...(isKey ? puzzle.words.map((placed) => loop(puzzle.grid, placed, cell, size)) : []),
  ];
  const gutter = options.numbers ? cell : 0;
  return {
    height: puzzle.height * cell + gutter,
    marks: moved(marks, Math.max(gutter, (room - puzzle.width * cell) / 2), gutter),
  };
}

/** Small cells give more of their room to the letter. A script of wide clusters, such as Tamil, is set smaller. */
function letterSize(grid: Grid, cell: number): number {
  const widest = Math.max(...Array.from(new Set(grid.flat()), (letter) => textWidth(letter ?? "", { size: 1 })));
  return Math.min(0.56 * cell + 1.5, Math.floor((LETTER_ROOM * cell) / widest));
}

/** Column numbers above the grid, and row numbers to its left. */
function numbers(grid: Grid, cell: number, size: number): Letters[] {
  const at = (letters: string[], row: number, column: number): Letters => {
    const y = (row + 0.5) * cell + size * DROP.capitals;
    return { kind: "letters", letters, x: (column + 0.5) * cell, y, pitch: cell, size, faint: true };
  };
  return [at(Array.from(grid[0]!.keys(), String), -1, 0), ...grid.map((_, row) => at([String(row)], row, -1))];
}

/** A line wherever a cell of the shape meets one outside it. */
function outline(grid: Grid, cell: number): Stroke[] {
  const inside = (row: number, column: number): boolean => letterAt(grid, { row, column }) !== undefined;
  const weight = Math.min(1.8, cell / 12);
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

/** Two straight sides and two half circles, starting beside the first letter. */
function loop(grid: Grid, placed: PlacedWord, cell: number, size: number): Stroke {
  const step = STEPS[placed.direction];
  const stride = Math.hypot(step.row, step.column);
  const [cosine, sine] = [step.column / stride, step.row / stride];
  const radius = Math.max(LOOP_RADIUS[stride > 1 ? "diagonal" : "straight"] * cell, 0.55 * size);
  const length = (cellsOf(grid, placed).length - 1) * stride * cell;
  const handle = HANDLE * radius;
  const at = (along: number, aside: number): number[] => [along * cosine - aside * sine, along * sine + aside * cosine];
  return {
    kind: "stroke",
    x: (placed.column + 0.5) * cell + radius * sine,
    y: (placed.row + 0.5) * cell - radius * cosine,
    weight: Math.min(1.1, cell / 22),
    steps: [
      at(length, 0),
      [...at(length + handle, 0), ...at(length + radius, radius - handle), ...at(length + radius, radius)],
      [...at(length + radius, radius + handle), ...at(length + handle, 2 * radius), ...at(length, 2 * radius)],
      at(0, 2 * radius),
      [...at(-handle, 2 * radius), ...at(-radius, radius + handle), ...at(-radius, radius)],
      [...at(-radius, radius - handle), ...at(-handle, 0), ...at(0, 0)],
    ],
  };
}

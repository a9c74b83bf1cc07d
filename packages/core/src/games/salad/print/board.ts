// The grid on a page: its letters, the outline of its shape, and loops around first letters or whole words.
import { cellsOf, type Grid, letterAt, STEPS } from "../grid.ts";
import type { PlacedWord } from "../schema.ts";
import { shownGrid } from "../view.ts";
import { keyGrid } from "./content.ts";
import type { Setting } from "./furniture.ts";
import { type Band, type Letters, line, type Mark, moved, rounded, type Stroke } from "./page.ts";

/** How far below its cell's centre a letter's baseline lies, in font sizes, so that the letter looks centred. */
const DROP = { tall: 0.365, short: 0.28 };
const TALL = /[\p{Lu}\p{sc=Thai}\u2e80-\ud7ff]/u;

/** The size of letters that loops run around, in cells. */
const LOOPED_FILL = 0.6;

/** How much of its cell's width the widest letter fills before all are set smaller, and failing that narrowed. */
const LETTER_ROOM = { usual: 0.84, most: 0.95 };

/** In cells. Loops around words that lie side by side stay apart, unless the letters need the room. */
const LOOP_RADIUS = { straight: 0.43, diagonal: 0.36, letter: 0.46 };

/** How far a Bézier curve's handles reach to draw a quarter circle, in radii. */
const HANDLE = 0.5523;

/** The grid with cells of `cell` points, centred in the room. */
export function board({ sheet: { puzzle, isKey }, options, scale, room, typeface }: Setting, cell: number): Band {
  const shown = shownGrid(puzzle);
  const letters = [...new Set(shown.flat())].filter((letter) => letter !== null);
  const bold = options.largePrint === true;
  // A script of wide clusters, such as Tamil, is set smaller.
  const widest = Math.max(...letters.map((letter) => typeface.widthOf(letter, { size: 1, bold })));
  const fill = Math.min(isKey || puzzle.firstLetters ? LOOPED_FILL : scale.fill, LETTER_ROOM.usual / widest);
  const size = Math.max(scale.smallestLetter, rounded(fill * cell));
  const narrowing = Math.min(1, Math.floor((100 * LETTER_ROOM.most * cell) / (widest * size)) / 100);
  const drop = size * DROP[TALL.test(letters.join("")) ? "tall" : "short"];
  const rows = (grid: Grid, faint: boolean): Letters[] =>
    grid
      .map((letters, row): Letters => {
        const y = (row + 0.5) * cell + drop;
        return { kind: "letters", letters, x: cell / 2, y, pitch: cell, size, bold: bold && !faint, faint, narrowing };
      })
      .filter(({ letters }) => letters.some(Boolean));

  const words = isKey ? keyGrid(puzzle, null) : shown;
  const filler = shown.map((letters, row) => letters.map((letter, column) => (words[row]![column] ? null : letter)));
  const looped = isKey || puzzle.firstLetters ? puzzle.words : [];
  const marks: Mark[] = [
    ...(options.numbers ? numbers(puzzle.grid, cell, Math.max(scale.smallestLetter, rounded(cell * 0.33))) : []),
    ...rows(words, false),
    ...rows(filler, true),
    ...outline(puzzle.grid, cell),
    ...looped.map((placed) => loop(placed, isKey ? cellsOf(puzzle.grid, placed).length : 1, cell, size)),
  ];
  const gutter = options.numbers ? cell : 0;
  return {
    height: puzzle.height * cell + gutter,
    marks: moved(marks, Math.max(gutter, (room - puzzle.width * cell) / 2), gutter),
  };
}

/** Column numbers above the grid, and row numbers to its left. */
function numbers(grid: Grid, cell: number, size: number): Letters[] {
  const at = (letters: string[], row: number, column: number): Letters => {
    const y = (row + 0.5) * cell + size * DROP.tall;
    return { kind: "letters", letters, x: (column + 0.5) * cell, y, pitch: cell, size, faint: true, narrowing: 1 };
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

/** Around so many letters of a word: two straight sides and two half circles, starting beside the first letter. */
function loop(placed: PlacedWord, letters: number, cell: number, size: number): Stroke {
  const step = STEPS[placed.direction];
  const stride = Math.hypot(step.row, step.column);
  const [cosine, sine] = [step.column / stride, step.row / stride];
  const form = letters === 1 ? "letter" : stride > 1 ? "diagonal" : "straight";
  const radius = Math.max(LOOP_RADIUS[form] * cell, 0.55 * size);
  const length = (letters - 1) * stride * cell;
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

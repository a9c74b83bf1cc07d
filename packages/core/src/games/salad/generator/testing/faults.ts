// Checks a puzzle against the guarantees by brute force. It shares no code with the generator.
import type { SaladPuzzle } from "../../schema.ts";

const WAYS = { N: [-1, 0], NE: [-1, 1], E: [0, 1], SE: [1, 1], S: [1, 0], SW: [1, -1], W: [0, -1], NW: [-1, -1] };

/** The cells, as `row,column`, that spell a word from a start. */
function spelling({ grid }: SaladPuzzle, word: string, row: number, column: number, [down, right]: number[]) {
  const cells: string[] = [];
  for (let rest = word; rest !== ""; row += down, column += right) {
    const letter = grid[row]?.[column];
    if (!letter || !rest.startsWith(letter)) return undefined;
    rest = rest.slice(letter.length);
    cells.push(`${row},${column}`);
  }
  return cells;
}

function placesOf(puzzle: SaladPuzzle) {
  return puzzle.words.map(({ word, row, column, direction }) => spelling(puzzle, word, row, column, WAYS[direction]));
}

/** The letters that no word uses, in reading order. */
export function unusedLetters(puzzle: SaladPuzzle) {
  const used = new Set(placesOf(puzzle).flat());
  return puzzle.grid.flatMap((line, row) => line.filter((letter, column) => letter && !used.has(`${row},${column}`)));
}

/** A sentence for each broken guarantee. `blocked` holds words of three letters or more. */
export function faultsOf(puzzle: SaladPuzzle, blocked: readonly string[] = []) {
  const { grid, words, width, height, directions } = puzzle;
  const faults: string[] = [];
  if (grid.length !== height || grid.some((line) => line.length !== width)) faults.push("the size is wrong");
  if (grid.flat().some((letter) => letter !== null && !/^\p{L}/u.test(letter))) faults.push("a cell has no letter");

  const places = placesOf(puzzle);
  const holders = (cells: string[]) => places.filter((place) => cells.every((cell) => place?.includes(cell))).length;
  words.forEach(({ word, direction }, index) => {
    const place = places[index];
    if (!directions.includes(direction)) faults.push(`${word} runs ${direction}`);
    if (!place) faults.push(`${word} is not where the key says`);
    else if (holders(place) > 1) faults.push(`${word} lies inside another word`);
  });

  // By their first two code units, so that few words are tried at each cell.
  const watched = new Map<string, string[]>();
  for (const word of [...words.map((placed) => placed.word), ...blocked.map((rude) => rude.toUpperCase())]) {
    watched.set(word.slice(0, 2), [...(watched.get(word.slice(0, 2)) ?? []), word]);
  }
  const ways = Object.values(WAYS);
  grid.forEach((line, row) =>
    line.forEach((letter, column) => {
      for (const way of letter ? ways : []) {
        const opening = (letter + (grid[row + way[0]]?.[column + way[1]] ?? "")).slice(0, 2);
        for (const word of watched.get(opening) ?? []) {
          const cells = spelling(puzzle, word, row, column, way);
          if (cells && holders(cells) === 0) faults.push(`${word} can be read at ${cells.join(" ")}`);
        }
      }
    }),
  );
  return faults;
}

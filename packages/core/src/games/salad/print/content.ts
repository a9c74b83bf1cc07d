import { alphabetically, cleanText, gridLetters, isLetter, lower, upper } from "../../../text/letters.ts";
import { cellsOf, type Grid } from "../grid.ts";
import type { PlacedWord, SaladPuzzle } from "../schema.ts";
import { hiddenLetters, shownGrid, spareCells } from "../view.ts";
// What a worksheet and its key say, whatever the format.

/** A puzzle or its key. `number` counts from 1, and a lone puzzle has none. */
export interface Sheet {
  readonly puzzle: SaladPuzzle;
  readonly number: number | undefined;
  readonly isKey: boolean;
}

/** All the puzzles, then their keys. */
export function sheetsOf(puzzles: readonly SaladPuzzle[], solution: boolean | undefined): Sheet[] {
  return (solution ? [false, true] : [false]).flatMap((isKey) =>
    puzzles.map((puzzle, index) => ({ puzzle, number: puzzles.length > 1 ? index + 1 : undefined, isKey })),
  );
}

export function titleOf(puzzle: SaladPuzzle): string | undefined {
  return cleanText(puzzle.title ?? "") || undefined;
}

/** A word in the list below the grid. */
export interface Listed {
  readonly placed: PlacedWord;
  /** Its place in a list of clues, from 1. A list of words is not numbered. */
  readonly number: number | undefined;
  readonly answer: string;
  /** With the answer's length, as in `barks (3, 4)`. Without a clue, the answer shows itself. */
  readonly clue: string | undefined;
}

export function showsClues(puzzle: SaladPuzzle): boolean {
  return puzzle.clues === true && puzzle.words.some(({ clue }) => clue);
}

/** Clues come first, in their own alphabetical order: that of the answers would give first letters away. */
export function listOf(puzzle: SaladPuzzle): Listed[] {
  const numbered = showsClues(puzzle);
  const compare = alphabetically(puzzle.language);
  return puzzle.words
    .map((placed) => {
      const text = cleanText(placed.text);
      return {
        placed,
        answer: puzzle.lowercase && text === upper(text) ? lower(text) : text,
        clue:
          numbered && placed.clue ? `${cleanText(placed.clue)} (${lengthsOf(puzzle, placed).join(", ")})` : undefined,
      };
    })
    .sort((a, b) => Number(!a.clue) - Number(!b.clue) || compare(a.clue ?? a.answer, b.clue ?? b.answer))
    .map((listed, index) => ({ ...listed, number: numbered ? index + 1 : undefined }));
}

/** As in a crossword: 3 and 4 for `sea lion`. */
function lengthsOf(puzzle: SaladPuzzle, placed: PlacedWord): number[] {
  const cells = cellsOf(puzzle.grid, placed).length;
  const parts = placed.text.split(" ").flatMap((part) => gridLetters(part, puzzle)?.length || []);
  return parts.reduce((sum, part) => sum + part, 0) === cells ? parts : [cells];
}

/** The shown grid with `filler` in every cell that no word runs through. */
export function keyGrid(puzzle: SaladPuzzle, filler: string | null): Grid {
  const grid = shownGrid(puzzle).map((letters) => [...letters]);
  for (const { row, column } of spareCells(puzzle)) grid[row]![column] = filler;
  return grid;
}

/** Stands for a letter that the solver fills in. */
export const BLANK = "_";

/** The hidden message word by word: a blank for each of its cells, and digits and punctuation as typed. */
export function messageBlanks(puzzle: SaladPuzzle): string[][] {
  if (!puzzle.message) return [];
  const words: string[][] = [[]];
  for (const { text, cells } of hiddenLetters(puzzle)) {
    if (text === " ") words.push([]);
    else if (cells.length > 0) words.at(-1)!.push(...cells.map(() => BLANK));
    else words.at(-1)!.push(isLetter(text) ? BLANK : text);
  }
  return words;
}

/** The blanks as one line of text: `_ _   _ _ _ !` */
export function blanksAsText(puzzle: SaladPuzzle): string {
  return messageBlanks(puzzle)
    .map((word) => word.join(" "))
    .join("   ");
}

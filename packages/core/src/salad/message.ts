import { graphemes, gridLetters, isLetter } from "../words/letters.ts";
import { type Cell, letterAt } from "./grid.ts";
import { cellsOf, type SaladPuzzle } from "./puzzle.ts";

/** The cells that no word runs through, in reading order. */
export function spareCells({ grid, words, width }: SaladPuzzle): Cell[] {
  const used = new Set(words.flatMap((word) => cellsOf(grid, word)).map(({ row, column }) => row * width + column));
  return grid.flatMap((letters, row) =>
    letters.flatMap((letter, column) => (letter && !used.has(row * width + column) ? { row, column } : [])),
  );
}

/** Each grapheme of the hidden message with its cells: none for a space or punctuation, and two for ß. */
export function hiddenLetters(puzzle: SaladPuzzle): { readonly text: string; readonly cells: readonly Cell[] }[] {
  const spare = puzzle.message ? spareCells(puzzle) : [];
  return graphemes(puzzle.message ?? "").map((text) => {
    if (!isLetter(text) || !spare[0]) return { text, cells: [] };
    // The puzzle does not record whether accents were stripped, which makes two cells of Œ. The grid tells.
    const stripAccents = gridLetters(text, puzzle)?.[0] !== letterAt(puzzle.grid, spare[0]);
    return {
      text,
      cells: spare.splice(0, gridLetters(text, { language: puzzle.language, stripAccents })?.length ?? 1),
    };
  });
}

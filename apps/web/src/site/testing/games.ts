import { cellsOf, type PlacedWord, type SaladPuzzle } from "@wordnook/core/games/salad";
import { graphemes, isLetter, keysOf } from "@wordnook/core/text";
import type { Page } from "playwright-core";

/** The keys that win a round of Hangman in English. */
export function keysFor(answer: string) {
  const keys = graphemes(answer)
    .filter(isLetter)
    .map((letter) => keysOf(letter, { language: "en", strictAccents: false })[0]!);
  return [...new Set(keys)].join("");
}

export function endsOf(page: Page, puzzle: SaladPuzzle, word: PlacedWord) {
  const cells = cellsOf(puzzle.grid, word);
  return [cells[0]!, cells.at(-1)!].map(({ row, column }) =>
    page.getByRole("gridcell").nth(row * puzzle.width + column),
  );
}

export async function dragOver(page: Page, puzzle: SaladPuzzle, word: PlacedWord) {
  const [first, last] = endsOf(page, puzzle, word);
  await first!.dragTo(last!);
}

// What a word search and its key say, whatever the format.
import { blankedClue } from "../../../lists/forms.ts";
import type { Language } from "../../../locales/language.ts";
import type { PuzzlePlan } from "../../../print/class-set.ts";
import type { PrintMessages } from "../../../print/messages/en.ts";
import type { PrintOptions } from "../../../print/options.ts";
import { alphabetically, cleanText, gridLetters, gridText, isLetter, lower, upper } from "../../../text/letters.ts";
import { cellsOf, type Grid } from "../grid.ts";
import type { PlacedWord, SaladPuzzle } from "../schema.ts";
import { hiddenLetters, shownGrid, spareCells } from "../view.ts";
import type { SaladSheetMessages } from "./messages/en.ts";

/** The options that change what is said, and the words to say it in. */
export interface SheetStyle extends Pick<PrintOptions, "wordList" | "instruction" | "solution"> {
  readonly numbers: boolean;
  readonly messages: PrintMessages;
  readonly sheets: SaladSheetMessages;
}

/** A puzzle or its key. */
export interface Printout {
  readonly puzzle: SaladPuzzle;
  readonly plan: PuzzlePlan;
  readonly isKey: boolean;
}

/** A word in the list below the grid. */
export interface Listed {
  readonly placed: PlacedWord;
  /** Its place in a list of clues, from 1. A list of words is not numbered. */
  readonly number: number | undefined;
  readonly answer: string;
  /** Empty unless it is shown. */
  readonly clue: string;
  /** Present if the answer is kept back, as in `(3, 4)`. A word without a clue shows itself. */
  readonly lengths: string | undefined;
  /** All of it in one line: the word, the word with its clue, or the clue with the lengths. */
  readonly prompt: string;
}

export function showsClues(puzzle: SaladPuzzle, { wordList }: SheetStyle): boolean {
  return wordList === "clues" && puzzle.words.some(({ clue }) => clue);
}

const ORDERS: Partial<Record<Language, ReturnType<typeof alphabetically>>> = {};

/** Clues come first, in their own alphabetical order: that of the answers would give first letters away. */
export function listOf(puzzle: SaladPuzzle, isKey: boolean, style: SheetStyle): Listed[] {
  if (style.wordList === "none" && !isKey) return [];
  const { lowercase, listLang } = puzzle;
  const numbered = showsClues(puzzle, style);
  const compare = (ORDERS[puzzle.language] ??= alphabetically(puzzle.language));
  return puzzle.words
    .map((placed) => {
      const text = cleanText(placed.text);
      const answer = lowercase && text === upper(text, listLang) ? lower(text, listLang) : text;
      const clue = numbered || style.wordList === "both" ? cleanText(placed.clue ?? "") : "";
      if (!numbered || !clue) {
        return { placed, answer, clue, lengths: undefined, prompt: clue ? `${answer} – ${clue}` : answer };
      }
      const question = blankedClue(clue, text);
      const lengths = `(${lengthsOf(puzzle, placed).join(", ")})`;
      return { placed, answer, clue: question, lengths, prompt: `${question} ${lengths}` };
    })
    .sort((a, b) => Number(!a.lengths) - Number(!b.lengths) || compare(a.prompt, b.prompt))
    .map((listed, index) => ({ ...listed, number: numbered ? index + 1 : undefined }));
}

/** As in a crossword: 3 and 4 for `sea lion`. */
function lengthsOf(puzzle: SaladPuzzle, placed: PlacedWord): number[] {
  const cells = cellsOf(puzzle.grid, placed).length;
  // The puzzle does not record whether articles were skipped. The number of cells tells.
  const readings = [false, true].map((skipArticles) =>
    gridText(placed.text, { skipArticles })
      .split(" ")
      .flatMap((part) => gridLetters(part, puzzle)?.length || []),
  );
  return readings.find((parts) => parts.reduce((sum, part) => sum + part, 0) === cells) ?? [cells];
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

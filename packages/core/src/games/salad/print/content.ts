// What a worksheet and its key say, whatever the format.
import { LEVELS } from "../../../engine/game.ts";
import type { Language } from "../../../locales/language.ts";
import { alphabetically, cleanText, gridLetters, gridText, isLetter, lower, upper } from "../../../text/letters.ts";
import { cellsOf, type Grid } from "../grid.ts";
import type { PlacedWord, SaladPuzzle } from "../schema.ts";
import { hiddenLetters, shownGrid, spareCells } from "../view.ts";
import type { PrintMessages } from "./messages/en.ts";
import type { PrintOptions } from "./options.ts";

/** The options that change what is said. */
export type ContentOptions = Pick<PrintOptions, "solution" | "numbers" | "level" | "wordList" | "instruction">;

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

/** Where all levels share a file, a dot for easy, two for normal and three for hard: only the teacher is told. */
export function levelMark({ level }: SaladPuzzle, options: ContentOptions): string {
  return options.level === "all" ? "•".repeat(LEVELS.indexOf(level) + 1) : "";
}

/** A key is the teacher's, so it names the level after its `name`. */
export function keyHeading(
  { puzzle, number }: Sheet,
  options: ContentOptions,
  messages: PrintMessages,
  name = messages.answerKey(number),
): string {
  return options.level === "all" ? `${name} · ${messages.levels[puzzle.level]}` : name;
}

/** A word in the list below the grid. */
export interface Listed {
  readonly placed: PlacedWord;
  /** Its place in a list of clues, from 1. A list of words is not numbered. */
  readonly number: number | undefined;
  readonly answer: string;
  /** The word, the word with its clue, or the clue with the answer's length, as in `barks (3, 4)`. */
  readonly prompt: string;
  /** Whether the prompt keeps the answer back. A word without a clue shows itself. */
  readonly isRiddle: boolean;
}

export function showsClues(puzzle: SaladPuzzle, { wordList }: ContentOptions): boolean {
  return (wordList ? wordList === "clues" : puzzle.clues === true) && puzzle.words.some(({ clue }) => clue);
}

const ORDERS: Partial<Record<Language, ReturnType<typeof alphabetically>>> = {};

/** Clues come first, in their own alphabetical order: that of the answers would give first letters away. */
export function listOf({ puzzle, isKey }: Sheet, options: ContentOptions): Listed[] {
  if (options.wordList === "none" && !isKey) return [];
  const { lowercase, listLang } = puzzle;
  const numbered = showsClues(puzzle, options);
  const compare = (ORDERS[puzzle.language] ??= alphabetically(puzzle.language));
  return puzzle.words
    .map((placed) => {
      const [text, clue] = [cleanText(placed.text), cleanText(placed.clue ?? "")];
      const answer = lowercase && text === upper(text, listLang) ? lower(text, listLang) : text;
      const isRiddle = numbered && clue !== "";
      const word = options.wordList === "both" && clue ? `${answer} – ${clue}` : answer;
      return {
        placed,
        answer,
        isRiddle,
        prompt: isRiddle ? `${clue} (${lengthsOf(puzzle, placed).join(", ")})` : word,
      };
    })
    .sort((a, b) => Number(b.isRiddle) - Number(a.isRiddle) || compare(a.prompt, b.prompt))
    .map((listed, index) => ({ ...listed, number: numbered ? index + 1 : undefined }));
}

/** As in a crossword: 3 and 4 for `sea lion`. */
function lengthsOf(puzzle: SaladPuzzle, placed: PlacedWord): number[] {
  const cells = cellsOf(puzzle.grid, placed).length;
  const lengths = (text: string): number[] =>
    text.split(" ").flatMap((part) => gridLetters(part, puzzle)?.length || []);
  // The puzzle does not record whether articles were skipped. The number of cells tells.
  const readings = [placed.text, gridText(placed.text, { skipArticles: true })].map(lengths);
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

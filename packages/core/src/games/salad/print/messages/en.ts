import { counted, type Wording } from "../../../../locales/wording.ts";
import type { OptionTexts } from "../../../../options.ts";
import type { Direction } from "../../grid.ts";
import { salad } from "../../messages/en.ts";
import type { PRINT_OPTIONS, PrintError } from "../options.ts";
import { codePoints, failedGroups, paperName, type WayNames, waysPhrase } from "./phrases.ts";

const directions: WayNames = {
  E: "left to right",
  S: "top to bottom",
  W: "right to left",
  N: "bottom to top",
  SE: "diagonally down to the right",
  NE: "diagonally up to the right",
  SW: "diagonally down to the left",
  NW: "diagonally up to the left",
  diagonal: "along any diagonal",
  all: "across, down and diagonally, both forwards and backwards",
};

const levels = { easy: "Easy", normal: "Normal", hard: "Hard" };

const errors: Wording<PrintError> = {
  BadPaper: ({ value }, name) =>
    `${name("paper")} must be a4, letter, a5, or a size such as 6x9in or 170x240mm ` +
    `with sides from 100 mm to 48 in, not "${value}".`,
  BadFont: ({ name, reason }) =>
    ({
      unreadable: `Can't read ${name} as a font. It must be a whole TTF, OTF, TTC or WOFF file with outlines.`,
      locked: `The licence of the font ${name} forbids embedding it. Choose another font.`,
    })[reason],
  GridTooLarge: ({ size, paper, upright, sideways, fitsInNormalPrint }, name) =>
    `A ${size.width}×${size.height} grid is too large to print legibly on ${paperName(paper)} paper. ` +
    `The most that fits is ${upright.width}×${upright.height}` +
    (sideways ? `, or ${sideways.width}×${sideways.height} sideways. ` : ". ") +
    `Try ${name("size", `${upright.width}x${upright.height}`)}, or fewer words with ${name("pick")}.` +
    (fitsInNormalPrint ? ` Without ${name("large-print")} it fits as it is.` : ""),
  LetterNotInPdf: ({ letter, text, isEmoji }, name) =>
    `No font of the PDF has "${letter}" (${codePoints(letter)}), in "${text}". ` +
    (isEmoji ? "Remove it." : `Give a font file that has it with ${name("font")}, or use ${name("format", "html")}.`),
  BookTooLarge: ({ most }, name) =>
    "These puzzles are too much for one file. " +
    (most > 0 ? `Make several files, each with ${name("count", String(most))} or less.` : "Split the list."),
  GroupsFailed: ({ failures }, name) =>
    `The book was not made, because ${counted("en", failures.length, "group", "groups")} failed:` +
    failedGroups(failures, { ...salad.errors, ...errors }, name),
};

const options: OptionTexts<typeof PRINT_OPTIONS> = {
  level: {
    label: "Level",
    help: "How hard it is (default normal)",
    choices: { ...levels, all: "All three" },
  },
  count: {
    label: "Number of puzzles",
    help: "Make this many puzzles, in a book for each group",
    hint: "For a class set, each shuffled anew",
  },
  solution: { label: "Add the answer key", help: "Add the answer key" },
  book: {
    label: "Make a book",
    help: "Make a book, with a puzzle for each group of the list",
    hint: "A title page, contents, and a puzzle for each group of the list",
  },
  paper: {
    label: "Paper",
    help: "The paper (default from your locale), as a size such as 6x9in or a name",
    choices: { a4: "A4", letter: "Letter", a5: "A5", custom: "Another size, such as 6x9in" },
  },
  largePrint: { label: "Large print", help: "Keep the letters at 18 pt or more" },
  font: {
    label: "Font",
    help: "A font file of your own, or a built-in face",
    choices: { standard: "Standard", school: "School, for early readers", custom: "A font file of my own" },
  },
  wordList: {
    label: "Below the grid",
    help: "What to list below the grid",
    choices: { words: "Words", clues: "Clues", both: "Words with their clues", none: "Nothing" },
  },
  instruction: {
    label: "Instruction",
    help: "The sentence under the title",
    hint: "Replaces the sentence under the title",
  },
  noNameLine: { label: "No line for name and date", help: "Leave out the line for name and date" },
  noFooter: { label: "No footer", help: "Leave out the footer with the seed" },
  numbers: { label: "Number rows and columns", help: "Number the rows and columns, from 0" },
};

export const print = {
  wordSearch: "Word Search",
  name: "Name",
  date: "Date",
  puzzle: (number: number): string => `Puzzle ${number}`,
  answerKey: (number: number | undefined): string => (number === undefined ? "Answer key" : `Answer key ${number}`),
  page: (number: number, total: number): string => `Page ${number} of ${total}`,
  continued: (heading: string): string => `${heading} (continued)`,
  seed: (seed: string): string => `seed ${seed}`,
  findWords: (count: number): string => (count === 1 ? "Find the word." : `Find the ${count} words.`),
  solveClues: (count: number): string =>
    count === 1 ? "Solve the clue and find the word." : `Solve the clues and find the ${count} words.`,
  ways: (allowed: readonly Direction[]): string => `Words run ${waysPhrase(allowed, directions, "en")}.`,
  directions,
  start: (row: number, column: number): string => `row ${row}, column ${column}`,
  columns: { word: "Word", row: "Row", column: "Column", direction: "Direction" },
  messageTask: "The first unused letters, read row by row, spell a hidden message:",
  messageIs: (message: string): string => `Hidden message: ${message}`,
  contents: "Contents",
  solutions: "Solutions",
  onPage: (page: number): string => `page ${page}`,
  puzzleCount: (count: number): string => counted("en", count, "puzzle", "puzzles"),
  firstLetters: "Each first letter is circled.",
  countsFromZero: "Rows and columns count from 0.",
  levels,
  errors,
  options,
};

export type PrintMessages = typeof print;

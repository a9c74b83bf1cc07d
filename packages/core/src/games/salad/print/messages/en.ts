import type { Wording } from "../../../../locales/wording.ts";
import type { OptionTexts } from "../../../../options.ts";
import type { Direction } from "../../grid.ts";
import type { PRINT_OPTIONS, PrintError } from "../options.ts";
import { type WayNames, waysPhrase } from "../ways.ts";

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

const errors: Wording<PrintError> = {
  GridTooLarge: ({ size, paper, upright, sideways, fitsInNormalPrint }, name) =>
    `A ${size.width}×${size.height} grid is too large to print legibly on ${paper === "a4" ? "A4" : "Letter"} paper. ` +
    `The most that fits is ${upright.width}×${upright.height}, or ${sideways.width}×${sideways.height} sideways. ` +
    `Try ${name("size", `${upright.width}x${upright.height}`)}, or fewer words with ${name("pick")}.` +
    (fitsInNormalPrint ? ` Without ${name("large-print")} it fits as it is.` : ""),
  LetterNotInPdf: ({ letter }, name) =>
    `The PDF can't show "${letter}": its font covers Latin, Greek and Cyrillic. ` +
    `Use ${name("format", "svg")} or ${name("format", "html")}, which print any script.`,
  BookTooLarge: ({ most }, name) =>
    `These puzzles are too much for one file. Make several files, each with ${name("count", String(most))} or less.`,
};

const options: OptionTexts<typeof PRINT_OPTIONS> = {
  solution: { label: "Add the answer key", help: "Add the answer key" },
  paper: { label: "Paper", help: "The paper size (default from your locale)", choices: { a4: "A4", letter: "Letter" } },
  largePrint: { label: "Large print", help: "Keep every letter at 18 pt or more" },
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
  errors,
  options,
};

export type PrintMessages = typeof print;

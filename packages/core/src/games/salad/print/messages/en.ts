import { counted, type Wording } from "../../../../locales/wording.ts";
import type { OptionTexts } from "../../../../options.ts";
import { paperName } from "../../../../print/paper.ts";
import type { Direction } from "../../grid.ts";
import { formatSize } from "../../options.ts";
import type { SaladPrinting } from "../types.ts";
import { type WayNames, waysPhrase } from "./phrases.ts";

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

const errors: Wording<SaladPrinting["failure"]> = {
  GridTooLarge: ({ size, paper, upright, sideways, suggestion, fitsInNormalPrint }, name) =>
    `A ${size.width}×${size.height} grid is too large to print legibly on ${paperName(paper)} paper. ` +
    `The most that fits is ${upright.width}×${upright.height}` +
    (sideways ? `, or ${sideways.width}×${sideways.height} sideways.` : ".") +
    (suggestion ? ` It works with ${name("size", formatSize(suggestion))}.` : "") +
    (fitsInNormalPrint ? ` Without ${name("large-print")} it fits as it is.` : ""),
  NoSizePrints: ({ paper, most, tooLong, fitting, fitsInNormalPrint }, name) =>
    `The largest grid that prints on ${paperName(paper)} paper is ${most.width}×${most.height}. ` +
    (tooLong.length > 0
      ? `Too long for it: ${tooLong.map((text) => `"${text}"`).join(", ")}. Shorten or remove that.`
      : "It has no room for everything.") +
    (fitting
      ? ` ${fitting} of the words would fit, with ${name("size", formatSize(most))} and ${name("pick", String(fitting))}.`
      : "") +
    (fitsInNormalPrint ? ` Without ${name("large-print")} everything fits.` : ` Or choose larger paper.`),
};

const notices: Wording<SaladPrinting["notice"]> = {
  RepeatedPuzzles: ({ different, count }, name) =>
    `Some puzzles repeat: these ${count} have only ${counted("en", different, "different grid", "different grids")}. ` +
    `A larger ${name("size")} gives more.`,
};

const options: OptionTexts<SaladPrinting["options"]> = {
  numbers: { label: "Number rows and columns", help: "Number the rows and columns, from 0" },
};

export const sheets = {
  findWords: (count: number): string => (count === 1 ? "Find the word." : `Find the ${count} words.`),
  solveClues: (count: number): string =>
    count === 1 ? "Solve the clue and find the word." : `Solve the clues and find the ${count} words.`,
  findListed: "Find each listed word in the grid, and circle it.",
  solveAll: "Solve each clue, then find its word in the grid and circle it.",
  ways: (allowed: readonly Direction[]): string => `Words run ${waysPhrase(allowed, directions, "en")}.`,
  firstLetters: "Each first letter is circled.",
  directions,
  start: (row: number, column: number): string => `row ${row}, column ${column}`,
  columns: { word: "Word", row: "Row", column: "Column", direction: "Direction" },
  countsFromZero: "Rows and columns count from 0.",
  messageTask: "The first unused letters, read row by row, spell a hidden message:",
  messageIs: (message: string): string => `Hidden message: ${message}`,
  errors,
  notices,
  options,
};

export type SaladSheetMessages = typeof sheets;

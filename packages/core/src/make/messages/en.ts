import type { BatchNotice } from "../../engine/documents.ts";
import { counted, type Wording } from "../../locales/wording.ts";
import type { OptionTexts } from "../../options.ts";
import type { MAKE_OPTIONS } from "../options.ts";

const options: OptionTexts<typeof MAKE_OPTIONS> = {
  for: { label: "Game", help: "The game that the list is for" },
  format: {
    label: "File format",
    help: "What to write",
    choices: {
      pdf: "PDF to print",
      html: "HTML to play offline",
      scorm: "SCORM package for a learning platform",
      svg: "SVG drawing",
      text: "Plain text",
      csv: "CSV spreadsheet",
      json: "JSON data",
      code: "Share code",
    },
  },
};

const notices: Wording<BatchNotice> = {
  RepeatedPuzzles: ({ different, count }, name) =>
    `Some puzzles repeat: these ${count} have only ${counted("en", different, "different grid", "different grids")}. ` +
    `A larger ${name("size")} gives more.`,
  LevelsMarked: () => "Dots mark each puzzle's level: one for easy, two for normal, three for hard.",
  ScoredTogether: ({ count }, name) =>
    `This package holds ${count} puzzles, and a pupil gets full marks only for all of them. For one, choose a single level and ${name("count", "1")}.`,
  HoldsKey: (_, name) =>
    `This file holds the answer key, and whoever gets it can print that. For pupils, make it without ${name("solution")}.`,
  NotPrintable: () => "The grid is too large for the paper, so this file plays but has no worksheet to print.",
};

export const make = {
  print: "Print",
  choosePuzzle: "Choose a puzzle",
  needsScript:
    "This preview can't run the game. To play, open the file in a web browser on a computer, or ask for a link to the puzzle.",
  madeWith: "Made with Wordnook. It works offline.",
  puzzle: (number: number, total: number): string => `Puzzle ${number} of ${total}`,
  notices,
  options,
};

export type MakeMessages = typeof make;

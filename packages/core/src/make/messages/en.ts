import type { Wording } from "../../locales/wording.ts";
import type { OptionTexts } from "../../options.ts";
import type { GameFileNotice } from "../batch.ts";
import type { MAKE_OPTIONS, UnknownEnding } from "../options.ts";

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

const notices: Wording<GameFileNotice> = {
  ScoredTogether: ({ count }, name) =>
    `This package holds ${count} puzzles, and a pupil gets full marks only for all of them. For one, choose a single level and ${name("count", "1")}.`,
  HoldsKey: (_, name) =>
    `This file holds the answer key, and whoever gets it can print that. For pupils, make it without ${name("solution")}.`,
  NotPrintable: () => "The puzzle is too large for the paper, so this file plays but has no worksheet to print.",
};

const errors: Wording<UnknownEnding> = {
  UnknownEnding: ({ file, endings }, name) =>
    `The ending of ${file} names no format. Use ${endings.join(", ")}, or add ${name("format")}.`,
};

export const make = {
  print: "Print",
  choosePuzzle: "Choose a puzzle",
  needsScript:
    "This preview can't run the game. To play, open the file in a web browser on a computer, or ask for a link to the puzzle.",
  madeWith: "Made with Wordnook. It works offline.",
  puzzle: (number: number, total: number): string => `Puzzle ${number} of ${total}`,
  errors,
  notices,
  options,
};

export type OwnMessages = typeof make;

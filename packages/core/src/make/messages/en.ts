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
      svg: "SVG drawing",
      text: "Plain text",
      csv: "CSV spreadsheet",
      json: "JSON data",
      code: "Share code",
    },
  },
  count: {
    label: "Number of puzzles",
    help: "Make this many different puzzles",
    hint: "All different, for a class set",
  },
};

export const make = {
  print: "Print",
  choosePuzzle: "Choose a puzzle",
  needsScript: "To play, open this file in a browser with JavaScript turned on.",
  madeWith: "Made with Wordnook. It works offline.",
  puzzle: (number: number): string => `Puzzle ${number}`,
  options,
};

export type MakeMessages = typeof make;

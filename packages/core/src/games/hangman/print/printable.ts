import type { Printable } from "../../../print/printable.ts";
import { SHEET_MESSAGES } from "./messages/index.ts";
import { type HangmanPrinting, SHEET_OPTIONS } from "./types.ts";

export const printableHangman: Printable<HangmanPrinting> = {
  options: SHEET_OPTIONS,
  wordList: "clues",
  hasBoard: false,
  formats: ["text", "svg", "pdf"],
  messages: SHEET_MESSAGES,
  // A list is made into a game to share, unless something is asked for that only a sheet has.
  defaultFormat: ({ exercise, solution, book }) => (exercise || solution || book ? "text" : "code"),
  load: () => import("./printer.ts"),
};

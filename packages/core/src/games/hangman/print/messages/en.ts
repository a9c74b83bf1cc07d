import type { OptionTexts } from "../../../../options.ts";
import type { SHEET_OPTIONS } from "../types.ts";

const options: OptionTexts<typeof SHEET_OPTIONS> = {
  exercise: {
    label: "Exercise on paper",
    help: "The sheet",
    choices: { hangman: "Hangman for two", gaps: "Missing letters", scramble: "Scrambled letters" },
  },
  pick: { label: "Number of words", help: "Draw this many words from the list", hint: "Drawn from the list" },
};

export const sheets = {
  headings: { gaps: "Missing Letters", scramble: "Word Scramble" },
  tasks: {
    hangman: "Your partner has the answers. Guess letters, and cross each one off.",
    gaps: "Fill in the missing letters.",
    scramble: "Put the letters in order, and write each word in its boxes.",
  },
  misses: {
    gallows: (count: number): string => `For a miss, draw a part of the figure. ${count} misses lose.`,
    balloons: (_count: number): string => "For a miss, cross out a balloon.",
  },
  forPartner: "Keep this sheet hidden. For each letter that your partner guesses, say where it stands.",
  wordBank: "Choose from these words:",
  errors: {},
  notices: {},
  options,
};

export type HangmanSheetMessages = typeof sheets;

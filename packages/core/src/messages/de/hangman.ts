import type { HangmanMessages } from "../en/hangman.ts";

export const hangman: HangmanMessages = {};

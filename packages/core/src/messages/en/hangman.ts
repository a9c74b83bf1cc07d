export const hangman = {};

export type HangmanMessages = typeof hangman;

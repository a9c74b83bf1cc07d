import type { HangmanSettings } from "../../hangman/puzzle.ts";
import { counted } from "../wording.ts";

type Subject = HangmanSettings["subject"];

const answer = { place: "the place name", word: "the word" };

export const hangman = {
  answerIs: { place: "The place is:", word: "The word is:" },
  moves: {
    hit: (letter: string, subject: Subject): string => `${letter} is in ${answer[subject]}`,
    miss: (letter: string, subject: Subject): string => `${letter} is not in ${answer[subject]}`,
    hint: (letter: string, subject: Subject): string => `Hint: ${letter} is in ${answer[subject]}`,
  },
  facts: {
    region: (name: string): string => `Region: ${name}`,
    country: (name: string): string => `Country: ${name}`,
    clue: (text: string): string => `Clue: ${text}`,
  },
  emptyGuess: "Type a letter.",
  severalLetters: "One letter at a time, please.",
  notALetter: (input: string): string => `"${input}" is not a letter.`,
  alreadyGuessed: (letter: string): string => `You have already guessed ${letter}.`,
  missesLeft: (count: number): string => `${counted("en", count, "miss", "misses")} left`,
};

export type HangmanMessages = typeof hangman;

import { counted } from "../../../locales/wording.ts";
import type { OptionTexts } from "../../../options.ts";
import type { HANGMAN_OPTIONS, HangmanSettings } from "../puzzle.ts";

type Subject = HangmanSettings["subject"];

const answer = { place: "the place name", word: "the word" };

const options: OptionTexts<typeof HANGMAN_OPTIONS> = {
  picture: {
    label: "Picture",
    help: "What is drawn for the misses",
    choices: { gallows: "Gallows", balloons: "Balloons" },
  },
  strictAccents: {
    label: "Accented letters are guesses of their own",
    help: "An accented letter is a guess of its own",
  },
};

export const hangman = {
  title: "Hangman",
  about: "Guess the answer letter by letter. Six misses lose.",
  command: "Play Hangman, on the capitals or your own list",
  today: "Today's Hangman",
  heading: "Hangman",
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
  prompt: "Make a guess: ",
  howToType: "Type one letter and press Enter. Six misses lose.",
  invitation: {
    place: "Which place is it? Type or click a letter.",
    word: "Which word is it? Type or click a letter.",
  },
  guessKey: "Guess",
  howToPick: "Pick a letter, or type it.",
  blank: "blank",
  hit: "right",
  miss: "wrong",
  letters: "Letters",
  map: (place: string): string => `${place} on the world map`,
  errors: {},
  options,
};

export type HangmanMessages = typeof hangman;

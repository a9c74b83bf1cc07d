import { counted } from "../../../locales/wording.ts";
import type { OptionTexts } from "../../../options.ts";
import type { HANGMAN_OPTIONS } from "../options.ts";
import type { HangmanSettings } from "../puzzle.ts";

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
  misses: {
    label: "Misses that lose",
    help: "How many misses lose, 3 to 12 (default 6)",
    hint: "3 to 12; six unless given",
  },
  lowercase: { label: "Lower-case letters", help: "Show lower-case letters" },
  clues: { label: "Show the clues", help: "Show each entry's clue from the start" },
  rounds: { label: "Words in a set", help: "Play a set of so many words, then a summary", hint: "A number, or all" },
  secret: { label: "Two players", help: "Ask for a secret word, for someone else to guess" },
};

export const hangman = {
  title: "Hangman",
  about: "Guess the answer letter by letter. Six misses lose.",
  howToPlay: [
    "Guess the hidden answer, one letter at a time.",
    "A right letter shows in every place. A wrong one is a miss.",
    "Find the answer before your misses run out.",
  ],
  hidden: {
    both: "A capital and its country",
    capital: "A capital",
    place: "A place",
    word: "A word",
    theme: (title: string): string => `Theme: ${title}`,
  },
  command: "Play Hangman, on the capitals or your own list",
  today: "Today's Hangman",
  heading: "Hangman",
  answerIs: { place: "The place is:", word: "The word is:" },
  moves: {
    hit: (letter: string, subject: Subject): string => `${letter} is in ${answer[subject]}`,
    miss: (letter: string, subject: Subject): string => `${letter} is not in ${answer[subject]}`,
    hint: (letter: string, subject: Subject): string => `Hint: ${letter} is in ${answer[subject]}`,
  },
  answers: {
    right: (text: string): string => `"${text}" is right`,
    capital: (text: string): string => `"${text}" is the capital. Now for its country`,
    wrong: (text: string): string => `"${text}" is not the answer`,
  },
  facts: {
    group: (name: string): string => `Group: ${name}`,
    region: (name: string): string => `Region: ${name}`,
    country: (name: string): string => `Country: ${name}`,
    clue: (text: string): string => `Clue: ${text}`,
  },
  emptyGuess: "Type a letter.",
  severalLetters: "One letter at a time, please.",
  notALetter: (input: string): string => `"${input}" is not a letter.`,
  onlyJamo: "That is only a part of a syllable. Type a whole one.",
  alreadyGuessed: (letter: string): string => `You have already guessed ${letter}.`,
  missesLeft: (count: number): string => `${counted("en", count, "miss", "misses")} left`,
  prompt: "Make a guess: ",
  howToType: "Type one letter and press Enter, or /solve and the whole answer.",
  solve: "Solve",
  wholeAnswer: "The whole answer",
  costOfSolving: "A wrong answer costs one miss.",
  cancel: "Cancel",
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
  map: (place: string): string => `${place} on the map`,
  secret: {
    label: "Secret word",
    staysHidden: "It stays hidden while you type.",
    start: "Start",
    noLetter: "A secret word needs at least one letter.",
    tooLong: (most: number): string => `A secret word can have at most ${most} characters.`,
    tally: (guessed: number, played: number): string => `Guessed: ${guessed} of ${played}`,
  },
  errors: {},
  options,
};

export type HangmanMessages = typeof hangman;

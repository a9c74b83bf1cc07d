import { counted, type OptionNamer, type Wording } from "../../../locales/wording.ts";
import type { OptionTexts } from "../../../options.ts";
import type { PuzzleError } from "../generator/errors.ts";
import { MAX_SIDE, MAX_WORDS, type Size } from "../grid.ts";
import { type BadMask, formatSize, type SALAD_OPTIONS } from "../options.ts";

const words = (count: number): string => counted("en", count, "word", "words");

const listed = (why: string, texts: readonly string[]): string =>
  texts.length > 0 ? `${why}: ${texts.join(", ")}\n` : "";

const remedy = (size: Size | undefined, name: OptionNamer, otherwise: string): string =>
  size ? `It works with ${name("size", formatSize(size))}.` : otherwise;

const errors: Wording<PuzzleError | BadMask> = {
  WordsUnplaced: ({ placed, tooLong, noRoom, size, suggestion }, name) =>
    `Only ${placed.length} out of ${placed.length + tooLong.length + noRoom.length} words could be placed in the grid.\n` +
    `${words(tooLong.length + noRoom.length)} could not be placed in ${size.width}×${size.height}.\n` +
    listed("Too long", tooLong) +
    listed("No room (no arrangement was found)", noRoom) +
    remedy(suggestion, name, `No size up to ${MAX_SIDE}×${MAX_SIDE} worked. Use fewer or shorter words.`),
  GridTooSmall: ({ size, shortest, suggestion }, name) =>
    `No word of the list fits ${size.width}×${size.height}: the shortest has ${shortest} letters.\n` +
    remedy(suggestion, name, "Use a larger size."),
  MessageTooLong: ({ missing, suggestion }, name) =>
    `There is no room for the hidden message: it needs ${counted("en", missing, "more cell", "more cells")}.\n` +
    remedy(suggestion, name, "Shorten it, or use fewer words."),
  StrayWord: ({ word, source, suggestion }, name) =>
    source === "message"
      ? `The hidden message spells ${word}, which is a listed or blocked word, and no arrangement was found that avoids it.\n` +
        remedy(suggestion, name, "Reword the message.")
      : `No filler was found that avoids spelling ${word}, which is a listed or blocked word.\n` +
        remedy(suggestion, name, "List or block fewer short words."),
  NoWords: () => "The list has no word for a puzzle.",
  TooManyWords: ({ count }, name) =>
    `A puzzle holds at most ${MAX_WORDS} words, not ${count}. Draw some of them with ${name("pick", "20")}.`,
  UnusableWords: ({ texts }) => `A word needs two letters or more, and no digit or symbol: ${texts.join(", ")}`,
  UnusableMessage: ({ text }) => `The hidden message "${text}" needs letters, and no digits. Write numbers as words.`,
  BadMask: ({ name, reason }) =>
    reason === "empty"
      ? `The shape in ${name} has no cells. Draw it with a # for each cell.`
      : `The shape in ${name} is larger than ${MAX_SIDE}×${MAX_SIDE}.`,
};

const options: OptionTexts<typeof SALAD_OPTIONS> = {
  size: { label: "Grid size", help: "Columns and rows, such as 15 or 20x12", hint: "Such as 15 or 20x12" },
  directions: {
    label: "Directions",
    help: "How words run: straight, forward, all, or compass points",
    choices: { straight: "Right and down", forward: "Diagonals too", all: "All eight", custom: "Let me choose" },
  },
  pick: { label: "Number of words", help: "Draw this many words from the list", hint: "Drawn from the list" },
  effort: {
    label: "Search for room",
    help: "How long to look for room (default normal)",
    choices: { quick: "Quick", normal: "Normal", max: "Thorough" },
  },
  shape: {
    label: "Shape",
    help: "A text file with # for each cell, or a shape",
    choices: {
      circle: "Circle",
      heart: "Heart",
      star: "Star",
      diamond: "Diamond",
      triangle: "Triangle",
      ring: "Ring",
      tree: "Tree",
      fish: "Fish",
    },
  },
  block: {
    label: "Words to keep out",
    help: "More words that must not turn up in the grid",
    hint: "Rude words are always kept out",
  },
  stripAccents: { label: "Remove accents", help: "Write letters without their accents" },
  message: {
    label: "Hidden message",
    help: "Hide a message in the unused cells",
    hint: "Spelled by the unused letters",
  },
  lowercase: { label: "Lower-case letters", help: "Show lower-case letters" },
  clues: { label: "Show clues instead of words", help: "List the clues instead of the words" },
  skipArticles: {
    label: "Leave out articles",
    help: "Keep a leading article in the list, but out of the grid",
    hint: "“the otter” hides as OTTER",
  },
};

export const salad = {
  title: "Word Salad",
  about: "Find the words that hide in a grid of letters.",
  howToPlay: [
    "Every listed word hides in the grid, in a straight line.",
    "Mark a word from its first letter to its last.",
    "Find them all. A wrong line costs nothing.",
  ],
  command: "Play Word Salad, a word search",
  today: "Today's Word Salad",
  heading: "Word Search",
  directions: {
    E: "right",
    SE: "down and right",
    S: "down",
    SW: "down and left",
    W: "left",
    NW: "up and left",
    N: "up",
    NE: "up and right",
  },
  found: (text: string, left: number): string =>
    `Found ${text}!${left > 0 ? ` ${counted("en", left, "word", "words")} to go.` : ""}`,
  tally: (found: number, total: number): string => `${found} of ${total} found`,
  startsAt: (label: string, row: number, column: number): string =>
    `Hint: "${label}" starts at row ${row}, column ${column}.`,
  runs: (label: string, direction: string): string => `Hint: "${label}" runs ${direction}.`,
  offGrid: (row: number, column: number): string => `There is no letter at ${row},${column}.`,
  notStraight: "A word runs in a straight line: across, down or diagonally.",
  noSuchWord: (letters: string): string => `${letters} is not in the list.`,
  alreadyFound: (text: string): string => `You have already found ${text}.`,
  message: (text: string): string => `Hidden message: ${text}`,
  prompt: "Find a word (ROW,COLUMN ROW,COLUMN): ",
  howToType: "Type a word's first and last cell as ROW,COLUMN ROW,COLUMN, such as 0,2 0,6.",
  invitation: "Drag over a word, or mark its first letter and type it.",
  chooseOtherEnd: "Now type the word, or mark its other end.",
  moveKey: "Move",
  markKey: "Mark",
  words: "Words to find",
  firstLetterMark: "first letter",
  foundMark: "found",
  howToDraw: "Drag over a word, or tap its first and last letter.",
  howToSteer: "Move with letter or arrow keys. Press Enter at a word's start, and type it.",
  anchored: (letter: string): string => `Starting at ${letter}. Now pick the last letter, or type the word.`,
  pan: "Move grid",
  errors,
  options,
};

export type SaladMessages = typeof salad;

import { counted, type OptionNamer, type Wording } from "../../locales/wording.ts";
import type { OptionTexts } from "../../options.ts";
import type { GroupsFailed, PrintError } from "../errors.ts";
import type { PrintNotice } from "../host.ts";
import type { BOARD_OPTIONS, BOOK_OPTIONS, PAGE_OPTIONS } from "../options.ts";
import { codePoints, KEYS_PER_PAGE } from "./phrases.ts";

const levels = { easy: "Easy", normal: "Normal", hard: "Hard" };

const letterNotInPdf = ({ letter, text }: { letter: string; text: string }, name: OptionNamer): string =>
  `No font of the PDF has "${letter}" (${codePoints(letter)}), in "${text}". ` +
  `Give a font file that has it with ${name("font")}, or use ${name("format", "html")}.`;

const errors: Wording<Exclude<PrintError, GroupsFailed>> = {
  BadPaper: ({ value }, name) =>
    `${name("paper")} must be a4, letter, a5, or a size such as 6x9in or 170x240mm ` +
    `with sides from 100 mm to 48 in, not "${value}".`,
  BadFont: ({ name, reason }) =>
    ({
      unreadable: `Can't read ${name} as a font. It must be a whole TTF, OTF, TTC or WOFF file with outlines.`,
      locked: `The licence of the font ${name} forbids embedding it. Choose another font.`,
    })[reason],
  FontNotLoaded: ({ role }) =>
    `The font for ${
      {
        standard: "worksheets",
        school: "early readers",
        emoji: "emoji",
        arabic: "Arabic",
        hebrew: "Hebrew",
        devanagari: "Devanagari",
      }[role]
    } could not be loaded. If you are offline, connect once: it then stays on this device.`,
  LetterNotInPdf: letterNotInPdf,
  NeedsBook: ({ option }, name) => `${name(option)} is only for a book. Add ${name("book")}.`,
  BookTooLarge: ({ most }, name) =>
    "These puzzles are too much for one file. " +
    (most > 0 ? `Make several files, each with ${name("count", String(most))} or less.` : "Split the list."),
};

const notices: Wording<PrintNotice> = {
  LetterWontPrint: letterNotInPdf,
  LevelsMarked: () => "Dots mark each puzzle's level: one for easy, two for normal, three for hard.",
  FewerKeys: ({ asked, fitting }) => `${asked} keys to a page would be too small to read, so a page has ${fitting}.`,
  BookPages: ({ pages }) => `The book has ${pages} pages. Its cover needs that number.`,
  PagesRefused: ({ pages, min, max }) =>
    `A print service such as Amazon KDP binds ${min} to ${max} pages of this paper, and won't take ${pages}.`,
};

const options: OptionTexts<typeof PAGE_OPTIONS & typeof BOOK_OPTIONS & typeof BOARD_OPTIONS> = {
  level: {
    label: "Level",
    help: "How hard it is (default normal)",
    choices: { ...levels, all: "All three", rising: "From easy to hard" },
  },
  count: {
    label: "Number of puzzles",
    help: "Make this many puzzles, in a book for each group",
    hint: "For a class set, each shuffled anew",
  },
  solution: { label: "Add the answer key", help: "Add the answer key" },
  wordList: {
    label: "What is listed",
    help: "What is listed",
    choices: { words: "Words", clues: "Clues", both: "Words and clues", none: "Nothing" },
  },
  paper: {
    label: "Paper",
    help: "A size such as 6x9in, or one of",
    choices: { a4: "A4", letter: "Letter", a5: "A5", custom: "Another size, such as 6x9in" },
  },
  largePrint: { label: "Large print", help: "Keep the letters at 18 pt or more" },
  font: {
    label: "Font",
    help: "A font file, or one of",
    choices: { standard: "Standard", school: "School, for early readers", custom: "A font file of my own" },
  },
  instruction: {
    label: "Instruction",
    help: "The sentence under the title",
    hint: "Replaces the sentence under the title",
  },
  noNameLine: { label: "No line for name and date", help: "Leave out the line for name and date" },
  noFooter: { label: "No footer", help: "Leave out the footer with the seed" },
  keysPerPage: { label: "Keys on a page", help: "Put 1, 2, 4 or 6 keys on a page", choices: KEYS_PER_PAGE },
  book: {
    label: "Make a book",
    help: "Make a book, with a puzzle for each group",
    hint: "A title page, contents, and a puzzle for each group of the list",
  },
  subtitle: { label: "Subtitle", help: "The subtitle on the title page" },
  author: { label: "Author", help: "The author on the title page" },
  front: {
    label: "Pages at the front",
    help: "Markdown for a copyright page or introduction",
    hint: "Such as a copyright page and an introduction. # starts a heading, and --- a new page",
  },
  back: {
    label: "Pages at the back",
    help: "Markdown for a last word",
    hint: "Such as a last word. # starts a heading, and --- a new page",
  },
  spread: {
    label: "Words on the left page, grid on the right",
    help: "Words on the left page, a full-page grid on the right",
  },
};

export const print = {
  name: "Name",
  date: "Date",
  puzzle: (number: number): string => `Puzzle ${number}`,
  answerKey: (number: number | undefined): string => (number === undefined ? "Answer key" : `Answer key ${number}`),
  page: (number: number, total: number): string => `Page ${number} of ${total}`,
  continued: (heading: string): string => `${heading} (continued)`,
  seed: (seed: string): string => `seed ${seed}`,
  contents: "Contents",
  solutions: "Solutions",
  onPage: (page: number): string => `page ${page}`,
  howToPlay: "How to play",
  atLevel: (level: string, rules: string): string => `${level}: ${rules}`,
  groupsFailed: (count: number): string =>
    `The book was not made, because ${counted("en", count, "group", "groups")} failed:`,
  emptyGroup: "No entry of this group can be used.",
  levels,
  errors,
  notices,
  options,
};

export type PrintMessages = typeof print;

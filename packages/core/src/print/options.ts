// The options of every game's pages and books.
import * as Effect from "effect/Effect";
import { PUZZLE_OPTIONS } from "../engine/definition.ts";
import { LEVELS } from "../engine/game.ts";
import { readTextFile } from "../lists/decoding.ts";
import {
  type BadOption,
  flagOf,
  freeText,
  oneOf,
  OptionClash,
  type OptionRow,
  type OptionValues,
  readOptions,
  toggle,
  type TypedOptions,
  wholeNumber,
} from "../options.ts";
import { Files, type FileUnreadable, type LoadFailed } from "../services/files.ts";
import { lower } from "../text/letters.ts";
import { BadPaper, NeedsBook } from "./errors.ts";
import { isPaper, type Paper, PAPERS } from "./paper.ts";

export const MAX_COUNT = 10_000;

/** A font for Chinese or Japanese may well be larger than any list. */
export const MAX_FONT_BYTES = 100_000_000;

const paper: OptionRow<Paper, Paper, BadPaper> = {
  control: "text",
  choices: PAPERS,
  placeholder: "NAME|WxH",
  example: "6x9in",
  parse(value) {
    const name = lower(value).replaceAll(" ", "").replace("×", "x").replaceAll(",", ".");
    return isPaper(name) ? Effect.succeed(name) : Effect.fail(new BadPaper({ value }));
  },
};

const FACES = ["standard", "school"] as const;

/** A built-in face, or the user's own font file. */
export type Face = (typeof FACES)[number] | { readonly name: string; readonly bytes: Uint8Array };

const faceName = oneOf(FACES);

const font: OptionRow<Face, (typeof FACES)[number], FileUnreadable> = {
  control: "text",
  choices: FACES,
  placeholder: "NAME|FILE",
  default: "standard",
  parse: (given, name) => faceName.parse(given, name),
  // A bare word that is neither a face nor a file is taken for a mistyped name.
  read: (typed, name) =>
    Effect.catch(faceName.parse(typed, name), (unknown) =>
      Effect.mapBoth(
        Files.use((files) => files.read(typed)),
        {
          onFailure: (error) => (error.reason === "missing" && !/[./\\]/.test(typed) ? unknown : error),
          onSuccess: (bytes) => ({ name: typed, bytes }),
        },
      ),
    ),
};

const IN_BOOK = { onlyWith: { book: true } } as const;

const markdownFile: OptionRow<string, string, FileUnreadable | LoadFailed> = {
  control: "text",
  placeholder: "FILE",
  ...IN_BOOK,
  parse: (given) => Effect.succeed(given),
  read: readTextFile,
};

export const PAGE_OPTIONS = {
  /** `all` gives puzzles of each level, and `rising` goes from easy to hard. */
  level: oneOf([...LEVELS, "all", "rising"], { tier: "main", default: "normal" }),
  /** For each level, and in a book for each group. */
  count: wholeNumber(1, MAX_COUNT, { tier: "main", default: "1" }),
  /** Adds the answer keys, after all the puzzles. */
  solution: toggle({ tier: "main" }),
  /** What is listed. Each game has its own default. */
  wordList: oneOf(["words", "clues", "both", "none"], { tier: "main" }),
  paper,
  /** Keeps every letter of a puzzle at 18 pt or more, but for a sheet's footer. */
  largePrint: toggle(),
  font,
  /** Takes the place of the sentence under the title. */
  instruction: freeText(),
  noNameLine: toggle(),
  noFooter: toggle(),
  keysPerPage: oneOf(["1", "2", "4", "6"], { placeholder: "N", onlyWith: { solution: true } }),
};

const BOOK_PARTS = { subtitle: freeText(IN_BOOK), author: freeText(IN_BOOK), front: markdownFile, back: markdownFile };

export const BOOK_OPTIONS = { book: toggle(), ...BOOK_PARTS };

/** Only a game that has a board offers these. */
export const BOARD_OPTIONS = {
  /** Gives the list the left page, and the board the right. */
  spread: toggle(),
};

const OPTIONS = { ...PAGE_OPTIONS, ...BOOK_OPTIONS, ...BOARD_OPTIONS, title: PUZZLE_OPTIONS.title };

export interface PrintOptions extends OptionValues<typeof OPTIONS> {
  readonly paper: Paper;
  readonly wordList: (typeof PAGE_OPTIONS.wordList.choices)[number];
}

export const readPrintOptions = Effect.fnUntraced(function* (
  typed: TypedOptions,
  defaults: Pick<PrintOptions, "paper" | "wordList">,
): Effect.fn.Return<PrintOptions, BadOption | OptionClash | BadPaper | NeedsBook | FileUnreadable | LoadFailed, Files> {
  const ofBook = Object.keys(BOOK_PARTS).find((key) => typed[flagOf(key)]);
  if (ofBook && !typed.book) return yield* new NeedsBook({ option: flagOf(ofBook) });
  const options = yield* readOptions(OPTIONS, typed);
  if (typed.clues && options.wordList && options.wordList !== "clues") {
    return yield* new OptionClash({ option: "clues", other: "word-list", value: options.wordList });
  }
  const wordList = typed.clues ? "clues" : (options.wordList ?? defaults.wordList);
  // Whoever says how to set the keys wants them.
  const solution = options.solution ?? options.keysPerPage !== undefined;
  return { ...options, solution, wordList, paper: options.paper ?? defaults.paper };
});

// The options and formats of `make`, for each game.
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import { PUZZLE_OPTIONS } from "../engine/definition.ts";
import { GAME_KINDS, GAME_OPTION, type GameKind, GAMES } from "../games/index.ts";
import { printableOf } from "../games/printables.ts";
import { LIST_OPTIONS } from "../lists/built-in.ts";
import {
  type BadOption,
  offeredIn,
  oneOf,
  OptionClash,
  type OptionTable,
  readOptions,
  type TypedOptions,
} from "../options.ts";
import { BOARD_OPTIONS, BOOK_OPTIONS, PAGE_OPTIONS } from "../print/options.ts";
import type { Files } from "../services/files.ts";
import { lower } from "../text/letters.ts";

/** The ending that a file of each format gets. */
export const ENDINGS = {
  text: ".txt",
  json: ".json",
  csv: ".csv",
  svg: ".svg",
  pdf: ".pdf",
  html: ".html",
  scorm: ".zip",
  code: ".code",
} as const;

export type Format = keyof typeof ENDINGS;

const FORMATS = Object.keys(ENDINGS) as Format[];

const OTHER_ENDINGS: Readonly<Record<string, Format>> = { ".htm": "html", ".jsonl": "json", ".text": "text" };

export class UnknownEnding extends Data.TaggedError("UnknownEnding")<{
  readonly file: string;
  readonly endings: readonly string[];
}> {}

export const MAKE_OPTIONS = {
  for: { ...GAME_OPTION, default: "salad", tier: "main" as const },
  format: oneOf(FORMATS),
};

export function gameAsked(options: TypedOptions): Effect.Effect<GameKind, BadOption, Files> {
  return Effect.map(readOptions({ for: GAME_OPTION }, options), (asked) => asked.for ?? "salad");
}

export function formatsOf(game: GameKind): readonly Format[] {
  return [...(printableOf(game)?.formats ?? []), "code", "html", "scorm"];
}

export function isBinary(format: Format | undefined): boolean {
  return format === "pdf" || format === "scorm";
}

/** The format that is named, or that the ending of the file `out` implies. None leaves it to the game. */
export const formatAsked = Effect.fnUntraced(function* (
  options: TypedOptions,
  out: string | undefined,
): Effect.fn.Return<Format | undefined, BadOption | OptionClash | UnknownEnding, Files> {
  const { format: named } = yield* readOptions({ format: MAKE_OPTIONS.format }, options);
  if (out === undefined) return named;
  const ending = /\.[a-z]+$/.exec(lower(out))?.[0] ?? "";
  const implied = FORMATS.find((format) => ENDINGS[format] === ending) ?? OTHER_ENDINGS[ending];
  if (named) {
    // JSON or a code may well be kept in a .txt, but a .pdf that holds CSV opens nowhere.
    const fits = !implied || implied === named || (implied === "text" && !isBinary(named));
    return fits ? named : yield* new OptionClash({ option: `format ${named}`, other: "out", value: out });
  }
  if (!implied) return yield* new UnknownEnding({ file: out, endings: Object.values(ENDINGS) });
  const game = yield* gameAsked(options);
  if (formatsOf(game).includes(implied)) return implied;
  return yield* new OptionClash({ option: `for ${game}`, other: "out", value: out });
});

function printOptionsFor(game: GameKind): OptionTable {
  const printable = printableOf(game);
  if (!printable) return {};
  const wordList = { ...PAGE_OPTIONS.wordList, default: printable.wordList };
  return { ...printable.options, ...PAGE_OPTIONS, wordList, ...BOOK_OPTIONS, ...(printable.hasBoard && BOARD_OPTIONS) };
}

/** Every option that says what to make for this game. */
export function optionsFor(game: GameKind): OptionTable {
  const own = { ...GAMES[game].options, ...printOptionsFor(game) };
  return offeredIn("make", { ...MAKE_OPTIONS, ...LIST_OPTIONS, ...PUZZLE_OPTIONS, ...own });
}

/** The same for any game. */
export function optionsOfMake(): OptionTable {
  return Object.assign({}, ...GAME_KINDS.map(optionsFor), ...GAME_KINDS.map(printOptionsFor));
}

/** The part of `make --help` that an option stands in, if it is one of a single game, of a page or of a book. */
export function sectionOf(key: string): GameKind | "page" | "book" | undefined {
  if (key in BOOK_OPTIONS || key in BOARD_OPTIONS) return "book";
  const games = GAME_KINDS.filter((game) => key in optionsFor(game));
  if (games.length === 1) return games[0];
  const row = optionsOfMake()[key];
  return key in PAGE_OPTIONS && row?.tier !== "main" ? "page" : undefined;
}

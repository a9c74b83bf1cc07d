// The options and formats of `make`, for each game.
import { PUZZLE_OPTIONS } from "../engine/definition.ts";
import { documentsOf } from "../games/documents.ts";
import { GAME_KINDS, GAME_OPTION, type GameKind, GAMES } from "../games/index.ts";
import { LIST_OPTIONS } from "../lists/built-in.ts";
import { offeredIn, oneOf, type OptionTable } from "../options.ts";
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

export const FORMATS = Object.keys(ENDINGS) as Format[];

const OTHER_ENDINGS: Readonly<Record<string, Format>> = { ".htm": "html", ".jsonl": "json", ".text": "text" };

/** The format that a file's ending implies, if any. */
export function formatOfFile(name: string): Format | undefined {
  const ending = /\.[a-z]+$/.exec(lower(name))?.[0] ?? "";
  return FORMATS.find((format) => ENDINGS[format] === ending) ?? OTHER_ENDINGS[ending];
}

/** The first is the game's default. */
export function formatsOf(game: GameKind): readonly Format[] {
  return [...(documentsOf(game)?.formats ?? []), "code", "html", "scorm"];
}

export function hasPages(game: GameKind): boolean {
  return documentsOf(game) !== undefined;
}

export const MAKE_OPTIONS = { for: GAME_OPTION, format: oneOf(FORMATS) };

/** Every option that says what to make for this game. */
export function optionsFor(game: GameKind): OptionTable {
  const own = { ...GAMES[game].options, ...documentsOf(game)?.options };
  return offeredIn("make", { ...MAKE_OPTIONS, ...LIST_OPTIONS, ...PUZZLE_OPTIONS, ...own });
}

/** The same for any game. */
export function optionsOfMake(): OptionTable {
  return Object.assign({}, ...GAME_KINDS.map(optionsFor), ...GAME_KINDS.map((game) => documentsOf(game)?.options));
}

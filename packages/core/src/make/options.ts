import { PUZZLE_OPTIONS } from "../engine/definition.ts";
import { GAME_KINDS, GAME_OPTION, type GameKind, GAMES } from "../games/index.ts";
import { type Format, FORMATS, PRINT_OPTIONS } from "../games/salad/print/options.ts";
import { LIST_OPTIONS } from "../lists/options.ts";
import { offeredIn, oneOf, type OptionTable, wholeNumber } from "../options.ts";

const MAX_COUNT = 10_000;

export const MAKE_OPTIONS = {
  for: GAME_OPTION,
  format: oneOf(FORMATS),
  count: wholeNumber(1, MAX_COUNT, { tier: "main" }),
};

/** The options that only this game takes in `make`. */
export function onlyFor(game: GameKind): OptionTable {
  return { ...GAMES[game].options, ...(game === "salad" && { count: MAKE_OPTIONS.count, ...PRINT_OPTIONS }) };
}

/** The first is the game's default. */
export const FORMATS_OF: Readonly<Record<GameKind, readonly Format[]>> = { hangman: ["code", "html"], salad: FORMATS };

/** Every option that says what to make, for any game. */
export function optionsOfMake(): OptionTable {
  return offeredIn("make", Object.assign({}, MAKE_OPTIONS, LIST_OPTIONS, PUZZLE_OPTIONS, ...GAME_KINDS.map(onlyFor)));
}

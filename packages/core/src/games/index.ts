import type { GameDefinition } from "../engine/definition.ts";
import type { GameTypes } from "../engine/game.ts";
import type { MessagesOf, Wording } from "../locales/wording.ts";
import { oneOf, type OptionRow } from "../options.ts";
import { hangman } from "./hangman/definition.ts";
import { salad } from "./salad/definition.ts";
// The one list of games.

export const GAMES = { hangman, salad };

export type GameKind = keyof typeof GAMES;

export type TypesOf<Kind extends GameKind> =
  (typeof GAMES)[Kind] extends GameDefinition<infer Of extends GameTypes> ? Of : never;

/** The types of whichever game is being played. */
export interface AnyGame extends GameTypes {
  readonly kind: GameKind;
  readonly shared: TypesOf<GameKind>["shared"];
  readonly failure: TypesOf<GameKind>["failure"];
}

export const GAME_KINDS = Object.keys(GAMES) as GameKind[];

export const ALL_GAMES: readonly GameDefinition<AnyGame>[] = Object.values(GAMES);

export function gameOf(kind: GameKind): GameDefinition<AnyGame> {
  return GAMES[kind];
}

/** Each game's catalogue under its kind, to stand among a front end's others. */
export const GAME_MESSAGES = Object.fromEntries(ALL_GAMES.map(({ kind, messages }) => [kind, messages])) as {
  readonly [Kind in GameKind]: (typeof GAMES)[Kind]["messages"];
};

/** The sentences for every game's failures. */
export function errorsOfGames(messages: MessagesOf<typeof GAME_MESSAGES>): Wording<AnyGame["failure"]> {
  return Object.assign({}, ...GAME_KINDS.map((kind) => messages[kind].errors));
}

/** Names a game. Its choices are labelled by the games' own titles. */
export const GAME_OPTION: OptionRow<GameKind, GameKind, never> = oneOf(GAME_KINDS);

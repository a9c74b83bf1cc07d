import * as Effect from "effect/Effect";
import type { Game, Parts } from "../game.ts";
import type { Result, Round } from "./round.ts";

/** Where rounds are kept. Nothing here fails: a game goes on when it can't be saved. */
export interface Keeper {
  save(round: Round<Parts>): Effect.Effect<void>;
  /** Swaps the save for a result. False if it was not scored, as a daily puzzle is only once. */
  finish(round: Round<Parts>, result: Result): Effect.Effect<boolean>;
  /** False for a daily puzzle that has its result already. */
  wouldScore(round: Round<Parts>): Effect.Effect<boolean>;
  discard(round: Round<Parts>): Effect.Effect<void>;
  /** The newest unfinished round with this key. */
  find<Of extends Parts>(game: Game<Of>, key: string): Effect.Effect<Round<Of> | undefined>;
}

/** For rounds that leave no trace. */
export const keepNothing: Keeper = {
  save: () => Effect.void,
  finish: () => Effect.succeed(true),
  wouldScore: () => Effect.succeed(true),
  discard: () => Effect.void,
  find: () => Effect.undefined,
};

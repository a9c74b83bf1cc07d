import * as Effect from "effect/Effect";
import type { Game, Parts } from "../game.ts";
import { type BadOption, OptionClash, parseWhole, type TypedOptions } from "../options.ts";
import { tidy } from "../words/letters.ts";

const MAX_TIME_LIMIT_SECONDS = 24 * 60 * 60;

/** The terms on which any game is played. */
export interface Terms {
  readonly seed?: string | undefined;
  readonly daily?: boolean | undefined;
  readonly timeLimitMs?: number | undefined;
}

export type OnProgress = (progress: { readonly placed: number; readonly total: number }) => void;

/** A list and its checked options, ready to give one puzzle after another. */
export interface Dealer<Of extends Parts, Failure> {
  readonly game: Game<Of>;
  readonly terms: Terms;
  /** Plain data that tells this list from others. Each list has one scored daily puzzle. */
  readonly words: unknown;
  /** Plain data that tells these options from others, so that a save is continued only under the same. */
  readonly settings: unknown;
  /** Present for a built-in list: its name, and the options that give this dealer again. */
  readonly builtIn?: { readonly list: string; readonly options: TypedOptions } | undefined;
  /** The same seed and turn, counted from 0, give the same puzzle. */
  readonly deal: (seed: string, turn: number, onProgress?: OnProgress) => Effect.Effect<Of["puzzle"], Failure>;
}

export const parseTerms = Effect.fnUntraced(function* (
  options: TypedOptions,
): Effect.fn.Return<Terms, BadOption | OptionClash> {
  const seconds = yield* parseWhole("time-limit", options["time-limit"], 1, MAX_TIME_LIMIT_SECONDS);
  const seed = tidy(options.seed ?? "") || undefined;
  if (options.daily && seed) return yield* new OptionClash({ option: "daily", other: "seed" });
  return { seed, daily: options.daily || undefined, timeLimitMs: seconds && seconds * 1000 };
});

/** Deals from one dealer after the other, and then from the first again. */
export function inTurn<Of extends Parts, Failure>(dealers: readonly Dealer<Of, Failure>[]): Dealer<Of, Failure> {
  return {
    ...dealers[0]!,
    deal: (seed, turn) => dealers[turn % dealers.length]!.deal(seed, Math.floor(turn / dealers.length)),
  };
}

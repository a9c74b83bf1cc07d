import type { TypedOptions } from "../options.ts";
import type { Game, GameTypes, Level, Outcome } from "./game.ts";

/** Where a round came from, so that it can be found again and the series go on. */
export interface Origin {
  /** A fingerprint of the list, the options and, for a daily puzzle, the day. */
  readonly key: string;
  readonly seed: string;
  readonly turn: number;
  /** The name of the built-in list, if it is one. */
  readonly list?: string;
  /** What was asked of the built-in list. A save holds no list of the user's own, so such a series can't go on. */
  readonly options?: TypedOptions;
  /** `words` is a fingerprint of the list alone. */
  readonly daily?: { readonly day: string; readonly words: string };
}

/** A puzzle, its accepted moves and a clock. This is what a save holds; everything else is derived by replay. */
export interface Round<Of extends GameTypes> {
  readonly game: Of["kind"];
  /** Sorts by the time of the round's start. */
  readonly id: string;
  readonly origin: Origin;
  readonly puzzle: Of["puzzle"];
  readonly timeLimitMs?: number;
  readonly elapsedMs: number;
  readonly stopped?: "gaveUp" | "timeUp";
  readonly moves: readonly Of["move"][];
}

/** A finished round, as the scores record it. */
export interface Result {
  readonly game: string;
  readonly won: boolean;
  readonly level: Level;
  readonly score: number;
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  readonly elapsedMs: number;
  readonly misses: number;
  readonly hints: number;
  /** The day whose daily puzzle this was. */
  readonly day?: string;
}

const LEVEL_FACTOR: Readonly<Record<Level, number>> = { easy: 1, normal: 2, hard: 3 };

export const HINT_COST = 100;

export function replay<Of extends GameTypes>(game: Game<Of>, round: Round<Of>): Of["state"] {
  return round.moves.reduce<Of["state"]>((state, move) => game.apply(state, move), game.start(round.puzzle));
}

/** A page deals its games as it loads. One that nobody has turned to is no progress. */
export function isUntouched({ moves, elapsedMs }: Round<GameTypes>): boolean {
  return moves.length === 0 && elapsedMs === 0;
}

export function outcomeOf<Of extends GameTypes>(game: Game<Of>, round: Round<Of>, state: Of["state"]): Outcome {
  return round.stopped ? "lost" : game.outcome(state);
}

/** A win scores 1000, less 50 a miss, 100 a hint and 1 a second, but at least 50, times 1, 2 or 3 for the level. */
export function resultOf(round: Round<GameTypes>, won: boolean, at: number): Result {
  const { game, puzzle, elapsedMs, moves, origin } = round;
  const misses = moves.filter(({ type }) => type === "miss").length;
  const hints = moves.filter(({ type }) => type === "hint").length;
  const points = Math.max(50, 1000 - 50 * misses - HINT_COST * hints - Math.floor(elapsedMs / 1000));
  const score = won ? points * LEVEL_FACTOR[puzzle.level] : 0;
  return {
    game,
    won,
    level: puzzle.level,
    score,
    at,
    elapsedMs,
    misses,
    hints,
    ...(origin.daily && { day: origin.daily.day }),
  };
}

import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import type { Language } from "../locales/language.ts";
import { dayOf } from "../services/time.ts";
import type { GameRules, GameTypes, Level, Outcome, StoredGame } from "./game.ts";
import type * as stored from "./schema.ts";

/** Where a round came from, so that it can be found again and the series go on. */
export type Origin = typeof stored.origin.Type;

/** A puzzle, its accepted moves and a clock. This is what a save holds; everything else is derived by replay. */
export type Round<Of extends GameTypes> = typeof stored.round.Type & {
  readonly game: Of["kind"];
  readonly puzzle: Of["puzzle"];
  readonly set?: typeof stored.set.Type & { readonly ahead: readonly Of["puzzle"][] };
  readonly moves: readonly Of["move"][];
};

/** A finished round, as the scores record it. */
export type Result = typeof stored.result.Type;

/** A round as the store has it. Of one that ended long ago, only the result is left. */
export interface Latest<Of extends GameTypes> {
  readonly round: Round<Of>;
  readonly result?: Result | undefined;
}

/** Where rounds are kept. Nothing here fails: a game goes on when it can't be saved. */
export interface Rounds {
  /** The round to continue: one with this key, or asked for in the same way. For a daily puzzle, the day's one try. */
  find<Of extends GameTypes>(
    source: { readonly game: StoredGame<Of>; readonly language?: Language },
    origin: Origin,
  ): Effect.Effect<Round<Of> | undefined>;
  /** The last round with this key that was finished, where that is still kept. Of a set, only its last word counts. */
  lastFinished<Of extends GameTypes>(game: StoredGame<Of>, origin: Origin): Effect.Effect<Round<Of> | undefined>;
  /** What has become of a round, in any window. */
  latest<Of extends GameTypes>(round: Round<Of>): Effect.Effect<Latest<Of> | undefined>;
  /** When the newest save was started, or 0. */
  lastStart(): Effect.Effect<number>;
  /** False for a daily puzzle that has its result already. */
  wouldScore(round: Round<GameTypes>): Effect.Effect<boolean>;
  /** Whether the player has ever finished a round of this game, and so needs no introduction to it. */
  hasFinished(kind: string): Effect.Effect<boolean>;
  /** In no particular order. */
  results(): Effect.Effect<readonly Result[]>;
  /** False if it could not be stored. */
  save(round: Round<GameTypes>): Effect.Effect<boolean>;
  /** Swaps the save for its result, if it has one to count. False if that could not be stored. */
  finish(round: Round<GameTypes>, result: Result | undefined): Effect.Effect<boolean>;
  discard(round: Round<GameTypes>): Effect.Effect<void>;
}

export class RoundStore extends Context.Service<RoundStore, Rounds>()("wordnook/RoundStore") {}

/** For rounds that leave no trace. */
export const UNSAVED: Rounds = {
  find: () => Effect.undefined,
  lastFinished: () => Effect.undefined,
  hasFinished: () => Effect.succeed(false),
  results: () => Effect.succeed([]),
  latest: () => Effect.undefined,
  lastStart: () => Effect.succeed(0),
  wouldScore: () => Effect.succeed(true),
  save: () => Effect.succeed(true),
  finish: () => Effect.succeed(true),
  discard: () => Effect.void,
};

const LEVEL_FACTOR: Readonly<Record<Level, number>> = { easy: 1, normal: 2, hard: 3 };

export const HINT_COST = 100;

/** A daily puzzle that was begun on its day is still in time for so long after midnight. */
export const DAILY_GRACE_MS = 60 * 60 * 1000;

export function replay<Of extends GameTypes>(game: GameRules<Of>, round: Round<Of>): Of["state"] {
  return round.moves.reduce<Of["state"]>((state, move) => game.apply(state, move), game.start(round.puzzle));
}

/** A page deals its games as it loads. One that nobody has turned to is no progress. */
export function isUntouched(round: Round<GameTypes>): boolean {
  return !hasMoves(round) && round.elapsedMs === 0;
}

/** In this round, or in an earlier one of its set. */
export function hasMoves({ moves, set }: Round<GameTypes>): boolean {
  return moves.length > 0 || (set !== undefined && set.before.total > 0);
}

/** Whether this round uses up the day's one try: by a move, by giving up, or by a countdown that has started. */
export function isTried(round: Round<GameTypes>): boolean {
  return hasMoves(round) || round.stopped !== undefined || (round.timeLimitMs !== undefined && round.elapsedMs > 0);
}

/** The one rule for verdict, score, teams and card: a round in which hints revealed most of the words is not won. */
export function outcomeOf<Of extends GameTypes>(game: GameRules<Of>, round: Round<Of>, state: Of["state"]): Outcome {
  const outcome = round.stopped ? "lost" : game.outcome(state);
  if (outcome !== "won") return outcome;
  const words = game.words(state, round.moves);
  return words.filter(({ isSolved }) => isSolved).length * 2 >= words.length ? "won" : "lost";
}

/** Whether two copies of a round have the same puzzle and have been played alike, whatever their clocks say. */
export function isSamePlay(one: Round<GameTypes>, other: Round<GameTypes>): boolean {
  const playOf = ({ id, moves, stopped }: Round<GameTypes>): string => JSON.stringify([id, moves, stopped]);
  return playOf(one) === playOf(other);
}

/** Decides which copy of a round goes on when this window and another have both played it. */
export function mergeRounds<Of extends GameTypes>(game: GameRules<Of>, own: Round<Of>, stored: Round<Of>): Round<Of> {
  const withLongerTime = (round: Round<Of>): Round<Of> => ({
    ...round,
    elapsedMs: Math.max(own.elapsedMs, stored.elapsedMs),
  });
  if (isSamePlay(own, stored)) return withLongerTime(stored);
  const isFinishedThere = outcomeOf(game, stored, replay(game, stored)) !== "playing";
  if (isFinishedThere) return stored;
  if (own.moves.length > stored.moves.length) return withLongerTime(own);
  // The time that passed here while the game was played there is not charged, except to a countdown.
  return stored.timeLimitMs ? withLongerTime(stored) : stored;
}

/** A win scores 1000, less 50 a miss, 100 a hint and 1 a second, but at least 50, times 1, 2 or 3 for the level. */
export function resultOf<Of extends GameTypes>(
  game: GameRules<Of>,
  round: Round<Of>,
  won: boolean,
  at: number,
): Result {
  const { puzzle, elapsedMs, moves, origin } = round;
  const misses = moves.filter(({ type }) => type === "miss").length;
  const hints = moves.filter(({ type }) => type === "hint").length;
  const points = Math.max(50, 1000 - 50 * misses - HINT_COST * hints - Math.floor(elapsedMs / 1000));
  const day = origin.daily?.day;
  const score = won ? points * LEVEL_FACTOR[puzzle.level] : 0;
  const title = puzzle.title ?? origin.listTitle;
  return {
    game: game.kind,
    won,
    level: puzzle.level,
    score,
    at,
    elapsedMs,
    misses,
    hints,
    ...(day && { day }),
    ...(day && day < dayOf(at - DAILY_GRACE_MS) && { late: true }),
    ...(title && { puzzle: title }),
    ...game.describe?.(puzzle),
  };
}

import * as Effect from "effect/Effect";
import type { Game, Parts } from "../game.ts";
import { Time, type WallClock } from "../ports.ts";
import { fingerprint, freshSeed, Rng } from "../rng.ts";
import type { Dealer, OnProgress } from "./dealer.ts";
import { type Keeper, keepNothing } from "./keeper.ts";
import type { Origin, Round } from "./round.ts";
import { Session } from "./session.ts";
import { dayNumber, uniqueName } from "./time.ts";

export interface Starting<Of extends Parts> {
  /** The round before, for "play again". If it is unfinished, its save is dropped. */
  readonly after?: Session<Of> | undefined;
  /** Continue a save with the same list and options, if there is one. A daily puzzle always does. */
  readonly resume?: boolean | undefined;
  readonly onProgress?: OnProgress | undefined;
}

/** Deals a round and saves it. Its clock stands until the front end has drawn it and calls `resume`. */
export const startSession = Effect.fnUntraced(function* <Of extends Parts, Failure>(
  dealer: Dealer<Of, Failure>,
  keeper: Keeper,
  { after, resume, onProgress }: Starting<Of> = {},
): Effect.fn.Return<Session<Of>, Failure, Rng | Time> {
  const { game, terms } = dealer;
  const origin = yield* nextOrigin(dealer, after?.round.origin);
  if (after) yield* after.pause();
  const saved = resume || origin.daily ? yield* keeper.find(game, origin.key) : undefined;
  if (saved) return yield* resumeSession(game, saved, keeper);

  const puzzle = yield* dealer.deal(origin.seed, origin.turn, onProgress);
  if (after && !after.isOver) yield* keeper.discard(after.round);
  const id = uniqueName(yield* Time, yield* Rng);
  const limit = terms.timeLimitMs === undefined ? {} : { timeLimitMs: terms.timeLimitMs };
  return yield* resumeSession(game, { game: game.kind, id, origin, puzzle, ...limit, elapsedMs: 0, moves: [] }, keeper);
});

export const resumeSession = Effect.fnUntraced(function* <Of extends Parts>(
  game: Game<Of>,
  round: Round<Of>,
  keeper: Keeper,
): Effect.fn.Return<Session<Of>, never, Time> {
  const session = new Session(game, round, yield* Time, keeper, yield* keeper.wouldScore(round));
  yield* session.save();
  return session;
});

/** A round outside any series, which is neither saved nor recorded. */
export function loneSession<Of extends Parts>(game: Game<Of>, puzzle: Of["puzzle"], clock: WallClock): Session<Of> {
  const origin = { key: "", seed: "", turn: 0 };
  return new Session(game, { game: game.kind, id: "", origin, puzzle, elapsedMs: 0, moves: [] }, clock, keepNothing);
}

const nextOrigin = Effect.fnUntraced(function* <Of extends Parts>(
  { game, terms, words, settings, builtIn }: Dealer<Of, unknown>,
  previous: Origin | undefined,
): Effect.fn.Return<Origin, never, Rng | Time> {
  const clock = yield* Time;
  const day = terms.daily ? clock.dayOf(clock.now()) : undefined;
  const listed = fingerprint(JSON.stringify(words));
  const source = { key: fingerprint(JSON.stringify([game.kind, listed, settings, terms, day])), ...builtIn };
  // The days are the turns of one long series, so the daily Hangman too repeats nothing until the list is used up.
  if (day) return { ...source, seed: "daily", turn: dayNumber(day), daily: { day, words: listed } };
  if (previous?.key === source.key) return { ...source, seed: previous.seed, turn: previous.turn + 1 };
  return { ...source, seed: terms.seed ?? freshSeed(yield* Rng), turn: 0 };
});

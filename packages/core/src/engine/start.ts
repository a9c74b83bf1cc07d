import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { fingerprint, freshSeed, Rng } from "../services/rng.ts";
import { dayNumber, today, uniqueName } from "../services/time.ts";
import type { OnProgress, PuzzleSource } from "./definition.ts";
import type { Game, GameTypes } from "./game.ts";
import type { Origin, Round } from "./round.ts";
import { type RoundStore, Session, UNSAVED } from "./session.ts";

export interface Starting<Of extends GameTypes> {
  /** The round before, for "play again". If it is unfinished, its save is dropped. */
  readonly after?: Session<Of> | undefined;
  /** Continue a save with the same list and options, if there is one. A daily puzzle always does. */
  readonly resume?: boolean | undefined;
  readonly onProgress?: OnProgress | undefined;
}

/** Deals a round and saves it. Its clock stands until the front end has drawn it and calls `resume`. */
export const startSession = Effect.fnUntraced(function* <Of extends GameTypes>(
  source: PuzzleSource<Of>,
  rounds: RoundStore,
  { after, resume, onProgress }: Starting<Of> = {},
): Effect.fn.Return<Session<Of>, Of["failure"], Rng> {
  const { game, playOptions } = source;
  const origin = yield* nextOrigin(source, after?.round.origin);
  if (after) yield* after.pause();
  const saved = resume || origin.daily ? yield* rounds.find(game, origin.key) : undefined;
  if (saved) return yield* resumeSession(game, saved, rounds);

  const puzzle = yield* source.deal(origin.seed, origin.turn, onProgress);
  if (after && !after.isOver) yield* rounds.discard(after.round);
  const id = uniqueName(yield* Clock.currentTimeMillis, yield* Rng);
  const limit = playOptions.timeLimitMs === undefined ? {} : { timeLimitMs: playOptions.timeLimitMs };
  return yield* resumeSession(game, { game: game.kind, id, origin, puzzle, ...limit, elapsedMs: 0, moves: [] }, rounds);
});

export const resumeSession = Effect.fnUntraced(function* <Of extends GameTypes>(
  game: Game<Of>,
  round: Round<Of>,
  rounds: RoundStore,
): Effect.fn.Return<Session<Of>> {
  const session = new Session(game, round, yield* Clock.Clock, rounds, yield* rounds.wouldScore(round));
  yield* session.save();
  return session;
});

/** A round outside any series, which is neither saved nor recorded. */
export function loneSession<Of extends GameTypes>(
  game: Game<Of>,
  puzzle: Of["puzzle"],
  clock: Clock.Clock,
): Session<Of> {
  const origin = { key: "", seed: "", turn: 0 };
  return new Session(game, { game: game.kind, id: "", origin, puzzle, elapsedMs: 0, moves: [] }, clock, UNSAVED);
}

const nextOrigin = Effect.fnUntraced(function* <Of extends GameTypes>(
  { game, playOptions, words, settings, builtIn }: PuzzleSource<Of>,
  previous: Origin | undefined,
): Effect.fn.Return<Origin, never, Rng> {
  const day = playOptions.daily ? yield* today : undefined;
  const listed = fingerprint(JSON.stringify(words));
  const source = { key: fingerprint(JSON.stringify([game.kind, listed, settings, playOptions, day])), ...builtIn };
  // The days are the turns of one long series, so the daily Hangman too repeats nothing until the list is used up.
  if (day) return { ...source, seed: "daily", turn: dayNumber(day), daily: { day, words: listed } };
  if (previous?.key === source.key) return { ...source, seed: previous.seed, turn: previous.turn + 1 };
  return { ...source, seed: playOptions.seed ?? freshSeed(yield* Rng), turn: 0 };
});

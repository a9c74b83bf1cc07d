import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { fingerprint, freshSeed, Rng } from "../services/rng.ts";
import { dayNumber, today, uniqueName } from "../services/time.ts";
import type { OnProgress, PuzzleSource } from "./definition.ts";
import type { GameTypes } from "./game.ts";
import { isTried, type Origin, type Round, RoundStore, UNSAVED } from "./round.ts";
import { resumeSession, Session } from "./session.ts";
import { dealSet, nextInSet } from "./set.ts";

export interface Starting<Of extends GameTypes> {
  /** The round before, for "play again". Its save is dropped. After the day's daily puzzle comes an unscored replay. */
  readonly after?: Session<Of> | undefined;
  /** Continue a save with the same list and options, if there is one. A daily puzzle always does. */
  readonly resume?: boolean | undefined;
  /** Tells equal games on one page apart, counted from 0. They share a daily puzzle, which has only one try. */
  readonly slot?: number | undefined;
  readonly onProgress?: OnProgress | undefined;
}

/** Continues a round, or deals one and saves it. Its clock stands until the front end has drawn it and calls `resume`. */
export const startSession = Effect.fnUntraced(function* <Of extends GameTypes>(
  source: PuzzleSource<Of>,
  { after, resume, slot, onProgress }: Starting<Of> = {},
): Effect.fn.Return<Session<Of>, Of["failure"], Rng | RoundStore> {
  const rounds = yield* RoundStore;
  const next = after && (yield* nextRound(after));
  if (next) return next;
  const { game, playOptions } = source;
  const origin = yield* nextOrigin(source, after?.round.origin, slot);
  const seen = after?.round;
  const isReplay = origin.daily && seen?.origin.daily?.day === origin.daily.day && (after?.isOver || !after?.isScored);
  if (after) yield* after.pause();

  const saved = !isReplay && (resume || origin.daily) ? yield* rounds.find(source, origin) : undefined;
  if (saved && (isTried(saved) || saved.origin.key === origin.key)) return yield* resumeSession(game, saved);

  const puzzle = yield* source.deal(origin.seed, origin.turn, onProgress);
  const set =
    source.rounds && (yield* dealSet(source.rounds, (turns) => source.deal(origin.seed, origin.turn + turns)));
  const clock = yield* Clock.Clock;
  // Saves sort by their ids, which must go on rising after the clock was set back.
  const startedAt = Math.max(clock.currentTimeMillisUnsafe(), (yield* rounds.lastStart()) + 1);
  const { timeLimitMs } = playOptions;
  const round: Round<Of> = {
    game: game.kind,
    id: uniqueName(startedAt, yield* Rng),
    origin,
    puzzle,
    ...(set && { set }),
    ...(timeLimitMs && { timeLimitMs }),
    // A look at the daily puzzle under other options stays on the clock.
    elapsedMs: saved && !timeLimitMs ? saved.elapsedMs : 0,
    moves: [],
  };
  if (isReplay) return new Session(game, round, clock, UNSAVED, false);
  const session = yield* resumeSession(game, round);
  // A finished round has a save only while its result waits for room in the store.
  for (const old of [!after?.isOver && seen, saved]) if (old) yield* discardUnlessPlayedOn(old);
  return session;
});

/** The round of a set that follows a finished one, or that another window has reached. It needs no source. */
export const nextRound = Effect.fnUntraced(function* <Of extends GameTypes>(
  after: Session<Of>,
): Effect.fn.Return<Session<Of> | undefined, never, RoundStore> {
  let session: Session<Of> | undefined;
  for (let next = nextInSet(after); next; next = nextInSet(session)) session = yield* resumeSession(after.game, next);
  return session;
});

const discardUnlessPlayedOn = Effect.fnUntraced(function* (
  round: Round<GameTypes>,
): Effect.fn.Return<void, never, RoundStore> {
  const rounds = yield* RoundStore;
  const stored = yield* rounds.latest(round);
  if (!stored || stored.round.moves.length <= round.moves.length) yield* rounds.discard(round);
});

export { loneSession } from "./session.ts";

const nextOrigin = Effect.fnUntraced(function* <Of extends GameTypes>(
  { game, playOptions, words, settings, builtIn, isShared, reading }: PuzzleSource<Of>,
  previous: Origin | undefined,
  slot = 0,
): Effect.fn.Return<Origin, never, Rng> {
  const day = playOptions.daily ? yield* today : undefined;
  const listed = fingerprint(JSON.stringify(words));
  const asked = [game.kind, listed, settings, playOptions, day, ...(slot > 0 && !day ? [slot] : [])];
  const source = { key: fingerprint(JSON.stringify(asked)), ...builtIn, ...(isShared && { isShared }) };
  if (day) {
    const own = reading && !builtIn && { entries: fingerprint(JSON.stringify(reading.entries)) };
    // The days are the turns of one long series, so the daily Hangman too repeats nothing until the list is used up.
    return { ...source, seed: "daily", turn: dayNumber(day), daily: { day, words: listed, ...own } };
  }
  if (previous?.key === source.key) return { ...source, seed: previous.seed, turn: previous.turn + 1 };
  return { ...source, seed: playOptions.seed ?? freshSeed(yield* Rng), turn: 0 };
});

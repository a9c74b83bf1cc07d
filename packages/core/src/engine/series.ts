// A series is a round together with where it came from and what follows it. Whichever way a player reaches a round (a
// list, the daily puzzle, a share code, a set or "Continue"), a front end draws `next` and calls `advance`.
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { BuiltInLists } from "../lists/built-in.ts";
import type { Files } from "../services/files.ts";
import { Rng, seededRandom } from "../services/rng.ts";
import { dayOf, momentOfName, today, uniqueName } from "../services/time.ts";
import { type GameDefinition, type OnProgress, prepareCode, prepareGame, type PuzzleSource } from "./definition.ts";
import type { GameTypes } from "./game.ts";
import { afterItsDay, avoidingWordsOf, dailyOrigin, firstOrigin, originAfter } from "./origin.ts";
import { DAILY_GRACE_MS, hasMoves, isTried, type Origin, type Round, RoundStore, UNSAVED } from "./round.ts";
import { resumeSession, Session } from "./session.ts";
import { dealSet, hasCard, nextInSet } from "./set.ts";

/**
 * What follows a round: the next word of its set, another puzzle, the same shared puzzle anew, the same daily puzzle
 * without a score, or nothing, since a save does not hold the user's own list.
 */
export type NextStep = "next-word" | "play-again" | "replay" | "replay-unscored" | "none";

export interface Opening {
  /**
   * Goes on with a save of the same list and options, or shows the card with which a link was last finished. A daily
   * puzzle always goes on.
   */
  readonly resume?: boolean | undefined;
  /** Tells equal games on one page apart, counted from 0. They share a daily puzzle, which has only one try. */
  readonly slot?: number | undefined;
  readonly onProgress?: OnProgress | undefined;
}

type Dealing<Of extends GameTypes, Value> = Effect.Effect<Value, Of["failure"], Rng | RoundStore>;

export class Series<Of extends GameTypes> {
  /** Its clock stands until the front end has drawn the round and calls `resume`. */
  readonly session: Session<Of>;
  readonly source: PuzzleSource<Of> | undefined;
  /** While a link is being played again, the round with whose card it was last finished. */
  readonly lastCard: Session<Of> | undefined;

  constructor(session: Session<Of>, source?: PuzzleSource<Of>, lastCard?: Session<Of>) {
    this.session = session;
    this.source = source;
    this.lastCard = lastCard;
  }

  get next(): NextStep {
    const { origin, set } = this.session.round;
    if (set?.ahead.length) return "next-word";
    if (!this.source) return "none";
    if (origin.pastDay || origin.daily?.day === this.session.today) return "replay-unscored";
    return origin.isShared && !this.source.hasMore ? "replay" : "play-again";
  }

  /** A daily puzzle that nobody began before its day ended. A front end then calls `advance` for today's. */
  get isOutdated(): boolean {
    const { round, isOver } = this.session;
    return round.origin.daily !== undefined && this.next === "play-again" && !isOver && !isTried(round);
  }

  /** Takes the next step. Called before the round is over, it drops the round, or its whole set, for a new one. */
  advance(onProgress?: OnProgress): Dealing<Of, Series<Of>> {
    return Effect.gen({ self: this }, function* () {
      const { session, source } = this;
      const inSet = nextInSet(session);
      const following = inSet
        ? yield* resumeSession(session.game, inSet)
        : source && (yield* playAgain(source, session, onProgress));
      if (!following) return this;
      const lastCard = hasCard(session) && session.round.origin.isShared ? session : this.lastCard;
      const series = new Series(following, source, lastCard);
      // Another window has played that round already, so this one joins it further on.
      const isPassed = following.isReopened && !hasCard(following) && !following.round.origin.daily;
      return isPassed ? yield* series.advance(onProgress) : series;
    });
  }

  /** The same series at a round that was kept somewhere else, such as on a learning platform. */
  at(round: Round<Of>): Effect.Effect<Series<Of>, never, RoundStore> {
    return Effect.map(
      resumeSession(this.session.game, round),
      (session) => new Series(session, this.source, this.lastCard),
    );
  }
}

/** Opens a list, a daily puzzle or a shared puzzle. A round that is newly dealt is saved at once. */
export const openSeries = Effect.fnUntraced(function* <Of extends GameTypes>(
  source: PuzzleSource<Of>,
  { resume, slot = 0, onProgress }: Opening = {},
): Effect.fn.Return<Series<Of>, Of["failure"], Rng | RoundStore> {
  const origin = yield* firstOrigin(source, slot);
  if (origin.daily)
    return new Series((yield* tryInTime(source)) ?? (yield* openDaily(source, origin, onProgress)), source);

  const saved = resume ? yield* (yield* RoundStore).find(source, origin) : undefined;
  const lastCard = resume ? yield* lastCardOf(source.game, origin) : undefined;
  if (lastCard && !(saved && hasMoves(saved))) return new Series(lastCard, source);
  const round = saved ?? (yield* dealRound(source, yield* afterLastVisit(source, origin), yield* newId, onProgress));
  return new Series(yield* resumeSession(source.game, round), source, lastCard);
});

/** Goes on with a stored round. Its list or its code is opened again, so the same follows it as by any other way in. */
export const continueSeries = Effect.fnUntraced(function* <Of extends GameTypes>(
  game: GameDefinition<Of>,
  round: Round<Of>,
): Effect.fn.Return<Series<Of>, never, Files | BuiltInLists | RoundStore> {
  const { code, options } = round.origin;
  const preparing: Effect.Effect<PuzzleSource<Of> | undefined, unknown, Files | BuiltInLists> = code
    ? prepareCode(game, code, round.origin.codeOptions ?? {})
    : options
      ? prepareGame(game, { language: round.puzzle.language, options })
      : Effect.undefined;
  // The round goes on even where its series can't, as when a mask's file is gone.
  const source = yield* Effect.orElseSucceed(preparing, () => undefined);
  const session = yield* resumeSession(game, round);
  return new Series(session, source, hasCard(session) ? undefined : yield* lastCardOf(game, round.origin));
});

const lastCardOf = Effect.fnUntraced(function* <Of extends GameTypes>(
  game: PuzzleSource<Of>["game"],
  origin: Origin,
): Effect.fn.Return<Session<Of> | undefined, never, RoundStore> {
  const finished = origin.isShared ? yield* (yield* RoundStore).lastFinished(game, origin) : undefined;
  return finished && (yield* resumeSession(game, finished));
});

/** Someone who plays one puzzle a day should meet new words too. A given seed must always deal the same puzzle. */
const afterLastVisit = Effect.fnUntraced(function* <Of extends GameTypes>(
  source: PuzzleSource<Of>,
  origin: Origin,
): Effect.fn.Return<Origin, never, RoundStore> {
  if (!source.usedAfter || source.playOptions.seed) return origin;
  const last = yield* (yield* RoundStore).lastFinished(source.game, origin);
  return last ? avoidingWordsOf(source, origin, last) : origin;
});

/** Shortly after midnight, yesterday's puzzle comes first if it was begun and can still keep the streak. */
const tryInTime = Effect.fnUntraced(function* <Of extends GameTypes>(
  source: PuzzleSource<Of>,
): Effect.fn.Return<Session<Of> | undefined, never, RoundStore> {
  const rounds = yield* RoundStore;
  const day = dayOf((yield* Clock.currentTimeMillis) - DAILY_GRACE_MS);
  if (source.playOptions.day || day === (yield* today)) return undefined;
  const saved = yield* rounds.find(source, dailyOrigin(source, day));
  return saved && isTried(saved) && (yield* rounds.wouldScore(saved))
    ? yield* resumeSession(source.game, saved)
    : undefined;
});

/** The day's one try, or a round without a score if the day has passed and no try is waiting to be finished. */
const openDaily = Effect.fnUntraced(function* <Of extends GameTypes>(
  source: PuzzleSource<Of>,
  origin: Origin,
  onProgress: OnProgress | undefined,
): Effect.fn.Return<Session<Of>, Of["failure"], Rng | RoundStore> {
  const rounds = yield* RoundStore;
  const saved = yield* rounds.find(source, origin);
  const isPast = origin.daily?.day !== (yield* today);
  if (isPast && !(saved && isTried(saved) && (yield* rounds.wouldScore(saved)))) {
    const past = afterItsDay(origin);
    const round = (yield* rounds.find(source, past)) ?? (yield* dealRound(source, past, yield* newId, onProgress));
    return yield* resumeSession(source.game, round);
  }
  if (saved && (isTried(saved) || saved.origin.key === origin.key)) return yield* resumeSession(source.game, saved);

  const dealt = yield* dealRound(source, origin, yield* newId, onProgress);
  // A look at the daily puzzle under other options stays on the clock.
  const elapsedMs = saved && !dealt.timeLimitMs ? saved.elapsedMs : 0;
  const session = yield* resumeSession(source.game, { ...dealt, elapsedMs });
  if (saved) yield* discardUnlessPlayedOn(saved);
  return session;
});

const playAgain = Effect.fnUntraced(function* <Of extends GameTypes>(
  source: PuzzleSource<Of>,
  after: Session<Of>,
  onProgress: OnProgress | undefined,
): Effect.fn.Return<Session<Of>, Of["failure"], Rng | RoundStore> {
  const seen = after.round;
  const first = yield* firstOrigin(source, seen.origin.slot ?? 0);
  yield* after.pause();
  if (first.daily) {
    const isReplay =
      first.daily.day === after.today && seen.origin.daily?.day === after.today && (after.isOver || !after.isScored);
    if (isReplay) {
      const round = yield* dealRound(source, first, yield* newId, onProgress);
      return new Session(source.game, round, yield* Clock.Clock, UNSAVED, false);
    }
    // A try that was begun waits under "Continue".
    if (!after.isOver && (seen.origin.pastDay || !isTried(seen))) yield* discardUnlessPlayedOn(seen);
    return yield* openDaily(source, first, onProgress);
  }
  // Two windows may each have recorded the end, a moment apart. Both go by the one that is stored.
  const result = after.result && ((yield* (yield* RoundStore).latest(seen))?.result ?? after.result);
  const id = result ? idAfter(seen.id, result.at) : yield* newId;
  const dealt = yield* dealRound(source, originAfter(source, first, seen), id, onProgress);
  const session = yield* resumeSession(
    source.game,
    (yield* wasDiscarded(source, dealt, seen)) ? { ...dealt, id: yield* newId } : dealt,
  );
  // Only an unfinished round is discarded. A finished one keeps its save until its result could be stored.
  if (!after.isOver) yield* discardUnlessPlayedOn(seen);
  return session;
});

/** Whether this set was begun before, but is neither going on nor finished. Its old results must not count again. */
const wasDiscarded = Effect.fnUntraced(function* <Of extends GameTypes>(
  source: PuzzleSource<Of>,
  dealt: Round<Of>,
  previous: Round<Of>,
): Effect.fn.Return<boolean, never, RoundStore> {
  const rounds = yield* RoundStore;
  if (!dealt.set || !(yield* rounds.latest(dealt))?.result || (yield* rounds.find(source, dealt.origin))) return false;
  return ((yield* rounds.lastFinished(source.game, dealt.origin)) ?? previous).id === previous.id;
});

const dealRound = Effect.fnUntraced(function* <Of extends GameTypes>(
  { game, deal, rounds, playOptions: { timeLimitMs } }: PuzzleSource<Of>,
  origin: Origin,
  id: string,
  onProgress: OnProgress | undefined,
): Effect.fn.Return<Round<Of>, Of["failure"]> {
  const puzzle = yield* deal(origin.seed, origin.turn, onProgress, origin.used);
  const set = rounds && (yield* dealSet(rounds, (turns) => deal(origin.seed, origin.turn + turns)));
  return {
    game: game.kind,
    id,
    origin,
    puzzle,
    ...(set && { set }),
    ...(timeLimitMs && { timeLimitMs }),
    elapsedMs: 0,
    moves: [],
  };
});

/** Saves sort by their ids, which must go on rising after the clock was set back. */
const newId: Effect.Effect<string, never, Rng | RoundStore> = Effect.gen(function* () {
  const lastStart = yield* (yield* RoundStore).lastStart();
  return uniqueName(Math.max(yield* Clock.currentTimeMillis, lastStart + 1), yield* Rng);
});

/** Every window derives the same id from a finished round, so "play again" in two of them starts one round. */
function idAfter(previous: string, endedAt: number): string {
  return uniqueName(Math.max(endedAt, momentOfName(previous) + 1), seededRandom(previous));
}

const discardUnlessPlayedOn = Effect.fnUntraced(function* (
  round: Round<GameTypes>,
): Effect.fn.Return<void, never, RoundStore> {
  const rounds = yield* RoundStore;
  const stored = yield* rounds.latest(round);
  if (!stored || stored.round.moves.length <= round.moves.length) yield* rounds.discard(round);
});

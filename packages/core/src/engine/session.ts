import * as Clock from "effect/Clock";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import { dayOf } from "../services/time.ts";
import type { GameRules, GameTypes, Outcome } from "./game.ts";
import {
  isSamePlay,
  mergeRounds,
  outcomeOf,
  replay,
  type Result,
  resultOf,
  type Round,
  type Rounds,
  RoundStore,
  UNSAVED,
} from "./round.ts";
import { nextInSet } from "./set.ts";

/** The round has ended, perhaps just now because its time ran out. */
export class RoundOver extends Data.TaggedError("RoundOver") {}

/** The level or the teacher allows no hints. */
export class NoHints extends Data.TaggedError("NoHints") {}

/**
 * A round being played. It runs the clock, saves every move, and records the result once. Other windows may be playing
 * the same round, so it catches up with the store before it changes anything.
 */
export class Session<Of extends GameTypes> {
  readonly game: GameRules<Of>;
  readonly #clock: Clock.Clock;
  readonly #rounds: Rounds;
  #round: Round<Of>;
  #state: Of["state"];
  /** Since when time has run that `#round` does not hold yet. Absent while the clock stands. */
  #runningSince: number | undefined;
  #result: Result | undefined;
  #isScored: boolean;
  #isReopened = false;
  #isKept = false;

  /** The clock stands until `resume` or the first move. */
  constructor(game: GameRules<Of>, round: Round<Of>, clock: Clock.Clock, rounds: Rounds, isScored = true) {
    this.game = game;
    this.#round = round;
    this.#state = replay(game, round);
    this.#clock = clock;
    this.#rounds = rounds;
    this.#isScored = isScored;
  }

  get round(): Round<Of> {
    return this.#round;
  }

  get state(): Of["state"] {
    return this.#state;
  }

  get outcome(): Outcome {
    // A result outlasts the moves that led to it.
    if (this.#result) return this.#result.won ? "won" : "lost";
    return outcomeOf(this.game, this.#round, this.#state);
  }

  get isOver(): boolean {
    return this.outcome !== "playing";
  }

  /** False where only the result is left, as after restoring an old backup. The board would then look unplayed. */
  get hasBoard(): boolean {
    return !this.#result || outcomeOf(this.game, this.#round, this.#state) !== "playing";
  }

  /** The player's calendar day, as `YYYY-MM-DD`. */
  get today(): string {
    return dayOf(this.#clock.currentTimeMillisUnsafe());
  }

  /** Present once the round is over. */
  get result(): Result | undefined {
    return this.#result;
  }

  /** False for a daily puzzle that had been played before, or whose day had passed. Its score is 0. */
  get isScored(): boolean {
    return this.#isScored;
  }

  /** The round ended earlier or in another window. Front ends then show no confetti and fire no event. */
  get isReopened(): boolean {
    return this.#isReopened;
  }

  /** False if the store did not take the last save, or the result. */
  get isKept(): boolean {
    return this.#isKept;
  }

  get canHint(): boolean {
    return !this.isOver && this.#nextHint() !== undefined;
  }

  get isRunning(): boolean {
    return this.#runningSince !== undefined;
  }

  get elapsedMs(): number {
    // The system's clock may be set back while a game is on.
    const running =
      this.#runningSince === undefined ? 0 : Math.max(0, this.#clock.currentTimeMillisUnsafe() - this.#runningSince);
    return Math.min(this.#round.elapsedMs + running, this.#round.timeLimitMs ?? Infinity);
  }

  /** Absent without a time limit. */
  get remainingMs(): number | undefined {
    return this.#round.timeLimitMs === undefined ? undefined : this.#round.timeLimitMs - this.elapsedMs;
  }

  /** What the clock on screen shows: the time played, or the countdown, which reads 0 only when time is up. */
  get shownMs(): number {
    return this.remainingMs === undefined ? this.elapsedMs : Math.ceil(this.remainingMs / 1000) * 1000;
  }

  /** Lets the clock run. Call it whenever the player has the game in front of them. */
  resume(): void {
    if (!this.isOver) this.#runningSince ??= this.#clock.currentTimeMillisUnsafe();
  }

  /** Stops the clock and saves. Call it when the player looks away or leaves. */
  pause(): Effect.Effect<void> {
    return Effect.suspend(() => {
      if (!this.isRunning) return Effect.asVoid(this.catchUp());
      this.#readClock();
      this.#runningSince = undefined;
      return this.remainingMs === 0 ? this.tick() : this.save();
    });
  }

  /** Ends the round if its time is up. Call it when the countdown is due. */
  tick(): Effect.Effect<void> {
    return Effect.suspend(() => (this.remainingMs === 0 ? this.#stop("timeUp") : Effect.void));
  }

  /** A rejected input costs nothing. */
  play(input: Of["input"]): Effect.Effect<Of["move"], Of["rejection"] | RoundOver> {
    return this.#move(() => this.game.judge(this.#state, input));
  }

  hint(): Effect.Effect<Of["move"], NoHints | RoundOver> {
    return this.#move(() => {
      const move = this.#nextHint();
      return move ? Effect.succeed(move) : Effect.fail(new NoHints());
    });
  }

  giveUp(): Effect.Effect<void> {
    return Effect.andThen(this.tick(), () => this.#stop("gaveUp"));
  }

  /** Takes over what other windows have played. True if that changed anything. */
  catchUp(): Effect.Effect<boolean> {
    return Effect.gen({ self: this }, function* () {
      const state = this.#state;
      const result = this.#result;
      yield* this.#merge();
      if (this.isOver) yield* this.#store();
      return state !== this.#state || result !== this.#result;
    });
  }

  /** Stores the round as it stands: as a save, or as a result if it is over. */
  save(): Effect.Effect<void> {
    // A round that was kept and is gone has been discarded elsewhere. Only a move brings it back.
    return Effect.flatMap(this.#merge(), (isStored) => (isStored || !this.#isKept ? this.#store() : Effect.void));
  }

  #move<Failure>(choose: () => Effect.Effect<Of["move"], Failure>): Effect.Effect<Of["move"], Failure | RoundOver> {
    return Effect.gen({ self: this }, function* () {
      yield* this.catchUp();
      this.resume();
      yield* this.tick();
      if (this.isOver) return yield* new RoundOver();
      const move = yield* choose();
      this.#state = this.game.apply(this.#state, move);
      this.#round = { ...this.#round, moves: [...this.#round.moves, move] };
      yield* this.#store();
      return move;
    });
  }

  #nextHint(): Of["move"] | undefined {
    return this.#round.puzzle.noHints ? undefined : this.game.hint(this.#state);
  }

  #stop(stopped: "gaveUp" | "timeUp"): Effect.Effect<void> {
    return Effect.flatMap(this.catchUp(), () => {
      if (this.isOver) return Effect.void;
      this.#round = { ...this.#round, stopped };
      return this.#store();
    });
  }

  /** Takes over what the store has of this round. False if it has nothing. */
  #merge(): Effect.Effect<boolean> {
    return Effect.map(this.#result ? Effect.undefined : this.#rounds.latest(this.#round), (stored) => {
      if (!stored) return false;
      this.#readClock();
      const own = this.#round;
      const wasOver = this.isOver;
      const { round, result } = stored;
      this.#round = result ? { ...round, elapsedMs: result.elapsedMs } : mergeRounds(this.game, own, round);
      if (!isSamePlay(own, this.#round)) this.#state = replay(this.game, this.#round);
      this.#isKept ||= this.#round.moves === round.moves;
      if (result) {
        this.#result = result;
        this.#isScored = true;
        this.#runningSince = undefined;
      }
      this.#isReopened ||= result !== undefined || (this.isOver && !wasOver);
      return true;
    });
  }

  #store(): Effect.Effect<void> {
    return Effect.gen({ self: this }, function* () {
      if (this.#result) return;
      this.#readClock();
      if (!this.isOver) {
        this.#isKept = yield* this.#rounds.save(this.#round);
        return;
      }
      this.#runningSince = undefined;
      const result = resultOf(this.game, this.#round, this.outcome === "won", this.#clock.currentTimeMillisUnsafe());
      // The window that ended the round may have recorded it a moment ago.
      if (!this.#isReopened) this.#isScored &&= yield* this.#rounds.wouldScore(this.#round);
      this.#result = this.#isScored ? result : { ...result, score: 0 };
      // Its successor is saved before its own save goes, so that a set survives a reload between two rounds.
      const next = nextInSet(this);
      if (next && !(yield* this.#rounds.latest(next))) yield* this.#rounds.save(next);
      this.#isKept = yield* this.#rounds.finish(this.#round, this.#isScored ? result : undefined);
    });
  }

  #readClock(): void {
    if (!this.isRunning) return;
    this.#round = { ...this.#round, elapsedMs: this.elapsedMs };
    this.#runningSince = this.#clock.currentTimeMillisUnsafe();
  }
}

/** Goes on with a round, or starts one that was just dealt, and saves it. */
export const resumeSession = Effect.fnUntraced(function* <Of extends GameTypes>(
  game: GameRules<Of>,
  round: Round<Of>,
): Effect.fn.Return<Session<Of>, never, RoundStore> {
  const rounds = yield* RoundStore;
  const isScored = !round.origin.pastDay && (yield* rounds.wouldScore(round));
  const session = new Session(game, round, yield* Clock.Clock, rounds, isScored);
  yield* session.save();
  return session;
});

/** A round outside any series, which is neither saved nor recorded. */
export function loneSession<Of extends GameTypes>(
  game: GameRules<Of>,
  puzzle: Of["puzzle"],
  clock: Clock.Clock,
): Session<Of> {
  const origin = { key: "", seed: "", turn: 0 };
  return new Session(game, { game: game.kind, id: "", origin, puzzle, elapsedMs: 0, moves: [] }, clock, UNSAVED);
}

import type * as Clock from "effect/Clock";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import type { Game, GameTypes, Outcome, StoredGame } from "./game.ts";
import { outcomeOf, replay, type Result, resultOf, type Round } from "./round.ts";

/** The round has ended, perhaps just now because its time ran out. */
export class RoundOver extends Data.TaggedError("RoundOver") {}

/** The level gives no hints. */
export class NoHints extends Data.TaggedError("NoHints") {}

/** A round being played. It runs the clock, saves every move, and records the result once. */
export class Session<Of extends GameTypes> {
  readonly game: Game<Of>;
  readonly #clock: Clock.Clock;
  readonly #rounds: RoundStore;
  #round: Round<Of>;
  #state: Of["state"];
  /** Since when time has run that `#round` does not hold yet. Absent while the clock stands. */
  #runningSince: number | undefined;
  #result: Result | undefined;
  #isScored: boolean;

  /** The clock stands until `resume` or the first move. */
  constructor(game: Game<Of>, round: Round<Of>, clock: Clock.Clock, rounds: RoundStore, isScored = true) {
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
    return outcomeOf(this.game, this.#round, this.#state);
  }

  get isOver(): boolean {
    return this.outcome !== "playing";
  }

  /** Present once the round is over. */
  get result(): Result | undefined {
    return this.#result;
  }

  /** False for a daily puzzle that had been played before. Its score is 0. */
  get isScored(): boolean {
    return this.#isScored;
  }

  get canHint(): boolean {
    return !this.isOver && this.game.hint(this.#state) !== undefined;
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
      if (!this.isRunning) return Effect.void;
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
      const move = this.game.hint(this.#state);
      return move ? Effect.succeed(move) : Effect.fail(new NoHints());
    });
  }

  giveUp(): Effect.Effect<void> {
    return Effect.andThen(this.tick(), () => this.#stop("gaveUp"));
  }

  /** Stores the round as it stands: as a save, or as a result if it is over. */
  save(): Effect.Effect<void> {
    return Effect.suspend(() => {
      if (this.#result) return Effect.void;
      this.#readClock();
      if (!this.isOver) return this.#rounds.save(this.#round);
      this.#runningSince = undefined;
      const result = resultOf(this.#round, this.outcome === "won", this.#clock.currentTimeMillisUnsafe());
      this.#result = result;
      return Effect.map(this.#rounds.finish(this.#round, result), (isScored) => {
        this.#isScored = isScored;
        if (!isScored) this.#result = { ...result, score: 0 };
      });
    });
  }

  #move<Failure>(choose: () => Effect.Effect<Of["move"], Failure>): Effect.Effect<Of["move"], Failure | RoundOver> {
    return Effect.gen({ self: this }, function* () {
      this.resume();
      yield* this.tick();
      if (this.isOver) return yield* new RoundOver();
      const move = yield* choose();
      this.#state = this.game.apply(this.#state, move);
      this.#round = { ...this.#round, moves: [...this.#round.moves, move] };
      yield* this.save();
      return move;
    });
  }

  #stop(stopped: "gaveUp" | "timeUp"): Effect.Effect<void> {
    if (this.isOver) return Effect.void;
    this.#round = { ...this.#round, stopped };
    return this.save();
  }

  #readClock(): void {
    if (!this.isRunning) return;
    this.#round = { ...this.#round, elapsedMs: this.elapsedMs };
    this.#runningSince = this.#clock.currentTimeMillisUnsafe();
  }
}

/** Where rounds are kept. Nothing here fails: a game goes on when it can't be saved. */
export interface RoundStore {
  save(round: Round<GameTypes>): Effect.Effect<void>;
  /** Swaps the save for a result. False if it was not scored, as a daily puzzle is only once. */
  finish(round: Round<GameTypes>, result: Result): Effect.Effect<boolean>;
  /** False for a daily puzzle that has its result already. */
  wouldScore(round: Round<GameTypes>): Effect.Effect<boolean>;
  discard(round: Round<GameTypes>): Effect.Effect<void>;
  /** The newest unfinished round with this key. */
  find<Of extends GameTypes>(game: StoredGame<Of>, key: string): Effect.Effect<Round<Of> | undefined>;
}

/** For rounds that leave no trace. */
export const UNSAVED: RoundStore = {
  save: () => Effect.void,
  finish: () => Effect.succeed(true),
  wouldScore: () => Effect.succeed(true),
  discard: () => Effect.void,
  find: () => Effect.undefined,
};

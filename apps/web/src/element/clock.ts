import type { GameTypes, Series } from "@wordnook/core/engine";
import * as Effect from "effect/Effect";
import { Presence } from "./presence.ts";
import type { Run } from "./setup.ts";

/** How often a daily puzzle whose clock stands looks at the date. */
const DATE_CHECK_MS = 30_000;

/** What the clock needs of the controller. */
interface Timed {
  readonly series: Series<GameTypes> | undefined;
  readonly isLoading: boolean;
  /** The round or its clock may have changed. */
  refresh(): void;
  follow(): void;
  newGame(): void;
}

/** Keeps an element's round in step with the world: with the player's attention, other windows and the date. */
export class RoundClock {
  readonly presence: Presence;
  readonly #host: HTMLElement;
  readonly #game: Timed;
  readonly #run: Run;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: HTMLElement, game: Timed, run: Run) {
    this.#host = host;
    this.#game = game;
    this.#run = run;
    this.presence = new Presence(host, {
      onChange: () => this.update(),
      onComingOrGoing: () => this.#onComingOrGoing(),
      onElsewhere: () => this.#catchUp(),
      onLanguage: () => game.follow(),
    });
  }

  /** Runs or stops the clock. A countdown, once started, runs on, or looking away would buy time to think. */
  update(): void {
    clearTimeout(this.#timer);
    const { presence } = this;
    const { series, isLoading } = this.#game;
    if (!series) return;
    const { session } = series;
    const isInPlay = !isLoading && !session.isOver && this.#host.isConnected;
    if (isInPlay && series.isOutdated) return this.#game.newGame();
    const isWatched =
      session.remainingMs === undefined
        ? presence.isSeen && presence.isEngaged
        : session.isRunning || presence.isPuzzleSeen;
    const runs = isInPlay && isWatched;
    if (runs) session.resume();
    if (runs || (isInPlay && session.round.origin.daily)) {
      this.#timer = setTimeout(() => this.update(), runs ? 1000 - (session.elapsedMs % 1000) : DATE_CHECK_MS);
    }
    this.#run(Effect.map(runs ? session.tick() : session.pause(), () => this.#game.refresh()));
  }

  #catchUp(): void {
    const { series, isLoading } = this.#game;
    if (series && !isLoading) this.#run(Effect.map(series.session.catchUp(), () => this.update()));
  }

  #onComingOrGoing(): void {
    const { series, isLoading } = this.#game;
    if (!series || isLoading) return;
    const { session, next } = series;
    // A countdown runs on in a hidden tab, which may be about to close.
    if (document.hidden && session.isRunning) this.#run(session.save());
    this.#catchUp();
    // Yesterday's result gives way to today's puzzle only now, and not at midnight under the player's finger.
    if (session.isOver && session.round.origin.daily && next === "play-again" && !document.hidden) this.#game.newGame();
  }
}

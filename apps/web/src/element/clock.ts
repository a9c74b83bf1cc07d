import type { GameTypes, Session } from "@wordnook/core/engine";
import { today } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { Presence } from "./presence.ts";
import type { Run } from "./setup.ts";

/** What the clock needs of the controller. */
interface Timed {
  readonly session: Session<GameTypes> | undefined;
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
    const { session, isLoading } = this.#game;
    if (!session) return;
    const isWatched =
      session.remainingMs === undefined
        ? presence.isSeen && presence.isEngaged
        : session.isRunning || presence.isPuzzleSeen;
    const runs = isWatched && !isLoading && !session.isOver && this.#host.isConnected;
    if (runs) {
      session.resume();
      this.#timer = setTimeout(() => this.update(), 1000 - (session.elapsedMs % 1000));
    }
    this.#run(Effect.map(runs ? session.tick() : session.pause(), () => this.#game.refresh()));
  }

  #catchUp(): void {
    const { session, isLoading } = this.#game;
    if (session && !isLoading) this.#run(Effect.map(session.catchUp(), () => this.update()));
  }

  #onComingOrGoing(): void {
    const { session, isLoading } = this.#game;
    if (!session || isLoading) return;
    // A countdown runs on in a hidden tab, which may be about to close.
    if (document.hidden && session.isRunning) this.#run(session.save());
    this.#catchUp();
    // A page that was left open overnight moves on to the new daily puzzle, unless the old one is in play.
    const { origin, moves } = session.round;
    if (!origin.daily || document.hidden || (moves.length > 0 && !session.isOver)) return;
    this.#run(Effect.map(today, (day) => day === origin.daily?.day || this.#game.newGame()));
  }
}

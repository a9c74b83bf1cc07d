import { type GameTypes, isFinished, type Session, tallyOf } from "@wordnook/core/engine";
import type { LitElement } from "lit";
import type { GameEventMap } from "./published.ts";

/** Fires an element's events, each to every listener before the next. */
export class GameEvents {
  readonly #host: LitElement;
  readonly #waiting: Event[] = [];

  constructor(host: LitElement) {
    this.#host = host;
  }

  /** Draws first, so that a listener finds on screen what it is told of. Both may cause further events, which wait. */
  fire<Type extends keyof GameEventMap>(type: Type, detail: GameEventMap[Type]["detail"]): void {
    const [host, waiting] = [this.#host, this.#waiting];
    if (waiting.push(new CustomEvent(type, { detail, bubbles: true, composed: true })) > 1) return;
    try {
      for (const event of waiting) {
        host.requestUpdate();
        host["performUpdate"]();
        host.dispatchEvent(event);
      }
    } finally {
      waiting.length = 0;
    }
  }

  /** Tells of the end of a round, and of its set, unless that is no news. */
  fireEnd(session: Session<GameTypes>): void {
    const { result, round, isReopened } = session;
    if (!result || isReopened) return;
    this.fire("game-end", { won: result.won, score: result.score, elapsedMs: result.elapsedMs });
    if (!round.set || !isFinished(session)) return;
    const { solved, hints, misses, elapsedMs } = tallyOf(session);
    this.fire("set-end", { rounds: round.set.length, solved, hints, misses, elapsedMs });
  }
}

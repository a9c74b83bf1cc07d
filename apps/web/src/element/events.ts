import { type GameTypes, isFinished, type Session, tallyOf } from "@wordnook/core/engine";
import type { GameEventMap } from "./published.ts";

/** Fires an element's events, each to every listener before the next. */
export class GameEvents {
  readonly #target: EventTarget;
  readonly #drawNow: () => void;
  readonly #waiting: Event[] = [];

  constructor(target: EventTarget, drawNow: () => void) {
    this.#target = target;
    this.#drawNow = drawNow;
  }

  /** Draws first, so that a listener finds on screen what it is told of. Both may cause further events, which wait. */
  fire<Type extends keyof GameEventMap>(type: Type, detail: GameEventMap[Type]["detail"]): void {
    this.#waiting.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    if (this.#waiting.length > 1) return;
    try {
      for (const event of this.#waiting) {
        this.#drawNow();
        this.#target.dispatchEvent(event);
      }
    } finally {
      this.#waiting.length = 0;
    }
  }

  /** Tells of the end of a round, and of its set, unless the round had ended before it was opened here. */
  fireEnd(session: Session<GameTypes>): void {
    const { result, round, isReopened } = session;
    if (!result || isReopened) return;
    this.fire("game-end", { won: result.won, score: result.score, elapsedMs: result.elapsedMs });
    if (!round.set || !isFinished(session)) return;
    const { solved, hints, misses, elapsedMs } = tallyOf(session);
    this.fire("set-end", { rounds: round.set.length, solved, hints, misses, elapsedMs });
  }
}

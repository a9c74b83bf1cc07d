import { type Card, createEmptyCard, fsrs, Rating } from "ts-fsrs";
import type { Review } from "../progress/formats.ts";

/** What the reviews so far say about one capital. */
export interface Memory {
  readonly card: Card;
  readonly firstSeen: number;
  /** The last answer was right. */
  readonly isKnown: boolean;
}

// One short step: a missed capital comes back after ten minutes, and a known one after days.
const scheduler = fsrs({ enable_fuzz: false, learning_steps: ["10m"], relearning_steps: ["10m"] });

export function afterReview(memory: Memory | undefined, { known, at }: Review): Memory {
  const before = memory?.card ?? createEmptyCard<Card>(new Date(at));
  // The scheduler refuses a review from before the last one, which a clock set back would give it.
  const moment = new Date(Math.max(at, before.last_review?.getTime() ?? 0));
  const { card } = scheduler.next(before, moment, known ? Rating.Good : Rating.Again);
  return { card, firstSeen: memory?.firstSeen ?? at, isKnown: known };
}

export function dueAt({ card }: Memory): number {
  return card.due.getTime();
}

/** Lower is weaker: about the number of days for which the capital will be remembered. */
export function strengthOf({ card, isKnown }: Memory): number {
  return isKnown ? card.stability : -1 / card.stability;
}

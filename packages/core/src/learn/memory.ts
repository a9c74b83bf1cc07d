// What the stored reviews say about each question. No schedule is stored, so every old review counts under today's rules.
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { fsrs, type FSRSState, Rating } from "ts-fsrs";
import type { Archive } from "../progress/archive.ts";
import type { Review } from "../progress/formats.ts";
import { loadReviews } from "../progress/records.ts";
import { dayNumber, dayOf } from "../services/time.ts";

export type State = "new" | "learning" | "known";

/** Days are the learner's own, counted from 1970. */
export interface Memory {
  readonly model: FSRSState;
  readonly firstDay: number;
  readonly lastDay: number;
  readonly lastAt: number;
  /** On how many days it was asked. */
  readonly askedDays: number;
  /** The last answer was wrong. */
  readonly isMissed: boolean;
  /** The day of the last miss. */
  readonly missedOn: number | undefined;
  /** The first day since the last miss on which the right answer was typed. */
  readonly rightOn: number | undefined;
  /** It was typed right on another day too. */
  readonly isKnown: boolean;
}

/** By the `code` of their reviews. */
export type Memories = Map<string, Memory>;

export interface TopicCounts {
  readonly known: number;
  readonly learning: number;
  readonly due: number;
}

/** What `scores` tells of learning. */
export interface Learning {
  readonly answers: number;
  readonly capitals: TopicCounts;
  /** The capitals in reverse. */
  readonly countries: TopicCounts;
  /** All the learner's own lists, in both directions. */
  readonly entries: TopicCounts;
}

const RETRY_MS = 10 * 60 * 1000;
/** Two devices' clocks may differ by this much before one of them is taken to be wrong. */
const CLOCK_TOLERANCE_MS = 12 * 60 * 60 * 1000;

// Only its model of memory is used: its scheduler counts days in UTC, and takes ten times as long.
const algorithm = fsrs({ enable_fuzz: false });

export const loadMemories = Effect.fnUntraced(function* (): Effect.fn.Return<Memories, never, Archive> {
  return replay(yield* loadReviews(), yield* Clock.currentTimeMillis);
});

export const loadLearning = Effect.fnUntraced(function* (): Effect.fn.Return<Learning, never, Archive> {
  const reviews = yield* loadReviews();
  const now = yield* Clock.currentTimeMillis;
  const memories = [...replay(reviews, now)];
  const countsOf = (codes: RegExp): TopicCounts => {
    const met = memories.flatMap(([code, memory]) => (codes.test(code) ? memory : []));
    const known = met.filter(({ isKnown }) => isKnown).length;
    return { known, learning: met.length - known, due: met.filter((memory) => dueAt(memory, now) <= now).length };
  };
  return {
    answers: reviews.length,
    capitals: countsOf(/^[A-Z]{2}$/),
    countries: countsOf(/^[A-Z]{2}:reverse$/),
    entries: countsOf(/^entry:/),
  };
});

/** Reviews that a fast clock dated in the future are replayed first, or they would always be the last word. */
function replay(reviews: readonly Review[], now: number): Memories {
  const memories: Memories = new Map();
  for (const review of reviews) if (isInFuture(review.at, now)) remember(memories, review);
  for (const review of reviews) if (!isInFuture(review.at, now)) remember(memories, review);
  return memories;
}

function isInFuture(moment: number, now: number): boolean {
  return moment > now + CLOCK_TOLERANCE_MS;
}

/** A right answer that was picked from choices moves the schedule on by less, and makes nothing known. */
export function remember(memories: Memories, { code, known, chosen, at }: Review): void {
  const before = memories.get(code);
  const day = localDay(at);
  const daysSince = Math.max(0, day - (before?.lastDay ?? day));
  const rating = !known ? Rating.Again : chosen ? Rating.Hard : Rating.Good;
  const isTypedRight = known && !chosen;
  const rightOn = known ? (before?.rightOn ?? (isTypedRight ? day : undefined)) : undefined;
  memories.set(code, {
    model: algorithm.next_state(before?.model ?? null, daysSince, rating),
    firstDay: before?.firstDay ?? day,
    lastDay: day,
    lastAt: at,
    askedDays: before ? before.askedDays + Math.sign(daysSince) : 1,
    isMissed: !known,
    missedOn: known ? before?.missedOn : day,
    rightOn,
    isKnown: (known && Boolean(before?.isKnown)) || (isTypedRight && rightOn !== day),
  });
}

export function stateOf(memory: Memory | undefined): State {
  if (!memory) return "new";
  return memory.isKnown ? "known" : "learning";
}

/**
 * A miss comes back after minutes, and all else is due from the first moment of its day. What was last answered under
 * a fast clock is due at once, since nobody knows how long ago that really was.
 */
export function dueAt({ lastAt, isMissed, model }: Memory, now: number): number {
  if (isInFuture(lastAt, now)) return startOfDay(now, 0);
  return isMissed ? lastAt + RETRY_MS : startOfDay(lastAt, algorithm.next_interval(model.stability, 0));
}

export function localDay(moment: number): number {
  return dayNumber(dayOf(moment));
}

export function startOfDay(moment: number, daysLater: number): number {
  const date = new Date(moment);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + daysLater).getTime();
}

// What the stored reviews say about each question. Nothing else is stored, so every old review counts under today's rules.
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
  /** The day of the last miss. */
  readonly missedOn: number | undefined;
  /** On how many days it was answered right since the last miss. */
  readonly rightDays: number;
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
const DAYS_TO_KNOW = 2;

// Only its model of memory is used: its scheduler counts days in UTC, and takes ten times as long.
const algorithm = fsrs({ enable_fuzz: false });

export function loadMemories(): Effect.Effect<Memories, never, Archive> {
  return Effect.map(loadReviews(), replay);
}

export const loadLearning = Effect.fnUntraced(function* (): Effect.fn.Return<Learning, never, Archive> {
  const reviews = yield* loadReviews();
  const memories = [...replay(reviews)];
  const now = yield* Clock.currentTimeMillis;
  const tallyOf = (codes: RegExp): TopicCounts =>
    tally(
      memories.flatMap(([code, memory]) => (codes.test(code) ? memory : [])),
      now,
    );
  return {
    answers: reviews.length,
    capitals: tallyOf(/^[A-Z]{2}$/),
    countries: tallyOf(/^[A-Z]{2}:reverse$/),
    entries: tallyOf(/^entry:/),
  };
});

function replay(reviews: readonly Review[]): Memories {
  const memories: Memories = new Map();
  for (const review of reviews) remember(memories, review);
  return memories;
}

export function remember(memories: Memories, { code, known, at }: Review): void {
  const before = memories.get(code);
  // A clock that was set back must not make time run backwards.
  const lastAt = Math.max(at, before?.lastAt ?? 0);
  const day = localDay(lastAt);
  const daysSince = day - (before?.lastDay ?? day);
  const rightDays = before?.rightDays ?? 0;
  memories.set(code, {
    model: algorithm.next_state(before?.model ?? null, Math.max(0, daysSince), known ? Rating.Good : Rating.Again),
    firstDay: before?.firstDay ?? day,
    lastDay: day,
    lastAt,
    missedOn: known ? before?.missedOn : day,
    rightDays: known ? rightDays + Number(rightDays === 0 || daysSince > 0) : 0,
  });
}

export function stateOf(memory: Memory | undefined): State {
  if (!memory) return "new";
  return memory.rightDays >= DAYS_TO_KNOW ? "known" : "learning";
}

/** Whether the last answer was wrong. */
export function isMissed({ rightDays }: Memory): boolean {
  return rightDays === 0;
}

/** A miss comes back after minutes. All else is due from the first moment of its day. */
export function dueAt(memory: Memory): number {
  if (isMissed(memory)) return memory.lastAt + RETRY_MS;
  return startOfDay(memory.lastAt, algorithm.next_interval(memory.model.stability, 0));
}

export function tally(memories: readonly Memory[], now: number): TopicCounts {
  const known = memories.filter((memory) => stateOf(memory) === "known").length;
  return { known, learning: memories.length - known, due: memories.filter((memory) => dueAt(memory) <= now).length };
}

export function localDay(moment: number): number {
  return dayNumber(dayOf(moment));
}

export function startOfDay(moment: number, daysLater: number): number {
  const date = new Date(moment);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + daysLater).getTime();
}

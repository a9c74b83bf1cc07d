import type { WallClock } from "../ports.ts";
import { freshSeed, type Random } from "../rng.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** A duration as `m:ss`, or `h:mm:ss` from an hour on. */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return hours > 0
    ? `${hours}:${twoDigits(minutes)}:${twoDigits(seconds % 60)}`
    : `${minutes}:${twoDigits(seconds % 60)}`;
}

function twoDigits(number: number): string {
  return String(number).padStart(2, "0");
}

/** Days since 1970 of a `YYYY-MM-DD`, so that days can be counted whatever the clocks do in spring. */
export function dayNumber(day: string): number {
  return Math.round(Date.parse(day) / DAY_MS);
}

/** A clock whose days change at midnight in the time zone of the machine. Front ends pass `Date.now`. */
export function localClock(now: () => number): WallClock {
  const dayOf = (moment: number): string => {
    const date = new Date(moment);
    return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
  };
  return { now, dayOf };
}

/** A name that no other process will pick, and that sorts by time. */
export function uniqueName(clock: WallClock, random: Random): string {
  return `${Math.floor(clock.now()).toString(36).padStart(9, "0")}-${freshSeed(random)}`;
}

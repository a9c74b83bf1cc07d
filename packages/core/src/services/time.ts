import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { freshSeed, type Random } from "./rng.ts";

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

/** The player's own calendar day at a moment, as `YYYY-MM-DD`. */
export function dayOf(moment: number): string {
  const date = new Date(moment);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

export const today: Effect.Effect<string> = Effect.map(Clock.currentTimeMillis, dayOf);

/** A name that no other process will pick, and that sorts by time. */
export function uniqueName(moment: number, random: Random): string {
  return `${Math.floor(moment).toString(36).padStart(9, "0")}-${freshSeed(random)}`;
}

/** When a `uniqueName` was made, or 0 for any other name. */
export function momentOfName(name: string): number {
  return /^\d\w{8}-/.test(name) ? Number.parseInt(name, 36) : 0;
}

/** The seven days before this one, latest first. */
export function weekBefore(day: string): string[] {
  return Array.from({ length: 7 }, (_, back) =>
    new Date((dayNumber(day) - back - 1) * DAY_MS).toISOString().slice(0, 10),
  );
}

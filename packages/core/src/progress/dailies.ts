// What a menu or a card says of the daily puzzles. It needs no schemas, and reads no further back than the streak.
import * as Effect from "effect/Effect";
import { streakOfDays } from "../engine/ending.ts";
import type { Result } from "../engine/round.ts";
import { dayNumber, today } from "../services/time.ts";
import { Archive } from "./archive.ts";
import { readResult } from "./record.ts";

export interface DailyStatus {
  /** Present once today's puzzle is finished, on any list. */
  readonly result: Result | undefined;
  /** Days in a row on which the puzzle was won, up to today or yesterday. */
  readonly streak: number;
}

export const loadDaily = Effect.fnUntraced(function* (game: string): Effect.fn.Return<DailyStatus, never, Archive> {
  const archive = yield* Archive;
  const lastDay = yield* today;
  const results: Result[] = [];
  let earliest = dayNumber(lastDay);
  for (const name of yield* archive.names("results", `daily_${game}_`)) {
    const day = name.split("_")[2] ?? "";
    if (day > lastDay) continue;
    if (dayNumber(day) < earliest - 1) break;
    earliest = dayNumber(day);
    results.push({ ...readResult(yield* archive.orElse(archive.store.read("results", name), "")), game, day });
  }
  return { result: results.findLast(({ day }) => day === lastDay), streak: streakOfDays(results, lastDay) };
});

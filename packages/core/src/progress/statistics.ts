import * as Effect from "effect/Effect";
import { GAME_KINDS, type GameKind } from "../kinds.ts";
import { type Level, LEVELS } from "../options.ts";
import { Time } from "../ports.ts";
import type { Result } from "../round/round.ts";
import { dayNumber } from "../round/time.ts";
import type { Archive } from "./archive.ts";
import { loadResults } from "./records.ts";

const HIGH_SCORES = 5;

export interface Tally {
  readonly played: number;
  readonly won: number;
  /** Wins in a row, up to the last game. */
  readonly streak: number;
  readonly bestStreak: number;
}

export interface LevelStatistics extends Tally {
  readonly level: Level;
  readonly bestTimeMs: number | null;
  /** Best first. */
  readonly highScores: readonly { readonly score: number; readonly elapsedMs: number; readonly day: string }[];
}

export interface GameStatistics extends Tally {
  readonly game: GameKind;
  /** Days in a row on which the daily puzzle was won, up to today or yesterday. */
  readonly dailyStreak: number;
  /** The levels that have been played. */
  readonly levels: readonly LevelStatistics[];
}

/** What `scores --json` prints. */
export interface Statistics extends Tally {
  readonly games: readonly GameStatistics[];
}

export const loadStatistics = Effect.fnUntraced(function* (
  archive: Archive,
): Effect.fn.Return<Statistics, never, Time> {
  const { dayOf, now } = yield* Time;
  const results = yield* loadResults(archive);
  const games = GAME_KINDS.map((game) => {
    const own = results.filter((result) => result.game === game);
    const levels = LEVELS.map((level) =>
      levelStatistics(
        level,
        own.filter((result) => result.level === level),
        dayOf,
      ),
    );
    const dailyStreak = streakOfDays(own, dayOf(now()));
    return { game, ...tally(own), dailyStreak, levels: levels.filter(({ played }) => played > 0) };
  });
  return { ...tally(results), games };
});

/** Reads only the game's daily results. */
export const loadDailyStreak = Effect.fnUntraced(function* (
  archive: Archive,
  game: GameKind,
): Effect.fn.Return<number, never, Time> {
  const { dayOf, now } = yield* Time;
  return streakOfDays(yield* loadResults(archive, `daily_${game}_`), dayOf(now()));
});

/** The result of a daily puzzle that was finished today, on any list. */
export const todaysResult = Effect.fnUntraced(function* (
  archive: Archive,
  game: GameKind,
): Effect.fn.Return<Result | undefined, never, Time> {
  const { dayOf, now } = yield* Time;
  return (yield* loadResults(archive, `daily_${game}_${dayOf(now())}`))[0];
});

function tally(results: readonly Result[]): Tally {
  let [streak, bestStreak] = [0, 0];
  for (const { won } of results) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { played: results.length, won: results.filter(({ won }) => won).length, streak, bestStreak };
}

function levelStatistics(level: Level, results: readonly Result[], dayOf: (moment: number) => string): LevelStatistics {
  // A result without a date was salvaged from a damaged record: it counts as a game, but sets no record.
  const wins = results.filter(({ won, at }) => won && at > 0);
  const best = wins.toSorted((first, second) => second.score - first.score || first.elapsedMs - second.elapsedMs);
  return {
    level,
    ...tally(results),
    bestTimeMs: wins.length === 0 ? null : wins.reduce((least, { elapsedMs }) => Math.min(least, elapsedMs), Infinity),
    highScores: best.slice(0, HIGH_SCORES).map(({ score, elapsedMs, at }) => ({ score, elapsedMs, day: dayOf(at) })),
  };
}

function streakOfDays(results: readonly Result[], today: string): number {
  const won = new Set(results.flatMap((result) => (result.won && result.day ? dayNumber(result.day) : [])));
  // The streak stands while today's puzzle is still to be played.
  const last = dayNumber(today) - (results.some(({ day }) => day === today) ? 0 : 1);
  let streak = 0;
  while (won.has(last - streak)) streak++;
  return streak;
}

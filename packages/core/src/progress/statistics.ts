import * as Effect from "effect/Effect";
import { placesWon, streakOfDays } from "../engine/ending.ts";
import { type Level, LEVELS } from "../engine/game.ts";
import type { Result } from "../engine/round.ts";
import { dayOf, today } from "../services/time.ts";
import type { Archive } from "./archive.ts";
import { loadResults } from "./records.ts";

const HIGH_SCORES = 5;

export interface WinCounts {
  readonly played: number;
  readonly won: number;
  /** Wins in a row, up to the last game. */
  readonly streak: number;
  readonly bestStreak: number;
}

export interface HighScore {
  readonly score: number;
  readonly elapsedMs: number;
  readonly day: string;
  /** Hangman's answer, or the title or list of a word search. Older results have none. */
  readonly puzzle?: string;
}

export interface LevelStatistics extends WinCounts {
  readonly level: Level;
  readonly bestTimeMs: number | null;
  /** Best first. */
  readonly highScores: readonly HighScore[];
}

export interface GameStatistics<Kind extends string> extends WinCounts {
  readonly game: Kind;
  /** Days in a row on which the daily puzzle was won, up to today or yesterday. */
  readonly dailyStreak: number;
  /** The levels that have been played. */
  readonly levels: readonly LevelStatistics[];
}

/** What `scores --json` prints. */
export interface Statistics<Kind extends string> extends WinCounts {
  readonly games: readonly GameStatistics<Kind>[];
  /** The ISO codes of the states whose capitals were won in Hangman. */
  readonly capitalsWon: readonly string[];
}

export const loadStatistics = Effect.fnUntraced(function* <Kind extends string>(
  kinds: readonly Kind[],
): Effect.fn.Return<Statistics<Kind>, never, Archive> {
  const results = yield* loadResults();
  const day = yield* today;
  const games = kinds.map((game) => {
    const own = results.filter((result) => result.game === game);
    const levels = LEVELS.map((level) =>
      levelStatistics(
        level,
        own.filter((result) => result.level === level),
      ),
    );
    const dailyStreak = streakOfDays(own, day);
    return { game, ...winCounts(own), dailyStreak, levels: levels.filter(({ played }) => played > 0) };
  });
  return { ...winCounts(results), games, capitalsWon: placesWon(results) };
});

function winCounts(results: readonly Result[]): WinCounts {
  let streak = 0;
  let bestStreak = 0;
  for (const { won } of results) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { played: results.length, won: results.filter(({ won }) => won).length, streak, bestStreak };
}

function levelStatistics(level: Level, results: readonly Result[]): LevelStatistics {
  // A result without a date was salvaged from a damaged record: it counts as a game, but sets no record.
  const wins = results.filter(({ won, at }) => won && at > 0);
  const best = wins.toSorted((first, second) => second.score - first.score || first.elapsedMs - second.elapsedMs);
  return {
    level,
    ...winCounts(results),
    bestTimeMs: wins.length === 0 ? null : wins.reduce((least, { elapsedMs }) => Math.min(least, elapsedMs), Infinity),
    highScores: best
      .slice(0, HIGH_SCORES)
      .map(({ score, elapsedMs, at, puzzle }) => ({ score, elapsedMs, day: dayOf(at), ...(puzzle && { puzzle }) })),
  };
}

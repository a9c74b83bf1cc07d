// A game's statistics as lines, for the full screen and for `wordnook scores`.
import { CAPITAL_COUNT } from "@wordnook/core/engine";
import type { GameKind } from "@wordnook/core/games";
import type { GameStatistics, LevelStatistics } from "@wordnook/core/progress";
import { clockText } from "@wordnook/core/services";
import type { Messages } from "../messages/index.ts";
import { asTable, padStart, widest } from "../terminal/columns.ts";
import type { StyledLine } from "../terminal/lines.ts";
import { ACCENT } from "../terminal/style.ts";

export function totalsOf(game: GameStatistics<GameKind>, { progress }: Messages): [label: string, count: string][] {
  const names = ["played", "won", "streak", "bestStreak", "dailyStreak"] as const;
  return names.map((name) => [progress[name], String(game[name])]);
}

export function sayCapitalsWon(codes: readonly string[], { common }: Messages): string {
  return common.records.capitals(codes.length, CAPITAL_COUNT);
}

/** A level's counts, and under them its high scores, each with its day and its puzzle. */
export function levelLines(statistics: LevelStatistics, { common, progress, cli }: Messages): StyledLine[] {
  const { level, played, won, bestTimeMs, highScores } = statistics;
  const counts = [
    cli.labelled(progress.played, String(played)),
    cli.labelled(progress.won, String(won)),
    ...(bestTimeMs === null ? [] : [cli.labelled(progress.bestTime, clockText(bestTimeMs))]),
  ];
  const pointsWidth = widest(highScores.map(({ score }) => common.points(score)));
  const table = asTable(
    highScores.map(({ score, elapsedMs, day, puzzle = "" }, rank) => [
      `  ${rank + 1}.`,
      padStart(common.points(score), pointsWidth),
      clockText(elapsedMs),
      day,
      puzzle,
    ]),
  );
  return [
    [{ text: common.levels[level], style: ACCENT }, { text: ` · ${counts.join(" · ")}` }],
    ...table.map((text) => [{ text }]),
  ];
}

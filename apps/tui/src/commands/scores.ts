import type { Messages } from "@wordnook/core/messages/catalogue";
import { type GameStatistics, loadStatistics } from "@wordnook/core/progress/statistics";
import { clockText } from "@wordnook/core/round/time";
import * as Effect from "effect/Effect";
import type { App, Services } from "../app.ts";
import type { Options } from "../arguments/table.ts";
import { asTable } from "../columns.ts";
import type { Failure } from "../explain.ts";
import { print } from "../system/output.ts";

export const scores = Effect.fnUntraced(function* (
  { archive, messages }: App,
  options: Options,
): Effect.fn.Return<void, Failure, Services> {
  // A folder that can't be read is an error here, not a history of no games.
  yield* archive.store.names("results");
  const statistics = yield* loadStatistics(archive);
  if (options.json) return yield* print([JSON.stringify(statistics)]);
  if (statistics.played === 0) return yield* print([messages.progress.noScores]);
  const played = statistics.games.filter((game) => game.played > 0);
  yield* print(played.flatMap((game) => ["", ...gameLines(game, messages)]).slice(1));
});

function gameLines(game: GameStatistics, { common, progress, cli }: Messages): string[] {
  const counts = (["played", "won", "streak", "bestStreak", "dailyStreak"] as const).map((count) => [
    progress[count],
    String(game[count]),
  ]);
  const levels = game.levels.flatMap(({ level, played, won, bestTimeMs, highScores }) => [
    "",
    [
      common.levels[level],
      cli.labelled(progress.played, String(played)),
      cli.labelled(progress.won, String(won)),
      ...(bestTimeMs === null ? [] : [cli.labelled(progress.bestTime, clockText(bestTimeMs))]),
    ].join(" · "),
    ...asTable(
      highScores.map(({ score, elapsedMs, day }, rank) => [
        `  ${rank + 1}.`,
        common.points(score),
        clockText(elapsedMs),
        day,
      ]),
    ),
  ]);
  return [common.games[game.game], ...[...asTable(counts), ...levels].map((line) => line && `  ${line}`)];
}

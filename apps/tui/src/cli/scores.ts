import { GAME_KINDS, type GameKind } from "@wordnook/core/games";
import { loadLearning, sayLearning } from "@wordnook/core/learn";
import type { TypedOptions } from "@wordnook/core/options";
import { Archive, type GameStatistics, loadStatistics } from "@wordnook/core/progress";
import { clockText } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import type { Failure } from "../failures.ts";
import type { Messages } from "../messages/index.ts";
import type { Services } from "../platform/layer.ts";
import { print } from "../platform/output.ts";
import { asTable } from "../terminal/columns.ts";

export const scores = Effect.fnUntraced(function* (
  { messages }: App,
  options: TypedOptions,
): Effect.fn.Return<void, Failure, Services> {
  // A folder that can't be read is an error here, not a history of no games.
  yield* (yield* Archive).store.names("results");
  const statistics = yield* loadStatistics(GAME_KINDS);
  const learning = yield* loadLearning();
  if (options.json) return yield* print([JSON.stringify({ ...statistics, learning })]);
  const sections = statistics.games.filter(({ played }) => played > 0).map((game) => gameLines(game, messages));
  const learnt = asTable(sayLearning(learning, messages.learn));
  if (learnt.length > 0) sections.push([messages.learn.heading, ...learnt.map((line) => `  ${line}`)]);
  yield* print(
    sections.length > 0 ? sections.flatMap((lines) => ["", ...lines]).slice(1) : [messages.progress.noScores],
  );
});

function gameLines(game: GameStatistics<GameKind>, messages: Messages): string[] {
  const { common, progress, cli } = messages;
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
  return [messages[game.game].title, ...[...asTable(counts), ...levels].map((line) => line && `  ${line}`)];
}

import { GAME_KINDS, type GameKind } from "@wordnook/core/games";
import { loadLearning, sayLearning } from "@wordnook/core/learn";
import type { TypedOptions } from "@wordnook/core/options";
import { Archive, type GameStatistics, loadStatistics } from "@wordnook/core/progress";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import type { Failure } from "../failures.ts";
import type { Messages } from "../messages/index.ts";
import type { Services } from "../platform/layer.ts";
import { print } from "../platform/output.ts";
import { levelLines, sayCapitalsWon, totalsOf } from "../screens/score-table.ts";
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
  if (statistics.capitalsWon.length > 0) sections.push([sayCapitalsWon(statistics.capitalsWon, messages)]);
  const learnt = asTable(sayLearning(learning, messages.learn));
  if (learnt.length > 0) sections.push([messages.learn.heading, ...learnt.map((line) => `  ${line}`)]);
  yield* print(
    sections.length > 0 ? sections.flatMap((lines) => ["", ...lines]).slice(1) : [messages.progress.noScores],
  );
});

function gameLines(game: GameStatistics<GameKind>, messages: Messages): string[] {
  const levels = game.levels.flatMap((level) => [
    "",
    ...levelLines(level, messages).map((line) => line.map(({ text }) => text).join("")),
  ]);
  return [
    messages[game.game].title,
    ...[...asTable(totalsOf(game, messages)), ...levels].map((line) => line && `  ${line}`),
  ];
}

import { GAME_KINDS, type GameKind } from "@wordnook/core/games";
import { type GameStatistics, type LevelStatistics, loadStatistics } from "@wordnook/core/progress";
import { clockText } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { Messages } from "../messages/index.ts";
import { padEnd } from "../terminal/columns.ts";
import { nameOf } from "../terminal/input.ts";
import { beside, centre, centreEach, flow, type Line, paragraph, rowsOf, stack, widest } from "../terminal/lines.ts";
import { ACCENT, CHOSEN, QUIET, STRONG } from "../terminal/style.ts";
import { keyHelp } from "./page.ts";
import { Scroller } from "./scrolling.ts";
import type { Stage } from "./stage.ts";

const CARD_WIDTH = 23;
const CARD_GAP = 4;
const STEPS: Readonly<Record<string, number>> = { left: -1, "S-tab": -1, right: 1, tab: 1 };

/** One game at a time: its totals, and a card for each level that has been played. */
export const showScores = Effect.fnUntraced(function* (stage: Stage): Effect.fn.Return<void> {
  const { archive, messages } = stage.app;
  const { progress, screens } = messages;
  const { games } = yield* loadStatistics(archive, GAME_KINDS);
  const scroller = new Scroller(messages);
  const firstPlayed = games.findIndex(({ played }) => played > 0);

  for (let current = Math.max(0, firstPlayed); ;) {
    const tabs = games.map(({ game }, index): Line => {
      const text = index === current ? `[ ${messages[game].title} ]` : `  ${messages[game].title}  `;
      return [{ text, style: index === current ? CHOSEN : STRONG, press: { type: "pick", index } }];
    });
    const input = yield* stage.show({
      title: progress.scores,
      keys: [{ keys: "←→", action: screens.otherGame }, keyHelp("escape", screens.menu, messages)],
      body: ({ width, height }) => {
        const head = [[], ...centreEach(flow(tabs, width, 2), width), []];
        const lines = [...head, ...scroller.view(gameLines(games[current]!, messages, width), height - head.length)];
        return Array.from({ length: height }, (_, y) => lines[y] ?? []);
      },
    });
    const name = nameOf(input) ?? "";
    if (name === "escape" || name === "enter") return;
    current = input.type === "pick" ? input.index : (current + (STEPS[name] ?? 0) + games.length) % games.length;
    scroller.handle(input);
  }
});

function gameLines(game: GameStatistics<GameKind>, messages: Messages, width: number): Line[] {
  const { progress } = messages;
  if (game.played === 0) return [[], ...paragraph(progress.noScores, width)];
  const totals = (["played", "won", "streak", "bestStreak", "dailyStreak"] as const).map((name) => {
    const column = [[{ text: String(game[name]), style: ACCENT }], [{ text: progress[name] }]];
    return centreEach(column, widest(column));
  });
  const cards = game.levels.map((level) => card(level, messages));
  const rows = [totals, cards].flatMap((blocks) => rowsOf(blocks, width, CARD_GAP, widest));
  return stack(
    rows.map((row) => centre(beside(row, CARD_GAP), width)),
    Infinity,
  );
}

function card({ level, played, won, bestTimeMs, highScores }: LevelStatistics, { common, progress }: Messages): Line[] {
  const row = (label: string, value: string): Line => [
    { text: padEnd(label, CARD_WIDTH - value.length) },
    { text: value, style: STRONG },
  ];
  const best = highScores.map(({ score, elapsedMs, day }) => [
    { text: String(score).padStart(4), style: STRONG },
    { text: clockText(elapsedMs).padStart(CARD_WIDTH - 6 - day.length) },
    { text: `  ${day}`, style: QUIET },
  ]);
  return [
    [{ text: common.levels[level], style: ACCENT }],
    [{ text: "─".repeat(CARD_WIDTH), style: QUIET }],
    row(progress.played, String(played)),
    row(progress.won, String(won)),
    row(progress.bestTime, bestTimeMs === null ? "–" : clockText(bestTimeMs)),
    ...(best.length > 0 ? [[], [{ text: progress.highScores, style: QUIET }], ...best] : []),
  ];
}

import { GAME_KINDS, type GameKind } from "@wordnook/core/games";
import { loadLearning, sayLearning } from "@wordnook/core/learn";
import { type Archive, type GameStatistics, type LevelStatistics, loadStatistics } from "@wordnook/core/progress";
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

interface Tab {
  readonly title: string;
  readonly isEmpty: boolean;
  lines(width: number): Line[];
}

/** One game at a time, with its totals and a card for each level that has been played, and then learning. */
export const showScores = Effect.fnUntraced(function* (stage: Stage): Effect.fn.Return<void, never, Archive> {
  const { messages } = stage.app;
  const { progress, screens } = messages;
  const { games } = yield* loadStatistics(GAME_KINDS);
  const learnt = sayLearning(yield* loadLearning(), messages.learn);
  const tabs: Tab[] = games.map((game) => ({
    title: messages[game.game].title,
    isEmpty: game.played === 0,
    lines: (width) => gameLines(game, messages, width),
  }));
  if (learnt.length > 0)
    tabs.push({ title: messages.learn.heading, isEmpty: false, lines: (width) => learningLines(learnt, width) });
  const scroller = new Scroller(messages);
  const firstUsed = tabs.findIndex(({ isEmpty }) => !isEmpty);

  for (let current = Math.max(0, firstUsed); ;) {
    const labels = tabs.map(({ title }, index): Line => {
      const text = index === current ? `[ ${title} ]` : `  ${title}  `;
      return [{ text, style: index === current ? CHOSEN : STRONG, press: { type: "pick", index } }];
    });
    const input = yield* stage.show({
      title: progress.scores,
      keys: [{ keys: "←→", action: screens.otherGame }, keyHelp("escape", screens.menu, messages)],
      body: ({ width, height }) => {
        const head = [[], ...centreEach(flow(labels, width, 2), width), []];
        const lines = [...head, ...scroller.view(tabs[current]!.lines(width), height - head.length)];
        return Array.from({ length: height }, (_, y) => lines[y] ?? []);
      },
    });
    const name = nameOf(input) ?? "";
    if (name === "escape" || name === "enter") return;
    current = input.type === "pick" ? input.index : (current + (STEPS[name] ?? 0) + tabs.length) % tabs.length;
    scroller.handle(input);
  }
});

function learningLines(rows: readonly (readonly [label: string, text: string])[], width: number): Line[] {
  return rows.flatMap(([label, text]) => [[], ...paragraph(label, width, ACCENT), ...paragraph(text, width)]);
}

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

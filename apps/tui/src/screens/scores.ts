import { GAME_KINDS, type GameKind } from "@wordnook/core/games";
import { loadLearning, sayLearning } from "@wordnook/core/learn";
import { type Archive, type GameStatistics, loadStatistics } from "@wordnook/core/progress";
import * as Effect from "effect/Effect";
import type { Messages } from "../messages/index.ts";
import { packed } from "../terminal/columns.ts";
import { nameOf } from "../terminal/input.ts";
import { beside, centred, flow, paragraph, shortened, type StyledLine, widest, widthOf } from "../terminal/lines.ts";
import { SCROLL_BAR_WIDTH, scrolling } from "../terminal/page.ts";
import { ACCENT, CHOSEN, STRONG } from "../terminal/style.ts";
import { wonMap } from "./map.ts";
import { keyHelp } from "./page.ts";
import { levelLines, sayCapitalsWon, totalsOf } from "./score-table.ts";
import type { Stage } from "./stage.ts";

const TOTALS_GAP = 4;
const MAP_ROWS = 14;
const STEPS: Readonly<Record<string, number>> = { left: -1, "S-tab": -1, right: 1, tab: 1 };

interface Tab {
  readonly title: string;
  readonly isEmpty: boolean;
  lines(width: number): StyledLine[];
}

/** One game at a time, with its totals and its high scores, and then learning. */
export const showScores = Effect.fnUntraced(function* (stage: Stage): Effect.fn.Return<void, never, Archive> {
  const { messages } = stage.app;
  const { progress, screens } = messages;
  const { games, capitalsWon } = yield* loadStatistics(GAME_KINDS);
  const learnt = sayLearning(yield* loadLearning(), messages.learn);
  const tabs: Tab[] = games.map((game) => ({
    title: messages[game.game].title,
    isEmpty: game.played === 0,
    lines: (width) => gameLines(game, game.game === "hangman" ? capitalsWon : [], messages, width),
  }));
  if (learnt.length > 0)
    tabs.push({ title: messages.learn.heading, isEmpty: false, lines: (width) => learningLines(learnt, width) });
  // The map takes too long to draw again for every key.
  let drawn: { readonly tab: Tab; readonly width: number; readonly lines: StyledLine[] } | undefined;
  const linesOf = (tab: Tab, width: number): StyledLine[] => {
    if (drawn?.tab !== tab || drawn.width !== width) drawn = { tab, width, lines: tab.lines(width) };
    return drawn.lines;
  };
  const firstUsed = tabs.findIndex(({ isEmpty }) => !isEmpty);

  for (let current = Math.max(0, firstUsed); ;) {
    const tab = tabs[current]!;
    const labels = tabs.map(({ title }, index): StyledLine => {
      const text = index === current ? `[ ${title} ]` : `  ${title}  `;
      return [{ text, style: index === current ? CHOSEN : STRONG, press: { type: "pick", index } }];
    });
    const input = yield* stage.show({
      title: progress.scores,
      keys: [
        { keys: "←→", action: screens.otherGame },
        { keys: "↑↓", action: screens.scroll },
        keyHelp("escape", screens.menu, messages),
      ],
      blocks: ({ width }) => [
        centred(flow(labels, width, 2)),
        { ...scrolling(linesOf(tab, width - SCROLL_BAR_WIDTH), tab), isGreedy: true },
      ],
    });
    const name = nameOf(input) ?? "";
    if (name === "escape" || name === "enter") return;
    current = input.type === "pick" ? input.index : (current + (STEPS[name] ?? 0) + tabs.length) % tabs.length;
  }
});

function learningLines(rows: readonly (readonly [label: string, text: string])[], width: number): StyledLine[] {
  return centred(rows.flatMap(([label, text]) => [[], ...paragraph(label, width, ACCENT), ...paragraph(text, width)]));
}

function gameLines(
  game: GameStatistics<GameKind>,
  capitalsWon: readonly string[],
  messages: Messages,
  width: number,
): StyledLine[] {
  if (game.played === 0) return paragraph(messages.progress.noScores, width);
  const totals = totalsOf(game, messages).map(([label, count]) =>
    centred([[{ text: count, style: ACCENT }], [{ text: label }]]),
  );
  const levels = game.levels.flatMap((level) => [[], ...levelLines(level, messages).map((line) => cut(line, width))]);
  return centred([
    ...packed(totals, width, TOTALS_GAP, widest).flatMap((row) => beside(row, TOTALS_GAP)),
    ...beside([levels], 0),
    ...(capitalsWon.length > 0
      ? [
          [],
          ...paragraph(sayCapitalsWon(capitalsWon, messages), width, STRONG),
          ...wonMap(capitalsWon, { width, height: MAP_ROWS }),
        ]
      : []),
  ]);
}

/** Shortens the last span of a line that is too wide. */
function cut(line: StyledLine, width: number): StyledLine {
  const start = line.slice(0, -1);
  const last = line.at(-1)!;
  return [...start, { ...last, text: shortened(last.text, width - widthOf(start)) }];
}

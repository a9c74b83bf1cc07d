// One round after another on the full screen. Core's `Series` decides what follows each.
import {
  dailySummary,
  type Ending,
  hasCard,
  loadEnding,
  type NextStep,
  numberInSet,
  sayEnding,
  sayRemarks,
  type Series,
  type Session,
  subjectOf,
} from "@wordnook/core/engine";
import type { AnyGame, GameKind } from "@wordnook/core/games";
import * as Effect from "effect/Effect";
import type { Failure } from "../failures.ts";
import type { Messages } from "../messages/index.ts";
import type { Services } from "../platform/layer.ts";
import type { KeyHelp } from "../terminal/page.ts";
import { ACCENT, QUIET, STRONG } from "../terminal/style.ts";
import { dailyToPlayNext, howToPlay } from "./guidance.ts";
import { keyHelp, letterHelp } from "./page.ts";
import { showResult } from "./result.ts";
import { playToEnd, type Said, type ScreenMaker } from "./round.ts";
import type { Stage } from "./stage.ts";
import { whileWaiting } from "./waiting.ts";

/** Where the player goes from a game. `unfinished` is what "Continue" then leads back to. */
export type Departure<Unfinished> =
  | { readonly to: "menu"; readonly unfinished?: Unfinished | undefined }
  | { readonly to: "daily"; readonly game: GameKind }
  | { readonly to: "shell" };

export const showSeries = Effect.fnUntraced(function* <Of extends AnyGame>(
  stage: Stage,
  first: Series<Of>,
  GameScreen: ScreenMaker<Of>,
): Effect.fn.Return<Departure<Series<Of>>, Failure, Services> {
  const { messages } = stage.app;
  const advance = (from: Series<Of>): Effect.Effect<Series<Of> | undefined, Failure, Services> =>
    whileWaiting(stage, (onProgress) => from.advance(onProgress));

  for (
    let series: Series<Of> | undefined = first.isOutdated ? yield* advance(first) : first;
    series;
    series = yield* advance(series)
  ) {
    const { session, lastCard } = series;
    const board = new GameScreen(session, messages);
    const title = titleOf(session, messages);
    const opening = session.isScored ? undefined : { text: sayRemarks(session, messages.common).join(" ") };
    yield* playToEnd(stage, session, board, { title, opening, lastCard, rules: yield* howToPlay(session, messages) });
    if (!session.isOver) return { to: "menu", unfinished: series };

    const ending = yield* loadEnding(session);
    const daily = dailyResult(session, ending, messages);
    const otherGame = dailyToPlayNext(ending);
    const keys = [
      ...(otherGame ? [letterHelp("n", messages[otherGame].today)] : []),
      ...keysAfter(series.next, daily !== undefined, messages),
    ];
    const chosen = yield* showResult(stage, session, board, {
      title,
      keys,
      daily,
      remarks: remarksOn(session, ending, messages),
    });
    if (chosen === "n" && otherGame) return { to: "daily", game: otherGame };
    if (chosen === "enter" && daily) return { to: "shell" };
    if (series.next === "none") break;
    if (chosen === "escape")
      return { to: "menu", unfinished: series.next === "next-word" ? yield* advance(series) : undefined };
  }
  return { to: "menu" };
});

function titleOf({ round, hasBoard }: Session<AnyGame>, messages: Messages): string {
  const { common } = messages;
  const { game, puzzle, set } = round;
  // Where only the result is left, the puzzle was dealt anew, and may not have the theme or level that was played.
  if (!hasBoard) return [messages[game].title, round.origin.daily && common.daily].filter(Boolean).join(" · ");
  const position = set && common.outOf(numberInSet(set), set.length);
  return [messages[game].title, position, ...subjectOf(round, common), common.levels[puzzle.level]]
    .filter(Boolean)
    .join(" · ");
}

/** After a daily puzzle Enter quits, since its result can be copied only from the normal screen in some terminals. */
function keysAfter(next: NextStep, hasDailyResult: boolean, messages: Messages): KeyHelp[] {
  const { common, screens } = messages;
  const menu = keyHelp("escape", screens.menu, messages);
  const onward = next === "next-word" ? common.nextWord : common.playAgain;
  if (hasDailyResult) {
    return [
      keyHelp("enter", screens.quitAndPrint, messages),
      menu,
      ...(next === "none" ? [] : [letterHelp("r", onward)]),
    ];
  }
  return [keyHelp("enter", next === "none" ? screens.menu : onward, messages), menu];
}

function remarksOn(session: Session<AnyGame>, ending: Ending, { common }: Messages): Said[] {
  const { result, isScored, round } = session;
  // A daily result names the points itself, and a set is judged by its card.
  const hasPoints = result?.won && isScored && !round.origin.daily && !(round.set && hasCard(session));
  const records = sayEnding(ending, common);
  return [
    ...(hasPoints ? [{ text: common.points(result.score), style: STRONG }] : []),
    ...(records.length > 0 ? [{ text: records.join(" · "), style: ACCENT }] : []),
    ...sayRemarks(session, common).map((text) => ({ text, style: QUIET })),
  ];
}

function dailyResult(
  { round, result, isScored }: Session<AnyGame>,
  { streak }: Ending,
  messages: Messages,
): { readonly text: string; readonly shown: string } | undefined {
  if (!round.origin.daily || !result || !isScored) return undefined;
  const told = [round, result, streak, messages.common, messages[round.game].title] as const;
  return { text: dailySummary(...told), shown: dailySummary(...told, "narrow") };
}

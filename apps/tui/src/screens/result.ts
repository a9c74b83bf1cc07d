import { dailySummary, type GameTypes, type Session } from "@wordnook/core/engine";
import type { AnyGame } from "@wordnook/core/games";
import { loadDailyStreak } from "@wordnook/core/progress";
import type { LoadFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { Messages } from "../messages/index.ts";
import { beside, centre, type Line, paragraph, widest, wrap } from "../terminal/lines.ts";
import { BAD, highlighter, QUIET, STRONG, type Style } from "../terminal/style.ts";
import type { Stage } from "./stage.ts";

/** A message to the player. */
export interface Said {
  readonly text: string;
  readonly style?: Style;
}

interface Ending {
  readonly summary: string | undefined;
  readonly epilogue: string | undefined;
  readonly isUnscored: boolean | undefined;
}

const LEAST_VERDICT_WIDTH = 30;
const GAP = 3;

/** A finished daily puzzle's result as the full screen shows it. Its emoji form is printed after quitting. */
export const dailyResult = Effect.fnUntraced(function* (
  stage: Stage,
  { round, result, isScored }: Session<AnyGame>,
): Effect.fn.Return<string | undefined, LoadFailed> {
  if (!round.origin.daily || !result || !isScored) return undefined;
  const { archive, messages } = stage.app;
  const streak = yield* loadDailyStreak(archive, round.game);
  stage.printAfterwards(dailySummary(round, result, streak, messages.common, messages[round.game].title));
  return dailySummary(round, result, streak, messages.common, messages[round.game].title, "narrow");
});

/** The verdict and the score, with a daily result beside them if there is room, or else below. */
export function resultLines(session: Session<GameTypes>, ending: Ending, messages: Messages, width: number): Line[] {
  const summary = ending.summary ? wrap(ending.summary, width - 2) : [];
  const quoted = summary.map((line) => [{ text: "│ ", style: QUIET }, ...line]);
  const left = width - widest(quoted) - GAP;
  const isBeside = quoted.length > 0 && left >= LEAST_VERDICT_WIDTH;
  const verdict = verdictOf(session, ending, messages).flatMap(({ text, style }) =>
    paragraph(text, isBeside ? left : width, style),
  );
  return isBeside ? centre(beside([verdict, quoted], GAP), width) : [...verdict, ...centre(quoted, width)];
}

function verdictOf({ result, round, isScored }: Session<GameTypes>, ending: Ending, { common }: Messages): Said[] {
  const points = result?.won && isScored && !ending.isUnscored ? common.points(result.score) : undefined;
  const lost = round.stopped === "timeUp" ? `${common.timeUp} ${common.lost}` : common.lost;
  return [
    result?.won
      ? { text: ` ★ ${common.won} ★ `, style: { ...highlighter(0), bold: true } }
      : { text: lost, style: BAD },
    ...(points ? [{ text: points, style: STRONG }] : []),
    ...(ending.epilogue ? [{ text: ending.epilogue }] : []),
    ...(isScored ? [] : [{ text: common.notScored, style: QUIET }]),
  ];
}

import { type Round, type Session, startSession } from "@wordnook/core/engine";
import type { AnyGame } from "@wordnook/core/games";
import * as Effect from "effect/Effect";
import type { Series } from "../app.ts";
import type { Failure } from "../failures.ts";
import type { Messages } from "../messages/index.ts";
import type { Services } from "../platform/layer.ts";
import { playRound, type ScreenMaker } from "./round.ts";
import type { Stage } from "./stage.ts";
import { whileWaiting } from "./waiting.ts";

/** Plays one round after another. Gives the series back if the player leaves in the middle of a round. */
export const playRounds = Effect.fnUntraced(function* <Of extends AnyGame>(
  stage: Stage,
  series: Series<Of>,
  GameScreen: ScreenMaker<Of>,
): Effect.fn.Return<Series<Of> | "quit" | undefined, Failure, Services> {
  const { archive, messages } = stage.app;
  const { common, screens } = messages;
  const { source } = series;
  const isDaily = series.session.round.origin.daily !== undefined;
  const next = isDaily ? screens.quitAndPrint : source ? common.playAgain : screens.menu;

  for (let session: Session<Of> | undefined = series.session; session;) {
    const after: Session<Of> = session;
    const title = titleOf(session.round, messages);
    const leaving = yield* playRound(stage, session, new GameScreen(session, messages), { title, next });
    if (!session.isOver) return { ...series, session };
    if (leaving === "next" && isDaily) return "quit";
    if (leaving === "back" || !source) break;
    session = yield* whileWaiting(stage, (onProgress) => startSession(source, archive, { after, onProgress }));
  }
  return undefined;
});

function titleOf({ game, origin, puzzle }: Round<AnyGame>, messages: Messages): string {
  const { common } = messages;
  const lists: Readonly<Record<string, string>> = common.lists;
  const subject = origin.daily ? common.daily : (puzzle.title ?? lists[origin.list ?? ""]);
  return [messages[game].title, subject, common.levels[puzzle.level]].filter(Boolean).join(" · ");
}

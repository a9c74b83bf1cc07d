import { nextRound, numberInSet, type Round, type Session, startSession } from "@wordnook/core/engine";
import type { AnyGame } from "@wordnook/core/games";
import * as Effect from "effect/Effect";
import type { Series } from "../app.ts";
import type { Failure } from "../failures.ts";
import type { Messages } from "../messages/index.ts";
import type { Services } from "../platform/layer.ts";
import { playRound, type ScreenMaker } from "./round.ts";
import type { Stage } from "./stage.ts";
import { whileWaiting } from "./waiting.ts";

/** Plays one round after another. Gives the series back if the player leaves in the middle of a round or a set. */
export const playRounds = Effect.fnUntraced(function* <Of extends AnyGame>(
  stage: Stage,
  series: Series<Of>,
  GameScreen: ScreenMaker<Of>,
): Effect.fn.Return<Series<Of> | "quit" | undefined, Failure, Services> {
  const { messages } = stage.app;
  const { common, screens } = messages;
  const { source } = series;

  for (let session: Session<Of> | undefined = series.session; session;) {
    const after: Session<Of> = session;
    const { origin, set } = session.round;
    let quits = origin.daily !== undefined && session.isScored;
    const leaving = yield* playRound(stage, session, new GameScreen(session, messages), {
      title: titleOf(session.round, messages),
      next: quits
        ? screens.quitAndPrint
        : set?.ahead.length
          ? common.nextWord
          : source
            ? common.playAgain
            : screens.menu,
      onReplay: quits && source ? () => (quits = false) : undefined,
    });
    if (!session.isOver) return { ...series, session };
    if (leaving === "next" && quits) return "quit";
    const following = yield* nextRound(after);
    if (leaving === "back") return following && { ...series, session: following };
    session =
      following ??
      (source && (yield* whileWaiting(stage, (onProgress) => startSession(source, { after, onProgress }))));
  }
  return undefined;
});

function titleOf({ game, origin, puzzle, set }: Round<AnyGame>, messages: Messages): string {
  const { common } = messages;
  const subject = origin.daily ? [common.daily, puzzle.title] : [puzzle.title ?? origin.listTitle];
  const position = set && common.outOf(numberInSet(set), set.length);
  return [messages[game].title, position, ...subject, common.levels[puzzle.level]].filter(Boolean).join(" · ");
}

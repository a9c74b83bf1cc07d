import type { Parts } from "@wordnook/core/game";
import type { Messages } from "@wordnook/core/messages/catalogue";
import type { Round } from "@wordnook/core/round/round";
import type { Session } from "@wordnook/core/round/session";
import { startSession } from "@wordnook/core/round/start";
import * as Effect from "effect/Effect";
import type { Services, Sitting } from "../app.ts";
import type { Failure } from "../explain.ts";
import { type Board, playRound } from "./round.ts";
import type { Stage } from "./stage.ts";
import { whileWaiting } from "./waiting.ts";

/** Plays one round after another. Gives the sitting back if the player leaves in the middle of a round. */
export const playRounds = Effect.fnUntraced(function* <Of extends Parts, Own extends Sitting<Of>>(
  stage: Stage,
  sitting: Own & Sitting<Of>,
  GameBoard: new (session: Session<Of>, messages: Messages) => Board<Of>,
): Effect.fn.Return<Own | "quit" | undefined, Failure, Services> {
  const { archive, messages } = stage.app;
  const { common, screens } = messages;
  const { dealer } = sitting;
  const isDaily = sitting.session.round.origin.daily !== undefined;
  const next = isDaily ? screens.quitAndPrint : dealer ? common.playAgain : screens.menu;

  for (let session: Session<Of> | undefined = sitting.session; session;) {
    const after: Session<Of> = session;
    const title = titleOf(session.round, messages);
    const leaving = yield* playRound(stage, session, new GameBoard(session, messages), { title, next });
    if (!session.isOver) return { ...sitting, session };
    if (leaving === "next" && isDaily) return "quit";
    if (leaving === "back" || !dealer) break;
    session = yield* whileWaiting(stage, (onProgress) => startSession(dealer, archive, { after, onProgress }));
  }
  return undefined;
});

function titleOf({ game, origin, puzzle }: Round<Parts>, { common }: Messages): string {
  const lists: Readonly<Record<string, string>> = common.lists;
  const own = "title" in puzzle && typeof puzzle.title === "string" ? puzzle.title : undefined;
  const subject = origin.daily ? common.daily : (own ?? lists[origin.list ?? ""]);
  return [common.games[game], subject, common.levels[puzzle.level]].filter(Boolean).join(" · ");
}

// From a request or a save to a round that line mode or the full screen can play.
import { type OnProgress, prepareGame, resumeSession, startSession } from "@wordnook/core/engine";
import { ALL_GAMES, type GameKind, gameOf } from "@wordnook/core/games";
import type { GameRequest } from "@wordnook/core/lists";
import { lastUnfinished, requestAfter } from "@wordnook/core/progress";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import type { Failure } from "../failures.ts";
import { type Play, seriesPlay } from "../games/index.ts";
import type { Services } from "../platform/layer.ts";
import { reportReading } from "./reading.ts";

/** Reads the list, reports what was skipped or guessed through `app.notify`, and deals the first round. */
export const startPlay = Effect.fnUntraced(function* (
  app: App,
  kind: GameKind,
  request: GameRequest,
  onProgress?: OnProgress,
): Effect.fn.Return<Play, Failure, Services> {
  const source = yield* prepareGame(gameOf(kind), request);
  reportReading(app, source.reading);
  return seriesPlay(app, { source, session: yield* startSession(source, { onProgress }) });
});

/** The last unfinished round, if there is one. */
export const resumePlay = Effect.fnUntraced(function* (
  app: App,
): Effect.fn.Return<Play | undefined, Failure, Services> {
  const round = yield* lastUnfinished(ALL_GAMES);
  if (!round) return undefined;
  const game = gameOf(round.game);
  const request = requestAfter(round);
  // The round goes on even where its series can't, as when a mask's file is gone.
  const source = request && (yield* Effect.orElseSucceed(prepareGame(game, request), () => undefined));
  return seriesPlay(app, { source, session: yield* resumeSession(game, round) });
});

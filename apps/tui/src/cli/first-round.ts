// From a request or a save to a round that line mode or the full screen can play.
import { continueSeries, type OnProgress, openSeries, prepareGame } from "@wordnook/core/engine";
import { ALL_GAMES, type GameKind, gameOf } from "@wordnook/core/games";
import type { GameRequest } from "@wordnook/core/lists";
import { lastUnfinished } from "@wordnook/core/progress";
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
  return seriesPlay(app, yield* openSeries(source, { onProgress }));
});

/** The last unfinished round, if there is one. */
export const resumePlay = Effect.fnUntraced(function* (
  app: App,
): Effect.fn.Return<Play | undefined, Failure, Services> {
  const round = yield* lastUnfinished(ALL_GAMES);
  return round && seriesPlay(app, yield* continueSeries(gameOf(round.game), round));
});

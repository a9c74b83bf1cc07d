// From a request or a save to a round that line mode or the full screen can play.
import type { Parts } from "@wordnook/core/game";
import { prepareHangman } from "@wordnook/core/hangman/deal";
import { hangman } from "@wordnook/core/hangman/rules";
import type { GameKind } from "@wordnook/core/kinds";
import type { GameRequest } from "@wordnook/core/lists";
import { lazily } from "@wordnook/core/ports";
import { isRoundOf, lastUnfinished, requestAfter } from "@wordnook/core/progress/resume";
import type { OnProgress } from "@wordnook/core/round/dealer";
import type { Round } from "@wordnook/core/round/round";
import { resumeSession, startSession } from "@wordnook/core/round/start";
import * as Effect from "effect/Effect";
import type { App, Play, Services, Sitting } from "./app.ts";
import type { Failure } from "./explain.ts";
import { reportReading } from "./reading.ts";

const prepareSalad = Effect.fnUntraced(function* (request: GameRequest) {
  return yield* (yield* lazily(() => import("@wordnook/core/salad/deal"))).prepareSalad(request);
});

/** Reads the list, reports what was skipped or guessed through `app.notify`, and deals the first round. */
export const startPlay = Effect.fnUntraced(function* (
  app: App,
  kind: GameKind,
  request: GameRequest,
  onProgress?: OnProgress,
): Effect.fn.Return<Play, Failure, Services> {
  if (kind === "hangman") {
    const dealer = yield* prepareHangman(request);
    reportReading(app, dealer.reading);
    return { kind, dealer, session: yield* startSession(dealer, app.archive) };
  }
  const dealer = yield* prepareSalad(request);
  reportReading(app, dealer.reading);
  return { kind, dealer, session: yield* startSession(dealer, app.archive, { onProgress }) };
});

/** The last unfinished round, if there is one. */
export const resumePlay = Effect.fnUntraced(function* (
  app: App,
): Effect.fn.Return<Play | undefined, Failure, Services> {
  const { salad } = yield* lazily(() => import("@wordnook/core/salad/rules"));
  const round = yield* lastUnfinished(app.archive, [hangman, salad]);
  if (round && isRoundOf(hangman, round)) {
    const dealer = yield* dealerAfter(round, prepareHangman);
    return { kind: "hangman", dealer, session: yield* resumeSession(hangman, round, app.archive) };
  }
  if (round && isRoundOf(salad, round)) {
    const dealer = yield* dealerAfter(round, prepareSalad);
    return { kind: "salad", dealer, session: yield* resumeSession(salad, round, app.archive) };
  }
  return undefined;
});

/** The round goes on even where its series can't, as when a mask's file is gone. */
function dealerAfter<Of extends Parts>(
  round: Round<Of>,
  prepare: (request: GameRequest) => Effect.Effect<Sitting<Of>["dealer"], Failure, Services>,
): Effect.Effect<Sitting<Of>["dealer"], never, Services> {
  const request = requestAfter(round);
  return request ? Effect.orElseSucceed(prepare(request), () => undefined) : Effect.undefined;
}

export const lessonPlay = Effect.fnUntraced(function* (
  app: App,
  options: { readonly region?: string | undefined; readonly new?: string | undefined },
): Effect.fn.Return<Play, Failure, Services> {
  const { openLesson } = yield* lazily(() => import("@wordnook/core/learn/lesson"));
  return { kind: "learn", lesson: yield* openLesson(app.archive, app.language, options) };
});

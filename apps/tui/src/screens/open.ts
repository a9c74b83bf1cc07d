import { lazily } from "@wordnook/core/ports";
import { hasUnfinished } from "@wordnook/core/progress/resume";
import * as Effect from "effect/Effect";
import type { App, Play, Services } from "../app.ts";
import { explain, type Failure } from "../explain.ts";
import { type Choice, Menu } from "./menu.ts";
import { Stage } from "./stage.ts";
import { whileWaiting } from "./waiting.ts";

/** Runs the full-screen app until the player quits. It starts with `play`, or else with the menu. */
export function openScreens(app: App, play?: Play): Effect.Effect<void, never, Services> {
  return Effect.acquireUseRelease(
    Effect.sync(() => new Stage(app)),
    (stage) => visit(stage, play),
    (stage) => Effect.sync(() => stage.close()),
  );
}

const visit = Effect.fnUntraced(function* (stage: Stage, first?: Play): Effect.fn.Return<void, never, Services> {
  const { app } = stage;
  const menu = new Menu(app.messages, first && "session" in first ? first.session.round.origin.options : undefined);
  const report = (failure: Failure): Effect.Effect<undefined> =>
    Effect.as(
      Effect.sync(() => app.notify(explain(failure, app.messages))),
      undefined,
    );
  // Kept beside its save, so that it goes on with "play again", and even where nothing can be saved.
  let unfinished: Play | undefined;

  for (let play = first; ;) {
    if (play) {
      const leaving = yield* Effect.catch(show(stage, play), report);
      if (leaving === "quit") return;
      unfinished = leaving;
    }
    const choice = yield* menu.choose(stage, unfinished !== undefined || (yield* hasUnfinished(app.archive)));
    if (choice.kind === "quit") return;
    play = choice.kind === "continue" && unfinished ? unfinished : yield* Effect.catch(follow(stage, choice), report);
  }
});

/** Does what was chosen in the menu, and gives what there is to play, if anything. */
const follow = Effect.fnUntraced(function* (
  stage: Stage,
  { kind, options }: Choice,
): Effect.fn.Return<Play | undefined, Failure, Services> {
  const { app } = stage;
  if (kind === "scores") {
    const { showScores } = yield* lazily(() => import("./scores.ts"));
    return yield* Effect.as(showScores(stage), undefined);
  }
  const { lessonPlay, resumePlay, startPlay } = yield* lazily(() => import("../first-round.ts"));
  if (kind === "learn") return yield* lessonPlay(app, { region: options.region });
  if (kind !== "hangman" && kind !== "salad") return yield* resumePlay(app);
  return yield* whileWaiting(stage, (onProgress) =>
    startPlay(app, kind, { language: app.language, options }, onProgress),
  );
});

/** Plays until the player leaves, and gives the round that was left unfinished, if there is one. */
const show = Effect.fnUntraced(function* (
  stage: Stage,
  play: Play,
): Effect.fn.Return<Play | "quit" | undefined, Failure, Services> {
  if (play.kind === "learn") {
    const { learn } = yield* lazily(() => import("./learn.ts"));
    return yield* Effect.as(learn(stage, play.lesson), undefined);
  }
  const { playRounds } = yield* lazily(() => import("./series.ts"));
  if (play.kind === "hangman") {
    const { HangmanBoard } = yield* lazily(() => import("./hangman/board.ts"));
    return yield* playRounds(stage, play, HangmanBoard);
  }
  const { SaladBoard } = yield* lazily(() => import("./salad/board.ts"));
  return yield* playRounds(stage, play, SaladBoard);
});

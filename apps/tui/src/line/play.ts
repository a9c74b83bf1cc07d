import { lazily } from "@wordnook/core/ports";
import * as Effect from "effect/Effect";
import type { App, Play, Services } from "../app.ts";
import type { Failure } from "../explain.ts";
import { Dialogue } from "./dialogue.ts";
import { hangmanScript } from "./hangman.ts";
import { playSeries } from "./round.ts";

/** Line mode: plain text without an escape code, for pipes, screen readers and dumb terminals. */
export const playInLines = Effect.fnUntraced(function* (
  app: App,
  play: Play,
): Effect.fn.Return<void, Failure, Services> {
  const { line } = app.messages.cli;
  const dialogue = new Dialogue(line);
  if (dialogue.isLive) app.notify(play.kind === "learn" ? line.howToAnswer : line.welcome);
  if (play.kind === "hangman") return yield* playSeries(app, dialogue, hangmanScript(app.messages), play);
  if (play.kind === "salad") {
    const { saladScript } = yield* lazily(() => import("./salad.ts"));
    return yield* playSeries(app, dialogue, saladScript(app.messages), play);
  }
  const { playLesson } = yield* lazily(() => import("./learn.ts"));
  return yield* playLesson(app, dialogue, play.lesson);
});

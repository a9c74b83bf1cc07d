// Every command that plays: it finds its first round, and hands that to line mode or to the full screen.
import { isatty } from "node:tty";
import { lazily } from "@wordnook/core/ports";
import * as Effect from "effect/Effect";
import type { App, Play, Services } from "../app.ts";
import type { Options } from "../arguments/table.ts";
import { NothingToResume } from "../errors.ts";
import type { Failure } from "../explain.ts";
import { lessonPlay, resumePlay, startPlay } from "../first-round.ts";
import { playInLines } from "../line/play.ts";
import { isCapable } from "../system/output.ts";
import { withProgress } from "../system/progress.ts";

type PlayingCommand = "hangman" | "salad" | "learn" | "resume" | "open";

export const play = Effect.fnUntraced(function* (
  app: App,
  command: PlayingCommand | undefined,
  operand: string | undefined,
  options: Options,
): Effect.fn.Return<void, Failure, Services> {
  if (options.plain || !isCapable(process.stdout) || !isatty(0)) {
    return yield* playInLines(app, yield* firstPlay(app, command ?? "hangman", operand, options));
  }
  // The full screen would cover what is said about the list, so that waits until the screen has taken `notify` over.
  const { notify } = app;
  const held: string[] = [];
  const sayHeld = Effect.sync(() => held.splice(0).forEach((text) => app.notify(text)));
  app.notify = (text) => held.push(text);
  const first = yield* (command ? firstPlay(app, command, operand, options) : Effect.undefined).pipe(
    Effect.ensuring(Effect.sync(() => (app.notify = notify))),
    Effect.onError(() => sayHeld),
  );
  const { openScreens } = yield* lazily(() => import("../screens/open.ts"));
  yield* Effect.forkChild(sayHeld);
  return yield* openScreens(app, first);
});

const firstPlay = Effect.fnUntraced(function* (
  app: App,
  command: PlayingCommand,
  operand: string | undefined,
  options: Options,
): Effect.fn.Return<Play, Failure, Services> {
  if (command === "learn") return yield* lessonPlay(app, options);
  if (command === "resume") return (yield* resumePlay(app)) ?? (yield* new NothingToResume());
  if (command === "open") return yield* (yield* lazily(() => import("../shared-play.ts"))).sharedPlay(app, operand!);
  return yield* withProgress(({ show }) =>
    startPlay(app, command, { language: app.language, file: operand, options }, ({ placed, total }) =>
      show(app.messages.generator.progress(placed, total)),
    ),
  );
});

// Every command that plays: it finds its first round, and hands that to line mode or to the full screen.
import { isatty } from "node:tty";
import type { GameKind } from "@wordnook/core/games";
import type { TypedOptions } from "@wordnook/core/options";
import { lazily } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import { NothingToResume } from "../errors.ts";
import type { Failure } from "../failures.ts";
import type { Play } from "../games/index.ts";
import { Dialogue } from "../line/dialogue.ts";
import { openInput } from "../line/input.ts";
import type { Services } from "../platform/layer.ts";
import { isCapable } from "../platform/output.ts";
import { withProgress } from "../platform/progress.ts";
import { resumePlay, startPlay } from "./first-round.ts";

type PlayingCommand = GameKind | "learn" | "resume" | "open";

export const play = Effect.fnUntraced(function* (
  app: App,
  command: PlayingCommand | undefined,
  operand: string | undefined,
  options: TypedOptions,
): Effect.fn.Return<void, Failure, Services> {
  if (options.plain || !isCapable(process.stdout) || !isatty(0)) {
    const first = yield* firstPlay(app, command ?? "hangman", operand, options);
    return yield* first.inLines(new Dialogue(yield* openInput, app.messages.cli.line));
  }
  const { openScreens } = yield* lazily(() => import("./full-screen.ts"));
  return yield* openScreens(app, (onScreen) =>
    command ? firstPlay(onScreen, command, operand, options) : Effect.undefined,
  );
});

const firstPlay = Effect.fnUntraced(function* (
  app: App,
  command: PlayingCommand,
  operand: string | undefined,
  options: TypedOptions,
): Effect.fn.Return<Play, Failure, Services> {
  if (command === "learn") return yield* (yield* lazily(() => import("./learn.ts"))).lessonPlay(app, options, operand);
  if (command === "resume") return (yield* resumePlay(app)) ?? (yield* new NothingToResume());
  if (command === "open") return yield* (yield* lazily(() => import("./open.ts"))).sharedPlay(app, operand!);
  if (options.secret)
    return yield* (yield* lazily(() => import("../games/hangman/secret.ts"))).secretPlay(app, options, operand);
  return yield* withProgress(({ show }) =>
    startPlay(app, command, { language: app.language, file: operand, options }, ({ placed, total }) =>
      show(app.messages.common.placing(placed, total)),
    ),
  );
});

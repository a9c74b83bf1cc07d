import { isatty } from "node:tty";
import { lazily } from "@wordnook/core/ports";
import type { GameKind } from "@wordnook/core/words/entry";
import * as Effect from "effect/Effect";
import type { App, Play, Services } from "../app.ts";
import type { Options } from "../arguments/table.ts";
import { NothingToResume } from "../errors.ts";
import type { Failure } from "../explain.ts";
import { playInLines } from "../line/play.ts";
import { lessonPlay, resumePlay, startPlay } from "../plays.ts";
import { isCapable } from "../system/output.ts";
import { withProgress } from "../system/progress.ts";

type Playing = Effect.Effect<void, Failure, Services>;

export function menu(app: App, options: Options): Playing {
  return isLineMode(options) ? playGame(app, "hangman", undefined, options) : onFullScreen(app);
}

export function playGame(app: App, kind: GameKind, file: string | undefined, options: Options): Playing {
  const started = withProgress(({ show }) =>
    startPlay(app, kind, { language: app.language, file, options }, ({ placed, total }) =>
      show(app.messages.generator.progress(placed, total)),
    ),
  );
  return Effect.flatMap(started, (play) => present(app, play, options));
}

export function learn(app: App, options: Options): Playing {
  return Effect.flatMap(lessonPlay(app, options), (play) => present(app, play, options));
}

export function resume(app: App, options: Options): Playing {
  return Effect.flatMap(resumePlay(app), (play) =>
    play ? present(app, play, options) : Effect.fail(new NothingToResume()),
  );
}

export function present(app: App, play: Play, options: Options): Playing {
  return isLineMode(options) ? playInLines(app, play) : onFullScreen(app, play);
}

function isLineMode({ plain }: Options): boolean {
  return plain || !isCapable(process.stdout) || !isatty(0);
}

function onFullScreen(app: App, play?: Play): Playing {
  return Effect.flatMap(
    lazily(() => import("../screens/open.ts")),
    ({ openScreens }) => openScreens(app, play),
  );
}

import { openLesson } from "@wordnook/core/learn";
import type { TypedOptions } from "@wordnook/core/options";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import type { Failure } from "../failures.ts";
import type { Play } from "../games/index.ts";
import type { Services } from "../platform/layer.ts";
import { playLesson } from "./lines.ts";
import { showLesson } from "./screen.ts";

export function lessonPlay(app: App, options: TypedOptions, file?: string): Effect.Effect<Play, Failure, Services> {
  return Effect.map(openLesson(app.archive, { language: app.language, options, file }), ({ lesson }) => ({
    inLines: (dialogue) => playLesson(app, dialogue, lesson),
    onScreen: (stage) => Effect.as(showLesson(stage, lesson), undefined),
  }));
}

import { openLesson } from "@wordnook/core/learn";
import type { TypedOptions } from "@wordnook/core/options";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import type { Failure } from "../failures.ts";
import type { Play } from "../games/index.ts";
import type { Services } from "../platform/layer.ts";
import { playLesson } from "./lines.ts";
import { showLesson } from "./screen.ts";

export const lessonPlay = Effect.fnUntraced(function* (
  app: App,
  options: TypedOptions,
  _file?: string,
): Effect.fn.Return<Play, Failure, Services> {
  const lesson = yield* openLesson(app.archive, app.language, options);
  return {
    inLines(dialogue) {
      if (dialogue.isLive) app.notify(app.messages.learn.howToAnswer);
      return playLesson(app, dialogue, lesson);
    },
    onScreen: (stage) => Effect.as(showLesson(stage, lesson), undefined),
  };
});

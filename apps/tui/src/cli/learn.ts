import { type Lesson, loadLearning, openLesson } from "@wordnook/core/learn";
import type { TypedOptions } from "@wordnook/core/options";
import { Archive } from "@wordnook/core/progress";
import type { LoadFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import type { Failure } from "../failures.ts";
import type { Play } from "../games/index.ts";
import { playLesson } from "../learn/lines.ts";
import { showLesson } from "../learn/screen.ts";
import { standingLine, studyTable } from "../learn/tables.ts";
import type { Services } from "../platform/layer.ts";
import { print } from "../platform/output.ts";
import { reportReading } from "./reading.ts";

const open = Effect.fnUntraced(function* (
  app: App,
  options: TypedOptions,
  file: string | undefined,
): Effect.fn.Return<Lesson, Failure, Services> {
  const { lesson, reading, unasked } = yield* openLesson({ language: app.language, options, file });
  if (reading) reportReading(app, reading);
  if (unasked > 0) app.notify(app.messages.learn.unasked(unasked));
  return lesson;
});

export function lessonPlay(app: App, options: TypedOptions, file?: string): Effect.Effect<Play, Failure, Services> {
  return Effect.map(open(app, options, file), (lesson) => ({
    inLines: (dialogue) => playLesson(app, dialogue, lesson),
    onScreen: (stage) => Effect.as(showLesson(stage, lesson), undefined),
  }));
}

export const printProgress = Effect.fnUntraced(function* (
  app: App,
  options: TypedOptions,
  file: string | undefined,
): Effect.fn.Return<void, Failure, Services> {
  // A folder that can't be read is an error here, not a list of new questions.
  yield* (yield* Archive).store.names("reviews");
  const lesson = yield* open(app, { ...options, progress: true }, file);
  if (!options.json) return yield* print([...studyTable(app, lesson), "", standingLine(app, lesson)]);
  const items = lesson.studyList().map(({ question: { prompt, answer }, state, dueAt }) => ({
    question: prompt,
    answer,
    state,
    due: dueAt === undefined ? null : new Date(dueAt).toISOString(),
  }));
  yield* print([JSON.stringify({ items })]);
});

/** How many capitals are due, for the menu. */
export function countDue(): Effect.Effect<number, LoadFailed, Archive> {
  return Effect.map(loadLearning(), ({ capitals }) => capitals.due);
}

import { countDue as countDueIn, type Lesson, openLesson, pastExams } from "@wordnook/core/learn";
import type { TypedOptions } from "@wordnook/core/options";
import { Archive } from "@wordnook/core/progress";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import type { Failure } from "../failures.ts";
import type { Play } from "../games/index.ts";
import { playLesson } from "../learn/lines.ts";
import { showLesson } from "../learn/screen.ts";
import { countsLines, examLines, studyTable } from "../learn/tables.ts";
import type { Services } from "../platform/layer.ts";
import { print } from "../platform/output.ts";
import { reportReading } from "./reading.ts";

const open = Effect.fnUntraced(function* (
  app: App,
  options: TypedOptions,
  file: string | undefined,
): Effect.fn.Return<Lesson, Failure, Services> {
  const { lesson, reading, unasked, passedDate } = yield* openLesson({ language: app.language, options, file });
  if (reading) reportReading(app, reading);
  if (unasked > 0) app.notify(app.messages.learn.unasked(unasked));
  if (passedDate) app.notify(app.messages.learn.pace.passed(passedDate));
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
  if (options.json) return yield* print([JSON.stringify(progressAsData(lesson))]);
  yield* print([...studyTable(app, lesson), "", ...examLines(app, lesson), ...countsLines(app, lesson)]);
});

function progressAsData(lesson: Lesson): object {
  const items = lesson.studyList().map(({ question: { prompt, answer }, state, dueAt, isMissed }) => ({
    question: prompt,
    answer,
    state,
    due: dueAt === undefined ? null : new Date(dueAt).toISOString(),
    ...(isMissed && { missed: true }),
  }));
  return { items, exams: pastExams(lesson), by: lesson.pace().exam?.date ?? null };
}

/** How many capitals are due, for the menu. */
export function countDue(): Effect.Effect<number, Failure, Services> {
  return countDueIn({ language: "en", options: {} });
}

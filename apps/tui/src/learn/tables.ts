// What line mode and the full screen both show of a lesson.
import { dueWording, headsOf, type Lesson, type Marked, sayStanding } from "@wordnook/core/learn";
import type { App } from "../app.ts";
import { asTable } from "../terminal/columns.ts";

export function standingLine({ messages }: App, lesson: Lesson): string {
  return sayStanding(lesson.standing(), messages.learn).join(" · ");
}

/** The first line holds the heads. */
export function studyTable({ language, messages: { learn } }: App, lesson: Lesson): string[] {
  const sayDue = dueWording(Date.now(), language, learn);
  const rows = lesson
    .studyList()
    .map((item) => [item.question.prompt, item.question.answer, learn.states[item.state], sayDue(item)]);
  return asTable([[...headsOf(lesson, learn), learn.heads.state, learn.heads.due], ...rows]);
}

export function missTable({ messages: { learn } }: App, lesson: Lesson, { misses }: Marked): string[] {
  if (misses.length === 0) return [learn.noMisses];
  const rows = misses.map(({ question, typed }) => [question.prompt, question.answer, typed || "–"]);
  return asTable([[...headsOf(lesson, learn), learn.heads.typed], ...rows]);
}

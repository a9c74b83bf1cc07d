// What line mode and the full screen both show of a lesson.
import {
  dueWording,
  headsOf,
  keysOfChoices,
  type Lesson,
  type End,
  missTable,
  pastExams,
  sayCounts,
  sayExam,
  sayNotes,
  sayPace,
} from "@wordnook/core/learn";
import type { App } from "../app.ts";
import { asTable } from "../terminal/columns.ts";

const WIDEST_COLUMN = 22;

/** How far the topic has been learnt, and at what pace. Without the day of an exam, it says how to give one. */
export function countsLines({ messages: { learn, common } }: App, lesson: Lesson): string[] {
  const pace = sayPace(lesson, learn, common.regions);
  const advice = lesson.pace().exam ? "" : ` ${learn.pace.howToSet}`;
  return [sayCounts(lesson.counts(), learn).join(" · "), ...(pace ? [pace + advice] : [])];
}

/** The first line holds the heads. */
export function studyTable({ language, messages: { learn } }: App, lesson: Lesson): string[] {
  const sayDue = dueWording(Date.now(), language, learn);
  const rows = lesson.studyList().map((item) => {
    const { question, state, isMissed } = item;
    return [question.prompt, question.answer, isMissed ? `✗ ${learn.missed}` : learn.states[state], sayDue(item)];
  });
  return asTable([[...headsOf(lesson, learn), learn.heads.state, learn.heads.due], ...rows], WIDEST_COLUMN);
}

/** Each exam's day, mark and misses, between a heading and an empty line. Nothing before the first exam. */
export function examLines({ messages: { learn, common } }: App, lesson: Lesson): string[] {
  const lines = pastExams(lesson).flatMap((exam) => [
    sayExam(exam, learn, common.regions),
    ...(exam.misses.length > 0 ? [`  ${learn.misses(exam.misses)}`] : []),
  ]);
  return lines.length > 0 ? [learn.pastExams, ...lines, ""] : [];
}

export function missLines({ messages: { learn } }: App, lesson: Lesson, { misses }: End): string[] {
  if (misses.length === 0) return [learn.noMisses];
  const notes = sayNotes(lesson, misses, learn);
  return [...asTable(missTable(lesson, misses, learn), WIDEST_COLUMN), ...(notes.length > 0 ? ["", ...notes] : [])];
}

export function choiceLines(choices: readonly string[]): string[] {
  return keysOfChoices(choices).map((key, index) => `${key}) ${choices[index]}`);
}

// What is stored about exams: the marks of those that were taken, and the day of one that is to come.
// A record is never changed, so two backups merge as a union. A later date for a topic takes the place of an earlier one.
import * as Schema from "effect/Schema";
import { day, milliseconds } from "../engine/schema.ts";
import { text } from "../lists/schema.ts";

const common = {
  /** Tells which capitals or which list the exam is on. `learn/topic.ts` makes and compares these. */
  topic: Schema.Array(text),
  at: milliseconds,
};

const mark = Schema.Struct({
  ...common,
  right: Schema.Natural,
  total: Schema.Natural,
  /** The codes of the questions that were missed. */
  missed: Schema.Array(text),
  /** It was multiple choice. */
  choices: Schema.optionalKey(Schema.Literal(true)),
});

const date = Schema.Struct({
  ...common,
  /** The day of the exam, or `null` once the learner has taken it back. */
  by: Schema.NullOr(day),
});

export type ExamMark = typeof mark.Type;
export type ExamDate = typeof date.Type;
export type ExamRecord = ExamMark | ExamDate;

/** The keys of each kind of record in the folder `exams`. */
export const EXAM_FIELDS = [mark.fields, date.fields] as const;

// What a front end can be asked to draw of a lesson.
import type { Session } from "../engine/session.ts";
import type { Hangman } from "../games/hangman/rules.ts";
import type { Mistake, Question } from "./topic.ts";

export interface Turn {
  readonly question: Question;
  /** One more than the questions that are done. Outside an exam, a question is done once it was answered rightly. */
  readonly position: number;
  readonly total: number;
  /** The question was missed earlier in this lesson, so this answer does not count for the schedule. */
  readonly isRepeat: boolean;
  /** Of the last try, if one was made. */
  readonly mistake?: Mistake | undefined;
}

interface Answered {
  readonly kind: "answered";
  readonly isRight: boolean;
  /** The right answer that the learner gave, if it was not the expected one. */
  readonly instead?: string | undefined;
  /** It will be asked again in this lesson. */
  readonly comesBack: boolean;
}

export type QuestionStep =
  /** With choices, the learner picks one. With a mistake, this is the second try after a near miss. */
  | (Turn & { readonly kind: "asking"; readonly choices?: readonly string[] | undefined })
  /** The learner goes on with `choose`, `show` or `playHangman`. A list of one entry has no choices to offer. */
  | (Turn & { readonly kind: "missed"; readonly choices: readonly string[] | undefined })
  /** The session is neither saved nor scored. Call `show` when it is over. */
  | (Turn & { readonly kind: "hangman"; readonly session: Session<Hangman> })
  | (Turn & Answered);

/** `typed` is empty for "I don't know". */
export interface Miss {
  readonly question: Question;
  readonly typed: string;
}

/** A way to go on: a few more questions, the weakest ones, or an exam's misses once more. */
export interface Offer {
  readonly kind: "more" | "practise" | "retry";
  readonly questions: readonly Question[];
}

export interface End {
  /** A lesson ends in a summary, an exam in a mark, and its retry in another. A rest is a lesson with nothing to ask. */
  readonly kind: "summary" | "marked" | "retried" | "resting";
  readonly total: number;
  /** The questions that were not right at the first try. */
  readonly misses: readonly Miss[];
  /** The time until the schedule has more to do. Absent after an exam, and if it never will have. */
  readonly waitMs?: number | undefined;
  /** The likeliest comes first. */
  readonly offers: readonly Offer[];
}

export type Step = QuestionStep | End;

// A lesson in words, the same for every front end.
import type { Language } from "../locales/language.ts";
import type { Lesson, Marked, QuestionStep, Resting } from "./lesson.ts";
import { type Learning, localDay } from "./memory.ts";
import type { LearnMessages } from "./messages/en.ts";
import type { Standing, StudyItem } from "./schedule.ts";
import type { Mistake, Question } from "./topic.ts";

export function titleOf({ topic: { sought } }: Lesson, learn: LearnMessages): string {
  return sought === "capital" || sought === "country" ? learn.title : learn.ownTitle;
}

export function sayQuestion({ topic: { sought } }: Lesson, { prompt }: Question, learn: LearnMessages): string {
  return sought === "capital" || sought === "country" ? learn.question[sought](prompt) : prompt;
}

/** What is said of the last try. Empty before the first. */
export function sayVerdict(step: QuestionStep, learn: LearnMessages): string {
  const { kind, mistake, question } = step;
  if (kind === "answered")
    return withOneStop(step.isRight ? learn.right(question.answer) : learn.itIs(question.answer));
  if (kind === "asking") return mistake ? learn.tryAgain[mistake.kind === "accents" ? "accents" : "spelling"] : "";
  return [mistake && sayMistake(mistake, learn), kind === "hangman" && learn.workItOut].filter(Boolean).join(" ");
}

function sayMistake(mistake: Mistake, learn: LearnMessages): string {
  if (mistake.kind === "otherPlace") return learn.otherPlace(mistake.capital, mistake.country);
  if (mistake.kind === "otherEntry") return learn.otherEntry(mistake.question.answer, mistake.question.prompt);
  return mistake.kind === "wrong" ? learn.wrong : learn.misspelt;
}

/** An answer such as Washington, D.C. ends the sentence itself. */
function withOneStop(sentence: string): string {
  return sentence.replace(/([.!?…。])[.!]$/, "$1");
}

export function sayRest({ waitMs }: Resting, learn: LearnMessages): string {
  return waitMs === undefined ? learn.nothingDue : `${learn.nothingDue} ${learn.comeBack(waitMs)}`;
}

export function sayMark({ total, misses, isRetry }: Marked, learn: LearnMessages): string {
  return (isRetry ? learn.retryMark : learn.mark)(total - misses.length, total);
}

export function sayStanding({ known, total, learning, due, fresh }: Standing, { counts }: LearnMessages): string[] {
  return [counts.knownOf(known, total), counts.learning(learning), counts.due(due), counts.fresh(fresh)];
}

/** The heads of the columns for a question and its answer. */
export function headsOf({ topic: { sought } }: Lesson, { heads }: LearnMessages): [string, string] {
  const given = ({ capital: "country", country: "capital", entry: "clue", clue: "entry" } as const)[sought];
  return [heads[given], heads[sought]];
}

/** Words when items are due: `now`, `in 10 minutes`, `tomorrow` or `in 11 days`. A new one gets an empty text. */
export function dueWording(now: number, language: Language, learn: LearnMessages): (item: StudyItem) => string {
  const format = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  return ({ dueAt }) => {
    if (dueAt === undefined) return "";
    if (dueAt <= now) return learn.dueNow;
    const days = localDay(dueAt) - localDay(now);
    return days > 0 ? format.format(days, "day") : format.format(Math.ceil((dueAt - now) / 60_000), "minute");
  };
}

/** For `scores`: a row for each kind of question that has been answered. */
export function sayLearning(learning: Learning, { kinds, counts }: LearnMessages): [label: string, text: string][] {
  return (["capitals", "countries", "entries"] as const).flatMap((kind) => {
    const { known, learning: begun, due } = learning[kind];
    if (known + begun === 0) return [];
    return [[kinds[kind], [counts.known(known), counts.learning(begun), counts.due(due)].join(" · ")]];
  });
}

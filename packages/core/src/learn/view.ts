// A lesson in words, the same for every front end.
import type { Region } from "../atlas/place.ts";
import type { Language } from "../locales/language.ts";
import { dayOf } from "../services/time.ts";
import { regionOf } from "./capitals.ts";
import type { Lesson } from "./lesson.ts";
import { type Learning, localDay } from "./memory.ts";
import type { LearnMessages } from "./messages/en.ts";
import type { LessonCounts, StudyItem } from "./schedule.ts";
import type { End, Miss, Offer, QuestionStep } from "./steps.ts";
import type { Mistake, Question } from "./topic.ts";

type RegionNames = Readonly<Record<Region, string>>;

/** An exam that was taken. */
export interface PastExam {
  /** As `YYYY-MM-DD`. */
  readonly date: string;
  readonly region: Region | undefined;
  readonly right: number;
  readonly total: number;
  /** Present if it was multiple choice. */
  readonly choices: true | undefined;
  /** What the missed questions asked. */
  readonly misses: readonly string[];
}

export function titleOf({ topic: { sought } }: Lesson, learn: LearnMessages): string {
  return sought === "capital" || sought === "country" ? learn.title : learn.ownTitle;
}

export function sayQuestion({ topic: { sought } }: Lesson, { prompt, place }: Question, learn: LearnMessages): string {
  if (!place) return prompt;
  return sought === "capital" ? learn.question.capital(learn.naming(place).of) : learn.question.country(prompt);
}

/** What is said of the last try. Empty before the first. */
export function sayVerdict({ topic }: Lesson, step: QuestionStep, learn: LearnMessages): string {
  const { mistake, question } = step;
  if (step.kind === "asking") return mistake ? learn.tryAgain[mistake.kind === "accents" ? "accents" : "spelling"] : "";
  const mistaken = mistake && sayMistake(mistake, learn);
  if (step.kind !== "answered") return sentences(mistaken, step.kind === "hangman" && learn.workItOut);
  const answer = topic.sought === "country" ? learn.naming(question.place!).name : question.answer;
  if (!step.isRight) return sentences(mistake && learn.wrong, learn.itIs(answer), mistaken !== learn.wrong && mistaken);
  return sentences(
    learn.right(step.instead ?? answer),
    step.instead && learn.alsoRight(answer),
    step.comesBack && learn.comesBack,
  );
}

function sayMistake(mistake: Mistake, learn: LearnMessages): string {
  switch (mistake.kind) {
    case "otherPlace":
      return learn.otherPlace(
        mistake.capital,
        mistake.places.map((place) => learn.naming(place).of),
      );
    case "otherEntry":
      return learn.otherEntry(mistake.question.answer, mistake.question.prompt);
    case "formerCapital":
    case "formerName":
      return learn[mistake.kind](mistake.city, mistake.until);
    default:
      return mistake.kind === "wrong" ? learn.wrong : learn.misspelt;
  }
}

/** Joins those that apply. An answer such as Washington, D.C. ends its sentence itself, so no stop follows it. */
function sentences(...texts: readonly (string | false | undefined)[]): string {
  return texts.flatMap((text) => (text ? text.replace(/([.!?…。])[.!]$/, "$1") : [])).join(" ");
}

/** The first line of a step that asks nothing. */
export function sayEnd({ kind, total, misses }: End, learn: LearnMessages): string {
  if (kind === "resting") return learn.nothingDue;
  return { summary: learn.summary, marked: learn.mark, retried: learn.retryMark }[kind](total - misses.length, total);
}

export function sayOffer({ kind, questions }: Offer, learn: LearnMessages): string {
  return kind === "more" ? learn.more(questions.length) : learn[kind];
}

/** When there is more to do. Empty if there never will be. */
export function sayWait({ waitMs }: End, learn: LearnMessages): string {
  if (waitMs === undefined) return "";
  return waitMs > 0 ? learn.comeBack(waitMs) : learn.dueAgain;
}

/** The heads of the columns for a question and its answer. */
export function headsOf({ topic: { sought } }: Lesson, { heads }: LearnMessages): [string, string] {
  const given = ({ capital: "country", country: "capital", entry: "clue", clue: "entry" } as const)[sought];
  return [heads[given], heads[sought]];
}

/** A table whose first row holds the heads. */
export function missTable(lesson: Lesson, misses: readonly Miss[], learn: LearnMessages): string[][] {
  const rows = misses.map(({ question, typed }) => [question.prompt, question.answer, typed || "–"]);
  return [[...headsOf(lesson, learn), learn.heads.typed], ...rows];
}

/** An exam gives no verdicts, so its misses are followed by a note on each former capital and each disputed one. */
export function sayNotes({ topic }: Lesson, misses: readonly Miss[], learn: LearnMessages): string[] {
  return misses.flatMap(({ question, typed }) => {
    if (!question.place || !typed) return [];
    const judgement = topic.judge(typed, question);
    const note = question.place.note ?? [];
    return "until" in judgement ? `${question.place.country}: ${sayMistake(judgement, learn)}` : note;
  });
}

export function sayCounts({ known, total, learning, due, fresh }: LessonCounts, { counts }: LearnMessages): string[] {
  return [counts.knownOf(known, total), counts.learning(learning), counts.due(due), counts.fresh(fresh)];
}

/** How long it takes to meet everything, or what the day of an exam asks for. Empty if there is nothing to tell. */
export function sayPace(lesson: Lesson, { pace }: LearnMessages, regions: RegionNames): string {
  const { total, unmet, perDay, allMetOn, exam } = lesson.pace();
  const outlook = allMetOn ? pace.outlook(perDay, total, allMetOn) : "";
  if (!exam) return outlook;
  const region = exam.region && exam.region !== lesson.topic.region ? `${regions[exam.region]} · ` : "";
  if (unmet === 0) return region + pace.allMet(exam.date);
  const needed = region + pace.needed(exam.neededPerDay, total, exam.date);
  return perDay < exam.neededPerDay ? `${needed} ${outlook}`.trim() : needed;
}

/** Newest first. */
export function pastExams({ topic, marks }: Lesson): PastExam[] {
  const prompts = new Map(topic.questions.map(({ code, prompt }) => [code, prompt]));
  return marks.toReversed().map(({ at, topic: id, right, total, choices, missed }) => ({
    date: dayOf(at),
    region: regionOf(id),
    right,
    total,
    choices,
    misses: missed.flatMap((code) => prompts.get(code) ?? []),
  }));
}

/** As in `49 of 54 · January 2, 2027 · Africa`. */
export function sayExam(exam: PastExam, learn: LearnMessages, regions: RegionNames): string {
  const { date, region, right, total, choices } = exam;
  const details = [region && regions[region], choices && learn.options.choices.label].filter(Boolean);
  return [learn.outOf(right, total), learn.day(date), ...details].join(" · ");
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

/** An Enter that comes this soon after another, with nothing typed between them, is taken for a slip of the finger. */
export const DOUBLED_ENTER_MS = 400;

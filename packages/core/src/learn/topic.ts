// What a lesson asks, and how it judges an answer. `capitals.ts` and `entries.ts` make the two kinds of topic.
import leven from "leven";
import type { Place, Region } from "../atlas/place.ts";
import type { HangmanPuzzle, HangmanSettings } from "../games/hangman/puzzle.ts";
import type { Language } from "../locales/language.ts";

/** What the learner types. */
export type Sought = "capital" | "country" | "entry" | "clue";

export interface Question {
  /** What its reviews are stored under: `FR` or `entry:` and a fingerprint, with `:reverse` for the other direction. */
  readonly code: string;
  readonly prompt: string;
  readonly answer: string;
  readonly place?: Place;
}

/** What is wrong with an answer. `otherPlace` and `otherEntry` are mix-ups: the right answer to another question. */
export type Mistake =
  | { readonly kind: "spelling" | "accents" | "wrong" }
  | { readonly kind: "otherPlace"; readonly capital: string; readonly places: readonly Place[] }
  | { readonly kind: "formerCapital" | "formerName"; readonly city: string; readonly until: number }
  | { readonly kind: "otherEntry"; readonly question: Question };

/** `instead` is what the learner gave, where a question has several right answers and it was not the expected one. */
export type Judgement = Mistake | { readonly kind: "right"; readonly instead?: string | undefined };

/** What an exam's date and marks are stored under. Compare two with `isSameTopic`. */
export type TopicId = readonly string[];

export interface Topic {
  readonly id: TopicId;
  /** Present if the capitals were narrowed to one. */
  readonly region?: Region | undefined;
  readonly sought: Sought;
  /** In the order of a study list. */
  readonly questions: readonly Question[];
  /** In the order in which they are first asked. */
  readonly course: readonly Question[];
  /** For naming capitals on the map. Empty for a list of the learner's own. */
  readonly atlas: readonly Place[];
  judge(typed: string, question: Question): Judgement;
  /** Those of its questions that also belong to another topic, in the order of the course. */
  sharedWith(other: TopicId): readonly Question[];
  asHangman(question: Question): HangmanPuzzle;
}

export interface Asking {
  readonly language: Language;
  readonly reverse: boolean;
}

/** Ids need only agree in most of their parts, so that a list is still the same list after an edit. */
export function isSameTopic(first: TopicId, second: TopicId): boolean {
  return first.filter((part) => second.includes(part)).length > Math.max(first.length, second.length) / 2;
}

export function reviewCode(code: string, reverse: boolean): string {
  return reverse ? `${code}:reverse` : code;
}

export function practiceSettings(subject: HangmanSettings["subject"], language: Language): HangmanSettings {
  return { subject, language, level: "easy", picture: "gallows", strictAccents: false };
}

/** One wrong letter, or two that changed places. A long answer may have one more for every seven letters. */
export function isSlip(typed: string, right: string): boolean {
  if (right.length < 3) return false;
  const distance = leven(typed, right);
  const sorted = (text: string): string => text.split("").toSorted().join("");
  return distance <= Math.ceil(right.length / 7) || (distance === 2 && sorted(typed) === sorted(right));
}

// What a lesson asks, and how it judges an answer: the capitals, or a list with clues.
import leven from "leven";
import { NAMES } from "../atlas/generated/names.ts";
import { type Place, placeName, type Region } from "../atlas/place.ts";
import { type HangmanPuzzle, type HangmanSettings, puzzleFor } from "../games/hangman/puzzle.ts";
import type { Entry } from "../lists/list.ts";
import type { Language } from "../locales/language.ts";
import { fingerprint, seededRandom, shuffled } from "../services/rng.ts";
import { alphabetically, caseless, plain, skeleton, withoutArticle } from "../text/letters.ts";

/** What the learner types. */
export type Sought = "capital" | "country" | "entry" | "clue";

export interface Question {
  /** What its reviews are stored under: `FR` or `entry:` and a fingerprint, with `:reverse` for the other direction. */
  readonly code: string;
  readonly prompt: string;
  readonly answer: string;
  readonly place?: Place;
}

/** What is wrong with an answer. A mix-up is the right answer to another question. */
export type Mistake =
  | { readonly kind: "spelling" | "accents" | "wrong" }
  | { readonly kind: "otherPlace"; readonly capital: string; readonly country: string }
  | { readonly kind: "otherEntry"; readonly question: Question };

export interface Topic {
  readonly sought: Sought;
  /** In the order of a study list. */
  readonly questions: readonly Question[];
  /** In the order in which they are first asked. */
  readonly course: readonly Question[];
  /** For naming capitals on the map. Empty for a list of the learner's own. */
  readonly atlas: readonly Place[];
  /** `undefined` for a right answer. */
  mistakeIn(typed: string, question: Question): Mistake | undefined;
  asHangman(question: Question): HangmanPuzzle;
}

interface Asking {
  readonly language: Language;
  readonly reverse: boolean;
}

/** Spaces, quotation marks and the punctuation of a sentence. The signs of `-5`, `3.14` and `C#` are none of these. */
const UNIMPORTANT = /[\s'‘’`´ʼ"“”„«»¿¡?!…。]|[-‐‑–—.,;:](?!\d)/gu;

export function capitalsTopic(
  atlas: readonly Place[],
  region: Region | undefined,
  { language, reverse }: Asking,
): Topic {
  const [given, sought] = reverse ? (["capital", "country"] as const) : (["country", "capital"] as const);
  // Mixed, but the same in every language and on every day.
  const byCode = atlas.toSorted((first, second) => (first.code < second.code ? -1 : 1));
  const course = shuffled(byCode, seededRandom("learn"))
    .filter((place) => !region || place.region === region)
    .map((place) => ({ code: codeOf(place.code, reverse), prompt: place[given], answer: place[sought], place }));
  const compare = alphabetically(language);
  const keysOf = (place: Place): string[] => [...namesOf(place, sought), placeName(place)].map(skeleton);

  return {
    sought,
    questions: course.toSorted((first, second) => compare(first.prompt, second.prompt)),
    course,
    atlas,
    mistakeIn(typed, { prompt }) {
      const key = skeleton(typed);
      // Two states name Jerusalem as their capital, so one prompt can have two answers, and one answer two states.
      const rightKeys = atlas.filter((place) => place[given] === prompt).flatMap(keysOf);
      if (rightKeys.includes(key) || (reverse && rightKeys.includes(skeleton(withoutArticle(typed))))) return undefined;
      const meant = atlas.filter((place) => keysOf(place).includes(key));
      if (!meant[0]) return { kind: rightKeys.some((right) => isSlip(key, right)) ? "spelling" : "wrong" };
      const capital = namesOf(meant[0], "capital").find((name) => !reverse && skeleton(name) === key);
      const country = new Intl.ListFormat(language).format(meant.map((place) => place.country));
      return { kind: "otherPlace", capital: capital ?? meant[0].capital, country };
    },
    asHangman: ({ prompt, answer, place }) =>
      reverse
        ? puzzleFor({ text: answer, clue: prompt }, settingsOf("place", language), [], false)
        : puzzleFor({ text: placeName(place!) }, settingsOf("place", language), atlas, true),
  };
}

/** Entries without a clue are left out. */
export function entriesTopic(
  entries: readonly Entry[],
  listLang: string | undefined,
  { language, reverse }: Asking,
): Topic {
  const questions = entries.flatMap(({ text, clue }): Question[] => {
    if (!clue) return [];
    const code = codeOf(`entry:${fingerprint(JSON.stringify([text, clue]))}`, reverse);
    return [reverse ? { code, prompt: text, answer: clue } : { code, prompt: clue, answer: text }];
  });
  const keyOf = (text: string): string => caseless(text.replace(UNIMPORTANT, "") || text, listLang);
  const withoutAccents = (key: string): string => plain(key, "en");
  const keys = questions.map(({ answer }) => keyOf(answer));

  return {
    sought: reverse ? "clue" : "entry",
    questions,
    course: questions,
    atlas: [],
    mistakeIn(typed, { prompt, answer }) {
      const key = keyOf(typed);
      const meant = questions.filter((_, index) => keys[index] === key);
      // Where entries share a clue, the learner can't know which of them is wanted.
      if (meant.some((question) => question.prompt === prompt)) return undefined;
      if (meant[0]) return { kind: "otherEntry", question: meant[0] };
      const [bare, right] = [withoutAccents(key), withoutAccents(keyOf(answer))];
      if (bare === right) return { kind: "accents" };
      return { kind: isSlip(bare, right) ? "spelling" : "wrong" };
    },
    asHangman: ({ prompt, answer }) =>
      puzzleFor(
        { text: answer, clue: prompt },
        { ...settingsOf("word", language), ...(listLang && { listLang }) },
        [],
        false,
      ),
  };
}

/** Every name that is right for a state or its capital, in any language, the place's own first. */
function namesOf(place: Place, part: "capital" | "country"): string[] {
  const [, capital = [], country = []] = NAMES.find(([code]) => code === place.code) ?? [];
  return [place[part], ...{ capital, country }[part]];
}

function codeOf(code: string, reverse: boolean): string {
  return reverse ? `${code}:reverse` : code;
}

function settingsOf(subject: HangmanSettings["subject"], language: Language): HangmanSettings {
  return { subject, language, level: "easy", picture: "gallows", strictAccents: false };
}

/** One wrong letter, or two that changed places. A long answer may have one more for every seven letters. */
function isSlip(typed: string, right: string): boolean {
  if (right.length < 3) return false;
  const distance = leven(typed, right);
  const sorted = (text: string): string => text.split("").toSorted().join("");
  return distance <= Math.ceil(right.length / 7) || (distance === 2 && sorted(typed) === sorted(right));
}

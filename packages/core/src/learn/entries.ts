// A list of the learner's own as a topic. Accents count here, since they are part of what is being learnt.
import { puzzleFor } from "../games/hangman/puzzle.ts";
import { answersOf, blankedClue } from "../lists/forms.ts";
import type { Entry } from "../lists/list.ts";
import { fingerprint } from "../services/rng.ts";
import { caseless, formsOf, plain } from "../text/letters.ts";
import {
  type Asking,
  reviewCode,
  isSameTopic,
  isSlip,
  type Judgement,
  practiceSettings,
  type Question,
  type Topic,
} from "./topic.ts";

/** Spaces, quotation marks and the punctuation of a sentence. The signs of `-5`, `3.14` and `C#` are none of these. */
const UNIMPORTANT = /[\s'"“”„«»¿¡?!…。]|[-‐‑–—.,;:](?!\d)/gu;
/** How many codes of its questions stand for a list. Codes are fingerprints, so the lowest are a fair sample. */
const ID_LENGTH = 16;

/** Entries without a clue are left out. */
export function entriesTopic(
  entries: readonly Entry[],
  listLang: string | undefined,
  { language, reverse }: Asking,
): Topic {
  const questions = entries.flatMap(({ text, clue }): Question[] => {
    if (!clue) return [];
    const code = reviewCode(`entry:${fingerprint(JSON.stringify([text, clue]))}`, reverse);
    return [reverse ? { code, prompt: text, answer: clue } : { code, prompt: blankedClue(clue, text), answer: text }];
  });
  const id = questions
    .map(({ code }) => code)
    .toSorted()
    .slice(0, ID_LENGTH);
  const settings = { ...practiceSettings("word", language), ...(listLang && { listLang }) };

  return {
    id,
    sought: reverse ? "clue" : "entry",
    questions,
    course: questions,
    atlas: [],
    judge: judgeOf(questions, listLang),
    sharedWith: (other) => (isSameTopic(id, other) ? questions : []),
    asHangman: ({ prompt, answer }) => puzzleFor({ text: answer, clue: prompt }, settings, [], false),
  };
}

function judgeOf(questions: readonly Question[], listLang: string | undefined): Topic["judge"] {
  const asWritten = (text: string): string => text.replace(/[‘’`´ʼ]/g, "'");
  const inAnyCase = (text: string): string => caseless(asWritten(text), listLang);
  const asWords = (text: string): string => inAnyCase(text).replace(/^[\s"“„«¿¡]+|[\s"”“».!?…。]+$/g, "");
  const loosely = (text: string): string => inAnyCase(text).replace(UNIMPORTANT, "") || text;
  // A long list is indexed when the first answer is given, so that the first question does not wait for it.
  let byLooseKey: Map<string, Question[]> | undefined;

  /** The strictest reading that fits any entry decides, so `well` is not `we'll` in a list that holds both. */
  function meantBy(typed: string): Question[] {
    byLooseKey ??= indexed(questions, ({ answer }) => answersOf(answer).map(loosely));
    const candidates = byLooseKey.get(loosely(typed)) ?? [];
    const fitting = (keyOf: (text: string) => string): Question[] =>
      candidates.filter(({ answer }) => answersOf(answer).map(keyOf).includes(keyOf(typed)));
    return [asWritten, inAnyCase, asWords].map(fitting).find((meant) => meant.length > 0) ?? candidates;
  }

  return (typed, question): Judgement => {
    const meant = meantBy(typed);
    if (meant.includes(question)) return { kind: "right" };
    // Where entries share a clue, the learner can't know which of them is wanted.
    const twin = meant.find(({ prompt }) => prompt === question.prompt);
    if (twin) return { kind: "right", instead: twin.answer };
    if (meant[0]) return { kind: "otherEntry", question: meant[0] };
    // Several forms may be given at once, in any order.
    if (formsOf(typed).length > 1 && formsOf(typed).every((form) => meantBy(form).includes(question)))
      return { kind: "right" };

    const withoutAccents = (text: string): string => plain(loosely(text), "en");
    const rights = questions
      .filter(({ prompt }) => prompt === question.prompt)
      .flatMap(({ answer }) => answersOf(answer).map(withoutAccents));
    const bare = withoutAccents(typed);
    if (rights.includes(bare)) return { kind: "accents" };
    return { kind: rights.some((right) => isSlip(bare, right)) ? "spelling" : "wrong" };
  };
}

function indexed(questions: readonly Question[], keysOf: (question: Question) => string[]): Map<string, Question[]> {
  const index = new Map<string, Question[]>();
  for (const question of questions) {
    for (const key of new Set(keysOf(question))) {
      if (index.has(key)) index.get(key)!.push(question);
      else index.set(key, [question]);
    }
  }
  return index;
}

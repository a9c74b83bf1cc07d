// An entry may be written in several forms, as in `creek/brook`. This is what follows from that for questions and answers.
import { formsOf, lower, NOTE, withoutArticle } from "../text/letters.ts";

/** Every text that is a right answer: the whole, and each form with and without what stands in brackets. */
export function answersOf(text: string): string[] {
  // A slash may also offer another word within a phrase: `to play football/tennis`.
  const withOtherWord = ["$1", "$2"].map((word) => text.replace(/(?<!\p{L})(\p{L}{2,40})\/(\p{L}{3,40})/u, word));
  const answers = [text, ...formsOf(text), ...withOtherWord].flatMap((form) => [
    form,
    form.replace(NOTE, ""),
    form.replace(/[()[\]（）]/g, ""),
    // `(to) swim (v.)` may keep the one bracket and lose the other.
    form.replace(NOTE, (note, at) => (at === 0 ? note.slice(1, -1) : "")),
  ]);
  return [...new Set(answers.map((answer) => answer.replace(/ +/g, " ").trim()))].filter(Boolean);
}

const BLANK = "___";
const WORD_PART = /[\p{L}\p{M}\p{N}]/u;
/** The word ends here, or after an ending that would leave it plain to see, as in `otters`. */
const WORD_END = /^(?:s|es|ed|ing|en|x)?(?![\p{L}\p{M}\p{N}])/u;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/**
 * A clue as a question: `An ___ slid down the bank.` A clue that says nothing but the answer, as `le taxi` does for
 * `taxi`, stays as it is, because a blank alone would ask nothing.
 */
export function blankedClue(clue: string, answer: string): string {
  const words = answersOf(answer).flatMap((form) => [form, withoutArticle(form).replace(/^to /i, "")]);
  const blanked = [...new Set(words.map((word) => lower(word)))]
    .sort((first, second) => second.length - first.length)
    .reduce(withBlanksFor, clue);
  return WORD_PART.test(withoutArticle(blanked).replace(/___\p{L}*/gu, "")) ? blanked : clue;
}

/** `word` is in lower case. */
function withBlanksFor(clue: string, word: string): string {
  const searched = lower(clue);
  let blanked = "";
  let done = 0;
  for (let at = searched.indexOf(word); at >= 0; at = searched.indexOf(word, Math.max(at + 1, done))) {
    const after = searched.slice(at + word.length, at + word.length + 4);
    const isEnded = word.length > 2 ? WORD_END.test(after) : !WORD_PART.test(after[0] ?? "");
    if (!UNSPACED_SCRIPT.test(word) && (!isEnded || WORD_PART.test(searched[at - 1] ?? ""))) continue;
    blanked += clue.slice(done, at) + BLANK;
    done = at + word.length;
  }
  return blanked + clue.slice(done);
}

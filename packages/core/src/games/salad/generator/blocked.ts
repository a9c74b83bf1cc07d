import * as Effect from "effect/Effect";
import { gridLetters, type GridSpelling } from "../../../text/letters.ts";
import { MAX_SIDE } from "../grid.ts";
import { LetterCodes, Lexicon } from "./lexicon.ts";
import { withPauses, StepCounter, type Pausable } from "./search.ts";

/** The words that no grid may show by accident, and the codes in which they are written. */
export interface Blocked {
  readonly lexicon: Lexicon;
  readonly codes: LetterCodes;
}

/** One list after another mostly blocks the same words, and indexing them costs more than a puzzle does. */
let latest: { readonly key: string; readonly blocked: Blocked } | undefined;

/** Indexes the `rude` words, which spaces part, and the user's own, in every way in which a grid could spell them. */
export function indexBlocked(
  rude: string,
  own: readonly string[],
  { language, listLang, lowercase }: GridSpelling,
): Effect.Effect<Blocked> {
  const key = [language, listLang, lowercase, rude, ...own].join("\n");
  if (latest?.key === key) return Effect.succeed(latest.blocked);
  return Effect.map(withPauses(index([...rude.split(" "), ...own], { language, listLang, lowercase })), (blocked) => {
    latest = { key, blocked };
    return blocked;
  });
}

function* index(texts: readonly string[], spelling: GridSpelling): Pausable<Blocked> {
  const counter = new StepCounter();
  const codes = new LetterCodes();
  const lexicon = new Lexicon(texts.length);
  const { language, listLang } = spelling;
  // A word is as rude without its accents, with SS for ẞ, and with I for İ.
  const spellings = [spelling, { language }, { language, stripAccents: true }];
  for (const text of texts) {
    const hasOneSpelling = !listLang && /^[a-z]*$/i.test(text);
    for (const way of hasOneSpelling ? [spelling] : spellings) {
      const letters = gridLetters(text, way) ?? [];
      if (letters.length >= 3 && letters.length <= MAX_SIDE) lexicon.add(codes.encode(letters));
      if (counter.needsPause(hasOneSpelling ? 50 : 1000)) yield;
    }
  }
  return { lexicon, codes };
}

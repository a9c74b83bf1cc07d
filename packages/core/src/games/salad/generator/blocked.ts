import * as Effect from "effect/Effect";
import english from "../../../../data/blocked/en.json";
import { lazily, type LoadFailed } from "../../../services/files.ts";
import { gridLetters, type GridSpelling } from "../../../text/letters.ts";
import { MAX_SIDE } from "../grid.ts";
import { LetterCodes, Lexicon } from "./lexicon.ts";
import { inSlices, Meter, type Sliced } from "./search.ts";

/** The words that no grid may show by accident, and the codes in which they are written. */
export interface Blocked {
  readonly lexicon: Lexicon;
  readonly codes: LetterCodes;
}

const OTHER_LANGUAGES = {
  de: () => import("../../../../data/blocked/de.json"),
  fr: () => import("../../../../data/blocked/fr.json"),
  es: () => import("../../../../data/blocked/es.json"),
};

/** A series of puzzles blocks the same words each time, and filing them costs more than a puzzle does. */
let latest: { readonly key: string; readonly blocked: Blocked } | undefined;

/** The language's rude words, the English ones (which pupils know everywhere) and the user's own. */
export function blockedWords(
  { language, listLang, lowercase }: GridSpelling,
  extra: readonly string[] = [],
): Effect.Effect<Blocked, LoadFailed> {
  const key = [language, listLang, lowercase, ...extra].join("\n");
  if (latest?.key === key) return Effect.succeed(latest.blocked);
  return Effect.gen(function* () {
    const own = language === "en" ? [] : (yield* lazily(OTHER_LANGUAGES[language])).default;
    const blocked = yield* inSlices(file([...english, ...own, ...extra], { language, listLang, lowercase }));
    latest = { key, blocked };
    return blocked;
  });
}

function* file(texts: readonly string[], spelling: GridSpelling): Sliced<Blocked> {
  const meter = new Meter();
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
      if (meter.isDue(hasOneSpelling ? 50 : 1000)) yield;
    }
  }
  return { lexicon, codes };
}

// The rude words that a puzzle must not show by accident.
import * as Effect from "effect/Effect";
import { lazily } from "../services/files.ts";
import { skeleton } from "./letters.ts";
import always from "./rude-words/always.json";

/** Letters that point to a language. One is enough, because blocking a language too many does no harm. */
const TELLING_LETTERS: Readonly<Record<string, RegExp>> = {
  ar: /[\u0620-\u06ff]/,
  cs: /[ěřůťďň]/i,
  da: /[øå]/i,
  eo: /[ĉĝĥĵŝŭ]/i,
  fa: /[\u0620-\u06ff]/,
  fi: /ää|öö|yö|äy/i,
  hi: /[\u0904-\u097f]/,
  hu: /[őű]/i,
  it: /[ìò]/i,
  ja: /[\u3041-\u30ff\u3400-\u9fff]/,
  ko: /[\uac00-\ud7a3]/,
  no: /[øå]/i,
  pl: /[ąćęłńśźż]/i,
  pt: /[ãõ]/i,
  ru: /[\u0400-\u04ff]/,
  sv: /å/i,
  th: /[\u0e01-\u0e4f]/,
  tr: /[ğĞıİşŞ]/,
  zh: /[\u3400-\u9fff]/,
};

/** Norwegian has three tags, and one list of rude words. */
const FILED_UNDER: Readonly<Record<string, string>> = { nb: "no", nn: "no" };

/**
 * The rude words of Wordnook's own languages, of `listLang`, and of any language that the letters of `texts` point to,
 * parted by spaces. A script that was copied without its parts must still play, so it makes do with the first of these.
 */
export function loadRudeWords(texts: readonly string[], listLang?: string): Effect.Effect<string> {
  const letters = texts.join(" ");
  const told = Object.keys(TELLING_LETTERS).filter((language) => TELLING_LETTERS[language]!.test(letters));
  const languages = listLang && !(listLang in always) ? [...told, FILED_UNDER[listLang] ?? listLang] : told;
  const usual = Object.values(always).join(" ");
  if (languages.length === 0) return Effect.succeed(usual);
  const withOthers = (others: Readonly<Record<string, string>>): string =>
    [usual, ...languages.flatMap((language) => others[language] ?? [])].join(" ");
  return Effect.match(
    lazily(() => import("./rude-words/others.json")),
    { onSuccess: (others) => withOthers(others.default), onFailure: () => usual },
  );
}

/** Gives a test of whether a text has one of those words in it, whatever its case, accents and spaces. */
export function loadRudeCheck(texts: readonly string[], listLang?: string): Effect.Effect<(text: string) => boolean> {
  return Effect.map(loadRudeWords(texts, listLang), (words) => {
    const anyRudeWord = new RegExp(words.split(" ").map(skeleton).join("|"));
    return (text) => anyRudeWord.test(skeleton(text));
  });
}

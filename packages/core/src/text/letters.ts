// The one module that changes case, folds accents or splits graphemes.
import type { Language } from "../locales/language.ts";

const ASCII = /^[ -~]*$/;
/** Latin, Greek, Cyrillic, punctuation and drawing characters, without combining marks: each code unit is a grapheme. */
const ONE_UNIT_EACH = /^[ -\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u2027\u2030-\u205e\u2190-\u28ff]*$/;
/** Unicode calls the ʻokina and its kin letters, but nobody would guess them. */
const APOSTROPHES = "'`´‘’‛′\u02b9-\u02bf";
const LETTER = new RegExp(`^(?![${APOSTROPHES}])\\p{L}`, "u");
const LEFT_OUT_OF_GRID = new RegExp(`[\\s\\-\u2010-\u2015${APOSTROPHES},.]`, "gu");
const ACCENTED_SCRIPT = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** Letters that Unicode does not take apart, with the plain letters that they stand for. */
// prettier-ignore
const PLAIN: Readonly<Record<string, string>> = {
  Æ: "AE", Œ: "OE", Ø: "O", Ł: "L", Đ: "D", Ð: "D", Þ: "TH", Ħ: "H", Ŧ: "T", Ŋ: "N", Ŀ: "L", Ĳ: "IJ", Ə: "E", ẞ: "SS",
};
/** Hebrew letters take another form at the end of a word. */
const FINAL_FORMS: Readonly<Record<string, string>> = { ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" };

// Made on first use: loading the break rules would slow every start.
let segmenter: Intl.Segmenter | undefined;

/** Splits a text into letters as a reader sees them. */
export function graphemes(text: string): string[] {
  if (ONE_UNIT_EACH.test(text)) return text.split("");
  segmenter ??= new Intl.Segmenter("en");
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function isLetter(grapheme: string): boolean {
  return LETTER.test(grapheme);
}

/** One line of NFC with single spaces, and nothing that could steer a terminal or hide in a word. */
export function cleanText(text: string): string {
  const visible = ASCII.test(text)
    ? text
    : text
        .replace(/\s/g, " ")
        .replace(/[\p{Cc}\p{Cs}\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufffe\uffff]/gu, "")
        // Normalising a run of marks takes quadratic time, and no language stacks more than a few.
        .replace(/(\p{M}{30})\p{M}+/gu, "$1")
        .normalize("NFC");
  return visible.replace(/ {2,}/g, " ").trim();
}

/** Upper case, with ß as SS. Two texts that differ only in case come out the same. */
export function upper(text: string): string {
  return ASCII.test(text) ? text.toUpperCase() : text.toUpperCase().replaceAll("ẞ", "SS").normalize("NFC");
}

export function lower(text: string): string {
  return text.replaceAll("İ", "i").toLowerCase().normalize("NFC");
}

/** Upper case without accents, but what the alphabet counts as a letter of its own stays: Ñ in Spanish, Й always. */
export function plain(text: string, language: Language): string {
  if (ASCII.test(text)) return text.toUpperCase();
  return graphemes(upper(text))
    .map((letter) => {
      if (letter === "Ñ" && language === "es") return letter;
      if (!ACCENTED_SCRIPT.test(letter)) return letter.replace(/[\u0300-\u036f]/g, "");
      const base = letter.normalize("NFD").replace(/\p{M}/gu, "");
      return PLAIN[base] ?? base;
    })
    .join("");
}

/** What is left of a name when case, accents, spaces and punctuation are ignored. */
export function skeleton(text: string): string {
  if (ASCII.test(text)) return text.toUpperCase().replace(/[^A-Z]/g, "");
  return graphemes(plain(text, "en")).filter(isLetter).join("");
}

export interface GridSpelling {
  readonly language: Language;
  readonly stripAccents?: boolean | undefined;
}

/** A text's cells in a grid, or `undefined` if it holds a digit or a symbol. `sea lion` is S E A L I O N. */
export function gridLetters(text: string, { language, stripAccents }: GridSpelling): string[] | undefined {
  const joined = (stripAccents ? plain(text, language) : upper(text)).replace(LEFT_OUT_OF_GRID, "");
  if (/^[A-Z]*$/.test(joined)) return joined.split("");
  const letters = graphemes(joined.normalize("NFC"));
  return letters.every(isLetter) ? letters : undefined;
}

export interface Guessing {
  readonly language: Language;
  readonly strictAccents: boolean;
}

/** The Hangman keys that reveal a grapheme: E for é, O and E for œ, क for कि. None for punctuation. */
export function keysOf(grapheme: string, { language, strictAccents }: Guessing): string[] {
  if (!isLetter(grapheme)) return [];
  const keys = Array.from(strictAccents ? strictForm(grapheme) : plain(grapheme, language))
    .filter(isLetter)
    .map((letter) => FINAL_FORMS[letter] ?? letter);
  return [...new Set(keys)];
}

/** Upper case wherever that is still one letter, so ß stays apart from S. */
function strictForm(grapheme: string): string {
  const capital = upper(grapheme);
  return Array.from(capital).length > Array.from(grapheme).length ? lower(grapheme) : capital;
}

/** Orders words as a dictionary in the language does. */
export function alphabetically(language: Language): (first: string, second: string) => number {
  const collator = new Intl.Collator(language);
  return (first, second) => collator.compare(first, second);
}

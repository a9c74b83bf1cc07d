// The one module that changes case, folds accents or splits graphemes.
import { inAnyLanguage, type Language, type Locale, LOCALES } from "../locales/language.ts";

const ASCII = /^[ -~]*$/;
/** Common Latin and Cyrillic: all visible, and in NFC in either case, so the costly steps can be skipped. */
const COMPOSED = /^[ -~\u00a1-\u00ac\u00ae-\u017f\u0400-\u045f]*$/;
/** Latin, Greek, Cyrillic, punctuation and drawing characters, without combining marks: each code unit is a grapheme. */
const ONE_UNIT_EACH = /^[ -\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u2027\u2030-\u205e\u2190-\u28ff]*$/;
/** Unicode calls the ʻokina and its kin letters, but nobody would guess them. */
const APOSTROPHES = "'`´‘’‛′\u02b9-\u02bf";
const LETTER = new RegExp(`^(?![${APOSTROPHES}])\\p{L}`, "u");
/** Spaces, dashes and punctuation, also of Hebrew and Arabic, and the joiners and the stroke that only shape letters. */
const LEFT_OUT_OF_GRID = new RegExp(
  `[\\s\\-\u2010-\u2015${APOSTROPHES},.…!?¿¡&！？\u05be\u05f3\u05f4\u060c\u061f\u0640]|:(?= )|\u200c|\u200d`,
  "gu",
);
/** What stands in brackets. */
export const NOTE = /[([（](?:[^()[\]（）]|\([^()]*\))*[)\]）]/g;
const ARTICLE = new RegExp(
  `^(?:${inAnyLanguage(({ articles }) => articles)
    .map((article) => (article.endsWith("'") ? article.replace("'", "['’] ?") : `${article} `))
    .join("|")})(?=\\S{2})`,
  "i",
);
const ACCENTED_SCRIPT = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const GEORGIAN_CAPITALS = /[\u1c90-\u1cbf]+/g;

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
  const visible = COMPOSED.test(text)
    ? text
    : text
        .replace(/\s/g, " ")
        .replace(/[\p{Cc}\p{Cs}\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufffe\uffff]/gu, "")
        // Normalising a run of marks takes quadratic time, and no language stacks more than a few.
        .replace(/(\p{M}{30})\p{M}+/gu, "$1")
        .normalize("NFC");
  return (visible.includes("  ") ? visible.replace(/ {2,}/g, " ") : visible).trim();
}

/** The language of a list, and of the messages around it. */
export interface Spelling {
  readonly language: Language;
  /** The list's own language, such as `tr`, where that was given or its letters tell it. */
  readonly listLang?: string | undefined;
}

/** The record that gives a list's alphabet: that of its own language, if there is one. */
export function localeOf({ language, listLang }: Spelling): Locale {
  return Object.hasOwn(LOCALES, listLang ?? "") ? LOCALES[listLang as Language] : LOCALES[language];
}

/** Whether I and İ are two letters, with ı and i as their lower case. */
function hasTwoIs(listLang: string | undefined): boolean {
  return listLang === "tr" || listLang === "az";
}

/** The language of some words, where their letters tell it and it has its own rules of case. */
export function toldLanguage(texts: readonly string[]): string | undefined {
  const count = (pattern: RegExp): number => texts.reduce((sum, text) => sum + Number(pattern.test(text)), 0);
  if (count(/[ğĞıİşŞ\u0370-\u03ff\u10d0-\u10ff\u1c90-\u1fff]/) === 0) return undefined;
  if (count(/[\u0370-\u03ff\u1f00-\u1fff]/) > texts.length / 2) return "el";
  if (count(/[\u10d0-\u10ff\u1c90-\u1cbf]/) > texts.length / 2) return "ka";
  // Romanian is often typed with ş too.
  const turkish = count(count(/[çöü]/i) > 0 ? /[ğĞıİşŞ]/ : /[ğĞıİ]/);
  if (turkish === 0 || turkish < texts.length / 10) return undefined;
  // Names prove less than words do: İzmir and Diyarbakır also stand in lists of the world's cities.
  if (count(/^(?=\p{Ll}).*[ğış]/u) === 0 && count(/[ğĞıİşŞçÇöÖüÜ]/) <= texts.length / 3) return undefined;
  if (count(/ə/i) > 0) return "az";
  return turkish > count(/[qwxß-áã-æè-íñ-õøăţ]|[cpst]h|ck|ee|oo/i) ? "tr" : undefined;
}

/** Upper case, with ß as SS. Greek capitals have no accents, and Georgian has no capitals. */
export function upper(text: string, listLang?: string): string {
  if (COMPOSED.test(text) && !hasTwoIs(listLang)) return text.toUpperCase();
  const capitals = hasTwoIs(listLang) || listLang === "el" ? text.toLocaleUpperCase(listLang) : text.toUpperCase();
  const written = listLang === "ka" ? capitals.replace(GEORGIAN_CAPITALS, (run) => run.toLowerCase()) : capitals;
  return written.replaceAll("ẞ", "SS").normalize("NFC");
}

export function lower(text: string, listLang?: string): string {
  if (COMPOSED.test(text) && !hasTwoIs(listLang) && !text.includes("İ")) return text.toLowerCase();
  return (hasTwoIs(listLang) ? text.replaceAll("I", "ı") : text).replaceAll("İ", "i").toLowerCase().normalize("NFC");
}

/** What two texts share that differ only in case. Maße and Masse stay apart, and so do kır and kir. */
export function caseless(text: string, listLang?: string): string {
  return lower(text, listLang).replaceAll("ς", "σ");
}

/** Upper case without accents, but what the alphabet counts as a letter of its own stays: Ñ in Spanish, Й always. */
export function plain(text: string, language: Language, listLang?: string): string {
  if (ASCII.test(text)) return text.toUpperCase();
  const { alphabet } = localeOf({ language, listLang });
  return graphemes(upper(text, listLang))
    .map((letter) => {
      if (alphabet.includes(letter)) return letter;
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

export interface GridSpelling extends Spelling {
  readonly stripAccents?: boolean | undefined;
  /** The grid is shown in lower case, so ß is the one cell ẞ. */
  readonly lowercase?: boolean | undefined;
  readonly skipArticles?: boolean | undefined;
}

/** `chat` for `le chat`, and `eau` for `l’eau`, in any of the languages. */
export function withoutArticle(text: string): string {
  return text.replace(ARTICLE, "");
}

/** A mark between digits belongs to a number, as in `3/4`, and one inside brackets to the note. */
const FORM_MARK = /(?:(?<!\d)[/;；,]|[/;；,](?!\d))(?![^([]{0,300}[)\]])/;
const FORM_MARK_BUT_COMMA = /(?:(?<!\d)[/;；]|[/;；](?!\d))(?![^([]{0,300}[)\]])/;
/** An ending such as the `a` of `alto/a` or the `-e` of `der Hund, -e` is no form of its own. */
const WORD_ENDING = /^(?:[-–¨]|\p{Ll}\.?$|$)/u;
/** Nor is a longer feminine ending, as in `Lehrer/in` and `acteur/trice`. The word before it tells it from `out/in`. */
const FEMININE_ENDING =
  /(?<=\p{Lu}\p{Ll}{3,40})\/in(?:nen)?$|(?<=eur)\/(?:t?rice|e?u?se)$|(?<=er)\/ère$|(?<=n)\/(?:en)?ne$/u;
const LEADING_WORDS = new Set(inAnyLanguage(({ articles, pronouns }) => `${articles},${pronouns}`));

/**
 * The forms of an entry, as they are written: `creek/brook`, `dive; dived` and `to go, to walk` have two each. Commas
 * part neither a name such as `Washington, D.C.` nor a sentence. There is always at least one form.
 */
export function formsOf(text: string): [string, ...string[]] {
  if (!/[/;；,]/.test(text) || text.includes("://")) return [text];
  const isNameOrSentence = /^\P{L}*\p{Lu}|[?!]$/u.test(text);
  const [first = "", ...others] = text
    .replace(FEMININE_ENDING, "")
    .split(isNameOrSentence ? FORM_MARK_BUT_COMMA : FORM_MARK)
    .map((form) => form.trim())
    .filter((form, index) => index === 0 || !WORD_ENDING.test(form));
  // In `el/la estudiante` and `he/she is`, the last word belongs to each form.
  const [lastLead = "", ...rest] = others.at(-1)?.split(" ") ?? [];
  const leads = [first, ...others.slice(0, -1), lastLead];
  const sharesRest = rest.length > 0 && leads.every((lead) => LEADING_WORDS.has(lower(lead)));
  const formOf = (lead: string): string => [lead, ...rest].join(" ");
  if (sharesRest) return [formOf(first), ...leads.slice(1).map(formOf)];
  return first ? [first, ...others] : [text];
}

/** The words of an entry that go into a grid: its first form, no note in brackets, and no article if those are skipped. */
export function gridText(text: string, { skipArticles }: Pick<GridSpelling, "skipArticles">): string {
  const bare = formsOf(text)[0].replace(NOTE, "").trim();
  return skipArticles ? withoutArticle(bare) : bare;
}

/** A text's cells in a grid, or `undefined` if it holds a digit or a symbol. `sea lion` is S E A L I O N. */
export function gridLetters(text: string, spelling: GridSpelling): string[] | undefined {
  const { language, stripAccents, lowercase, listLang = languageOfWord(text) } = spelling;
  const words = gridText(text, spelling);
  const parts = lowercase ? words.split(/[ßẞ]/) : [words];
  const capitals = stripAccents
    ? plain(words, language, listLang)
    : parts.map((part) => upper(part, listLang)).join("ẞ");
  const joined = capitals.replace(LEFT_OUT_OF_GRID, "");
  if (/^[A-ZÀ-ÖØ-Þ]*$/.test(joined)) return joined.split("");
  const letters = graphemes(joined.normalize("NFC"));
  return letters.every(isLetter) ? letters : undefined;
}

/** A Greek word among English ones still loses its accents in capitals. */
function languageOfWord(text: string): string | undefined {
  return /[^ -ÿ]/.test(text) ? toldLanguage([text]) : undefined;
}

/** An entry's cells in lower case, as it was written: σ κ ύ λ ο ς for Σ Κ Υ Λ Ο Σ. */
export function writtenLetters(text: string, cells: readonly string[], spelling: GridSpelling): string[] {
  const { language, stripAccents, listLang = languageOfWord(text) } = spelling;
  const word = cells.join("");
  // Counted from the end, because an article may have been left out.
  const written = graphemes(lower(gridText(text, {}), listLang).replace(LEFT_OUT_OF_GRID, "")).slice(-cells.length);
  const fits = gridLetters(written.join(""), { language, listLang, lowercase: true })?.join("") === word;
  const letters = fits && !stripAccents ? written : graphemes(lower(word, stripAccents ? undefined : listLang));
  return letters.length === cells.length ? letters : cells.map((cell) => lower(cell, listLang));
}

export interface Guessing extends Spelling {
  readonly strictAccents: boolean;
}

/** The Hangman keys that reveal a grapheme: E for é, O and E for œ, क for कि. None for punctuation. */
export function keysOf(grapheme: string, { language, listLang, strictAccents }: Guessing): string[] {
  if (!isLetter(grapheme)) return [];
  if (hasTwoIs(listLang) && /[iİ]/.test(grapheme)) return ["İ"];
  const keys = Array.from(strictAccents ? strictForm(grapheme, listLang) : plain(grapheme, language, listLang))
    .filter(isLetter)
    .map((letter) => FINAL_FORMS[letter] ?? letter);
  return [...new Set(keys)];
}

/** Upper case wherever that is still one letter, so ß stays apart from S. A Greek key keeps its accent. */
function strictForm(grapheme: string, listLang: string | undefined): string {
  const capital = upper(grapheme, listLang === "el" ? undefined : listLang);
  return Array.from(capital).length > Array.from(grapheme).length ? lower(grapheme) : capital;
}

/** Whether it is only a part of a Korean syllable, such as a keyboard gives on the way to one. */
export function isJamo(grapheme: string): boolean {
  return /^[\u1100-\u11ff\u3131-\u318e\uffa1-\uffdc]+$/.test(grapheme);
}

/** Whether most of the texts start in a script that runs from right to left, such as Hebrew or Arabic. */
export function isRightToLeft(texts: readonly string[]): boolean {
  return (
    texts.filter((text) => /^\P{L}*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u.test(text)).length > texts.length / 2
  );
}

/** Orders words as a dictionary in the language does. */
export function alphabetically(language: Language): (first: string, second: string) => number {
  const collator = new Intl.Collator(language);
  return (first, second) => collator.compare(first, second);
}

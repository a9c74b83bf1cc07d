import fc from "fast-check";
import { expect, test } from "vitest";
import { languageOf } from "../locales/language.ts";
import { fillerLetters, keyboardFor } from "./alphabets.ts";
import { displayWidth } from "./display.ts";
import { cleanText, graphemes, gridLetters, isJamo, isRightToLeft, toldLanguage, writtenLetters } from "./letters.ts";

test("a letter is what a reader sees", () => {
  expect(graphemes("किताब")).toEqual(["कि", "ता", "ब"]);
  expect(graphemes("Łódź")).toHaveLength(4);
});

test.each([
  ["sea lion", {}, "SEALION"],
  ["Straße", {}, "STRASSE"],
  ["Nukuʻalofa", {}, "NUKUALOFA"],
  ["Washington, D.C.", {}, "WASHINGTONDC"],
  ["Tromsø", {}, "TROMSØ"],
  ["Tromsø cœur", { stripAccents: true }, "TROMSOCOEUR"],
  ["año", { stripAccents: true }, "ANO"],
  ["año", { stripAccents: true, language: "es" }, "AÑO"],
  ["йод", { stripAccents: true }, "ЙОД"],
  ["Straße", { lowercase: true }, "STRAẞE"],
  ["kedi", { listLang: "tr" }, "KEDİ"],
  ["ayı", { listLang: "tr" }, "AYI"],
  ["γάτα μαϊμού", {}, "ΓΑΤΑΜΑΪΜΟΥ"],
  ["კატა", {}, "კატა"],
  ["שָׁלוֹם", { stripAccents: true }, "שלום"],
  ["کتاب\u200cها", {}, "کتابها"],
  ["¿Qué tal? (inf.) Salt & pepper!", {}, "QUÉTALSALTPEPPER"],
  ["Star Wars: Andor", {}, "STARWARSANDOR"],
  ["l’eau", { skipArticles: true }, "EAU"],
  ["Die Katze", { skipArticles: true }, "KATZE"],
  ["lesson", { skipArticles: true }, "LESSON"],
  ["R2D2", {}, undefined],
])("%s with %j stands in a grid as %s", (text, options, expected) => {
  expect(gridLetters(text, { language: "en", ...options })?.join("")).toBe(expected);
});

test("tidy text holds nothing that steers a terminal, and tidying it again changes nothing", () => {
  expect(cleanText(" sea\u00a0 lio\u00adn\u001b[2J\u009b ")).toBe("sea lion[2J");
  const isStable = (text) => cleanText(cleanText(text)) === cleanText(text) && !/\p{Cc}/u.test(cleanText(text));
  fc.assert(fc.property(fc.string({ unit: "binary" }), isStable), { seed: 1, numRuns: 500 });
});

test("a tower of accents is cut down", () => {
  expect(cleanText(`x${"\u0316\u0301".repeat(50_000)}y`)).toHaveLength(32);
});

test.each([
  ["Straße", undefined, "straße"],
  ["ayı", "tr", "ayı"],
  ["KIŞ", "tr", "kış"],
  ["Σκύλος", "el", "σκύλος"],
  ["ΣΚΥΛΟΣ", "el", "σκυλος"],
  ["τσάι", "el", "τσάι"],
])("%s stands in a lower-case grid as it was written", (text, listLang, expected) => {
  const spelling = { language: "en", listLang, lowercase: true } as const;
  expect(writtenLetters(text, gridLetters(text, spelling)!, spelling)).toEqual(graphemes(expected));
});

test.each([
  ["kedi inek kirpi ayı tilki", "tr"],
  ["kuş köpek inek", "tr"],
  ["γάτα σκύλος cat", "el"],
  ["კატა ძაღლი", "ka"],
  ["Washington Munich İzmir", undefined],
  ["şarpe pisică câine", undefined],
  ["Bär Löwe", undefined],
  ["Paris İzmir Lima Berlin Madrid Diyarbakır", undefined],
  ["Kedi Köpek Ayı Fil", "tr"],
])("the letters of %j tell the language %s", (words, expected) => {
  expect(toldLanguage(words.split(" "))).toBe(expected);
});

test("a list runs from right to left if most of it does", () => {
  expect(isRightToLeft(["שלום", "(كتاب)", "cat"])).toBe(true);
  expect(isRightToLeft(["שלום", "dog", "cat"])).toBe(false);
});

test("a jamo is no syllable", () => {
  expect(["ㄱ", "ㅏ", "가", "a"].map(isJamo)).toEqual([true, true, false, false]);
});

test("filler is the alphabet of most of the letters, with the accented ones in use", () => {
  const filler = (text: string) => fillerLetters(graphemes(text), { language: "en" });
  expect(filler("KÄSE")).toEqual({ alphabet: Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ"), special: ["Ä"] });
  expect(filler("КОТ").alphabet).toHaveLength(33);
  expect(filler("KΟΤΑ")).toEqual({ alphabet: Array.from("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"), special: [] });
  expect(filler("گربهکتاب").alphabet).toEqual(expect.arrayContaining(["پ", "ی"]));
  expect(filler("گربهکتاب").alphabet).not.toContain("ة");
  expect(filler("ねこいぬパン").alphabet).toEqual(expect.arrayContaining(["あ", "ア"]));
});

test("a list's own language gives its alphabet", () => {
  expect(keyboardFor(["a"], { language: "en", listLang: "es", strictAccents: false })).toContain("Ñ");
});

test("a terminal gives two columns to a wide letter, and none to a mark or a joiner", () => {
  expect(["猫", "e\u0301", "a\u200cb", "한국", "─│"].map(displayWidth)).toEqual([2, 1, 2, 4, 2]);
});

test("a locale gives its language", () => {
  expect(["de_AT.UTF-8", "FR-ca", "C", "pt"].map(languageOf)).toEqual(["de", "fr", undefined, undefined]);
});

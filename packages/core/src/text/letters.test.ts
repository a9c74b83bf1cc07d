import fc from "fast-check";
import { expect, test } from "vitest";
import { languageOf } from "../locales/language.ts";
import { fillerFor } from "./alphabets.ts";
import { cleanText, graphemes, gridLetters } from "./letters.ts";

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

test("filler is the script's alphabet, with the accented letters in use", () => {
  expect(fillerFor(["K", "Ä", "S", "E"], "de")).toEqual({
    alphabet: Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    special: ["Ä"],
  });
  expect(fillerFor(["К", "О", "Т"], "en").alphabet).toHaveLength(33);
});

test("a locale gives its language", () => {
  expect(["de_AT.UTF-8", "FR-ca", "C", "pt"].map(languageOf)).toEqual(["de", "fr", undefined, undefined]);
});

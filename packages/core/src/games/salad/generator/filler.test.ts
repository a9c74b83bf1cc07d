import { expect, test } from "vitest";
import { unusedLetters } from "./testing/faults.ts";
import { size, soundPuzzle } from "./testing/puzzles.ts";

const fillerOf = async (...given: Parameters<typeof soundPuzzle>) => unusedLetters(await soundPuzzle(...given));

test("an English list is filled from A to Z", async () => {
  const letters = new Set(await fillerOf("cat", { size: size(25) }));
  expect([...letters].join("")).toMatch(/^[A-Z]{26}$/);
});

test.each([
  ["кошка собака лошадь", /^\p{sc=Cyrillic}+$/u],
  ["किताब पानी", /^\p{sc=Devanagari}+$/u],
  ["학교 사과", /^\p{sc=Hangul}+$/u],
])("the filler for %s is in the same script", async (words, script) => {
  expect((await fillerOf(words)).join("")).toMatch(script);
});

test.each([
  ["Straße Käse Löwe", size(7, 3), ["Ä", "Ö"]],
  ["किताब पानी", size(4), ["कि", "ता", "पा", "नी"]],
])("even the few spare cells around %s hold its special letters", async (words, small, special) => {
  for (let seed = 0; seed < 30; seed++) {
    expect(await fillerOf(words, { size: small, seed })).toEqual(expect.arrayContaining(special));
  }
});

test("filler has vowel signs about as often as the words do", async () => {
  const letters = await fillerOf("किताब पानी", { size: size(20) });
  const signed = letters.filter((letter) => /\p{M}/u.test(letter ?? ""));
  expect(signed.length / letters.length).toBeGreaterThan(0.6);
  expect(new Set(signed).size).toBeGreaterThan(8);
});

test("stripped accents are in neither words nor filler", async () => {
  const { grid, words } = await soundPuzzle("Straße Käse côte cote", { stripAccents: true });
  expect(words.map(({ word }) => word)).toEqual(["STRASSE", "KASE", "COTE"]);
  expect(grid.flat().join("")).toMatch(/^[A-Z]+$/);
});

test("at the hard level the filler is made of the words' letters", async () => {
  expect((await fillerOf("heron badger", { level: "hard", size: size(15) })).join("")).toMatch(/^[HERONBADG]+$/);
});

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { LANGUAGES } from "@wordnook/core/locales";
import { gridLetters, skeleton } from "@wordnook/core/text";
import { describe, expect, test } from "vitest";
import { CORE, listPath } from "./atlas-files.ts";

const NAMES = ["words", "animals", "food", "space", "sports", "nature", "music", "school"];
const naughtyWords = createRequire(import.meta.url)("naughty-words");

describe.each(LANGUAGES.flatMap((language) => NAMES.map((name) => [language, name] as const)))(
  "%s %s",
  (language, name) => {
    const words = readFileSync(new URL(listPath(language, name), CORE), "utf8")
      .trimEnd()
      .split("\n");
    const lengthOf = (word) => gridLetters(word, { language })?.length ?? 0;

    test("holds single words of 3 to 12 letters, most of them short enough for an easy grid", () => {
      expect(words.length).toBeGreaterThanOrEqual(name === "words" ? 120 : 45);
      expect(words.filter((word) => !/^\p{L}+$/u.test(word) || lengthOf(word) < 3 || lengthOf(word) > 12)).toEqual([]);
      expect(words.filter((word) => lengthOf(word) <= 8).length).toBeGreaterThan(words.length * 0.7);
    });

    test("repeats no word, even without accents", () => {
      expect(new Set(words.map(skeleton)).size).toBe(words.length);
    });

    test("hides no rude word, forwards or backwards", () => {
      const rude = naughtyWords[language].map(skeleton).filter((word) => word.length >= 3);
      const readings = words.map(skeleton).flatMap((word) => [word, word.split("").reverse().join("")]);
      expect(readings.filter((reading) => rude.some((word) => reading.includes(word)))).toEqual([]);
    });
  },
);

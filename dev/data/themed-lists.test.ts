import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { loadGenerator } from "@wordnook/core/games/salad";
import { parseBuiltInList } from "@wordnook/core/lists";
import { LANGUAGES } from "@wordnook/core/locales";
import { graphemes, gridLetters, skeleton } from "@wordnook/core/text";
import * as Effect from "effect/Effect";
import { describe, expect, test } from "vitest";

const CORE = new URL("../../packages/core/", import.meta.url);
const requireInCore = createRequire(CORE);
const RUDE = requireInCore("./src/text/rude-words/always.json");
const emojiFont = requireInCore("fontkit").openSync(
  requireInCore.resolve("@fontsource/noto-emoji/files/noto-emoji-emoji-400-normal.woff"),
);

function listsIn(language) {
  const folder = new URL(language === "en" ? "data/" : `data/${language}/`, CORE);
  return readdirSync(folder)
    .filter((file) => file.endsWith(".txt") && file !== "capitals.txt")
    .map((file) => parseBuiltInList(file.replace(".txt", ""), language, readFileSync(new URL(file, folder), "utf8")));
}

test("a third of the themes are for adults, and ten for beginners", () => {
  const themes = listsIn("en").filter(({ shelf }) => shelf !== "general");
  const count = (wanted) => themes.filter(({ shelf }) => shelf === wanted).length;
  expect(themes.length).toBeGreaterThanOrEqual(48);
  expect(count("adults")).toBeGreaterThanOrEqual(themes.length / 3);
  expect(count("beginners")).toBeGreaterThanOrEqual(10);
});

describe.each(LANGUAGES)("in %s", (language) => {
  const lists = listsIn(language);
  const lengthOf = ({ text }) => gridLetters(text, { language })?.length ?? 0;
  const namesOf = (some) => some.map(({ name }) => name);
  /** Each entry that is faulty, with the name of its list. */
  const faulty = (isFaulty) =>
    lists.flatMap(({ name, entries }) =>
      entries.filter((entry) => isFaulty(entry, entries)).map(({ text }) => `${name}: ${text}`),
    );

  test("the lists have the names and shelves of the English ones, and titles of their own", () => {
    const shelved = (some) => some.map(({ name, shelf }) => `${shelf}/${name}`);
    expect(shelved(lists)).toEqual(shelved(listsIn("en")));
    expect(namesOf(lists.filter(({ shelf }) => shelf === "general"))).toEqual(["words"]);
    expect(namesOf(lists.filter(({ name, title }) => title === name))).toEqual([]);
    expect(new Set(lists.map(({ title }) => title)).size).toBe(lists.length);
  });

  test("each list is long enough, and more than half of it fits an easy grid with room to spare", () => {
    const least = { general: 500, beginners: 20 };
    expect(namesOf(lists.filter(({ shelf, words }) => words < (least[shelf] ?? 60)))).toEqual([]);
    const isShort = (entry) => lengthOf(entry) <= 8;
    expect(namesOf(lists.filter(({ entries, words }) => entries.filter(isShort).length <= words / 2))).toEqual([]);
  });

  test("Word Salad can use every entry in a grid of the usual size", () => {
    expect(faulty((entry) => lengthOf(entry) < 3 || lengthOf(entry) > 14)).toEqual([]);
  });

  test("no list repeats a word or a picture, even without accents", () => {
    const repeats = (values) => values.filter((value, index) => values.indexOf(value) !== index);
    const words = lists.flatMap(({ name, entries }) =>
      repeats(entries.map(({ text }) => `${name}: ${skeleton(text)}`)),
    );
    const pictures = lists.flatMap(({ entries }) => repeats(entries.flatMap(({ clue }) => clue ?? [])));
    expect([...words, ...pictures]).toEqual([]);
  });

  test("no entry is a rude word, or has one among its words", () => {
    const rude = new Set(RUDE[language].split(" ").map(skeleton));
    expect(faulty(({ text }) => [text, ...text.split(/[ -]/)].some((word) => rude.has(skeleton(word))))).toEqual([]);
  });

  test("most entries for beginners have a picture, which is one emoji that can be printed", () => {
    const beginners = lists.filter(({ shelf }) => shelf === "beginners");
    expect(namesOf(beginners.filter(({ entries }) => entries.filter(({ clue }) => clue).length < 20))).toEqual([]);
    const isPrintable = (clue) => emojiFont.layout(clue).glyphs.every((glyph) => glyph.id !== 0);
    expect(faulty(({ clue }) => clue && (graphemes(clue).length !== 1 || !isPrintable(clue)))).toEqual([]);
  });

  test.each([
    ["easy", 8],
    ["normal", 14],
    ["hard", 24],
  ] as const)("every list makes a puzzle at the level %s, of %i words", async (level, count) => {
    for (const { name, entries } of lists) {
      const making = Effect.flatMap(loadGenerator({ entries, builtIn: true }, { language, level }), (make) =>
        make(name),
      );
      expect([name, (await Effect.runPromise(making)).words.length]).toEqual([name, count]);
    }
  });
});

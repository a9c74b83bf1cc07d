import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { openCode } from "../engine/code.ts";
import { ALL_GAMES } from "../games/index.ts";
import { formatAsked } from "./options.ts";
import { ANIMALS, puzzles, refusal, said, world, written } from "./testing/making.ts";

const THEMES = "Birds,Trees,Fish\nheron,oak,salmon\nrobin,hornbeam,pike\nwren,ash,stickleback\n";

describe("a set", () => {
  test("is all different, and each puzzle's own seed makes it again", async () => {
    const set = await puzzles({ count: "300" });
    expect(new Set(set.map(({ grid }) => String(grid))).size).toBe(300);
    expect(await puzzles({ seed: set[17].seed })).toEqual([set[17]]);
    expect((await written({ count: "30" })).notices).toEqual([]);
  });

  test("says so when its grids repeat", async () => {
    const asked = [{ count: "30", size: "3", seed: "1" }, "cat, dog, sun"];
    const different = new Set((await puzzles(...asked)).map(({ grid }) => String(grid))).size;
    expect((await written(...asked)).notices).toEqual([{ _tag: "RepeatedPuzzles", different, count: 30 }]);
  });

  test.each(["1", "2", "3", undefined])("is refused with a size that holds all of it, with seed %s", async (seed) => {
    const words = "otter, heron, newt, badger, beaver, salmon, turtle, walrus, penguin, crab, whale, seal";
    const options = { count: "30", effort: "quick", seed };
    const { suggestion } = await refusal({ ...options, size: "7" }, words);
    expect(await puzzles({ ...options, size: String(suggestion.width) }, words)).toHaveLength(30);
  });

  test("of all levels has each in turn, with seeds that reprint one, and tells the teacher how they are marked", async () => {
    const set = await puzzles({ level: "all", count: "2" });
    expect(set.map(({ level }) => level)).toEqual(["easy", "easy", "normal", "normal", "hard", "hard"]);
    for (const level of ["all", "hard", undefined])
      expect(await puzzles({ level, seed: set[4].seed })).toEqual([set[4]]);
    expect((await written({ level: "all" })).notices).toEqual([{ _tag: "LevelsMarked" }]);
  });
});

describe("a book", () => {
  const BOOK = { book: true, column: "all", title: "Outdoors" };

  test("has puzzles for each group, under its name", async () => {
    const book = await puzzles({ ...BOOK, count: "2" }, THEMES);
    expect(book.map(({ title, words }) => `${title}: ${words[0].text} ${words.length}`)).toEqual(
      ["Birds: heron 3", "Trees: oak 3", "Fish: salmon 3"].flatMap((one) => [one, one]),
    );
    expect(await puzzles({ book: true, count: "4" })).toHaveLength(4);
  });

  test("names every group that can't be made, with its reason", async () => {
    const error = await refusal({ ...BOOK, size: "6" }, THEMES);
    expect(said(error)).toMatch(/2 groups failed:\nTrees\n {2}Only [^]*hornbeam[^]*\nFish\n {2}Only [^]*stickleback/);
    expect(new Set(error.failures.map(({ error: { suggestion } }) => suggestion.width)).size).toBe(1);
  });

  test("names a group that has lost all its words", async () => {
    const error = await refusal(BOOK, "Birds,Roads\nheron,A1\nrobin,M25");
    expect(error.failures).toEqual([{ group: "Roads" }]);
  });
});

describe("a game in one file", () => {
  test("for a learning platform says when its score is of several puzzles", async () => {
    expect((await written({ format: "scorm" })).notices).toEqual([]);
    expect((await written({ format: "scorm", count: "2" })).notices).toEqual([{ _tag: "ScoredTogether", count: 2 }]);
  });

  test("for Hangman is a code unless HTML is asked for", async () => {
    const code = (await written({ for: "hangman", seed: "1" })).text;
    expect((await world.run(openCode(ALL_GAMES, code))).deck.entries).toHaveLength(3);
    expect((await written({ for: "hangman", seed: "1", format: "html" })).text).toContain(
      `<hangman-game id="game" code="${code.trim()}">`,
    );
  });

  test("is made without sheets for a grid too large to print", async () => {
    const { text, notices } = await written({ format: "html", size: "90" });
    expect(text).toContain("<word-salad-game");
    expect(text).not.toContain("<svg");
    expect(notices).toEqual([{ _tag: "NotPrintable" }]);
  });

  test("comes with a warning if it holds the key, which a SCORM package never does", async () => {
    expect(await written({ format: "html", solution: true })).toMatchObject({
      text: expect.stringContaining("Answer key"),
      notices: [{ _tag: "HoldsKey" }],
    });
    const { bytes } = await written({ format: "scorm", solution: true });
    expect(strFromU8(unzipSync(bytes)["index.html"])).not.toContain("Answer key");
  });
});

test.each([
  ["json", /^\{"format":1,/],
  ["csv", /^\ufeff/],
  ["svg", /^<svg/],
  ["code", /^wn\d-/],
])("the format %s is written as such", async (format, start) => {
  expect((await written({ format })).text).toMatch(start);
});

test("the paper follows the locale unless it is given", async () => {
  const widthOf = async (paper) =>
    /width="([\d.]+)pt/.exec((await written({ format: "svg", paper }, ANIMALS, "en_US.UTF-8")).text)[1];
  expect(await Promise.all([undefined, "a4", "A5", "6x9in", "170 × 240 mm"].map(widthOf))).toEqual([
    "612",
    "595.28",
    "419.53",
    "432",
    "481.89",
  ]);
});

test.each([
  ["week.1.json", {}, "json"],
  ["C:\\Class\\A.PDF", {}, "pdf"],
  ["a.htm", {}, "html"],
  ["a.zip", { for: "hangman" }, "scorm"],
  ["a.txt", { for: "hangman" }, "text"],
  ["a.txt", { format: "code" }, "code"],
  ["a.dat", { format: "json" }, "json"],
])("the file %s with %j gets the format %s", async (out, options, format) => {
  expect(await world.run(formatAsked(options, out))).toBe(format);
});

test.each([
  ["a.docx", {}, "UnknownEnding"],
  ["a.pdf/b", {}, "UnknownEnding"],
  ["a.constructor", {}, "UnknownEnding"],
  ["a.zip", { format: "csv" }, "OptionClash"],
  ["a.csv", { for: "hangman" }, "OptionClash"],
])("the file %s with %j is refused", async (out, options, _tag) => {
  expect(await world.fail(formatAsked(options, out))).toMatchObject({ _tag });
});

test.each([
  [
    { for: "hangman", size: "9" },
    { _tag: "OptionClash", option: "size" },
  ],
  [
    { for: "hangman", spread: true },
    { _tag: "OptionClash", option: "spread" },
  ],
  [{ picture: "balloons" }, { _tag: "OptionClash", option: "picture" }],
  [
    { clues: true, "word-list": "none" },
    { _tag: "OptionClash", option: "clues" },
  ],
  [
    { for: "hangman", format: "csv" },
    { _tag: "BadOption", option: "format" },
  ],
  [{ author: "Ada" }, { _tag: "NeedsBook", option: "author" }],
  [{ count: "10001" }, { _tag: "BadOption", option: "count" }],
  [
    { count: "4000", level: "all" },
    { _tag: "BookTooLarge", most: 3333 },
  ],
  [{ font: "scool" }, { _tag: "BadOption", option: "font" }],
  [{ font: "house.ttf" }, { _tag: "FileUnreadable", name: "house.ttf" }],
  ...["a3", "6x9", "1x9in", "6x900in", "constructor"].map((paper) => [{ paper }, { _tag: "BadPaper" }]),
])("%j is refused", async (options, error) => {
  expect(await refusal(options)).toMatchObject(error);
});

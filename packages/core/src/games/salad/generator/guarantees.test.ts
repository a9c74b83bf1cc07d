import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import others from "../../../text/rude-words/others.json";
import { DIRECTIONS } from "../grid.ts";
import { EFFORTS, SHAPES } from "../options.ts";
import { faultsOf, unusedLetters } from "./testing/faults.ts";
import { firstAnimals, making, refusal, RUDE, size, soundPuzzle } from "./testing/puzzles.ts";

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);

test("the checker finds each kind of fault", async () => {
  const puzzle = await soundPuzzle("cat", { size: size(3, 2) });
  const cat = { text: "cat", word: "CAT", row: 0, column: 0, direction: "E" } as const;
  const faults = (rows: string, words: typeof puzzle.words = [cat]) =>
    faultsOf({ ...puzzle, grid: rows.split(" ").map((row) => row.split("")), words }, ["bum"]);
  expect(faults("CAT XYZ")).toEqual([]);
  expect(faults("COT XYZ")).toEqual(["CAT is not where the key says"]);
  expect(faults("CAT TAC")).toEqual(["CAT can be read at 1,2 1,1 1,0"]);
  expect(faults("CAT BUM")).toEqual(["BUM can be read at 1,0 1,1 1,2"]);
  expect(faults("CAT XYZ", [cat, { ...cat, word: "AT", column: 1 }])).toEqual(["AT lies inside another word"]);
});

describe.each(EFFORTS)("at effort %s", (effort) => {
  test.each([
    ["sun sunflower flower", 3],
    ["dog god", 2],
    ["kayak level", 2],
    ["aa aaa", 2],
    ["rain RAIN Rain", 1],
    ["ab ba aba bab abab", 5],
    ["class grape sex", 3],
  ])("%s gives a sound puzzle", async (words, count) => {
    for (const seed of seeds(20)) {
      const level = seed % 2 ? "hard" : "normal";
      expect((await soundPuzzle(words, { effort, level, seed })).words).toHaveLength(count);
    }
  });
});

test.each([
  ["sun sunflower flower", size(9, 2)],
  ["dog god", size(5, 1)],
  ["aa aaa", size(6, 1)],
  ["kayak level", size(10, 1)],
])("%s fits the smallest grid that can hold it", async (words, tight) => {
  for (const seed of seeds(5)) expect(await soundPuzzle(words, { size: tight, seed })).toMatchObject(tight);
});

test.each([
  ["sun sunflower", size(9, 1)],
  ["dog god", size(3, 1)],
  ["aa aaa", size(5, 1)],
])("%s is refused where the words would have no places of their own", async (words, tight) => {
  expect(await refusal(words, { size: tight, directions: DIRECTIONS })).toMatchObject({ _tag: "WordsUnplaced" });
});

test("fifteen three-letter words never show twice, a thousand times over", async () => {
  const words = "cat dog hen owl pig ant bee cow eel elk fox rat yak ape bat";
  for (const seed of seeds(1000)) {
    const puzzle = await Effect.runPromise(making(words, { size: size(15), directions: DIRECTIONS, seed }));
    expect(faultsOf(puzzle, seed % 10 ? [] : RUDE)).toEqual([]);
  }
}, 60_000);

test("a hundred two-letter words are each there once", async () => {
  const words = "bcdfghjklm".split("").flatMap((first) => "npqrstvwxz".split("").map((second) => first + second));
  expect((await soundPuzzle(words)).words).toHaveLength(100);
});

test("a grid with more letters than cells is sound", async () => {
  const words = firstAnimals(25);
  expect(words.join("").length).toBeGreaterThan(12 * 12);
  expect((await soundPuzzle(words, { size: size(12), directions: DIRECTIONS })).words).toHaveLength(25);
}, 60_000);

test.each([
  ["Hirte Ruhe Kette Ecke", undefined, ""],
  ["lune cou noce loupe", undefined, ""],
  ["tapa copa luna piso", "es", ""],
  ["куст муха лайка бусы", undefined, others.ru],
  ["kura huta wuj cap", "pl", others.pl],
  ["sis kum kedi ayı göl at", undefined, others.tr.toLocaleUpperCase("tr")],
])("rude words stay out, even of filler made of the letters of %s", async (words, listLang, own) => {
  for (const seed of seeds(10)) {
    const puzzle = await soundPuzzle(words, { listLang, level: "hard", size: size(25), seed });
    expect(faultsOf(puzzle, own ? own.split(" ") : [])).toEqual([]);
  }
});

test("the user's blocked words stay out, with or without their accents", async () => {
  const puzzle = await soundPuzzle("team meat", { level: "hard", size: size(20), block: ["MÁT", "tee", "eat"] });
  expect(faultsOf(puzzle, ["mat"])).toEqual([]);
});

test("a refusal names the word that no filler avoids", async () => {
  const block = "abcdefghijklmnopqrstuvwxyz".split("").flatMap((letter) => [`at${letter}`, `${letter}ca`]);
  const error = await refusal("cat", { size: size(4, 1), block });
  expect(error).toMatchObject({ _tag: "StrayWord", source: "filler", word: expect.stringMatching(/^(AT.|.CA)$/) });
});

test("any list and options give a sound puzzle, or a refusal whose size works", async () => {
  const text = (minLength: number, maxLength: number) =>
    fc.string({ unit: fc.constantFrom(..."asteré".split("")), minLength, maxLength });
  const optional = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 });
  const options = fc.record({
    seed: fc.nat(),
    size: optional(fc.record({ width: fc.integer({ min: 1, max: 12 }), height: fc.integer({ min: 1, max: 12 }) })),
    directions: fc.subarray([...DIRECTIONS], { minLength: 1 }),
    level: fc.constantFrom("normal", "hard"),
    effort: fc.constantFrom("quick", "normal"),
    shape: optional(fc.constantFrom(...SHAPES)),
    message: optional(text(1, 8)),
  });
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(text(2, 7), { minLength: 1, maxLength: 6 }), options, async (words, given) => {
      const first = await Effect.runPromise(Effect.result(making(words, given)));
      const suggested = Result.isFailure(first) && "suggestion" in first.failure ? first.failure.suggestion : undefined;
      // Some messages can't be hidden at any size, such as AA beside the word AA.
      fc.pre(Result.isSuccess(first) || suggested !== undefined || given.message === undefined);
      expect(Result.isSuccess(first) || suggested).toBeTruthy();
      const puzzle = Result.isSuccess(first) ? first.success : await soundPuzzle(words, { ...given, size: suggested });
      expect(faultsOf(puzzle, RUDE)).toEqual([]);
      expect(puzzle.words.map((word) => word.text)).toEqual(words);
      expect(unusedLetters(puzzle).join("")).toMatch(new RegExp(`^${given.message?.toUpperCase() ?? ""}`));
    }),
    { seed: 1, numRuns: 100 },
  );
}, 60_000);

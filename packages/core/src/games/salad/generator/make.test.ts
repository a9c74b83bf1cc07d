import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import { describe, expect, test } from "vitest";
import { asFlag, sentenceFor } from "../../../locales/wording.ts";
import { fingerprint, seededRandom } from "../../../services/rng.ts";
import { DIRECTIONS } from "../grid.ts";
import { salad as de } from "../messages/de.ts";
import { salad as en } from "../messages/en.ts";
import { salad as es } from "../messages/es.ts";
import { salad as fr } from "../messages/fr.ts";
import type { PuzzleError } from "./errors.ts";
import { loadGenerator } from "./make.ts";
import { unusedLetters } from "./testing/faults.ts";
import { ANIMALS, firstAnimals, makePuzzle, making, refusal, size, soundPuzzle } from "./testing/puzzles.ts";

function nonsense(count: number, length: number) {
  const random = seededRandom("nonsense");
  return Array.from({ length: count }, () =>
    String.fromCharCode(...Array.from({ length }, () => 97 + random.below(26))),
  );
}

test("a puzzle records its entries and options", async () => {
  const entries = [{ text: "sea lion", clue: "barks" }, { text: "Straße" }];
  const options = { language: "de", title: "Zoo", lowercase: true, clues: true } as const;
  expect(await Effect.runPromise(makePuzzle({ entries, builtIn: false }, options, "7"))).toMatchObject({
    ...options,
    format: 1,
    seed: "7",
    level: "normal",
    directions: ["E", "S"],
    words: [{ text: "sea lion", clue: "barks", word: "SEALION" }, { word: "STRAẞE" }],
  });
});

test("a seed gives one puzzle, whatever was made before and on whichever machine", async () => {
  const dense = (seed: string) => soundPuzzle(firstAnimals(24), { size: size(12), directions: DIRECTIONS, seed });
  const first = await dense("a");
  await soundPuzzle("Käse", { language: "de", block: ["ott"] });
  expect(await dense("a")).toEqual(first);
  expect((await dense("b")).grid).not.toEqual(first.grid);
  expect(fingerprint(first.grid.join())).toMatchInlineSnapshot(`"22tdk7dpnpn6"`);
});

describe("levels", () => {
  test.each([
    ["easy", 10, 8, 2],
    ["normal", 14, 14, 2],
    ["hard", 16, 24, 8],
  ] as const)("%s draws from a built-in list what fits its size", async (level, side, count, ways) => {
    for (let seed = 0; seed < 10; seed++) {
      const { width, height, words } = await soundPuzzle(`${ANIMALS} R2D2`, { builtIn: true, level, seed });
      expect([width, height, words.length]).toEqual([side, side, count]);
      expect(new Set(words.map(({ direction }) => direction)).size).toBe(ways);
    }
  });

  test("a user's list is used whole", async () => {
    expect((await soundPuzzle(ANIMALS, { level: "easy" })).words.map(({ text }) => text)).toEqual(ANIMALS.split(" "));
  });

  test("at easy, a user's words have their first letters marked, and cross only where the size forces it", async () => {
    const words = firstAnimals(13);
    const sharedCells = (puzzle) =>
      unusedLetters(puzzle).length + words.join("").length - puzzle.grid.flat().filter(Boolean).length;
    for (const options of [
      {},
      { size: size(10) },
      { size: size(9) },
      { shape: "star" },
      { effort: "quick" },
    ] as const) {
      const puzzle = await soundPuzzle(words, { level: "easy", ...options });
      expect([puzzle.firstLetters, sharedCells(puzzle)]).toEqual([true, 0]);
    }
    expect(
      sharedCells(await soundPuzzle(words, { level: "easy", size: size(10, 7), directions: DIRECTIONS })),
    ).toBeGreaterThan(0);
    expect(await soundPuzzle(words)).not.toHaveProperty("firstLetters");
  });

  test("an explicit option beats the level", async () => {
    const puzzle = await soundPuzzle(ANIMALS, {
      builtIn: true,
      level: "hard",
      size: size(20),
      pick: 3,
      directions: ["NE"],
    });
    expect(puzzle).toMatchObject({ width: 20, words: [{ direction: "NE" }, { direction: "NE" }, { direction: "NE" }] });
  });

  test.each([size(3), size(5), size(8), size(20, 1)])(
    "a small grid of %o gets as many words as suit",
    async (small) => {
      expect(await soundPuzzle(ANIMALS, { builtIn: true, size: small })).toMatchObject(small);
    },
  );
});

describe("pick", () => {
  test("draws different words for different seeds, in the order of the list", async () => {
    const picked = async (seed: number) =>
      (await soundPuzzle(ANIMALS, { pick: 5, seed })).words.map(({ text }) => text);
    const first = await picked(1);
    expect(ANIMALS.split(" ").filter((text) => first.includes(text))).toEqual(first);
    expect(first).toHaveLength(5);
    expect(await picked(2)).not.toEqual(first);
  });

  test.each([true, false])("uses them all when the list is shorter (built in: %s)", async (builtIn) => {
    expect((await soundPuzzle(ANIMALS, { pick: 5000, builtIn, level: "easy" })).words).toHaveLength(45);
  });

  test("prefers words that fit the size", async () => {
    expect((await soundPuzzle(ANIMALS, { pick: 3, size: size(4) })).words).toHaveLength(3);
  });
});

describe("sizes", () => {
  test.each([
    ["otter", size(5)],
    ["hippopotamus newt", size(12, 7)],
    ["otter heron newt", size(20, 1)],
    ["otter heron newt", size(1, 20)],
  ])("%s fits %o", async (words, exact) => {
    expect(await soundPuzzle(words, { size: exact })).toMatchObject(exact);
  });

  test.each([
    ["one word", ["ox"], 8],
    ["twenty words", firstAnimals(20), 14],
    ["a very long word", nonsense(1, 150), 150],
  ])("without a size, %s get one that suits", async (_, words, side) => {
    expect(await soundPuzzle(words)).toMatchObject(size(side));
  });

  test("without a size, the grid grows until ten tries are enough", async () => {
    expect((await soundPuzzle(ANIMALS, { effort: "quick", directions: ["NE"] })).words).toHaveLength(45);
  });

  test("two thousand words fit, and one more is refused unless some are picked", async () => {
    const words = nonsense(2001, 7);
    expect((await Effect.runPromise(making(words.slice(1)))).words).toHaveLength(2000);
    expect(await refusal(words)).toMatchObject({ _tag: "TooManyWords", count: 2001 });
    expect((await soundPuzzle(words, { pick: 10 })).words).toHaveLength(10);
  });
});

describe("refusals", () => {
  test("say how many words failed, which, why, and a size that works", async () => {
    const words = "abc def ghi jkl otter";
    const error = (await refusal(words, { size: size(3) })) as PuzzleError;
    expect(sentenceFor(en.errors, error, asFlag).split("\n")).toEqual([
      "Only 3 out of 5 words could be placed in the grid.",
      "2 words could not be placed in 3×3.",
      "Too long: otter",
      expect.stringMatching(/^No room \(no arrangement was found\): [a-l]{3}$/),
      "It works with --size 5.",
    ]);
    expect((await soundPuzzle(words, { size: size(5) })).words).toHaveLength(5);
    for (const { errors } of [de, fr, es])
      expect(sentenceFor(errors, error, asFlag)).toMatch(/3.*5[^]*otter[^]*--size 5/);
  });

  test("a word one letter longer than the grid", async () => {
    const error = await refusal("badger newt", { size: size(5) });
    expect(error).toMatchObject({ placed: ["newt"], tooLong: ["badger"], noRoom: [], suggestion: size(6) });
  });

  test("a word longer than any grid gets no size", async () => {
    const error = await refusal([...nonsense(1, 151), "newt"]);
    expect(error).toMatchObject({ _tag: "WordsUnplaced", placed: ["newt"] });
    expect(sentenceFor(en.errors, error as PuzzleError, asFlag)).toContain("No size up to 150×150 worked.");
  });

  test("a grid too small for a built-in list blames no word", async () => {
    const error = await refusal("badger newt heron", { builtIn: true, size: size(3) });
    expect(sentenceFor(en.errors, error as PuzzleError, asFlag)).toBe(
      "No word of the list fits 3×3: the shortest has 4 letters.\nIt works with --size 4.",
    );
  });

  test("a hopeless list gets hardly more of a search at the highest effort than at the usual one", async () => {
    const list = { entries: nonsense(100, 12).map((text) => ({ text })), builtIn: false };
    const reports = { normal: 0, max: 0 };
    for (const effort of ["normal", "max"] as const) {
      const search = makePuzzle(list, { language: "en", size: size(28), effort }, "1", () => reports[effort]++);
      expect(await Effect.runPromise(Effect.flip(search))).toMatchObject({ _tag: "WordsUnplaced" });
    }
    expect(reports.max).toBeLessThan(2 * reports.normal);
  });

  test("entries that no grid can hold are named", async () => {
    expect(await refusal(["otter", "R2D2", "a", "c++"])).toMatchObject({ texts: ["R2D2", "a", "c++"] });
    expect(await refusal([])).toMatchObject({ _tag: "NoWords" });
  });
});

describe("long work", () => {
  test("reports progress, lets other tasks run, and can be interrupted", async () => {
    const list = { entries: nonsense(45, 7).map((text) => ({ text })), builtIn: false };
    const controller = new AbortController();
    const reports: unknown[] = [];
    const search = makePuzzle(list, { language: "en", size: size(15), effort: "max" }, "1", (progress) => {
      if (reports.push(progress) === 1) setTimeout(() => controller.abort());
    });
    expect(Exit.hasInterrupts(await Effect.runPromiseExit(search, { signal: controller.signal }))).toBe(true);
    expect(reports[0]).toEqual({ placed: expect.any(Number), total: 45 });
  });

  test("an everyday puzzle is made without a pause", async () => {
    await soundPuzzle("otter");
    expect(Effect.runFork(making(ANIMALS, { builtIn: true })).pollUnsafe()).toMatchObject({ _tag: "Success" });
  });
});

test("words that were used are drawn only when no other fits", async () => {
  const entries = [...firstAnimals(20), "hippopotamus"].map((text) => ({ text }));
  const make = await Effect.runPromise(loadGenerator({ entries, builtIn: true }, { language: "en", level: "easy" }));
  const used = new Set<string>();
  const fresh: number[] = [];
  for (const seed of ["a", "b", "c"]) {
    const texts = (await Effect.runPromise(make(seed, undefined, used))).words.map(({ text }) => text);
    expect(texts).toHaveLength(8);
    fresh.push(texts.filter((text) => !used.has(text)).length);
    for (const text of texts) used.add(text);
  }
  expect(fresh).toEqual([8, 8, 4]);
});

import * as Effect from "effect/Effect";
import { describe, expect, test } from "vitest";
import { prepareGame } from "../../engine/definition.ts";
import { BuiltInLists } from "../../lists/built-in.ts";
import { LoadFailed } from "../../services/files.ts";
import { newWorld } from "../../testing/world.ts";
import { salad } from "./definition.ts";
import { faultsOf } from "./generator/testing/faults.ts";
import { cellsOf } from "./grid.ts";
import { hiddenLetters, saladView, shownGrid } from "./view.ts";

const world = newWorld();
const prepare = (words, options = {}, language = "en") => prepareGame(salad, { language, options, words });

async function deal(words, options = {}, turn = 0) {
  const puzzle = await world.run((await world.run(prepare(words, options))).deal("7", turn));
  expect(faultsOf(puzzle)).toEqual([]);
  return puzzle;
}

const read = (grid, cells) => cells.map(({ row, column }) => grid[row][column]).join("");

describe("letters", () => {
  test.each([
    ["straße, groß, Maße, Masse", "STRAẞE GROẞ MAẞE MASSE"],
    ["kedi, ayı, kır, kir, ışık", "KEDİ AYI KIR KİR IŞIK"],
    ["σκύλος, γάτα, άλογο, λαγός, ψάρι, σαύρα", "ΣΚΥΛΟΣ ΓΑΤΑ ΑΛΟΓΟ ΛΑΓΟΣ ΨΑΡΙ ΣΑΥΡΑ"],
  ])("even a tight lower-case grid spells %s as written", async (list, capitals) => {
    for (let turn = 0; turn < 30; turn++) {
      const puzzle = await deal(list, { lowercase: true, size: "6", directions: "all" }, turn);
      expect(puzzle.words.map(({ word }) => word).join(" ")).toBe(capitals);
      const shown = puzzle.words.map((word) => read(shownGrid(puzzle), cellsOf(puzzle.grid, word)));
      expect(shown.join(", ")).toBe(list.toLowerCase());
    }
  });

  test("the filler and the message have written forms too", async () => {
    const puzzle = await deal("σκύλος, γάτα", { lowercase: true, size: "20", message: "Καλή μέρα!" });
    expect(
      read(
        shownGrid(puzzle),
        hiddenLetters(puzzle).flatMap(({ cells }) => cells),
      ),
    ).toBe("καλήμέρα");
    expect(
      shownGrid(puzzle)
        .flat()
        .filter((letter) => letter === "ς").length,
    ).toBeGreaterThan(1);
  });

  test("a list's language can be given", async () => {
    expect(await deal("kedi", { "list-lang": "tr" })).toMatchObject({ listLang: "tr", words: [{ word: "KEDİ" }] });
  });

  test.each([
    [undefined, ["S", "W"]],
    ["straight", ["S", "W"]],
    ["forward", ["S", "SW", "W", "NW"]],
    ["E,S", ["E", "S"]],
    ["straight,SE", ["SE", "S", "W"]],
  ])("for a right-to-left list, the directions %s are %j", async (directions, points) => {
    expect(await deal("כלב, חתול, ציפור", { directions })).toMatchObject({ rightToLeft: true, directions: points });
  });

  test("a right-to-left message starts at the right", async () => {
    const puzzle = await deal("כלב, חתול", { message: "כל הכבוד" });
    const cells = hiddenLetters(puzzle).flatMap((letter) => letter.cells);
    expect(read(puzzle.grid, cells)).toBe("כלהכבוד");
    expect(cells[0].column).toBeGreaterThan(cells[1].column);
  });

  test("articles and notes stay in the list and out of the grid, but a message keeps its article", async () => {
    const list = ["le chat", "l’eau", "der Hund", "otter (n.)", "lait"];
    const puzzle = await deal(list, { "skip-articles": true, message: "the end" });
    expect(puzzle.words.map(({ text }) => text)).toEqual(list);
    expect(puzzle.words.map(({ word }) => word)).toEqual(["CHAT", "EAU", "HUND", "OTTER", "LAIT"]);
    expect(
      read(
        puzzle.grid,
        hiddenLetters(puzzle).flatMap(({ cells }) => cells),
      ),
    ).toBe("THEEND");
  });
});

test("first letters are marked until their word is found", async () => {
  const state = salad.start(await deal("otter, heron", { level: "easy" }));
  const after = salad.apply(state, { type: "hit", word: 0, line: state.places[0] });
  expect(saladView(after, false).firstLetters).toEqual([state.places[1].from]);
});

test("a word that a hint revealed is not solved", async () => {
  const state = salad.start(await deal("otter, heron, newt"));
  const moves = [
    { type: "hint", word: 0, reveals: "start" },
    { type: "hit", word: 0 },
    { type: "hint", word: 1, reveals: "word" },
  ];
  expect(salad.words(state, moves).map(({ isSolved }) => isSolved)).toEqual([true, false, false]);
});

test("groups and a language told by the letters leave the key of a save as it was", async () => {
  const { words, settings } = await world.run(prepare([{ text: "ayı", group: "A" }], { directions: "straight" }));
  expect(JSON.stringify([words, settings])).toBe('[["en",[{"text":"ayı"}]],{"language":"en","directions":["E","S"]}]');
});

describe("the daily puzzle", () => {
  test("has another theme each day, and diagonals", async () => {
    const week = await Promise.all([0, 1, 2, 3, 4, 5, 6].map((day) => deal(undefined, { daily: true }, day)));
    expect(new Set(week.map(({ title }) => title)).size).toBe(7);
    for (const { words } of week) expect(words.map(({ direction }) => direction)).toContain("SE");
    const german = await world.run(prepare(undefined, { daily: true }, "de"));
    expect(await world.run(german.deal("daily", 0))).toMatchObject({ title: "Schach", language: "de" });
  });

  test("keeps the key that it had without themes", async () => {
    const [daily, plain] = await Promise.all(
      [{ daily: true }, {}].map((options) => world.run(prepare(undefined, options))),
    );
    expect(JSON.stringify([daily.words, daily.settings])).toBe(JSON.stringify([plain.words, { language: "en" }]));
  });

  test("keeps to a list that is given", async () => {
    const puzzle = await deal(undefined, { daily: true, list: "words" });
    expect([puzzle.title, puzzle.directions]).toEqual([undefined, ["E", "S"]]);
  });

  test("keeps to the default list where the others can't be loaded", async () => {
    const onlyWords = {
      catalogue: () => Effect.fail(new LoadFailed({ detail: "offline" })),
      read: () => Effect.succeed("otter\nheron"),
    };
    const source = await world.run(Effect.provideService(prepare(undefined, { daily: true }), BuiltInLists, onlyWords));
    expect(await world.run(source.deal("daily", 3))).toMatchObject({ words: [{ text: "otter" }, { text: "heron" }] });
  });
});

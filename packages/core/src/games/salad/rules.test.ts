import { describe, expect, test } from "vitest";
import { prepareGame, prepareShared } from "../../engine/definition.ts";
import { openSeries } from "../../engine/series.ts";
import { newWorld } from "../../testing/world.ts";
import { salad } from "./definition.ts";
import { salad as messages } from "./messages/en.ts";
import { moveCursor, parseLine, snapLine } from "./selection.ts";
import { saladView, sayBadLine, sayMove } from "./view.ts";

const world = newWorld({ files: { "mask.txt": "####\n#  #\n####", "block.txt": "xyz, qqq" } });
const grid = ["RAINBOW", "HIXXXXX", "DOGXXXX", "GODRAIN"].map((row) => Array.from(row));
const placed = (text, row, column, clue) => ({ text, word: text.toUpperCase(), row, column, direction: "E", clue });
const words = [placed("rainbow", 0, 0, "an arc"), placed("dog", 2, 0), placed("god", 3, 0), placed("rain", 3, 3)];
const open = async (extra = {}) => {
  const puzzle = { grid, words, width: 7, height: 4, language: "en", level: "normal", ...extra };
  return (await world.run(openSeries(await world.run(prepareShared(salad, [{ game: "salad", puzzle }]))))).session;
};
const draw = async (game, typed) => sayMove(await world.run(game.play(parseLine(typed))), game.state, messages, 0);
const hint = async (game) => sayMove(await world.run(game.hint()), game.state, messages, 0);

test("a line from either end finds the word that owns its cells, and finding all wins", async () => {
  const game = await open({ message: "Hi!" });
  expect(await draw(game, "2,2 2,0")).toBe("Found dog! 3 words to go.");
  expect(saladView(game.state, false).message).toBeUndefined();
  for (const line of ["3,0 3,2", "0,0 0,6", "3,6 3,3"]) await draw(game, line);
  expect(game.outcome).toBe("won");
  expect(saladView(game.state, true).message).toEqual({
    text: "Hi!",
    cells: [
      { row: 1, column: 0 },
      { row: 1, column: 1 },
    ],
  });
});

test("a word read inside another is found, and keeps the line that was drawn", async () => {
  const game = await open();
  expect(await draw(game, "0,3 0,0")).toContain("Found rain!");
  expect(saladView(game.state, false).strokes).toEqual([{ ...parseLine("0,0 0,3"), word: 3, isFound: true }]);
});

test.each([
  ["0,0 9,9", "There is no letter at 9,9."],
  ["0,0 1,2", "A word runs in a straight line: across, down or diagonally."],
  ["0,0 2,0", "RHD is not in the list."],
  ["0,6 0,0", "You have already found rainbow."],
])("%s is turned down", async (typed, said) => {
  const game = await open();
  await draw(game, "0,0 0,6");
  expect(sayBadLine(await world.fail(game.play(parseLine(typed))), messages)).toBe(said);
});

test("hints grow from the first cell over the direction to the word, and keep a clue's answer hidden", async () => {
  const game = await open({ clues: true });
  expect([await hint(game), await hint(game)]).toEqual([
    'Hint: "an arc" starts at row 0, column 0.',
    'Hint: "an arc" runs right.',
  ]);
  expect(saladView(game.state, false).hint).toEqual({ row: 0, column: 0, direction: "E" });
  expect(JSON.stringify(saladView(game.state, false))).not.toContain("rainbow");
  expect([await hint(game), await hint(game)]).toEqual([
    "Found rainbow! 3 words to go.",
    'Hint: "dog" starts at row 2, column 0.',
  ]);
});

test("a hidden message's cells follow the grid's spelling", async () => {
  for (const [strip, cells] of [
    [false, 8],
    [true, 9],
  ]) {
    const game = await world.salad("otter", { message: "Cœur, Fuß!", "strip-accents": strip });
    expect(saladView(game.state, true).message.cells).toHaveLength(cells);
  }
});

test("giving up shows every word", async () => {
  const game = await open();
  await world.run(game.giveUp());
  expect(saladView(game.state, game.isOver).strokes.map(({ isFound }) => isFound)).toEqual([
    false,
    false,
    false,
    false,
  ]);
});

describe("selecting", () => {
  test.each([
    [0.4, 3.2, "0,0 0,3"],
    [2.3, 1.8, "0,0 2,2"],
    [0.2, 0.3, "0,0 0,0"],
    [-1, 40, "0,0 0,6"],
  ])("a drag to %d,%d snaps to %s", (row, column, line) => {
    expect(snapLine(grid, { row: 0, column: 0 }, { row, column })).toEqual(parseLine(line));
  });

  test("the cursor jumps gaps, finds the tip of a shape and stops at the edge", () => {
    const shape = [
      [null, "A", null],
      ["B", null, "C"],
    ];
    expect(moveCursor(shape, { row: 1, column: 0 }, "E")).toEqual({ row: 1, column: 2 });
    expect(moveCursor(shape, { row: 1, column: 0 }, "N")).toEqual({ row: 0, column: 1 });
    expect(moveCursor(shape, { row: 1, column: 0 }, "S")).toEqual({ row: 1, column: 0 });
  });
});

describe("dealing", () => {
  test("on the capitals, the country is the clue", async () => {
    const { puzzle } = (await world.salad(undefined, { region: "oceania", size: "18" })).round;
    expect(puzzle.words).toContainEqual(expect.objectContaining({ text: "Suva", clue: "Fiji" }));
  });

  test("a shape is a name or a file, and a mistyped name lists the names", async () => {
    const { puzzle } = (await world.salad("wasp", { shape: "mask.txt", block: "block.txt" })).round;
    expect(puzzle.grid[1].map(Boolean)).toEqual([true, false, false, true]);
    const refusal = (shape) => world.fail(prepareGame(salad, { language: "en", options: { shape } }));
    expect([(await refusal("hart"))._tag, (await refusal("hart.txt"))._tag]).toEqual(["BadOption", "FileUnreadable"]);
  });
});

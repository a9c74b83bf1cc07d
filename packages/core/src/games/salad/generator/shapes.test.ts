import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import type { Grid } from "../grid.ts";
import { parseMask, SHAPES } from "../options.ts";
import { ANIMALS, firstAnimals, refusal, size, soundPuzzle } from "./testing/puzzles.ts";

const drawing = (grid: Grid) => grid.map((row) => row.map((letter) => (letter ? "#" : ".")).join(" ")).join("\n");
const mask = Effect.runSync(parseMask("#####\n#...#\n#####", "frame.txt"));

test("the shapes at 15×15", async () => {
  const puzzles = await Promise.all(SHAPES.map((shape) => soundPuzzle(firstAnimals(6), { shape, size: size(15) })));
  const pictures = puzzles.map(({ grid }, index) => `${SHAPES[index]}\n${drawing(grid)}\n`);
  await expect(pictures.join("\n")).toMatchFileSnapshot("testing/shapes.txt");
});

test.each(SHAPES)("a %s grows to hold a long list, and draws fewer words of a built-in one", async (shape) => {
  expect((await soundPuzzle(ANIMALS, { shape })).words).toHaveLength(45);
  const { width, words } = await soundPuzzle(ANIMALS, { shape, builtIn: true, level: "hard" });
  expect(width).toBe(16);
  expect(words.length).toBeGreaterThan(5);
});

test.each(SHAPES)("a %s is one piece from 15×15 on, with no cell that hangs by a corner", async (shape) => {
  for (let side = 15; side <= 30; side++) {
    const cells = (await soundPuzzle("ox", { shape, size: size(side) })).grid.map((row) => [...row]);
    const erase = (row, column) => {
      if (!cells[row]?.[column]) return;
      cells[row][column] = null;
      for (const step of [-1, 1]) {
        erase(row + step, column);
        erase(row, column + step);
      }
    };
    const middle = Math.floor(side / 2);
    erase(middle, cells[middle].findIndex(Boolean));
    expect({ side, loose: cells.flat().filter(Boolean).length }).toEqual({ side, loose: 0 });
  }
});

test("ten tries a word are enough in a shape that may grow", async () => {
  for (let seed = 0; seed < 20; seed++) {
    expect((await soundPuzzle(firstAnimals(15), { shape: "tree", effort: "quick", seed })).width).toBeLessThan(60);
  }
});

test("a mask keeps its size", async () => {
  expect(drawing((await soundPuzzle("otter heron", { shape: mask })).grid)).toBe("# # # # #\n# . . . #\n# # # # #");
});

test("a mask is stretched to a size", async () => {
  const { grid } = await soundPuzzle("otter", { shape: mask, size: size(10, 3) });
  expect(drawing(grid).split("\n")[1]).toBe("# # . . . . . . # #");
});

test("a word that is longer than any line of the shape is too long", async () => {
  const error = await refusal("otter newt", { shape: mask, directions: ["S"] });
  expect(error).toMatchObject({ _tag: "WordsUnplaced", tooLong: ["otter", "newt"], suggestion: size(8, 5) });
});

import bidiFactory from "bidi-js";
import { describe, expect, it } from "vitest";
import { displayWidth } from "../../../text/display.ts";
import { written } from "./testing/printing.ts";
import { ANIMALS, puzzleOf, TINY, withList } from "./testing/puzzles.ts";
import { gridAsText } from "./text.ts";

describe("a grid as text", () => {
  it("has a space between letters, and a blank outside the shape", () => {
    expect(gridAsText(TINY)).toEqual(["C A T H", "I O   Z", "Q X W É"]);
    expect(gridAsText({ ...TINY, lowercase: true })[2]).toBe("q x w é");
  });

  it("numbers rows and columns from 0, aligned past 9", () => {
    const grid = Array.from({ length: 11 }, () => Array.from("ABCDEFGHIJK"));
    const lines = gridAsText({ ...TINY, width: 11, height: 11, grid }, { numbers: true });
    expect([lines[0], lines[1], lines[11]]).toEqual([
      "    0  1  2  3  4  5  6  7  8  9 10",
      " 0  A  B  C  D  E  F  G  H  I  J  K",
      "10  A  B  C  D  E  F  G  H  I  J  K",
    ]);
  });

  it("aligns wide characters with narrow ones", () => {
    const grid = [
      ["猫", "A"],
      [null, "犬"],
    ];
    expect(gridAsText({ ...TINY, width: 2, height: 2, grid })).toEqual(["猫  A", "   犬"]);
  });

  it.each(Object.entries({ cat: 3, "": 0, 猫a: 3, "e\u0301": 1, 한: 2, "👩‍👩‍👧": 2, "❤️": 2 }))(
    "counts %j as %i columns",
    (text, columns) => expect(displayWidth(text)).toBe(columns),
  );
});

describe("puzzles as text", () => {
  it("is the grid, an empty line and the sorted words", async () => {
    expect(await written("text", [TINY], {})).toBe("C A T H\nI O   Z\nQ X W É\n\ncat\ncow\n");
  });

  it("starts with the title", async () => {
    expect(await written("text", [{ ...TINY, title: "Q&A" }])).toMatch(/^Q&A\n\nC A T H\n/);
  });

  it("adds a key with each word's place and the message", async () => {
    const [puzzle, key] = (await written("text", [{ ...TINY, message: "Hi!" }], { solution: true })).split(
      "Answer key\n\n",
    );
    expect(puzzle).toContain("\n_ _ !\n");
    expect(key!.split("\n")).toEqual([
      "C A T .",
      ". O   .",
      ". . W .",
      "",
      "cat  row 0, column 0, left to right",
      "cow  row 0, column 0, diagonally down to the right",
      "",
      "Rows and columns count from 0.",
      "",
      "Hidden message: Hi!",
      "",
    ]);
  });

  it("numbers several, with their keys at the back", async () => {
    const lines = (await written("text", [TINY, { ...TINY, seed: "7-2" }], { solution: true })).split("\n");
    expect(lines.filter((line) => /^Puzzle|^Answer/.test(line))).toEqual([
      "Puzzle 1 (seed 7)",
      "Puzzle 2 (seed 7-2)",
      "Answer key 1",
      "Answer key 2",
    ]);
  });

  it("orders clues by themselves, gives lengths, and shows a word that has no clue", async () => {
    const entries = [{ text: "ant" }, { text: "bee", clue: "Stings" }, ANIMALS[1]!, { text: "Fuß", clue: "Foot" }];
    const text = await written("text", [await puzzleOf(entries, { clues: true })], {});
    expect(text.split("\n\n")[1]).toBe("1. Barks on the rocks (3, 4)\n2. Foot (4)\n3. Stings (3)\n4. ant\n");
  });

  it("lists words with their clues or not at all, below the teacher's instruction", async () => {
    expect(await written("text", [TINY], { wordList: "both" })).toMatch(/\n\ncat – purrs\ncow – moos\n$/);
    expect(await written("text", [TINY], { wordList: "none", instruction: "Go!" })).toBe(
      "Go!\n\nC A T H\nI O   Z\nQ X W É\n",
    );
  });

  it("blanks an answer in its own clue", async () => {
    const puzzle = withList({ ...TINY, clues: true }, [{ text: "cow", clue: "A cow moos" }]);
    expect(await written("text", [puzzle])).toContain("1. A ___ moos (3)");
  });

  it("keeps a viewer from mirroring a right-to-left grid and its key", async () => {
    const puzzle = await puzzleOf(["אבא", "ספר", "כלב"]);
    const lines = (await written("text", [puzzle], { solution: true })).split("\n");
    const bidi = bidiFactory();
    const shown = (line) => bidi.getReorderedString(line, bidi.getEmbeddingLevels(line)).replaceAll("\u200e", "");
    expect(lines.slice(0, puzzle.height).map(shown)).toEqual(puzzle.grid.map((row) => row.join(" ")));
    expect(shown(lines.findLast((line) => line.includes("ספר")))).toMatch(/^רפס +row \d, column \d/);
  });

  it("lowers a list in capitals for early readers, but not a name", async () => {
    const puzzle = withList({ ...TINY, lowercase: true }, [{ text: "CAT" }, { text: "Oslo" }]);
    expect(await written("text", [puzzle], {})).toMatch(/\ncat\nOslo\n$/);
  });

  it.each([
    [false, "_ _ _   _ _ _ _"],
    [true, "_ _ _ _   _ _ _ _"],
  ])("has a blank for each cell of the message when stripAccents is %s", async (stripAccents, blanks) => {
    const puzzle = await puzzleOf(ANIMALS, { message: "œuf süß", stripAccents });
    expect((await written("text", [puzzle], {})).trimEnd().split("\n").at(-1)).toBe(blanks);
  });
});

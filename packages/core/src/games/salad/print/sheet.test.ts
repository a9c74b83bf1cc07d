import { describe, expect, it } from "vitest";
import { DIRECTIONS } from "../grid.ts";
import { sheets as en } from "./messages/en.ts";
import { faultsOf, linesOf, printed, spelled } from "./testing/printing.ts";
import { ANIMALS, madeUpWords, puzzleOf, sized, TINY, withList } from "./testing/puzzles.ts";

const square = (side: number) => ({ width: side, height: side });
const entriesOf = (texts: string[]) => texts.map((text) => ({ text }));
const linesFor = async (options, puzzle = TINY) => linesOf((await printed([puzzle], options))[0]!);

describe("grid and words share a page", () => {
  it("for an everyday puzzle", async () => {
    const withClues = await puzzleOf(ANIMALS, { size: square(16), clues: true, message: "Well done" });
    expect(
      await printed([withClues, await puzzleOf(madeUpWords(40), { size: square(24) })], { paper: "letter" }),
    ).toHaveLength(2);
  });

  it("at the smallest size, if only so", async () => {
    const pages = await printed([withList(sized(40, 40), entriesOf(madeUpWords(100)))], { paper: "letter" });
    expect(pages).toHaveLength(1);
    expect(faultsOf(pages)).toEqual([]);
  });

  it.each([
    ["letter", "de"],
    ["letter", "fr"],
    ["a4", "en"],
  ])("in large print on %s, for 20 long words in 15×15, and so does the key", async (paper, language) => {
    const words = entriesOf(madeUpWords(20).map((word) => word.padEnd(15, "n").toUpperCase()));
    const puzzle = withList({ ...sized(15, 15), directions: DIRECTIONS, title: "In the Garden" }, words);
    const pages = await printed([puzzle], { paper, largePrint: true, solution: true }, language);
    expect(pages).toHaveLength(2);
    expect(faultsOf(pages, 18)).toEqual([]);
    expect(pages[0]!.lines.find((line) => spelled(line) === "W".repeat(15))![0]!.font).toBe("DejaVuSans-Bold");
  });
});

it("moves the hidden message to a second page before it moves the list, and numbers the pages", async () => {
  const puzzle = withList({ ...sized(20, 20), message: "Gut gemacht" }, ANIMALS);
  const [first, second] = (await printed([puzzle], { paper: "letter", largePrint: true }, "de")).map(linesOf);
  expect(first).toEqual(expect.arrayContaining([...ANIMALS.map(({ text }) => text), "Seite 1 von 2"]));
  expect(second).toEqual(expect.arrayContaining(["Wortsuche (Fortsetzung)", "Seite 2 von 2"]));
});

it("starts a list that runs on below the grid", async () => {
  const clue = "A long clue that takes more than one line. ".repeat(2).trim();
  const puzzle = await puzzleOf(
    ANIMALS.slice(0, 10).map(({ text }) => ({ text, clue })),
    { size: square(11), clues: true },
  );
  const pages = await printed([puzzle], { paper: "letter", largePrint: true });
  expect(pages.length).toBeGreaterThan(1);
  expect(linesOf(pages[0]!).filter((text) => text.startsWith("A long clue")).length).toBeGreaterThan(2);
});

it.each([
  ["words", ["cat", "cow"]],
  ["clues", ["1.", "moos (3)", "2.", "purrs (3)"]],
  ["both", ["cat – purrs", "cow – moos"]],
  ["none", []],
])("lists %s", async (wordList, lines) => {
  expect((await linesFor({ wordList })).slice(7, -1)).toEqual(lines);
});

it("draws a clue that is only an emoji large, and prints an emoji in a title", async () => {
  const puzzle = withList({ ...TINY, clues: true, title: "Fruit 🍎" }, [
    { text: "cow", clue: "🐄" },
    { text: "cat", clue: "purrs 🐈" },
  ]);
  const [page] = await printed([puzzle]);
  const sizeOf = (emoji) =>
    page.lines.flat().find(({ letter, font }) => letter === emoji && font.includes("Emoji")).size;
  expect(["🍎", "🐄", "🐈"].map(sizeOf)).toEqual([28, expect.toSatisfy((size) => size > 30), 14]);
});

it("narrows the widest letters, so that none touch even in the tightest large print", async () => {
  const [page] = await printed([sized(24, 27)], { largePrint: true });
  const row = page.lines.find((line) => spelled(line) === "W".repeat(24));
  expect(row[0].size).toBe(18);
  expect(row[1].left - row[0].right).toBeGreaterThan(3);
});

it("takes the teacher's instruction, and does without name line and footer", async () => {
  const lines = await linesFor({ instruction: "Circle the animals!", noNameLine: true, noFooter: true });
  expect(lines).toEqual(["Word Search", "Circle the animals!", "CATH", "IOZ", "QXWÉ", "cat", "cow"]);
});

it("circles first letters, and says so", async () => {
  const puzzle = { ...(await puzzleOf(ANIMALS)), firstLetters: true };
  const [page] = await printed([puzzle]);
  const circled = page!.paths
    .filter(({ curved }) => curved)
    .map(({ points: [from, , , across] }) => [0, 1].map((axis) => (from![axis]! + across![axis]!) / 2))
    .map(
      ([x, y]) =>
        page!.lines.flat().find(({ left, right, top, bottom }) => left < x! && x! < right && top < y! && y! < bottom)
          ?.letter,
    );
  expect(circled).toEqual(puzzle.words.map(({ word }) => word[0]));
  expect(linesOf(page!).join(" ")).toContain(en.firstLetters);
});

it("marks levels with dots on the sheets, and names them only on the keys", async () => {
  const set = (["easy", "normal", "hard"] as const).map((level) => ({ ...TINY, level }));
  const pages = await printed(set, { level: "all", solution: true, noFooter: true });
  expect(pages.map((page) => linesOf(page).filter((line) => /•|Easy|Normal|Hard/.test(line))[0])).toEqual([
    "•",
    "••",
    "•••",
    "Answer key 1 · Easy",
    "Answer key 2 · Normal",
    "Answer key 3 · Hard",
  ]);
});

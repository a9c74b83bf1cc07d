import { expect, it } from "vitest";
import { faultsOf, linesOf, printed, refusal } from "./testing/printing.ts";
import { ANIMALS, madeUpWords, sized, TINY, withList } from "./testing/puzzles.ts";

const BOOK = { book: true, solution: true, title: "In the Garden", paper: "6x9in" } as const;
const themed = (title: string, side = 12) => withList({ ...sized(side, side), title }, ANIMALS);
const THEMES = ["Roses", "Herbs", "Tools", "Birds", "Weeds"].map((title) => themed(title));

it("has a title page, contents, numbered puzzles and four keys to a page, with no name line, seed or brand", async () => {
  const pages = (await printed(THEMES, BOOK)).map(linesOf);
  expect(pages.slice(0, 3)).toEqual([
    ["In the Garden", "Word Search", "5 puzzles"],
    [],
    ["Contents", "Roses", "4", "Herbs", "5", "Tools", "6", "Birds", "7", "Weeds", "8", "Solutions", "9", "3"],
  ]);
  expect(pages.slice(3, 8).map((lines) => [lines[0], lines[1], lines.at(-1)])).toEqual(
    THEMES.map(({ title }, index) => [title, `Puzzle ${index + 1}`, String(index + 4)]),
  );
  expect(pages.slice(9).map((lines) => lines.filter((line) => /^Puzzle|^page/.test(line)).join(", "))).toEqual([
    "Puzzle 1, page 4, Puzzle 2, page 5, Puzzle 3, page 6, Puzzle 4, page 7",
    "Puzzle 5, page 8",
  ]);
  expect(pages.flat().join()).not.toMatch(/Name|Date|seed|Wordnook/);
});

it.each(["a5", "6x9in", "letter"])("mirrors its margins on %s, and keeps large print at 18 pt", async (paper) => {
  const pages = await printed(THEMES, { ...BOOK, paper, largePrint: true });
  expect(faultsOf(pages, 18, 27)).toEqual([]);
  for (const [index, { width, lines, paths }] of pages.entries()) {
    const xs = [
      ...lines.flat().flatMap(({ left, right }) => [left, right]),
      ...paths.flatMap(({ points }) => points.map(([x]) => x)),
    ];
    expect(index % 2 === 0 ? Math.min(...xs) : width - Math.max(...xs)).toBeGreaterThan(53.9);
  }
});

it("gives a puzzle of two pages facing ones, and the contents follow", async () => {
  const long = withList(
    themed("Long"),
    madeUpWords(150).map((text) => ({ text })),
  );
  const pages = (await printed([themed("Short"), long, themed("Last")], { ...BOOK, solution: false })).map(linesOf);
  expect(pages[2]).toEqual(["Contents", "Short", "4", "Long", "6", "Last", "8", "3"]);
  expect(pages.slice(3).map((lines) => lines[0])).toEqual(["Short", "5", "Long", "Puzzle 2 (continued)", "Last"]);
});

it("numbers puzzles that have no group, in contents of several pages", async () => {
  const pages = await printed(Array(90).fill(TINY), { ...BOOK, solution: false });
  const contents = pages.slice(2, 4).flatMap((page) => linesOf(page).slice(0, -1));
  expect(contents.slice(-2)).toEqual(["Puzzle 90", "94"]);
  expect(linesOf(pages[93]!)[0]).toBe("Puzzle 90");
  expect(faultsOf(pages.slice(0, 5), 7, 27)).toEqual([]);
});

it("gives large keys more room, and spells out the answers to clues", async () => {
  const keysOf = async (puzzle) =>
    (await printed([puzzle, puzzle], BOOK)).map(linesOf).filter((lines) => lines.some((line) => /page \d/.test(line)));
  expect(await keysOf(themed("Two", 22))).toHaveLength(1);
  expect(await keysOf(themed("One", 30))).toHaveLength(2);
  expect((await keysOf({ ...TINY, clues: true }))[0]).toContain("1\u00a0cow, 2\u00a0cat");
});

it("names every group that can't be printed, and never turns a page", async () => {
  const error = await refusal([{ ...sized(45, 8), title: "Wide" }, themed("Fine"), themed("Otters 🦦")], BOOK);
  expect(error.failures).toMatchObject([
    { group: "Wide", error: { _tag: "GridTooLarge", sideways: undefined } },
    { group: "Otters 🦦", error: { _tag: "LetterNotInPdf" } },
  ]);
});

it("sets its keys alike, from a right-hand page on", async () => {
  const puzzles = [12, 17, 12, 12, 17, 17].map((side) => themed("Roses", side));
  const pages = (await printed(puzzles, { ...BOOK, paper: "letter", largePrint: true })).map(linesOf);
  const divider = pages.findLastIndex((lines) => lines[0] === "Solutions");
  expect(divider % 2).toBe(0);
  expect(pages.slice(divider + 1).map((lines) => lines.filter((line) => line.startsWith("page")).length)).toEqual([
    1, 1, 1, 1, 1, 1,
  ]);
});

it("parts no title in its contents, and leaves no remnant of them on a page", async () => {
  const long = "Famous Gardens of England and Wales through the Centuries";
  const puzzles = madeUpWords(50).map((title, index) => ({ ...TINY, title: index === 25 ? long : title }));
  const pages = await printed(puzzles, { ...BOOK, paper: "letter", largePrint: true });
  expect(linesOf(pages[2]!).join(" ")).toContain(long);
  expect(linesOf(pages[3]!)).toContain("Solutions");
  expect(linesOf(pages[3]!).length).toBeGreaterThan(20);
});

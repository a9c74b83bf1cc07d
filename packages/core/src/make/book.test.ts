import { describe, expect, it } from "vitest";
import { madeUpWords } from "../games/salad/print/testing/puzzles.ts";
import { faultsOf, linesOf, spelled } from "../print/testing/pages.ts";
import { pagesOf, puzzles, refusal, said, written } from "./testing/making.ts";

const WORDS = madeUpWords(400);
const NAMES = ["Roses", "Herbs", "Tools", "Birds", "Weeds"];
const themes = (counts, extra = "") =>
  counts
    .map(
      (count, index) =>
        `## ${NAMES[index]}\n${WORDS.slice(index * 70, index * 70 + count)
          .map((word) => `- ${word}\n`)
          .join("")}`,
    )
    .join("\n") + extra;
const THEMES = themes([8, 12, 20, 14, 10]);
const BOOK = { book: true, solution: true, title: "In the Garden", paper: "6x9in", seed: "1" };
const LARGE = { ...BOOK, paper: "letter", "large-print": true };

const gridLetters = (page) => page.lines.filter((line) => /^[A-Z]{8,}$/.test(spelled(line))).flat();
const keysOn = (page) => linesOf(page).filter((line) => /^page \d/.test(line)).length;

describe("a book", () => {
  it("has the author's pages around contents, puzzles and keys, and says how to play once", async () => {
    const parts = { subtitle: "Five puzzles", author: "Ada Moss", front: "front.md", back: "back.md" };
    const pages = (await pagesOf({ ...BOOK, ...parts }, THEMES)).map(linesOf);
    expect(pages.slice(0, 4)).toEqual([
      ["In the Garden", "Five puzzles", "Ada Moss"],
      ["© 2027 Ada", "All rights reserved."],
      ["Welcome", "Take your time.", "• A tip"],
      [],
    ]);
    expect(pages[4].join(" ")).toMatch(
      /^Contents Roses 6 Herbs 7 Tools 8 Birds 9 Weeds 10 Solutions 11 How to play .*diagonally/,
    );
    expect(pages.slice(5, 10).map((lines) => [lines[0], lines[1], lines.at(-1)])).toEqual(
      NAMES.map((name, index) => [name, `Puzzle ${index + 1}`, String(index + 6)]),
    );
    expect(pages[11].filter((line) => /^Puzzle|^page/.test(line)).slice(0, 2)).toEqual(["Puzzle 1 · Roses", "page 6"]);
    expect(pages.findLast((lines) => lines.length > 0)[0]).toBe("Thank you");
    expect(pages.slice(5).join()).not.toMatch(/Name|Date|seed|Wordnook|Find|Words run/);
  });

  it("adds nothing to its title page, has an even number of pages, and says that number", async () => {
    const options = { ...LARGE, solution: false };
    const pages = await pagesOf(options, themes([8, 8]));
    expect([linesOf(pages[0]), pages.length]).toEqual([["In the Garden"], 6]);
    expect((await written({ ...options, format: "pdf" }, themes([8, 8]))).notices).toEqual([
      { _tag: "BookPages", pages: 6 },
      { _tag: "PagesRefused", pages: 6, min: 24, max: 590 },
    ]);
  });

  it("has one grid size and one letter size, and keys in smaller letters", async () => {
    expect(new Set((await puzzles(BOOK, THEMES)).map(({ width, height }) => `${width}x${height}`)).size).toBe(1);
    const pages = await pagesOf({ ...LARGE, level: "rising" }, THEMES);
    const sizes = new Set(
      pages
        .filter((page) => !keysOn(page))
        .flatMap(gridLetters)
        .map(({ size }) => size),
    );
    expect([...sizes]).toEqual([expect.toSatisfy((size) => size > 20)]);
    const keyLetters = pages.filter(keysOn).flatMap(({ lines }) => lines.flat());
    expect(Math.max(...keyLetters.map(({ size }) => size))).toBeLessThan([...sizes][0]);
  });

  it("gives every puzzle two facing pages if one needs them", async () => {
    const pages = await pagesOf({ ...LARGE, paper: "6x9in", solution: false }, themes([4, 20, 4]));
    expect(pages.slice(3, 9).map((page) => gridLetters(page).length > 0)).toEqual([
      false,
      true,
      false,
      true,
      false,
      true,
    ]);
  });

  it.each([true, false])(
    "spreads words and a 15×15 grid of 26 pt over two pages when large print is %s",
    async (isLarge) => {
      const pages = await pagesOf({ ...LARGE, "large-print": isLarge, spread: true, size: "15" }, THEMES);
      const left = pages.findIndex((page) => linesOf(page).includes(WORDS[0]));
      expect([(left + 1) % 2, gridLetters(pages[left]).length]).toEqual([0, 0]);
      expect(gridLetters(pages[left + 1])).toHaveLength(225);
      expect(gridLetters(pages[left + 1])[0].size).toBeGreaterThanOrEqual(26);
    },
  );

  it.each([
    [{}, [4, 1]],
    [{ "large-print": true }, [2, 2, 1]],
    [{ "keys-per-page": "6" }, [5]],
    [{ "keys-per-page": "1" }, [1, 1, 1, 1, 1]],
  ])("with %j has keys on its pages as %j", async (options, counts) => {
    expect((await pagesOf({ ...BOOK, paper: "letter", ...options }, THEMES)).map(keysOn).filter(Boolean)).toEqual(
      counts,
    );
  });

  it("says when the keys that were asked for would be too small", async () => {
    const { notices } = await written({ ...BOOK, format: "pdf", size: "22", "keys-per-page": "6" }, THEMES);
    expect(notices).toContainEqual({ _tag: "FewerKeys", asked: 6, fitting: 2 });
  });

  it("prints a group's quotation with its puzzle", async () => {
    const list = THEMES.replace("## Herbs\n", "## Herbs\n> Sage is for wisdom.\n");
    const pages = (await pagesOf(BOOK, list)).map(linesOf).filter((lines) => lines.includes("Sage is for wisdom."));
    expect(pages.map(([title]) => title)).toEqual(["Herbs"]);
  });

  it("runs forward, and when rising has each theme once from easy to hard", async () => {
    const book = await puzzles({ ...BOOK, level: "rising" }, THEMES);
    expect(book.map(({ title, level, directions }) => `${title} ${level} ${directions.length}`)).toEqual([
      "Roses easy 4",
      "Herbs easy 4",
      "Tools normal 4",
      "Birds hard 8",
      "Weeds hard 8",
    ]);
    expect((await puzzles({ ...BOOK, directions: "straight" }, THEMES))[0].directions).toEqual(["E", "S"]);
  });

  it.each(["a5", "6x9in", "letter"])("keeps a print service's margins, lines and type on %s", async (paper) => {
    const pages = await pagesOf({ ...LARGE, paper, front: "front.md", "keys-per-page": "4" }, themes([8, 12, 10]));
    expect(faultsOf(pages, 7, 27)).toEqual([]);
    expect(
      faultsOf(
        pages.filter((page) => !keysOn(page)),
        18,
        27,
      ),
    ).toEqual([]);
    expect(Math.min(...pages.flatMap(({ paths }) => paths.map(({ weight }) => weight)))).toBe(0.75);
    expect(Math.min(...pages.map(innerMargin))).toBeGreaterThan(53.9);
  });

  it("widens the margin at the binding from 701 pages, and numbers contents of several pages", async () => {
    const pages = await pagesOf({ ...BOOK, solution: false, count: "700", size: "3" }, "ab, cd");
    expect(Math.min(...pages.map(innerMargin))).toBeGreaterThan(62.9);
    const lines = pages.slice(2, 20).flatMap(linesOf);
    expect(linesOf(pages[lines[lines.indexOf("Puzzle 700") + 1] - 1])[0]).toBe("Puzzle 700");
  });
});

function innerMargin({ width, lines, paths }, index) {
  const xs = [
    ...lines.flat().flatMap(({ left, right }) => [left, right]),
    ...paths.flatMap(({ points }) => points.map(([x]) => x)),
  ];
  return index % 2 === 0 ? Math.min(...xs) : width - Math.max(...xs);
}

describe("advice on size", () => {
  const SMALL = { ...LARGE, paper: "6x9in", format: "pdf" };
  const optionsIn = (advice) =>
    Object.fromEntries(Array.from(advice.matchAll(/--(size|pick) (\w+)/g), ([, name, value]) => [name, value]));

  it.each([undefined, "16x17", "19x20"])(
    "names a word that no printable grid holds, from the size %s",
    async (size) => {
      const advice = said(await refusal({ ...SMALL, size }, themes([8, 8], "- synchronized swimming\n")));
      expect(advice).toMatch(/Herbs\n.*16×17.*"synchronized swimming"/);
      expect(advice).not.toContain("--size");
    },
  );

  it.each([
    ["a grid that is too small", { size: "6" }, themes([8, 14])],
    ["a grid that is too large", { size: "40" }, themes([8, 14])],
    ["too many words", {}, themes([8, 60])],
    ["too many words on a worksheet", { book: false, paper: "a5" }, WORDS.slice(0, 60).join(", ")],
  ])("for %s can be followed", async (_, options, list) => {
    const advice = optionsIn(said(await refusal({ ...SMALL, ...options }, list)));
    expect(advice).toHaveProperty("size");
    expect((await pagesOf({ ...SMALL, ...options, ...advice }, list)).length).toBeGreaterThan(1);
  });

  it("says when large print is all that stands in the way", async () => {
    expect(said(await refusal({ format: "pdf", size: "40", "large-print": true }))).toBe(
      "A 40×40 grid is too large to print legibly on A4 paper. The most that fits is 24×27, or 36×15 sideways. " +
        "It works with --size 24x27. Without --large-print it fits as it is.",
    );
  });
});

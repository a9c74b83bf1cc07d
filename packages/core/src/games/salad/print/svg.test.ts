import * as Effect from "effect/Effect";
import { expect, it } from "vitest";
import type { SaladPuzzle } from "../schema.ts";
import { print as en } from "./messages/en.ts";
import { asSvg, asSvgPages } from "./svg.ts";
import { ANIMALS, puzzleOf, TINY, withList } from "./testing/puzzles.ts";

const OPTIONS = { paper: "letter", solution: true } as const;
const pagesOf = (...puzzles: SaladPuzzle[]) => Effect.runPromise(asSvgPages(puzzles, OPTIONS, en));
const rowsOf = (svg: string) =>
  Array.from(svg.matchAll(/<g [^>]*middle[^>]*>(.*?)<\/g>/g), ([, row]) =>
    Array.from(row!.matchAll(/>([^<]+)</g), ([, letter]) => letter),
  );

it("is a document of the paper's size for the puzzle, and one for its key", async () => {
  const puzzle = await puzzleOf(ANIMALS);
  const [sheet, key, ...others] = await pagesOf(puzzle);
  expect(others).toEqual([]);
  expect(sheet).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" width="612pt" height="792pt"/);
  expect(rowsOf(sheet!)).toEqual(puzzle.grid);
  expect([sheet, key].map((svg) => svg!.match(/<path d="[^"]*C/g)?.length)).toEqual([undefined, ANIMALS.length]);
});

it("puts the pages of one file below each other", async () => {
  const svg = await Effect.runPromise(asSvg([TINY, TINY], OPTIONS, en));
  expect(svg.match(/<svg/g)).toHaveLength(1);
  expect(svg).toContain('viewBox="0 0 612 3204"');
  expect(Array.from(svg.matchAll(/translate\(0 (\d+)\)">\n<rect/g), ([, y]) => y)).toEqual([
    "0",
    "804",
    "1608",
    "2412",
  ]);
});

it("keeps a user's text as text, and uses no styles", async () => {
  const text = '</script><b a="1">Q&A\u0000\ud800';
  const puzzle = withList({ ...TINY, title: text, seed: text, message: text, clues: true }, [{ text, clue: text }]);
  for (const svg of await pagesOf(puzzle)) {
    expect(new Set(svg.match(/(?<=<)\w+/g))).toEqual(new Set(["svg", "title", "rect", "text", "path", "g"]));
    expect(svg).toContain("&lt;/script&gt;&lt;b a=&quot;1&quot;&gt;Q&amp;A<");
    expect(svg).not.toMatch(/style|&(?!amp;|lt;|gt;|quot;)/);
  }
});

it("prints any script, a letter to a cell", async () => {
  const grid = [
    ["猫", "犬", "鳥", "魚"],
    ["ع", "ر", "ب", "ي"],
    ["कि", "ता", "ब", "क्ष"],
  ];
  expect(rowsOf((await pagesOf({ ...TINY, grid }))[0]!)).toEqual(grid);
});

it("holds each line to its width, whatever font the viewer has", async () => {
  const [svg] = await pagesOf({ ...TINY, title: "Łódź, Αθήνα и Київ" });
  const lines = svg!.split("\n").filter((line) => line.startsWith("<text"));
  expect(lines.length).toBeGreaterThan(5);
  expect(lines.filter((line) => !line.includes("textLength"))).toEqual([]);
});

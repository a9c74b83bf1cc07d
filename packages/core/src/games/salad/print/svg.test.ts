import * as Effect from "effect/Effect";
import { expect, it } from "vitest";
import type { SaladPuzzle } from "../schema.ts";
import { print as en } from "./messages/en.ts";
import { checkAll } from "./series.ts";
import { HOST } from "./testing/fonts.ts";
import { fileOf } from "./testing/printing.ts";
import { ANIMALS, puzzleOf, sized, TINY, withList } from "./testing/puzzles.ts";
import { typesetPages } from "./typesetter.ts";

const OPTIONS = { paper: "letter", solution: true } as const;
const drawn = (use, puzzles: SaladPuzzle[], options) =>
  Effect.runPromise(typesetPages(use, (check) => checkAll(puzzles, check, options), options, en, HOST));
const pagesOf = async (...puzzles: SaladPuzzle[]) => (await drawn("print", puzzles, OPTIONS)).map(({ svg }) => svg);
const undefinedGlyphs = (svg: string) =>
  Array.from(svg.matchAll(/href="#([^"]+)"/g), ([, id]) => id).filter((id) => !svg.includes(`<path id="${id}"`));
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
  const svg = await Effect.runPromise(fileOf("svg", [TINY, TINY], OPTIONS));
  expect(svg.match(/<svg/g)).toHaveLength(1);
  expect(svg).toContain('viewBox="0 0 612 3204"');
  expect(undefinedGlyphs(svg)).toEqual([]);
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
    expect(new Set(svg.match(/(?<=<)\w+/g))).toEqual(
      new Set(["svg", "title", "rect", "text", "path", "g", "defs", "use"]),
    );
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

it("leaves only a letter that no font has to the viewer, small enough for its cell", async () => {
  const [svg] = await pagesOf({ ...TINY, title: "猫", grid: TINY.grid.with(2, ["Q", "கௌ", "W", "E"]) });
  expect(svg).toMatch(/font-weight="bold">猫</);
  expect(svg!.match(/(?<=fill-opacity="1">)[^<]+/g)).toEqual(["கௌ"]);
  expect(Number(/font-size="([\d.]+)" text-anchor/.exec(svg!)![1]) * 2.6).toBeLessThan(54);
});

it("carries the outlines of its face on each page", async () => {
  const [standard, school] = await Promise.all(
    [undefined, "school"].map((font) => drawn("print", [TINY], { ...OPTIONS, font })),
  );
  expect([...standard, ...school].flatMap(({ svg }) => undefinedGlyphs(svg))).toEqual([]);
  const outlines = ({ svg }) => svg.match(/(?<=<path id="[^"]+" d=")[^"]+/g);
  expect(outlines(school[0]).filter((outline) => outlines(standard[0]).includes(outline))).toEqual([]);
  expect(school[0].svg).toContain("font-family=\"'Andika'");
});

it("previews a book with a page of each kind", async () => {
  const pages = await drawn("preview", Array(9).fill(TINY), { ...OPTIONS, book: true });
  expect(pages.map(({ kind }) => kind)).toEqual(["title", "contents", "puzzle", "key", "key"]);
});

it("refuses more pages than one file can hold, and names a count that is smaller", async () => {
  const huge = fileOf("svg", Array(400).fill(sized(150, 150)), { paper: "48x48in", count: 400 });
  const error = await Effect.runPromise(Effect.flip(huge));
  expect(error).toMatchObject({ _tag: "BookTooLarge", most: expect.toSatisfy((most) => most > 10 && most < 400) });
});

import * as Effect from "effect/Effect";
import { expect, it } from "vitest";
import { drawn, fileOf, written } from "./testing/printing.ts";
import { ANIMALS, puzzleOf, sized, TINY, withList } from "./testing/puzzles.ts";

const OPTIONS = { paper: "letter", solution: true };
const pagesOf = async (...puzzles) => (await drawn("print", puzzles, OPTIONS)).map(({ svg }) => svg);
const idsIn = (svg) => Array.from(svg.matchAll(/ id="([^"]+)"/g), ([, id]) => id);
const undefinedGlyphs = (svg) =>
  Array.from(svg.matchAll(/href="#([^"]+)"/g), ([, id]) => id).filter((id) => !svg.includes(` id="${id}"`));
const gridIn = (svg) => Array.from(svg.matchAll(/<text y="\d+">([^<]+)/g), ([, row]) => row.split(" "));

it("is a document of the paper's size for the puzzle, and one for its key, which share no id", async () => {
  const puzzle = await puzzleOf(ANIMALS);
  const [sheet, key, ...others] = await pagesOf(puzzle);
  expect(others).toEqual([]);
  expect(sheet).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" width="612pt" height="792pt"/);
  expect(gridIn(sheet)).toEqual(puzzle.grid);
  expect(idsIn(sheet).filter((id) => idsIn(key).includes(id))).toEqual([]);
});

it("puts the pages of one file below each other", async () => {
  const svg = await written("svg", [TINY, TINY], OPTIONS);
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
  const text = '</script><b a="1">Q&A';
  const puzzle = withList({ ...TINY, title: text, seed: text, message: text, clues: true }, [
    { text: `${text}\u0000\ud800`, clue: text },
  ]);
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
  expect(gridIn((await drawn("print", [{ ...TINY, grid }], {}))[0].svg)).toEqual(grid);
});

it("leaves only a letter that no font has to the viewer, small enough for its cell", async () => {
  const [svg] = await pagesOf({ ...TINY, title: "猫", grid: TINY.grid.with(2, ["Q", "கௌ", "W", "E"]) });
  expect(svg).toMatch(/font-weight="bold">猫</);
  expect(svg!.match(/(?<=text-anchor="middle">)[^<]+/g)).toEqual(["கௌ"]);
  expect(Number(/font-size="([\d.]+)" text-anchor/.exec(svg!)![1]) * 2.6).toBeLessThan(1.01);
});

it("carries the outlines of its face on each page", async () => {
  const [standard, school] = await Promise.all(
    [undefined, "school"].map((font) => drawn("print", [TINY], { ...OPTIONS, font })),
  );
  expect([...standard, ...school].flatMap(({ svg }) => undefinedGlyphs(svg))).toEqual([]);
  const outlines = ({ svg }) => svg.match(/(?<=<path id="[^"]+" d=")[^"]+Q[^"]+/g);
  expect(outlines(school[0]).filter((outline) => outlines(standard[0]).includes(outline))).toEqual([]);
  expect(school[0].svg).toContain("font-family=\"'Andika'");
});

it("previews a book with a page of each kind", async () => {
  const pages = await drawn("preview", Array(9).fill(TINY), { ...OPTIONS, book: true });
  expect(pages.map(({ kind }) => kind)).toEqual(["title", "contents", "puzzle", "key", "key"]);
});

it("refuses more pages than one file can hold, and names a count that is smaller", async () => {
  const huge = fileOf("svg", Array(1200).fill(sized(150, 150)), { paper: "48x48in", count: "1200" });
  const error = await Effect.runPromise(Effect.flip(huge));
  expect(error).toMatchObject({ _tag: "BookTooLarge", most: expect.toSatisfy((most) => most > 10 && most < 1200) });
});

it("warns in a preview of a letter that a PDF would refuse", async () => {
  const notices = [];
  const pages = await drawn(
    "preview",
    [{ ...TINY, title: "A 猫" }],
    {},
    { onNotice: (notice) => notices.push(notice) },
  );
  expect([pages.length, notices]).toEqual([1, [{ _tag: "LetterWontPrint", letter: "猫", text: "A 猫" }]]);
});

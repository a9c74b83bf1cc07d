import * as Effect from "effect/Effect";
import { getDocumentProxy } from "unpdf";
import { expect, test } from "vitest";
import { fileOf } from "./testing/printing.ts";
import { ANIMALS, puzzleOf } from "./testing/puzzles.ts";

test.each([
  ["Latin", ANIMALS.map(({ text }) => text)],
  ["accented", ["Łódź", "Chișinău", "Käse"]],
  ["Greek", ["Αθήνα", "γάτα"]],
  ["Cyrillic", ["кошка", "собака"]],
])("PDF.js reads the grid, the words and the key of a %s worksheet, all within the page", async (_, words) => {
  const puzzle = await puzzleOf(words);
  const pdf = await getDocumentProxy(await Effect.runPromise(fileOf("pdf", [puzzle], { solution: true })));
  expect(pdf.numPages).toBe(2);
  for (const number of [1, 2]) {
    const page = await pdf.getPage(number);
    const [, , width, height] = page.view;
    const items = (await page.getTextContent()).items.filter(({ str }) => str.trim());
    const fromTopLeft = items.toSorted(
      (a, b) => Math.round(b.transform[5] - a.transform[5]) || a.transform[4] - b.transform[4],
    );
    const text = fromTopLeft.map(({ str }) => str.replaceAll(" ", "")).join("");
    expect(text).toContain(puzzle.grid.flat().join(""));
    expect(words.filter((word) => !text.includes(word.replaceAll(" ", "")))).toEqual([]);
    const isOutside = ({ transform: [, , , , x, y], ...item }) =>
      x < 0 || y < 0 || x + item.width > width || y + item.height > height;
    expect(items.filter(isOutside)).toEqual([]);
  }
});

import * as Effect from "effect/Effect";
import { expect, it } from "vitest";
import type { SaladPuzzle } from "../schema.ts";
import { drawPages } from "./layout.ts";
import { textWidth } from "./measure.ts";
import { print as de } from "./messages/de.ts";
import { print as en } from "./messages/en.ts";
import type { PrintOptions } from "./options.ts";
import type { Page } from "./page.ts";
import { ANIMALS, madeUpWords, puzzleOf, TINY } from "./testing/puzzles.ts";

async function pagesOf(puzzle: SaladPuzzle, options: PrintOptions, messages = en) {
  const pages: Page[] = [];
  await Effect.runPromise(drawPages([puzzle], options, messages, (page) => Effect.succeed(pages.push(page))));
  return pages;
}

const textsOf = ({ marks }: Page) => marks.flatMap((mark) => (mark.kind === "text" ? [mark.text] : []));
const square = (side: number) => ({ width: side, height: side });

it("keeps an everyday puzzle on one page", async () => {
  const withClues = await puzzleOf(ANIMALS, { size: square(16), clues: true, message: "Well done" });
  expect(await pagesOf(withClues, { paper: "letter" })).toHaveLength(1);
  expect(await pagesOf(await puzzleOf(madeUpWords(40), { size: square(24) }), { paper: "letter" })).toHaveLength(1);
});

it("moves the hidden message to a second page before it moves the list, and numbers the pages", async () => {
  const puzzle = await puzzleOf(ANIMALS, { size: square(14), message: "Gut gemacht" });
  const [first, second] = (await pagesOf(puzzle, { paper: "letter", largePrint: true }, de)).map(textsOf);
  expect(first).toEqual(expect.arrayContaining([...ANIMALS.map(({ text }) => text), "Seite 1 von 2"]));
  expect(second).toEqual(expect.arrayContaining(["Wortsuche (Fortsetzung)", "Seite 2 von 2"]));
});

it("starts a list that runs on below the grid", async () => {
  const entries = ANIMALS.slice(0, 10).map(({ text }) => ({
    text,
    clue: "A long clue that takes more than one line. ".repeat(2),
  }));
  const pages = await pagesOf(await puzzleOf(entries, { size: square(11), clues: true }), {
    paper: "letter",
    largePrint: true,
  });
  expect(pages.length).toBeGreaterThan(1);
  expect(textsOf(pages[0]).filter((text) => text.startsWith("A long clue")).length).toBeGreaterThan(2);
});

it("sets a grid of wide clusters small enough for its cells", async () => {
  const [page] = await pagesOf({ ...TINY, grid: TINY.grid.with(2, ["Q", "கௌ", "W", "E"]) }, { paper: "a4" });
  const row = page!.marks.find((mark) => mark.kind === "letters")!;
  expect(textWidth("கௌ", row)).toBeLessThan(row.pitch);
});

it("refuses a book that no string could hold, and names a count that works", async () => {
  const book = (count: number) =>
    drawPages(Array(count).fill(TINY), { paper: "a4", solution: true }, en, () => Effect.succeed(10_000_000));
  expect(await Effect.runPromise(Effect.flip(book(100)))).toMatchObject({ _tag: "BookTooLarge", most: 16 });
  await expect(Effect.runPromise(book(16))).resolves.toBeUndefined();
});

import { expect, test } from "vitest";
import {
  cell,
  centreOf,
  dragMouse,
  events,
  findWord,
  heightOf,
  part,
  PHONE,
  type Spot,
  swipe,
  takeAllHints,
  usePages,
} from "../../testing/elements.ts";

const { open } = usePages();
const POND = `<word-salad-game words="otter, heron, newt" size="9" seed="7" directions="all"></word-salad-game>`;
const TALL = `<div style="height: 2000px"></div>`;

test("a mouse finds words by a drag from either end, and by clicking both ends", async () => {
  const page = await open(POND);
  const game = page.locator("word-salad-game");
  const height = await heightOf(game);
  expect((await page.getByRole("gridcell").allTextContents()).join("")).toMatch(/^[A-Z]{81}$/);
  await dragMouse(page, [
    [0, 0],
    [0, 1],
  ]);
  expect(await page.getByRole("status").textContent()).toContain("is not in the list");
  await dragMouse(page, await findWord(page, "otter"));
  await dragMouse(page, (await findWord(page, "heron")).toReversed());
  expect(await page.getByRole("status").textContent()).toContain("Found heron! 1 word to go.");
  expect(await part(page, "found").count()).toBe(2);
  for (const end of await findWord(page, "newt")) await cell(page, end).click();
  expect(await events(page, /end/)).toMatchObject([{ won: true }]);
  const colours = await part(page, "stroke").evaluateAll((strokes) =>
    strokes.map((stroke) => getComputedStyle(stroke).stroke),
  );
  expect(new Set(colours).size).toBe(3);
  expect(await heightOf(game)).toBe(height);
});

test("a wobbly finger draws without scrolling the page, and tapping both ends works too", async () => {
  const page = await open(POND + TALL, PHONE);
  await page.evaluate(() => scrollTo(0, 40));
  for (const word of ["otter", "heron"]) {
    const [from, to] = await Promise.all((await findWord(page, word)).map((end) => centreOf(cell(page, end))));
    await swipe(page, from!, to!, 22);
  }
  for (const end of await findWord(page, "newt")) await cell(page, end).tap();
  expect(await events(page, /end/)).toMatchObject([{ won: true }]);
  expect(await page.evaluate(() => scrollY)).toBe(40);
});

test("keys alone win, and each step is announced", async () => {
  const page = await open(POND + TALL);
  let at: Spot = [0, 0];
  const pick = async (to: Spot) => {
    for (let step = Math.abs(to[0] - at[0]); step > 0; step--)
      await page.keyboard.press(to[0] > at[0] ? "ArrowDown" : "ArrowUp");
    for (let step = Math.abs(to[1] - at[1]); step > 0; step--)
      await page.keyboard.press(to[1] > at[1] ? "ArrowRight" : "ArrowLeft");
    expect(await cell(page, (at = to)).evaluate((element) => element.matches(":focus-visible"))).toBe(true);
    await page.keyboard.press(to[0] % 2 ? "Enter" : "Space");
  };
  await page.keyboard.press("Tab");
  expect(await page.getByRole("status").textContent()).toContain("arrow keys");
  await pick([1, 1]);
  expect(await page.getByRole("status").textContent()).toMatch(/Starting at [A-Z]\./);
  await page.keyboard.press("Escape");
  expect(await page.getByRole("gridcell", { selected: true }).count()).toBe(0);
  for (const end of await findWord(page, "otter")) await pick(end);
  for (const word of ["heron", "newt"]) {
    const start = cell(page, (await findWord(page, word))[0]);
    while (!(await start.evaluate((element) => element.matches(":focus")))) await page.keyboard.press(word[0]!);
    await page.keyboard.type(` ${word}`);
  }
  expect(await page.getByRole("status").textContent()).toContain("You won!");
  expect(await part(page, "play-again").evaluate((button) => button.matches(":focus"))).toBe(true);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a screen reader's click, which has no pointer, picks a cell, and a found word loses its first letter's mark", async () => {
  const page = await open(POND.replace("size", `level="easy" size`));
  for (const end of await findWord(page, "newt")) await cell(page, end).dispatchEvent("click");
  expect(await part(page, "found").textContent()).toMatch(/newt\s*, found/);
  expect(await part(page, "first-letter").count()).toBe(2);
  expect((await page.getByTitle("first letter").allTextContents()).toSorted()).toEqual(["H", "O"]);
});

test("the grid of each level fits a small phone", async () => {
  const page = await open(
    ["easy", "normal", "hard"].map((level) => `<word-salad-game level="${level}"></word-salad-game>`).join(""),
    PHONE,
  );
  const hidden = await part(page, "board").evaluateAll((boards) =>
    boards.map((board) => board.scrollWidth - board.clientWidth),
  );
  expect(hidden).toEqual([0, 0, 0]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("a hard puzzle shows its whole grid and all its words, in any height that a page gives it and in none", async () => {
  const boxes = ["304px;height:505px", "828px;height:325px", "736px;height:768px", "1880px;height:1058px"];
  const games = boxes.map(
    (box) => `<word-salad-game level="hard" seed="1" data-fit style="width:${box}"></word-salad-game>`,
  );
  const page = await open(`${games.join("")}<word-salad-game level="hard" style="width:736px"></word-salad-game>`);
  const hidden = await page
    .locator(".stage, [part=board], [part=words]")
    .evaluateAll((all) =>
      all.map((box) => Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth)),
    );
  expect([hidden.length, Math.max(...hidden) <= 1]).toEqual([15, true]);
});

test.each([40, 150])("a grid of %i stays usable on a phone, and the page scrolls past it", async (size) => {
  const page = await open(
    `<word-salad-game words="otter, heron" size="${size}" seed="1"></word-salad-game>${TALL}`,
    PHONE,
  );
  const board = part(page, "board");
  expect((await cell(page, [0, 0]).boundingBox())!.width).toBeGreaterThanOrEqual(24);
  expect(await heightOf(board)).toBeLessThan(320);
  const ends = await findWord(page, "otter");
  await cell(page, ends[0]).evaluate((first) => first.scrollIntoView({ block: "center", inline: "center" }));
  const [from, to] = await Promise.all(ends.map((end) => centreOf(cell(page, end))));
  await swipe(page, from!, to!);
  expect(await part(page, "found").count()).toBe(1);

  await part(page, "pan").tap();
  await board.evaluate((frame) => (frame.scrollTo(0, 0), scrollTo(0, 0)));
  // Touches are routed by what was last painted.
  await page.screenshot();
  await swipe(page, { x: 260, y: 250 }, { x: 60, y: 250 });
  await expect.poll(() => board.evaluate((frame) => frame.scrollLeft)).toBeGreaterThan(100);
  await swipe(page, { x: 160, y: 600 }, { x: 160, y: 400 });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
});

test("clues keep their words, and the message its text, out of the page until they are earned", async () => {
  const page = await open(
    `<word-salad-game shape="heart" message="well done" clues lowercase
    words='[{"text": "otter", "clue": "Swims"}, {"text": "heron", "clue": "Wades"}]'></word-salad-game>`,
    PHONE,
  );
  const game = page.locator("word-salad-game");
  const height = await heightOf(game);
  expect(await game.evaluate(({ shadowRoot }) => shadowRoot!.innerHTML)).not.toMatch(/otter|heron|well done/i);
  expect((await page.getByRole("gridcell").allTextContents()).join()).toMatch(/^([a-z],)+[a-z]$/);
  await takeAllHints(game);
  expect(await part(page, "words").textContent()).toMatch(/Swims\s*otter/);
  expect(await page.getByRole("status").textContent()).toContain("Hidden message: well done");
  expect(await heightOf(game)).toBe(height);
});

test("the filler is in the list's script, and a cell holds a whole letter", async () => {
  const page = await open(
    `<word-salad-game words="кошка, собака"></word-salad-game><word-salad-game words="किताब, पानी"></word-salad-game>`,
  );
  const [russian, hindi] = await Promise.all(
    (await page.getByRole("grid").all()).map((grid) => grid.getByRole("gridcell").allTextContents()),
  );
  expect(russian!.join("")).toMatch(/^[А-ЯЁ]+$/);
  expect(hindi).toContain("कि");
});

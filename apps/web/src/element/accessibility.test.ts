import { expect, test } from "vitest";
import { violations } from "../testing/axe.ts";
import { cell, type Game, giveUp, part, PHONE, takeAllHints, type, usePages } from "../testing/elements.ts";

const { open } = usePages();

test.each([320, 900])("axe finds nothing at the start, middle or end, light or dark, at %i px", async (width) => {
  const daily = width === 320 ? "daily" : "";
  const page = await open(
    `<hangman-game id="won" words="Pretoria, South Africa" ${daily || 'rounds="1"'}></hangman-game><word-salad-game id="lost" level="easy" ${daily}></word-salad-game>
    <hangman-game words=""></hangman-game>`,
    { viewport: { width, height: 2200 }, reducedMotion: "reduce" },
  );
  async function check() {
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      expect(await violations(page)).toEqual([]);
    }
  }
  await check();
  await type(page, "axz", page.locator("#won"));
  await part(page, "hint").evaluateAll((buttons: HTMLElement[]) =>
    buttons.forEach((button) => [1, 2, 3, 4, 5].forEach(() => button.click())),
  );
  await cell(page, [2, 2]).click();
  await check();
  await takeAllHints(page.locator("#won"));
  await giveUp(page);
  await part(page, "map").waitFor();
  await check();
});

test("axe finds nothing in a shape with clues, or in a grid that scrolls", async () => {
  const page = await open(`<word-salad-game list="capitals" shape="ring" clues size="22"></word-salad-game>`, {
    ...PHONE,
  });
  await part(page, "pan").click();
  expect(await violations(page)).toEqual([]);
});

test.each([
  ["reduce", false],
  ["no-preference", true],
] as const)("with reduced motion set to %s, a win is animated: %s", async (reducedMotion, moves) => {
  const page = await open(`<hangman-game words="ab"></hangman-game>`, { reducedMotion });
  const count = await page
    .locator("hangman-game")
    .evaluate((game: Game) => (game.hint(), game.hint(), game.shadowRoot.getAnimations().length));
  expect(count > 0).toBe(moves);
});

test("in forced colours, hits and misses still differ from unused keys", async () => {
  const page = await open(`<hangman-game words="ax"></hangman-game>`, { forcedColors: "active" });
  await type(page, "ab");
  const looks = await part(page, "key").evaluateAll((keys) =>
    keys.slice(0, 3).map((key) => getComputedStyle(key).borderWidth + getComputedStyle(key).textDecorationLine),
  );
  expect(new Set(looks).size).toBe(3);
});

import { makeCode } from "@wordnook/core/engine";
import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { takeAllHints } from "../testing/elements.ts";
import { dragOver, endsOf, keysFor } from "./testing/games.ts";
import { button, field, link, savedRound, shows, useSite } from "./testing/site.ts";

const site = useSite();
const settings = {
  subject: "word",
  language: "en",
  level: "normal",
  picture: "gallows",
  strictAccents: false,
} as const;
const otter = Effect.runSync(
  makeCode({ game: "hangman", deck: { settings, entries: [{ text: "otter" }], isCapitals: false } }),
);
const focused = "hangman-game:focus-within";

test("a newcomer plays both games on the front page, and finds them again after a reload", async () => {
  const page = await site.open("");
  const { puzzle } = await savedRound(page, "salad");
  await dragOver(page, puzzle, puzzle.words[0]);
  await button(page, "E").click();
  await page.reload();
  await shows(page, "1 of 8 found");
  await page.getByRole("button", { name: /^E, (right|wrong)/ }).waitFor();
  expect(site.server().requests.filter((path) => /\/(make|pdf|learn|embed|scores)[-.]/.test(path))).toEqual([]);
});

test("level, list and region are chosen by touch, and remembered", async () => {
  const page = await site.open("#/salad", { hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 } });
  await page.getByLabel("Normal").tap();
  await field(page, "List").selectOption("Capitals");
  await field(page, "Region").selectOption("Oceania");
  for (const capital of ["Wellington", "Canberra", "Suva", "Apia"]) await shows(page, capital);
  const { puzzle } = await savedRound(page, "salad");
  expect(puzzle).toMatchObject({ level: "normal", width: 14 });
  for (const end of endsOf(page, puzzle, puzzle.words[0])) await end.tap();
  await link(page, "Wordnook").tap();
  await shows(page, "Today's Word Salad");
  await shows(page, `1 of ${puzzle.words.length} found`);
});

test("the daily puzzle is won by keyboard, and shows on the front page and in the scores", async () => {
  const page = await site.open("");
  await page.getByRole("link", { name: /Today's Hangman/ }).press("Enter");
  await page.locator(`${focused}[daily]`).waitFor();
  await page.keyboard.type(keysFor((await savedRound(page, "hangman")).puzzle.answer));
  await shows(page, "You won!");
  await link(page, "Wordnook").click();
  await page.getByRole("link", { name: /Today's Hangman ✓ \d+ points/ }).waitFor();
  await link(page, "Scores").click();
  await page.getByRole("table", { name: "High scores, Normal" }).waitFor();
  expect(await page.locator("dl").first().locator("dd").allTextContents()).toEqual(["1", "1", "1", "1", "1"]);
});

test("a link's options ignore case, letters need no click, and the address follows the game", async () => {
  const page = await site.open("#/hangman?region=Europe&level=EASY");
  expect((await savedRound(page, "hangman")).puzzle).toMatchObject({ level: "easy", place: { region: "europe" } });
  await link(page, "Wordnook").click();
  await shows(page, "0 of 8 found");
  await page.keyboard.type("q");
  await page.getByRole("button", { name: /^Q, (right|wrong)/ }).waitFor();

  const { id } = await savedRound(page, "hangman");
  await page.goto(site.address(`#/hangman?round=${id}`));
  await page.locator(`.table ${focused}`).waitFor();
  await page.locator("hangman-game").evaluate((game) => game.newGame());
  await expect.poll(() => page.url()).not.toContain("round=");
});

test.each(["hangman", "salad"])("a whole round of %s is in view on a phone, to its end", async (game) => {
  const page = await site.open(`#/${game}`, { hasTouch: true, isMobile: true });
  const parts = "picture answer keyboard board words hint status play-again"
    .split(" ")
    .map((name) => `[part~=${name}]`);
  async function outOfView() {
    const found = [];
    for (const [width, height] of [
      [320, 568],
      [360, 640],
      [390, 664],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      const hidden = await page
        .locator(parts.join())
        .evaluateAll((all) =>
          all.filter((one) => one.getBoundingClientRect().bottom > innerHeight).map((one) => one.part.value),
        );
      found.push(...hidden.map((name) => `${name} at ${width}`));
    }
    return found;
  }
  await button(page, "Hint").waitFor();
  expect(await outOfView()).toEqual([]);
  await takeAllHints(page.locator("[data-fit]"));
  await button(page, "Play again").waitFor();
  expect(await outOfView()).toEqual([]);
});

test("a link that was cut short says so, and takes the whole code instead", async () => {
  const page = await site.open(`#${otter.slice(0, -12)}`);
  await shows(page, "This puzzle was cut short.");
  await field(page, "Code or link").fill(site.address(`#${otter}`));
  await page.keyboard.press("Enter");
  await page.getByRole("img", { name: "The word is: blank blank blank blank blank" }).waitFor();
  expect(page.url()).toBe(site.address(`#${otter}`));
});

test("language and colours follow the browser until they are switched", async () => {
  const page = await site.open("#/hangman", { locale: "de-AT", colorScheme: "dark" });
  const paper = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  await button(page, "Aufgeben").waitFor();
  expect(await paper()).toBe("rgb(23, 22, 20)");
  await field(page, "Farben").selectOption("Hell");
  await field(page, "Sprache").selectOption("Español");
  await page.reload();
  await link(page, "Sopa de letras").waitFor();
  expect(await page.locator("html").getAttribute("lang")).toBe("es");
  expect(await page.locator("hangman-game").getAttribute("theme")).toBe("light");
  expect(await paper()).toBe("rgb(251, 249, 244)");
});

test("with storage blocked, a game plays and says once that it can't save", async () => {
  const page = await site.newPage();
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await page.goto(site.address("#/hangman?round=gone"));
  await button(page, "E").waitFor();
  expect(await page.getByText("can't save").count()).toBe(1);
  await button(page, "E").click();
  await shows(page, /e is (not )?in the place name/);
  await link(page, "Make").click();
  await field(page, "Your words").fill("otter heron");
  await shows(page, "2 entries read");
  await shows(page, "a reload will clear it");
});

test("the tap that uncovers the daily grid marks no letter", async () => {
  const page = await site.open("#/salad?daily", { viewport: { width: 390, height: 664 }, hasTouch: true });
  const { puzzle } = await savedRound(page, "salad");
  await shows(page, "Tap or click to play");
  await page.getByRole("gridcell").nth(100).tap();
  for (const end of endsOf(page, puzzle, puzzle.words[0])) await end.tap();
  await shows(page, `1 of ${puzzle.words.length} found`);
});

test("finished homework opens at its card, and counts once", async () => {
  const page = await site.open("#/make");
  await page.getByLabel("Hangman", { exact: true }).check();
  await page.getByLabel("Your words").fill("ox");
  await button(page, "Play").click();
  await page.locator(`.shared ${focused}`).waitFor();
  await page.keyboard.type("ox");
  await shows(page, "Solved: 1 of 1");
  await page.reload();
  await shows(page, "Solved: 1 of 1");
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/results/")))).toHaveLength(
    1,
  );
  await button(page, "Play again").press("Enter");
  await page.keyboard.type("o");
  await button(page, "Give up").waitFor();
});

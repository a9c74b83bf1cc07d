import { readdirSync } from "node:fs";
import { join } from "node:path";
import { makeCode } from "@wordnook/core/engine";
import * as Effect from "effect/Effect";
import { expect, onTestFinished, test } from "vitest";
import { takeAllHints } from "../testing/elements.ts";
import { DIST } from "../testing/server.ts";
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
  expect(site.server().requests.filter((path) => path.includes("-animals-"))).toEqual([]);
  await field(page, "List").tap();
  await page
    .getByRole("region", { name: "Classics" })
    .getByRole("button", { name: /^Capitals/ })
    .tap();
  await field(page, "Region").selectOption("Oceania");
  for (const capital of ["Wellington", "Canberra", "Suva", "Apia"]) await shows(page, capital);
  const { puzzle } = await savedRound(page, "salad");
  expect(puzzle).toMatchObject({ level: "normal", width: 14 });
  for (const end of endsOf(page, puzzle, puzzle.words[0])) await end.tap();
  await link(page, "Wordnook").tap();
  await shows(page, "Today's Word Salad");
  expect([await page.locator("[data-fit]").count(), await link(page, "Open a code").count()]).toEqual([0, 0]);
  await page.getByRole("link", { name: /^Word Salad .* Play now/ }).tap();
  await shows(page, `1 of ${puzzle.words.length} found`);
});

test("the daily puzzle stays the daily by Continue, leads on to others, and shows on the front page and in the scores", async () => {
  const page = await site.open("");
  await page.getByRole("link", { name: /Today's Hangman/ }).press("Enter");
  await page.locator(`${focused}[daily]`).waitFor();
  const { answer } = (await savedRound(page, "hangman")).puzzle;
  await page.keyboard.type(keysFor(answer).slice(0, 1));
  await link(page, "Wordnook").click();
  await page.getByRole("link", { name: /^Continue .*Daily puzzle/ }).click();
  await page.locator(`.table ${focused}`).waitFor();
  expect(await page.locator(".tabs [aria-current]").textContent()).toBe("Daily puzzle");
  await page.keyboard.type(keysFor(answer).slice(1));
  await page.getByRole("link", { name: /^Today's Word Salad/ }).waitFor();
  await page.reload();
  await shows(page, "You won!");
  await shows(page, site.address("#/hangman?daily"));
  await page.getByRole("navigation", { name: "Earlier days, unscored" }).getByRole("link").last().click();
  await shows(page, "not scored");
  await link(page, "Wordnook").click();
  await page.getByRole("link", { name: /Today's Hangman ✓ \d+ points/ }).waitFor();
  await link(page, "Scores").click();
  await shows(page.getByRole("table", { name: "High scores, Normal" }), answer);
  await page.getByRole("img", { name: "Capitals won: 1 of 195" }).waitFor();
  expect(await page.locator("dl").first().locator("dd").allTextContents()).toEqual(["1", "1", "1", "1", "1"]);
});

test("a daily puzzle that was begun before midnight is still there after a reload, and keeps the streak", async () => {
  const page = await site.newPage();
  await page.clock.install({ time: new Date("2027-03-01T23:58:00") });
  await page.goto(site.address("#/hangman?daily"));
  const keys = keysFor((await savedRound(page, "hangman")).puzzle.answer);
  await page.keyboard.type(keys[0]);
  await page.clock.fastForward("05:00");
  await page.reload();
  await page.locator(focused).waitFor();
  await page.keyboard.type(keys.slice(1));
  await shows(page.locator("[part~=summary]"), /2027-03-01[^]*Streak: 1 day/);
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
    .map((name) => `[part~=${name}]`)
    .concat(".first-options");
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
  await shows(page, "a reload will clear them");
});

test("the tap that uncovers the daily grid marks no letter", async () => {
  const page = await site.open("#/salad?daily", { viewport: { width: 390, height: 664 }, hasTouch: true });
  const { puzzle } = await savedRound(page, "salad");
  await shows(page, "Tap or click to play");
  await page.getByRole("gridcell").nth(100).tap();
  for (const end of endsOf(page, puzzle, puzzle.words[0])) await end.tap();
  await shows(page, `1 of ${puzzle.words.length} found`);
});

test("homework goes on by Continue under its title, opens at its card, and counts once", async () => {
  const entries = [{ text: "ox" }, { text: "xo" }];
  const deck = { settings: { ...settings, title: "Week 6" }, entries, isCapitals: false, rounds: 2, seed: "a" };
  const homework = `#${Effect.runSync(makeCode({ game: "hangman", deck }))}`;
  const page = await site.open(homework);
  await page.locator(focused).waitFor();
  await page.keyboard.type("ox");
  await button(page, "Next word").click();
  await link(page, "Wordnook").click();
  await page.getByRole("link", { name: /^Continue .*Week 6/ }).click();
  await page.getByRole("heading", { name: "Week 6" }).waitFor();
  await page.locator(`.shared ${focused}`).waitFor();
  await page.keyboard.type("ox");
  await shows(page, "Solved: 2 of 2");
  await page.reload();
  await shows(page, "Solved: 2 of 2");
  expect(page.url()).toBe(site.address(homework));
  const results = await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/results/")));
  expect(results).toHaveLength(2);

  await button(page, "Play again").click();
  await button(page, "O").click();
  await page.reload();
  await button(page, "Last result").waitFor();
  await page.locator(".home:focus").waitFor();
});

test("a frame shows the game alone in a sandbox, on a host that sends no CORS header", async () => {
  const page = await site.newPage();
  const { routes, origin } = site.server();
  const script = readdirSync(join(DIST, "site")).find((name) => name.startsWith("main-"));
  routes.set(
    `/dist/site/${script}`,
    (response) => response.removeHeader("access-control-allow-origin") ?? response.end(),
  );
  onTestFinished(() => routes.clear());
  const frames = [otter, "salad?list=animals&level=easy&lang=de&src=x.txt&onclick=x"].map(
    (path) =>
      `<iframe sandbox="allow-scripts" width="400" height="600" src="${site.address(`#/frame/${path}`)}"></iframe>`,
  );
  routes.set("/blog.html", frames.join(""));
  await page.goto(`${origin}/blog.html`);
  const [hangman, salad] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  for (const letter of "OTER") await hangman.getByRole("button", { name: letter, exact: true }).click();
  await hangman.getByText("You won!").waitFor();
  await salad.getByText("0 von 8").waitFor();
  const game = salad.locator("body > *");
  expect(await game.boundingBox()).toMatchObject({ width: 400, height: 600 });
  expect(await game.evaluate((element) => ["src", "onclick"].filter((name) => element.hasAttribute(name)))).toEqual([]);
});

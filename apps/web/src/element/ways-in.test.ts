// A link's card, frames without rights, and input that overshoots.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { blanks, events, giveUp, part, settled, tapTwice, type, usePages } from "../testing/elements.ts";
import { DIST } from "../testing/server.ts";

const { open, server } = usePages();
const FINISHED = JSON.parse(readFileSync(join(import.meta.dirname, "fixtures", "finished-round-1.json"), "utf8"));
const LINK = `<hangman-game code="${FINISHED.code}" storage-key="wordnook-file"></hangman-game>`;

async function reload(page: Page) {
  await page.reload();
  await settled(page);
}

async function playAgainAndFindCard(page: Page, solved: string) {
  await part(page, "play-again").press("Enter");
  await settled(page, 2);
  await type(page, "z");
  await reload(page);
  expect([await part(page, "miss").count(), await part(page, "card").count()]).toEqual([1, 0]);
  await page.getByRole("button", { name: "Last result" }).press("Enter");
  expect(await part(page, "card").textContent()).toContain(solved);
}

test("the frozen finished round of format 1 opens at its card, which outlasts playing again", async () => {
  const page = await open("");
  await page.evaluate((items) => Object.assign(localStorage, items), FINISHED.items);
  server().routes.set("/link.html", `<script type="module" src="/hangman-game.js"></script>${LINK}`);
  await page.goto(`${server().origin}/link.html`);
  expect(await part(page, "card").textContent()).toMatch(/Farm\nSolved: 1 of 2.*Words missed: yak/s);
  await playAgainAndFindCard(page, "Solved: 1 of 2");
});

test("a link's set ends with its tally, not with its last word's fate, and reopens at its card", async () => {
  const page = await open(LINK);
  await giveUp(page);
  await part(page, "next").press("Enter");
  await settled(page, 2);
  await giveUp(page);
  expect(await page.getByRole("status").locator("b").textContent()).toBe("Solved: 0 of 2");
  await reload(page);
  await playAgainAndFindCard(page, "Solved: 0 of 2");
});

test("typing past the winning letter presses no button", async () => {
  const page = await open(`<hangman-game words="Stockholm, Sweden" level="easy"></hangman-game>`);
  await type(page, "stockholm, sweden\n");
  await page.getByRole("img", { name: /on the map/ }).waitFor();
  expect([await blanks(page), await events(page, /start/)]).toMatchObject(["Stockholm", [{}]]);
});

test("a double tap on Hint buys one hint, and one on Guess plays no letter", async () => {
  const page = await open(`<hangman-game words="elephant"></hangman-game>`, { hasTouch: true });
  await tapTwice(page, "hint");
  await tapTwice(page, "solve");
  await page.keyboard.type("mouse");
  await tapTwice(page, "submit");
  expect((await events(page, /move/)).map(({ type }) => type)).toEqual(["hint", "miss"]);
  expect(await page.getByRole("status").textContent()).toContain('"mouse" is not the answer');
});

test("a pasted block plays its own list and solves in a frame that may only run scripts", async () => {
  const script = readFileSync(join(DIST, "inline", "hangman-game.de.js"), "utf8");
  const list = readFileSync(join(DIST, "..", "..", "..", "packages", "core", "data", "de", "animals.txt"), "utf8");
  server().routes.set(
    "/block.html",
    `<template data-wordnook-list="de/animals">${list}</template>
    <hangman-game lang="de" list="animals"></hangman-game>
    <hangman-game id="own" lang="de" words='[{"text": "Möwe", "clue": "🐦"}]' clues heading="Am Meer"></hangman-game>
    <script>${script}</script>`,
  );
  const page = await open(`<iframe sandbox="allow-scripts" src="/block.html" width="500" height="700"></iframe>`, {
    head: "",
  });
  const frame = page.frameLocator("iframe");
  const game = frame.locator("#own");
  await frame.getByText("Thema: Tiere").waitFor();
  expect(await part(game, "header").innerText()).toMatch(/^Am Meer\s+0:00$/);
  await part(game, "solve").click();
  await page.keyboard.type("möwe\n");
  await game.getByText("Du hast gewonnen!").waitFor();
});

test("a newcomer is told how to play, and later rounds tell of records", async () => {
  const page = await open(`<hangman-game words="Oslo, Norway" storage-key="k"></hangman-game>`);
  expect(await part(page, "how-to-play").locator("span").count()).toBe(3);
  expect(await part(page, "facts").textContent()).toContain("A capital and its country");
  await type(page, "xoslnrway");
  expect(await page.getByRole("status").textContent()).toMatch(/You won!.*Capitals won: 1 of 195/s);
  await reload(page);
  expect(await part(page, "how-to-play").count()).toBe(0);
  await type(page, "oslnrway");
  expect(await page.getByRole("status").textContent()).toMatch(/Your best (time and )?score!/);
});

test("a daily puzzle without a move follows the date", async () => {
  const page = await open(`<hangman-game daily words="ab"></hangman-game>`, {
    before: (page) => page.clock.install({ time: new Date(2030, 0, 15, 23, 50) }),
  });
  await page.clock.fastForward("20:00");
  await settled(page, 2);
  await type(page, "ab");
  expect(await part(page, "summary").textContent()).toContain("2030-01-16");
});

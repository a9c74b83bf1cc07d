import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { violations } from "../testing/axe.ts";
import { keysFor } from "./testing/games.ts";
import { button, field, link, savedRound, shows, useSite } from "./testing/site.ts";

const site = useSite();

/** Light on a wide screen, and dark on the narrowest, where nothing may stick out. */
async function faultsOf(page: Page) {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.emulateMedia({ colorScheme: "light" });
  const light = await violations(page);
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: "dark" });
  const isWide = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  return [...light, ...(await violations(page)), ...(isWide ? ["scrolls sideways"] : [])];
}

/** Each check leaves a narrow screen, where the sections are folded away. */
async function follow(page: Page, name: string) {
  await page.locator("header .menu").click();
  await link(page, name).click();
}

test("a player's views pass axe-core", async () => {
  const page = await site.open("#/hangman");
  await page.locator("hangman-game:focus-within").waitFor();
  await page.keyboard.type(keysFor((await savedRound(page, "hangman")).puzzle.answer));
  await button(page, "Play again").click();
  await button(page, "E").click();
  expect(await faultsOf(page)).toEqual([]);
  for (const [name, ready] of [
    ["Wordnook", "Today's Hangman"],
    ["Scores", "Unfinished games"],
    ["Help", "For teachers"],
    ["Learn", "5 to go"],
  ] as const) {
    await follow(page, name);
    await shows(page, ready);
    expect(await faultsOf(page)).toEqual([]);
  }
  await page.getByPlaceholder("The capital").fill("Atlantis");
  await button(page, "Check").click();
  await button(page, "Show the answer").click();
  await button(page, "Next").waitFor();
  expect(await faultsOf(page)).toEqual([]);
  await page.goto(site.address("#wn1-cut"));
  await shows(page, "cut short");
  expect(await faultsOf(page)).toEqual([]);
});

test("a maker's views pass axe-core, in the language with the longest words", async () => {
  const page = await site.open("#/make", { locale: "de" });
  await field(page, "Deine Wörter").fill("Otter R2D2 Reiher");
  for (const summary of await page.locator("details:not([open]) > summary").elementHandles()) await summary.click();
  await field(page, "Form").selectOption("Selbst zeichnen");
  await field(page, "Richtungen").selectOption("Selbst wählen");
  await button(page, "Link kopieren").click();
  expect(await faultsOf(page)).toEqual([]);
  await button(page, "QR-Code").click();
  expect(await faultsOf(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await button(page, "Spielen").click();
  await button(page, "Aufgeben").waitFor();
  expect(await faultsOf(page)).toEqual([]);
  await follow(page, "Einbetten");
  await page.getByText("Weitere Optionen").click();
  await button(page, "Aufgeben").waitFor();
  expect(await faultsOf(page)).toEqual([]);
});

test("the keyboard skips to the content, and follows a link into its view", async () => {
  const page = await site.open("#/nowhere");
  await shows(page, "There is no such page");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await shows(page, "Today's Hangman");
  await page.locator("main:focus").waitFor();
  expect(await page.title()).toBe("Wordnook · Word games to play, print and share");
});

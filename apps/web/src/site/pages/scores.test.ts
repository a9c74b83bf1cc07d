import { readFileSync } from "node:fs";
import { makeCode } from "@wordnook/core/engine";
import { deckOf } from "@wordnook/core/games/hangman";
import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { button, downloadBy, field, link, shows, upload, useSite } from "../testing/site.ts";

const site = useSite();
const deck = deckOf({ entries: [{ text: "otter" }] }, { language: "en" }, {});
const otter = Effect.runSync(makeCode({ game: "hangman", deck }));
const focused = "hangman-game:focus-within";
const fixture = (name) =>
  readFileSync(new URL(`../../../../../packages/core/src/progress/fixtures/${name}`, import.meta.url), "utf8");

test("a game from a link moves to another browser in a backup, and is continued there", async () => {
  const page = await site.open(`index.html#${otter}`);
  await page.locator(focused).waitFor();
  await page.keyboard.type("tx");
  await link(page, "Scores").click();
  const { name, bytes } = await downloadBy(page, "Download a backup");
  expect(name).toMatch(/^wordnook-backup-\d{4}-\d\d-\d\d\.json$/);

  const other = await site.open("#/scores");
  await upload(field(other, "Restore a backup"), "notes.txt", "otter");
  await shows(other, "This file is not a Wordnook backup.");
  await upload(field(other, "Restore a backup"), name, bytes);
  await shows(other, "Added 0 finished games, 1 unfinished game");
  await upload(field(other, "Restore a backup"), name, bytes);
  await shows(other, "Everything in this backup is here already.");
  await link(other, "Wordnook").click();
  await other.getByRole("link", { name: /Continue.*Own list · Normal · 2 moves/ }).click();
  await other.locator(focused).waitFor();
  await shows(other, "5 misses left");
  await other.keyboard.type("oer");
  await shows(other, "You won!");
});

test("Scores asks to keep progress once there is any, carries saved lists, and undoes a Discard tapped twice", async () => {
  const page = await site.newPage({ viewport: { width: 390, height: 664 } });
  await page.addInitScript(() => {
    navigator.storage.persist = async () => ((document.documentElement.dataset.asked = "yes"), false);
  });
  await page.goto(site.address("#/scores"));
  await shows(page, "No games yet.");
  expect(await page.getAttribute("html", "data-asked")).toBeNull();
  await upload(field(page, "Restore a backup"), "b.json", fixture("backup-1.json"));
  await shows(page, "This browser may delete your progress");
  await shows(page, /Known: \d · Learning: \d/);
  expect(await page.getAttribute("html", "data-asked")).toBe("yes");

  await upload(field(page, "Restore a backup"), "b.json", fixture("backup-1-lists.json"));
  await shows(page, "and 2 saved lists");
  await button(page, "Discard").first().dblclick({ delay: 50 });
  await shows(page, "Word Salad · Discarded");
  const backedUp = async () => JSON.parse(String((await downloadBy(page, "Back up now")).bytes));
  const { saves, lists } = await backedUp();
  expect([Object.keys(saves).length, lists]).toEqual([1, JSON.parse(fixture("backup-1-lists.json")).lists]);
  await button(page, "Undo").dblclick({ delay: 50 });
  expect((await backedUp()).saves).toEqual(JSON.parse(fixture("backup-1.json")).saves);

  await button(page, "Dismiss").click();
  await page.reload();
  await shows(page, "Unfinished games");
  expect(await page.getByText("This browser may delete your progress").count()).toBe(0);
});

import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, downloadBy, field, link, shows, upload, useSite } from "../testing/site.ts";

const site = useSite();
const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const holds = (page: Page, label: string, value: string) =>
  expect.poll(() => field(page, label).inputValue(), { timeout: 20_000 }).toBe(value);

async function savedNames(page: Page) {
  const labels = await field(page, "Saved lists").locator("option:not([value=''])").allTextContents();
  return labels.map((label) => label.split(" · ")[0]).toSorted();
}

test("the first release's drafts and a backup's lists open whole, and go into the next backup", async () => {
  const page = await site.open("credits.txt");
  await page.evaluate(
    async (drafts) => {
      const request = indexedDB.open("wordnook-site");
      drafts["make-file-1"].bytes = Uint8Array.from(drafts["make-file-1"].bytes);
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("drafts");
        for (const [key, draft] of Object.entries(drafts)) store.put(draft, key);
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
    },
    JSON.parse(fixture("drafts-1.json")),
  );
  await page.goto(site.address("#/make"));
  await shows(page.locator(".preview"), "seed 7hjs5z");
  await shows(page.locator(".preview"), "maple");
  await holds(page, "Column", "English");

  await page.goto(site.address("#/embed"));
  await shows(page, /example.org\/games\/hangman-game.js[^]*words="K&#228;se&#10;Brot".*theme="dark"/);

  await page.goto(site.address("#/scores"));
  await upload(page.locator("input[type=file]"), "backup.json", fixture("lists-1.json"));
  await shows(page, "1 saved list");
  const { lists } = JSON.parse((await downloadBy(page, "Download a backup")).bytes.toString());
  const { "make-1": values, "make-file-1": file } = JSON.parse(fixture("drafts-1.json"));
  expect(lists).toMatchObject(JSON.parse(fixture("lists-1.json")).lists);
  expect(Object.values(lists)).toHaveLength(2);
  expect(Object.values(lists)).toContainEqual(
    expect.objectContaining({ values, file: { name: file.name, bytes: Buffer.from(file.bytes).toString("base64") } }),
  );
  await page.goto(site.address("#/make?list=0f3k9a1m2c7d"));
  await shows(page.locator(".preview"), "grape");
  await holds(page, "Title", "Fruit");
  expect(await savedNames(page)).toContain("Fruit, year 3");
});

test("lists are copied, deleted and brought back, and no tab overwrites another's", async () => {
  const page = await site.open("#/make");
  await field(page, "Your words").fill("cat\ndog");
  await field(page, "Title").fill("Week 1");
  await button(page, "Copy").dblclick();
  await button(page, "Delete").dblclick();
  expect(await savedNames(page)).toEqual(["Week 1"]);
  await link(page, "Scores").click();
  await button(page, "Download a backup").waitFor();
  await page.goBack();
  await button(page, "Undo").dblclick();
  expect(await savedNames(page)).toEqual(["Week 1", "Week 1 (copy)"]);
  await button(page, "New").click();
  await holds(page, "Title", "");
  await field(page, "Your words").fill("hen");

  // This tab hears nothing of the other, as when a phone has put it to sleep.
  const deaf = await page.context().newPage();
  await deaf.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => {}));
  await deaf.goto(page.url());
  await holds(deaf, "Your words", "hen");
  await field(deaf, "Your words").fill("hen\nfox");
  await holds(page, "Your words", "hen\nfox");
  await field(page, "Your words").fill("hen\nfox\nowl");
  await field(deaf, "Title").fill("Older");
  await expect
    .poll(() => savedNames(page), { timeout: 20_000 })
    .toEqual(["Older", "Week 1", "Week 1 (copy)", "hen, fox, owl"]);
  await holds(page, "Your words", "hen\nfox\nowl");
});

async function earlierVersions(page: Page) {
  await button(page, "Earlier versions").click();
  await page.getByRole("dialog").waitFor();
  const rows = await page.getByRole("dialog").locator("li p").allInnerTexts();
  await page.keyboard.press("Escape");
  return rows.map((row) => row.replace(/ · .*\n/, ": ").replace(" · Word Search", ""));
}

test("a list is edited in place, and what it held when it was opened, shared or overwritten stays", async () => {
  const page = await site.open("#/make");
  await field(page, "Title").fill("Week 5");
  await field(page, "Your words").fill("cat\ndog\nhen");
  await shows(page.locator(".preview"), "hen");
  await field(page, "Title").fill("Week 6");
  await field(page, "Your words").fill("sun\nmoon\nhen");
  await field(page, "Your words").fill("oak\nash\nelm");
  await button(page, "Copy link").click();
  await field(page, "Your words").fill("oak\nash\nelm\nfir");
  for (const _ of "oak\nash\nelm\nfir") await field(page, "Your words").press("Backspace");
  await field(page, "Your words").fill("tan");
  await upload(field(page, "Choose a file"), "words.txt", "red\nblue");
  await shows(page.locator(".preview"), "blue");
  await upload(field(page, "Choose a file"), "words.txt", "%PDF-1.7");
  await shows(page, "words.txt is a PDF, not a list.");
  await upload(field(page, "Choose a file"), "marks.csv", "1,2\n3,4");
  await shows(page, "marks.csv has no usable entry");
  await shows(page.locator(".preview"), "blue");
  await upload(field(page, "Choose a file"), "words.txt", "pink\ngrey");
  await shows(page.locator(".preview"), "grey");
  const versions = [
    "Week 6: words.txt",
    "Week 6: tan",
    "Week 6: oak, ash, elm, fir",
    "Week 6: oak, ash, elm",
    "Week 6: sun, moon, hen",
    "Week 5: cat, dog, hen",
  ];
  expect([await savedNames(page), await earlierVersions(page)]).toEqual([["Week 6"], versions]);

  await button(page, "Earlier versions").click();
  await button(page, "Open").last().dblclick();
  await holds(page, "Your words", "cat\ndog\nhen");
  expect(await savedNames(page)).toEqual(["Week 5", "Week 6"]);
  await field(page, "Saved lists").selectOption({ index: 1 });
  await button(page, "Delete").click();
  await page.goto(site.address("#/scores"));
  const { bytes } = await downloadBy(page, "Download a backup");

  const other = await site.open("#/scores");
  await upload(other.locator("input[type=file]"), "backup.json", bytes);
  await shows(other, /\d saved list/);
  await other.goto(site.address("#/make"));
  expect(await earlierVersions(other)).toEqual(["Week 6: words.txt", ...versions]);
  await button(other, "Earlier versions").click();
  await button(other, "Open").first().click();
  await shows(other.locator(".preview"), "grey");
  expect(await earlierVersions(other)).toEqual(versions);
});

test("full storage is reported and loses nothing that was stored, and the next change saves all", async () => {
  const page = await site.open("#/make");
  await field(page, "Your words").fill("cat\ndog");
  await shows(page.locator(".preview"), "dog");
  await page.evaluate(() => {
    const { commit, abort } = Object.getOwnPropertyDescriptors(IDBTransaction.prototype);
    Object.defineProperty(IDBTransaction.prototype, "commit", abort);
    addEventListener("room", () => Object.defineProperty(IDBTransaction.prototype, "commit", commit));
  });
  await field(page, "Your words").fill("sun\nmoon");
  await shows(page, "can't store your last changes");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await holds(other, "Your words", "cat\ndog");

  await page.evaluate(() => dispatchEvent(new Event("room")));
  await field(page, "Title").fill("Sky");
  await holds(other, "Your words", "sun\nmoon");
  expect([await savedNames(other), await earlierVersions(other)]).toEqual([["Sky"], ["cat, dog: cat, dog"]]);
});

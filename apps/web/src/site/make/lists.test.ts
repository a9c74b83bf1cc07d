import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, downloadBy, field, shows, upload, useSite } from "../testing/site.ts";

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
});

test("lists are copied, deleted and brought back, and no tab overwrites another's", async () => {
  const page = await site.open("#/make");
  await field(page, "Your words").fill("cat\ndog");
  await field(page, "Title").fill("Week 1");
  await button(page, "Copy").dblclick();
  await button(page, "Delete").dblclick();
  expect(await savedNames(page)).toEqual(["Week 1"]);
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

test("other words typed over an earlier day's list start a new one, and an edit does not", async () => {
  const page = await site.open("#/make");
  await field(page, "Your words").fill("cat\ndog");
  await field(page, "Title").fill("Week 1");
  await shows(page.locator(".preview"), "Week 1");
  await page.reload();
  await field(page, "Your words").fill("cat\nhen");
  expect(await savedNames(page)).toEqual(["Week 1"]);
  await field(page, "Your words").press("ControlOrMeta+a");
  await page.keyboard.type("sun\nmoon");
  await shows(page, "“Week 1” stays under Saved lists");
  await holds(page, "Title", "");
  expect(await savedNames(page)).toEqual(["Week 1", "sun, moon"]);
  await field(page, "Saved lists").selectOption({ index: 1 });
  await holds(page, "Your words", "cat\nhen");
});

import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { buildServiceWorker } from "../../build/site.ts";
import { DIST } from "../testing/server.ts";
import { button, downloadBy, field, link, shows, useSite } from "./testing/site.ts";

const folder = join(mkdtempSync(join(tmpdir(), "wordnook-")), "games");
cpSync(DIST, folder, { recursive: true });
afterAll(() => rmSync(dirname(folder), { recursive: true }));
const site = useSite(folder);

async function install(hash = "") {
  const page = await site.open(hash, { serviceWorkers: "allow" });
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  return page;
}

const cacheNames = (page: Page) => page.evaluate(() => caches.keys());

const holds = (page: Page, part: string) =>
  page.evaluate(async (wanted) => {
    const requests = await (await caches.open((await caches.keys()).at(-1)!)).keys();
    return requests.some(({ url }) => url.includes(wanted));
  }, part);

const stateOfNextBuild = (page: Page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });

/** As after a change to code that everything imports: each script gets a new name, and the old ones are gone. */
async function replaceBuild() {
  const scripts = readdirSync(join(folder, "site")).filter((name) => name.endsWith(".js"));
  const rename = (name: string) => (scripts.includes(name) ? `new-${name}` : name);
  for (const path of ["index.html", ...scripts.map((name) => join("site", name))]) {
    const text = readFileSync(join(folder, path), "utf8");
    writeFileSync(join(folder, path), text.replace(/(?<=[/"`])[\w.-]+\.js/g, rename));
  }
  for (const name of scripts) renameSync(join(folder, "site", name), join(folder, "site", `new-${name}`));
  await buildServiceWorker(folder);
}

test("the site can be installed, and after one visit it works offline, with the lists that were chosen", async () => {
  const page = await install("#/salad?list=jazz");
  await expect.poll(() => holds(page, "-en-jazz-")).toBe(true);
  expect(await holds(page, "-en-chess-")).toBe(false);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect([...errors, ...installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")]).toEqual([]);
  for (const { src, sizes } of JSON.parse(data!).icons) {
    const png = readFileSync(join(folder, src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  const served = site.server().requests.length;
  await page.context().setOffline(true);
  await page.reload();
  await shows(page, "0 of 8 found");
  await page.goto(site.address("index.html?from=home#/make"));
  await field(page, "A built-in list").check();
  await page.getByText("More puzzle options").click();
  await field(page, "Language of the puzzle").selectOption("Français");
  expect((await downloadBy(page, "Download")).bytes.toString("latin1")).toMatch(/^%PDF-[^]*FontFile2/);
  await page.getByText("More ways to hand it out").click();
  expect((await downloadBy(page, "HTML to play offline")).name).toBe("mots-mêlés.html");
  await field(page, "Language").selectOption("Deutsch");
  await link(page, "Lernen").click();
  await shows(page, "Wie heißt die Hauptstadt");

  await page.goto(site.address("#/salad"));
  await shows(page, "0 von 8");
  expect(
    site
      .server()
      .requests.slice(served)
      .filter((path) => !path.endsWith("service-worker.js")),
  ).toEqual([]);
});

test("a new build takes over once it is whole, without losing a game, and a tab of the old one goes on working", async () => {
  const old = await install("#/hangman?list=jazz");
  await expect.poll(() => holds(old, "-en-jazz-")).toBe(true);
  await button(old, "E").click();
  const [oldCache] = await cacheNames(old);
  const oldPage = readFileSync(join(folder, "index.html"));
  await replaceBuild();

  const { routes } = site.server();
  const script = readdirSync(join(folder, "site")).find((name) => name.startsWith("new-main"));
  for (const missing of ["index.html", `site/${script}`]) {
    routes.set(`/games/${missing}`, oldPage);
    expect(await stateOfNextBuild(old)).toBe("redundant");
    expect(await cacheNames(old)).toEqual([oldCache]);
    routes.clear();
  }

  const fresh = await old.context().newPage();
  await fresh.goto(site.address("#/hangman?list=jazz"));
  await shows(fresh, "A new version of Wordnook is ready.");
  await button(fresh, "Reload").click();
  await fresh.locator("script[src*=new-main]").waitFor({ state: "attached" });
  await fresh.getByRole("button", { name: /^E, (right|wrong)/ }).waitFor();

  await link(old, "Make").click();
  await field(old, "Your words").fill("otter, heron");
  expect((await downloadBy(old, "Download")).name).toBe("word-search.pdf");
  await old.close();
  await fresh.reload();
  await expect.poll(() => cacheNames(fresh)).toEqual([expect.not.stringContaining(oldCache!)]);
});

// The site's pages for players in Chromium, for a newcomer and after years of play. All times are the page's own CPU.
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { DIST, withBrowser } from "./browser.ts";
import { type Benchmark, type Figure, median } from "./report.ts";

/** Five years of both daily puzzles and three more games a day. */
const DAYS = 1825;
const GAMES_A_DAY = 5;
const RUNS = 3;
const MUST_MS = 1000;

/** Each page's hash, and what it shows once it is ready. */
const PAGES = {
  "#/": "word-salad-game [part~=hint]",
  "#/hangman": "[part~=hint]",
  "#/salad?level=hard": "[part~=give-up]",
  "#/salad?daily": ".week a",
  "#/together": "#secret",
  "#/scores": ".figures",
  "#/help": ".help",
  "#/frame/hangman": "[part~=hint]",
};

export const measure: Benchmark = () =>
  withBrowser(async (browser) => {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.route("**", (route) => {
      const path = new URL(route.request().url()).pathname.slice(1) || "index.html";
      return route.fulfill({ path: fileURLToPath(new URL(path, DIST)) });
    });
    const fresh = await timeAll(page);
    await recordYears(page);
    const games = (DAYS * GAMES_A_DAY).toLocaleString("en");
    return Object.entries(await timeAll(page)).map(([what, ms]): Figure => ({
      measure: `${what}, with no game and with ${games} recorded`,
      result: `${fresh[what]!.toFixed(0)} and ${ms.toFixed(0)} ms`,
      must: `< ${MUST_MS} ms`,
      aim: "300 ms",
      met: ms < MUST_MS,
    }));
  });

async function timeAll(page: Page): Promise<Record<string, number>> {
  const times: Record<string, number> = {};
  for (const [hash, ready] of Object.entries(PAGES)) {
    const runs: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      await page.goto("http://localhost/credits.txt");
      runs.push(await cpuMs(page, () => page.goto(`http://localhost/${hash}`).then(() => page.waitForSelector(ready))));
    }
    times[`Opening ${hash}`] = median(runs);
  }
  await page.goto("http://localhost/?again#/");
  await page.waitForSelector(PAGES["#/"]);
  times["A move on the front page"] = await cpuMs(page, () => page.locator("hangman-game [part~=hint]").click());
  return times;
}

/** Until the page has nothing left to do. */
async function cpuMs(page: Page, work: () => Promise<unknown>): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const threadMs = async (): Promise<number> =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")!.value * 1000;
  const before = await threadMs();
  await work();
  await page.waitForLoadState("networkidle");
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  return (await threadMs()) - before;
}

/** Copies a result that the site itself has recorded, as a win on every earlier day. */
async function recordYears(page: Page): Promise<void> {
  await page.goto("http://localhost/#/hangman?daily");
  for (const _ of ["asks", "confirms"]) await page.locator(".table [part~=give-up]").click();
  await page.waitForSelector("[part~=play-again]");
  await page.evaluate(
    ([days, gamesADay]) => {
      const [name, text] = Object.entries(localStorage).find(([key]) => key.includes("/results/"))!;
      const result = { ...JSON.parse(text), won: true, score: 1500 };
      for (let back = 1; back <= days; back++) {
        const at = result.at - back * 86_400_000;
        const day = new Date(at).toISOString().slice(0, 10);
        for (const game of ["hangman", "salad"]) {
          const daily = name.replace(result.day, day).replace("hangman", game);
          localStorage.setItem(daily, JSON.stringify({ ...result, game, at, day }));
        }
        for (let copy = 2; copy < gamesADay; copy++) {
          localStorage.setItem(`wordnook/results/${at}_${copy}`, JSON.stringify({ ...result, at, day: undefined }));
        }
      }
    },
    [DAYS, GAMES_A_DAY] as const,
  );
}

// The built elements in Chromium: what they load, how long they block the page, and whether they leak.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { DIST, withBrowser } from "./browser.ts";
import { type Benchmark, type Figure, median } from "./report.ts";

type Game = HTMLElement & { hint(): void; newGame(): void };

const BUDGETS = [
  { tag: "hangman-game", must: 60, aim: 45 },
  { tag: "word-salad-game", must: 70, aim: 55 },
];
const DENSE_LOAD = 1.1;
const RUNS = 5;
const ROUNDS = 1000;

export const measure: Benchmark = () =>
  withBrowser(async (browser) => {
    const figures: Figure[] = [];
    for (const budget of BUDGETS) figures.push(await download(browser, budget));
    figures.push(await longestBlock(browser));
    for (const { tag } of BUDGETS) figures.push(await growth(browser, tag));
    return figures;
  });

/** A page whose every request is answered from the build, and noted in `files`. */
async function openPage(browser: Browser, tag: string, files: Buffer[] = []): Promise<Page> {
  const page = await browser.newPage();
  await page.route("**", (route) => {
    const path = new URL(route.request().url()).pathname.slice(1);
    if (!path.endsWith(".js"))
      return route.fulfill({ contentType: "text/html", body: `<script type="module" src="${tag}.js"></script>` });
    files.push(readFileSync(new URL(path, DIST)));
    return route.fulfill({ contentType: "text/javascript", body: files.at(-1)! });
  });
  await page.goto("http://localhost/");
  return page;
}

/** Adds the element, and waits for its first round. */
function start(page: Page, tag: string, properties: object = {}): Promise<unknown> {
  return page.evaluate(
    ([name, values]) =>
      new Promise((resolve, reject) => {
        document.body.append(Object.assign(document.createElement(name), values));
        addEventListener("game-start", () => resolve(0));
        addEventListener("game-error", (event) => reject(new Error((event as CustomEvent).detail.message)));
      }),
    [tag, properties] as const,
  );
}

async function download(browser: Browser, { tag, must, aim }: (typeof BUDGETS)[number]): Promise<Figure> {
  const files: Buffer[] = [];
  const page = await openPage(browser, tag, files);
  await start(page, tag, { storageKey: "bench" });
  await page.locator('[part~="hint"]').click();
  await page.waitForLoadState("networkidle");
  await page.close();
  const kilobytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
  const measure = `<${tag}> loads up to the first move, gzipped`;
  return {
    measure,
    result: `${kilobytes.toFixed(1)} kB`,
    must: `${must} kB`,
    aim: `${aim} kB`,
    met: kilobytes <= must,
  };
}

interface TraceEvent {
  readonly name: string;
  readonly tid: number;
  /** Microseconds on the clock, and of the thread's own processor time. */
  readonly dur?: number;
  readonly tdur?: number;
}

/** The longest task in Chromium's trace, from adding the element until its grid is painted. */
async function longestBlock(browser: Browser): Promise<Figure> {
  const lists = ["words", "animals", "food", "nature", "school"].map((name) =>
    readFileSync(new URL(`../../packages/core/data/${name}.txt`, import.meta.url), "utf8"),
  );
  const pool = [...new Set(lists.join("\n").match(/^[a-z]{4,9}$/gm))];
  const blocks: number[] = [];
  const waits: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const words: string[] = [];
    for (let index = run; words.join("").length < DENSE_LOAD * 15 * 15; index += RUNS) words.push(pool[index]!);
    const page = await openPage(browser, "word-salad-game");
    await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
    await start(page, "word-salad-game", { words, size: 15, directions: "all", seed: run });
    await page.waitForTimeout(200);
    const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
    const main = events.find(({ name }) => name === "Layout")!.tid;
    const tasks = events.filter(({ name, tid }) => name === "RunTask" && tid === main);
    blocks.push(Math.max(...tasks.map(({ tdur, dur = 0 }) => tdur ?? dur)) / 1000);
    waits.push(Math.max(...tasks.map(({ dur = 0 }) => dur)) / 1000);
    await page.close();
  }
  const block = median(blocks);
  const measure = `Longest main-thread block, 15×15 at load ${DENSE_LOAD}, median of ${RUNS} new pages`;
  return {
    measure,
    result: `${block.toFixed(0)} ms of CPU, ${median(waits).toFixed(0)} ms on the clock`,
    must: "50 ms",
    aim: "16 ms",
    met: block <= 50,
  };
}

async function growth(browser: Browser, tag: string): Promise<Figure> {
  const page = await openPage(browser, tag);
  const tools = await page.context().newCDPSession(page);
  await start(page, tag, { level: "easy" });
  const after = async (rounds: number): Promise<{ heap: number; nodes: number }> => {
    await page.locator(tag).evaluate(async (game: Game, count) => {
      for (let round = 0; round < count; round++) {
        while (!game.shadowRoot!.querySelector('[part~="play-again"]')) game.hint();
        game.newGame();
        await new Promise((resolve) => game.addEventListener("game-start", resolve, { once: true }));
      }
    }, rounds);
    await tools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await tools.send("Runtime.getHeapUsage");
    return { heap: usedSize, nodes: (await tools.send("Memory.getDOMCounters")).nodes };
  };
  // The first rounds load parts and compile code.
  const warm = await after(ROUNDS / 4);
  const end = await after(ROUNDS);
  await page.close();
  const kilobytes = (end.heap - warm.heap) / 1000;
  const nodes = end.nodes - warm.nodes;
  return {
    measure: `<${tag}> grows over ${ROUNDS} rounds`,
    result: `${kilobytes.toFixed(0)} kB, ${nodes} nodes`,
    must: "500 kB, 500 nodes",
    met: kilobytes <= 500 && nodes <= 500,
  };
}

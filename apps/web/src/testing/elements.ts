// Pages with the built elements on them, and ways to play as a person does.
import { launchChromium } from "@wordnook/dev/testkit/chromium";
import type { Browser, BrowserContext, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { serve, type Server } from "./server.ts";

export const SCRIPTS = `<script type="module" src="/hangman-game.js"></script><script type="module" src="/word-salad-game.js"></script>`;
export const PHONE = { viewport: { width: 320, height: 700 }, hasTouch: true, isMobile: true };

export type Game = HTMLElementTagNameMap["hangman-game"];

interface Logging {
  log: { name: string; id: string; type: string; won: boolean; score: number; elapsedMs: number; message: string }[];
}

interface Opening extends BrowserContextOptions {
  readonly head?: string;
  readonly headers?: Record<string, string>;
  /** How many games must have started or failed. One for each tag, unless set. */
  readonly ready?: number;
  /** Whatever outlasts a page's loading belongs here: a clock, a route, a script. It gets a context of its own. */
  readonly before?: (page: Page) => Promise<unknown>;
}

/** Starts a browser and a server for a test file. A test fails if one of its pages throws. */
export function usePages() {
  let browser: Browser;
  let server: Server;
  let pages = 0;
  const contexts: BrowserContext[] = [];
  /** A new context costs more than twice a page that is used again, so each kind of device keeps one. */
  const spare = new Map<string, Page>();
  const lent = new Map<string, Page>();
  const faults: Error[] = [];
  beforeAll(async () => void ([browser, server] = await Promise.all([launchChromium(), serve()])));
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    for (const [device, page] of lent) spare.set(device, await emptied(page, server.origin));
    lent.clear();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser.close(), server.close()]));

  async function newPage(options: BrowserContextOptions) {
    const context = await browser.newContext({ viewport: { width: 800, height: 800 }, ...options });
    context.setDefaultTimeout(15_000);
    context.on("weberror", (fault) => faults.push(fault.error()));
    await context.addInitScript(() => {
      const log: Logging["log"] = ((window as unknown as Logging).log = []);
      for (const type of ["game-start", "game-move", "game-end", "set-end", "game-error"]) {
        addEventListener(type, (event) =>
          log.push({ name: type, id: (event.composedPath()[0] as Element).id, ...(event as CustomEvent).detail }),
        );
      }
    });
    return context.newPage();
  }

  async function blank(options: BrowserContextOptions = {}) {
    const page = await newPage(options);
    contexts.push(page.context());
    return page;
  }

  async function borrow(options: BrowserContextOptions) {
    const device = JSON.stringify(options);
    if (lent.has(device)) return blank(options);
    lent.set(device, spare.get(device) ?? (await newPage(options)));
    return lent.get(device)!;
  }

  async function open(body: string, { head = SCRIPTS, headers, ready, before, ...options }: Opening = {}) {
    const path = `/page-${pages++}.html`;
    const text = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Test</title><link rel="icon" href="/icon">${head}<main><h1>Test</h1>${body}</main>`;
    server.routes.set("/icon", "").set(path, (response) => response.writeHead(200, headers).end(text));
    const page = await (before ? blank(options) : borrow(options));
    await before?.(page);
    await page.goto(server.origin + path);
    await settled(page, ready ?? body.match(/<[\w-]+-game/g)?.length ?? 0);
    return page;
  }
  return { open, blank, server: () => server };
}

async function emptied(page: Page, origin: string) {
  const others = page
    .context()
    .pages()
    .filter((other) => other !== page);
  await Promise.all([page.goto("about:blank"), ...others.map((other) => other.close())]);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Storage.clearDataForOrigin", { origin, storageTypes: "local_storage" });
  await tools.detach();
  return page;
}

/** Waits until so many games have started or failed. */
export async function settled(page: Page, count = 1) {
  await expect
    .poll(async () => (await events(page, /start|error/)).length, { interval: 20 })
    .toBeGreaterThanOrEqual(count);
}

export async function events(page: Page, name: RegExp = /./) {
  const log = await page.evaluate(() => (window as unknown as Logging).log);
  return log.filter((event) => name.test(event.name));
}

export const part = (scope: Page | Locator, name: string) => scope.locator(`[part~="${name}"]`);

export const key = (scope: Page | Locator, letter: string) =>
  scope.getByRole("button", { name: new RegExp(`^${letter}(,|$)`) });

export const blanks = async (scope: Page | Locator) => (await part(scope, "tile").allTextContents()).join("");

export const heightOf = async (game: Locator) => (await game.boundingBox())!.height;

export async function type(page: Page, letters: string, game = page.locator("hangman-game")) {
  await game.focus();
  await page.keyboard.type(letters);
}

/** Gives up, and says yes. A script's clicks need not wait as a finger's must. */
export function giveUp(scope: Page | Locator) {
  return part(scope, "give-up").evaluate((button: HTMLElement) => (button.click(), button.click()));
}

export function takeAllHints(game: Locator) {
  return game.evaluate((element: Game) => {
    for (let hint = 0; hint < 300; hint++) element.hint();
  });
}

export type Spot = readonly [row: number, column: number];

/** A word's first and last cell, found by reading the grid as a player does. */
export async function findWord(page: Page, word: string): Promise<[Spot, Spot]> {
  const grid = await page
    .getByRole("grid")
    .evaluate((element) => Array.from(element.children, (row) => Array.from(row.children, (cell) => cell.textContent)));
  const letters = Array.from(word.toUpperCase());
  const steps = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [down, across] as const));
  for (const [row, cells] of grid.entries()) {
    for (const column of cells.keys()) {
      const step = steps.find(([down, across]) =>
        letters.every((letter, at) => grid[row + down * at]?.[column + across * at] === letter),
      );
      const last = letters.length - 1;
      if (step)
        return [
          [row, column],
          [row + step[0] * last, column + step[1] * last],
        ];
    }
  }
  throw new Error(`${word} is not in the grid`);
}

export const cell = (page: Page, [row, column]: Spot) =>
  page.locator(`[aria-rowindex="${row + 1}"] > [aria-colindex="${column + 1}"]`);

export async function centreOf(target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** A double tap on a part, once it takes taps. */
export async function tapTwice(page: Page, name: string) {
  await part(page, name).tap({ trial: true });
  const { x, y } = await centreOf(part(page, name));
  for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
}

export async function dragMouse(page: Page, ends: readonly Spot[]) {
  const [from, to] = await Promise.all(ends.map((spot) => centreOf(cell(page, spot))));
  await page.mouse.move(from!.x, from!.y);
  await page.mouse.down();
  await page.mouse.move(to!.x, to!.y, { steps: 2 });
  await page.mouse.up();
}

/** A finger's drag, which strays `wobble` pixels to either side. */
export async function swipe(page: Page, from: { x: number; y: number }, to: { x: number; y: number }, wobble = 0) {
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  for (let step = 1; step <= 6; step++) {
    const aside = (step % 2 ? wobble : -wobble) / length;
    const x = from.x + ((to.x - from.x) * step) / 6 + (to.y - from.y) * aside;
    const y = from.y + ((to.y - from.y) * step) / 6 - (to.x - from.x) * aside;
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y }] });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

import { readFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { launchChromium } from "@wordnook/dev/testkit/chromium";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { DIST, serve, type Server } from "../../testing/server.ts";

/** Leads to the test's own server, but is no secure context, like an address on a classroom's network. */
export const CLASSROOM = "classroom.test";

/** Serves a build from a sub-path. A test fails if a page throws, breaks the policy or contacts another host. */
export function useSite(folder = DIST) {
  let browser: Browser;
  let server: Server;
  beforeAll(async () => {
    [browser, server] = await Promise.all([
      launchChromium([`--host-resolver-rules=MAP ${CLASSROOM} 127.0.0.1`, "--no-proxy-server"]),
      serve(dirname(folder)),
    ]);
  });
  afterAll(() => Promise.all([browser.close(), server.close()]));

  const address = (hash = "") => `${server.origin}/${basename(folder)}/${hash}`;

  async function newPage(options: BrowserContextOptions = {}) {
    const context = await browser.newContext({ serviceWorkers: "block", reducedMotion: "reduce", ...options });
    const faults: string[] = [];
    context.setDefaultTimeout(20_000);
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => /Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith("http") && !["127.0.0.1", CLASSROOM].includes(hostname)) faults.push(request.url());
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return context.newPage();
  }

  async function open(hash: string, options?: BrowserContextOptions) {
    const page = await newPage(options);
    await page.goto(address(hash));
    return page;
  }

  return { address, newPage, open, server: () => server };
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true }).last();
export const shows = (within: Page | Locator, text: string | RegExp) =>
  within.getByText(text).filter({ visible: true }).first().waitFor();

export async function downloadBy(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()), download };
}

export function upload(input: Locator, name: string, content: string | Buffer) {
  return input.setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

/** The rounds that the games have saved. */
function saves(page: Page) {
  return page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, text]) => (key.includes("/saves/") ? JSON.parse(text) : [])),
  );
}

export async function savedRound(page: Page, game: string) {
  await page.locator(`${game === "salad" ? "word-salad" : game}-game [part~=give-up]`).waitFor();
  return (await saves(page)).filter((round) => round.game === game).toSorted((a, b) => (a.id < b.id ? 1 : -1))[0];
}

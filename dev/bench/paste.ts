// How long the Make page is busy when a very long list is pasted into it, beside a text box that does nothing.
import { readFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { DIST, withBrowser } from "./browser.ts";
import type { Benchmark } from "./report.ts";

const LINES = 100_000;
const MUST_SECONDS = 2;
const TYPES: Readonly<Record<string, string>> = { html: "text/html", js: "text/javascript", css: "text/css" };

export const measure: Benchmark = () =>
  withBrowser(async (browser) => {
    const bare = await secondsToPaste(browser, "bare.html");
    const make = await secondsToPaste(browser, "index.html#/make");
    return [
      {
        measure: `${LINES.toLocaleString("en")} lines pasted into Make, main-thread CPU`,
        result: `${make.toFixed(1)} s, and ${bare.toFixed(1)} s in a bare text box`,
        must: `within ${MUST_SECONDS} s`,
        met: make - bare <= MUST_SECONDS,
      },
    ];
  });

/** From the key until the page has shown what it read. */
async function secondsToPaste(browser: Browser, address: string): Promise<number> {
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"], serviceWorkers: "block" });
  await page.context().route("**", (route) => {
    const path = new URL(route.request().url()).pathname.slice(1);
    const body =
      path === "bare.html" ? '<textarea id="words" spellcheck="false"></textarea>' : readFileSync(new URL(path, DIST));
    return route.fulfill({ body, contentType: TYPES[path.split(".").at(-1)!] });
  });
  await page.goto(`http://localhost/${address}`);
  await page.locator("#words").click();
  const wordOf = (index: number): string => String(index).replace(/\d/g, (digit) => "bakerymost"[Number(digit)]!);
  const text = Array.from({ length: LINES }, (_, index) => wordOf(LINES + index)).join("\n");
  await page.evaluate((lines) => navigator.clipboard.writeText(lines), text);

  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.keyboard.press("ControlOrMeta+V");
  if (address !== "bare.html") await page.locator(".report[aria-busy=false] .entries").waitFor();
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  const { metrics } = await session.send("Performance.getMetrics");
  await page.close();
  return metrics.find(({ name }) => name === "TaskDuration")!.value;
}

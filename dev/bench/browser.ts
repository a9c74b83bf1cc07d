// Chromium, for the benchmarks of the built pages.
import type { Browser } from "playwright-core";
import { launchChromium } from "../testkit/chromium.ts";

export const DIST = new URL("../../apps/web/dist/", import.meta.url);

export async function withBrowser<Value>(work: (browser: Browser) => Promise<Value>): Promise<Value> {
  const browser = await launchChromium();
  return work(browser).finally(() => browser.close());
}

// Makes sure that the browser tests have a browser, so that they are never skipped.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { findChromium } from "./chromium.ts";

function succeeds(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { stdio: "inherit", env }).status === 0;
}

if (!findChromium() && process.getuid?.() === 0 && succeeds("apt-get", "update", "-qq")) {
  console.log("Installing Debian's Chromium for the browser tests…");
  succeeds("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-dejavu-core");
}
if (!findChromium()) {
  console.log("Installing Playwright's Chromium for the browser tests…");
  const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
  succeeds(process.execPath, join(playwright, "cli.js"), "install", "--no-shell", "chromium");
}
const path = findChromium();
if (!path || !existsSync(path)) {
  console.error(
    `The browser tests need Chrome or Chromium${path ? `, and ${path} does not exist` : ""}. Install one, or set CHROME_PATH.`,
  );
  process.exitCode = 1;
}

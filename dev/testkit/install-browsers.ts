// Makes sure that the browsers named as arguments are there, so that their tests are never skipped.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { findChromium, findFirefox, findProgram } from "./chromium.ts";

interface Browser {
  readonly find: () => string | undefined;
  /** Debian's names. */
  readonly packages: readonly string[];
  readonly advice: string;
}

const BROWSERS: Readonly<Record<string, Browser>> = {
  chromium: {
    find: findChromium,
    packages: ["chromium", "chromium-headless-shell"],
    advice: "Install Chrome or Chromium, or set CHROME_PATH.",
  },
  firefox: { find: findFirefox, packages: ["firefox-esr"], advice: "Install Firefox, or set FIREFOX_PATH." },
  webkit: {
    find: () => findProgram("xvfb-run") && findProgram("xauth") && findProgram("WebKitWebDriver"),
    packages: ["webkit2gtk-driver", "xvfb", "xauth", "dbus-x11"],
    advice: "It needs Linux with WebKitWebDriver, xvfb-run and xauth.",
  },
};

function succeeds(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { stdio: ["ignore", 2, 2], env }).status === 0;
}

for (const name of process.argv.slice(2)) {
  const { find, packages, advice } = BROWSERS[name]!;
  if (!find() && process.getuid?.() === 0 && succeeds("apt-get", "update", "-qq")) {
    succeeds("apt-get", "install", "-y", "-qq", "--no-install-recommends", ...packages, "fonts-dejavu-core");
  }
  if (!find() && name === "chromium") {
    const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
    succeeds(process.execPath, join(playwright, "cli.js"), "install", "--no-shell", "chromium");
  }
  if (!existsSync(find() ?? "")) {
    console.error(`The tests need ${name}. ${advice} On Debian: apt-get install ${packages.join(" ")}`);
    process.exitCode = 1;
  }
}

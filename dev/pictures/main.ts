// `npm run pictures`: plays the built games, and takes the README's pictures.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../testkit/chromium.ts";
import { runInTerminal } from "../testkit/terminal.ts";
import { terminalAsHtml } from "./terminal-html.ts";

const ROOT = join(import.meta.dirname, "..", "..");
const PROGRAM = join(ROOT, "apps", "tui", "dist", "cli.js");
/** Long enough for the last frame and its animation. */
const SETTLE_MS = 1200;

const pathOf = (name: string): string => join(ROOT, "docs", "pictures", `${name}.png`);
const home = mkdtempSync(join(tmpdir(), "wordnook-pictures-"));
const browser = await launchChromium();

async function terminal(): Promise<void> {
  const game = runInTerminal([PROGRAM, "hangman", "--seed", "readme", "--region", "europe"], {
    env: { WORDNOOK_HOME: home },
  });
  await game.waitFor("_");
  for (const letter of "aeionztwx") {
    game.type(letter);
    await sleep(100);
  }
  await sleep(SETTLE_MS);
  const page = await browser.newPage();
  await page.setContent(terminalAsHtml(game));
  await page.locator("#screen").screenshot({ path: pathOf("terminal") });
  game.kill();
}

async function elements(): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1100, height: 700 } });
  const body = `<!doctype html><body lang="en" style="display:grid;grid:auto/400px 1fr;gap:20px;margin:0;padding:14px;align-items:start">
    <script type="module" src="hangman-game.js"></script>
    <script type="module" src="word-salad-game.js"></script>
    <hangman-game words="Lisbon, Portugal"></hangman-game>
    <word-salad-game list="animals" size="11" pick="10" directions="forward" seed="readme"></word-salad-game>`;
  await page.route("**", (route) => {
    const path = new URL(route.request().url()).pathname;
    return route.fulfill(
      path === "/" ? { contentType: "text/html", body } : { path: join(ROOT, "apps", "web", "dist", path) },
    );
  });
  await page.goto("http://localhost/");
  await page.getByRole("grid").waitFor();
  for (let hint = 0; hint < 15; hint++) await page.locator('word-salad-game [part~="hint"]').click();
  await page.locator("hangman-game").focus();
  await page.keyboard.type("aeonlmtc");
  await page.locator("hangman-game").blur();
  await page.mouse.move(0, 0);
  await sleep(SETTLE_MS);
  await page.locator("body").screenshot({ path: pathOf("browser") });
}

async function worksheet(): Promise<void> {
  const options =
    "--list space --pick 12 --shape star --size 19 --directions forward --seed readme --paper a4 --format svg";
  const args = [PROGRAM, "make", ...options.split(" "), "--title", "Up in space", "--lang", "en"];
  const page = await browser.newPage({ deviceScaleFactor: 0.75 });
  await page.setContent(
    `<style>svg { outline: 2px solid #ccc; outline-offset: -2px }</style>${execFileSync(process.execPath, args, { encoding: "utf8" })}`,
  );
  await page.locator("svg").screenshot({ path: pathOf("worksheet") });
}

try {
  for (const take of [terminal, elements, worksheet]) await take();
} finally {
  await browser.close();
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
}

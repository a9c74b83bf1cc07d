// The root's npm scripts. It needs only Node and npm, and sets up whatever else is missing or stale.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensureBuilt, ensureInstalled, ROOT, runTool, WORKSPACES } from "./workspace.mjs";

const [task = "", ...args] = process.argv.slice(2);

/** @param {string[]} browsers */
function ensureBrowsers(...browsers) {
  runTool("tsx", ["dev/testkit/install-browsers.ts", ...browsers]);
}

/** @type {Record<string, () => unknown>} */
const TASKS = {
  async start() {
    ensureBuilt();
    // npm runs scripts in the root, but a list's path is meant from where the command was typed.
    process.chdir(process.env.INIT_CWD ?? process.cwd());
    const program = join(ROOT, "apps", "tui", "dist", "cli.js");
    process.argv = [process.execPath, program, ...args];
    // In this very process, so that signals and the terminal reach the game.
    await import(pathToFileURL(program).href);
  },
  build: ensureBuilt,
  test() {
    ensureBuilt();
    ensureBrowsers("chromium");
    // One package at a time, since each test run already uses every core.
    runTool("turbo", ["run", "format:check", "lint", "unused", "typecheck", "test", "--concurrency=1", ...args]);
  },
  "test:browsers"() {
    ensureBuilt();
    ensureBrowsers("firefox", "webkit");
    runTool("vitest", ["run", "--root", "dev/browsers", ...args]);
  },
  coverage() {
    ensureInstalled();
    runTool("vitest", ["run", "--coverage", "--root", "packages/core", ...args]);
  },
  format() {
    ensureInstalled();
    runTool("oxfmt", args);
  },
  bench() {
    ensureBuilt();
    ensureBrowsers("chromium");
    runTool("tsx", ["dev/bench/main.ts", ...args]);
  },
  dev() {
    ensureBuilt();
    runTool("tsx", ["apps/web/build/dev.ts", ...args]);
  },
  pictures() {
    ensureBuilt();
    ensureBrowsers("chromium");
    runTool("tsx", ["dev/pictures/main.ts"]);
  },
  clean() {
    for (const workspace of [".", ...WORKSPACES]) {
      for (const built of ["dist", "coverage", ".turbo"])
        rmSync(join(ROOT, workspace, built), { recursive: true, force: true });
    }
  },
  /** npm runs this before it packs, and when it installs from git. pnpm runs it in the middle of our own set-up. */
  prepare() {
    if (!process.env.npm_config_user_agent?.startsWith("pnpm")) ensureBuilt();
  },
};

await TASKS[task]?.();

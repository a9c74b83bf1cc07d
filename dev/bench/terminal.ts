// Plays the built full-screen program in a pseudo-terminal: how soon it answers a key, and whether its heap grows.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { runInTerminal } from "../testkit/terminal.ts";
import { PROGRAM, withHome } from "./program.ts";
import { type Benchmark, type Figure, median, timed } from "./report.ts";

const WARM_UP_ROUNDS = 200;
const ROUNDS = 1000;
const MOST_GROWTH_MB = 1;

/** Runs inside the program. A resize asks it for the live heap, since Windows has no signal to ask with. */
const PROBE = `process.stdout.on("resize", () => {
  gc();
  gc();
  require("node:fs").writeFileSync("heap", String(process.memoryUsage().heapUsed));
});`;

const GAMES = [
  { name: "Hangman", args: ["hangman"], start: "6 misses left", moves: "?qxz" },
  { name: "Word Salad", args: ["salad", "--level", "easy"], start: "0 of 8 found", moves: "??? \x1b[C " },
];

const KEY_PRESSES = 20;
const MOST_KEY_MS = 50;

/** Screens that two keys take back and forth, each with what it then shows. */
const SCREENS = [
  { args: [], there: ["\x1b[B", "▸ Word Salad"], back: ["\x1b[A", "▸ Hangman"] },
  { args: ["hangman"], there: ["!", "Keep playing"], back: ["\x1b[A", "? Hint"] },
  { args: ["salad", "--level", "hard"], there: [" ", "Esc Cancel"], back: [" ", "Esc Menu"] },
  { args: ["salad", "--size", "100", "--pick", "400"], there: [" ", "Esc Cancel"], back: [" ", "Esc Menu"] },
] as const;

function keyToScreen({ args, there, back }: (typeof SCREENS)[number]): Promise<Figure> {
  return withHome(async (home) => {
    const terminal = runInTerminal([PROGRAM, ...args], { env: { WORDNOOK_HOME: home } });
    await terminal.waitFor(back[1]);
    const times: number[] = [];
    for (let press = 0; press < KEY_PRESSES; press++) {
      const [key, shown] = press % 2 === 0 ? there : back;
      terminal.type(key);
      times.push(await timed(() => terminal.waitFor(shown)));
    }
    terminal.kill();
    await terminal.exited;
    return {
      measure: `From a key to its screen in ${["wordnook", ...args].join(" ")}`,
      result: `${median(times).toFixed(0)} ms`,
      must: `under ${MOST_KEY_MS} ms`,
      met: median(times) < MOST_KEY_MS,
    };
  });
}

export const measure: Benchmark = async () => {
  const figures: Figure[] = [];
  for (const screen of SCREENS) figures.push(await keyToScreen(screen));
  for (const game of GAMES) {
    const [before, after] = await heapsOf(game);
    figures.push({
      measure: `Heap growth over ${ROUNDS} rounds of ${game.name}, full screen`,
      result: `${(after - before).toFixed(2)} MB (${before.toFixed(1)} to ${after.toFixed(1)})`,
      must: `under ${MOST_GROWTH_MB} MB`,
      met: after - before < MOST_GROWTH_MB,
    });
  }
  return figures;
};

async function heapsOf({ args, start, moves }: (typeof GAMES)[number]): Promise<[number, number]> {
  const folder = mkdtempSync(join(tmpdir(), "wordnook-bench-"));
  const report = join(folder, "heap");
  writeFileSync(join(folder, "probe.cjs"), PROBE);
  // The optimising compiler would add code to the heap for the first thousand rounds or so, which is no leak.
  const terminal = runInTerminal(["--no-opt", "--expose-gc", "--require", "./probe.cjs", PROGRAM, ...args], {
    cwd: folder,
    env: { WORDNOOK_HOME: join(folder, "home") },
  });

  const heapAfter = async (rounds: number, columns: number): Promise<number> => {
    for (let round = 0; round < rounds; round++) {
      terminal.type(`${moves}!\r`);
      await terminal.waitFor("Play again");
      terminal.type("\r");
      await terminal.waitFor(new RegExp(`${start}[^]*Give up`));
    }
    rmSync(report, { force: true });
    terminal.resize(columns, 24);
    while (!existsSync(report) || readFileSync(report, "utf8") === "") await sleep(20);
    return Number(readFileSync(report, "utf8")) / 1e6;
  };

  try {
    await terminal.waitFor(start);
    return [await heapAfter(WARM_UP_ROUNDS, 81), await heapAfter(ROUNDS, 80)];
  } finally {
    terminal.kill("SIGKILL");
    await terminal.exited;
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

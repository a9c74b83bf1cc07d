// Plays the built full-screen program in a pseudo-terminal, and compares its heap early and late.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { runInTerminal } from "../testkit/terminal.ts";
import { PROGRAM } from "./program.ts";
import type { Benchmark, Figure } from "./report.ts";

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

export const measure: Benchmark = async () => {
  const figures: Figure[] = [];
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

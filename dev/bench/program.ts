// Running the built command, and what a run costs.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const PROGRAM = join(import.meta.dirname, "..", "..", "apps", "tui", "dist", "cli.js");

export interface LineGame {
  /** Types a line, or nothing, and resolves when the next prompt is out. */
  readonly prompted: (line?: string) => Promise<void>;
  readonly stop: () => Promise<void>;
}

/** Lends an empty data folder. */
export async function withHome<Value>(work: (home: string) => Promise<Value>): Promise<Value> {
  if (!existsSync(PROGRAM)) throw new Error('The command is not built. Run "npm run build" first.');
  const home = mkdtempSync(join(tmpdir(), "wordnook-bench-"));
  try {
    return await work(home);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

const REPORT_USAGE =
  "data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))";

/** Runs Node to its end. The CPU time is that of all its threads, the compiler's included. */
export function usageOf(args: readonly string[], home: string, input = ""): { cpuMs: number; peakMegabytes: number } {
  const { status, stderr } = spawnSync(process.execPath, ["--import", REPORT_USAGE, ...args], {
    input,
    stdio: ["pipe", "ignore", "pipe"],
    env: { WORDNOOK_HOME: home },
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(stderr.trim().split("\n").at(-1)!);
  return { cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMegabytes: (maxRSS * 1024) / 1e6 };
}

/** Starts Hangman in line mode, on pipes. */
export function startHangman(home: string, args: readonly string[] = []): LineGame {
  const env = { ...process.env, WORDNOOK_HOME: home, LC_ALL: "C.UTF-8" };
  const child = spawn(process.execPath, [PROGRAM, "hangman", ...args], { env, stdio: ["pipe", "pipe", "inherit"] });
  const closed = new Promise<void>((resolve) => child.on("close", () => resolve()));
  return {
    prompted: (line) =>
      new Promise((resolve, reject) => {
        const look = (chunk: Buffer): void => {
          if (!chunk.includes("Make a guess:")) return;
          child.stdout.off("data", look);
          resolve();
        };
        child.stdout.on("data", look);
        void closed.then(() => reject(new Error("The game ended before its prompt.")));
        if (line !== undefined) child.stdin.write(`${line}\n`);
      }),
    stop() {
      child.stdin.end();
      return closed;
    },
  };
}

/** So many different words, one a line. */
export function madeUpWords(count: number): string {
  const syllables = ["ba", "de", "fi", "go", "lu", "ma", "ne", "pi", "ro", "tu"];
  const spelled = (number: number): string => String(number).replace(/\d/g, (digit) => syllables[Number(digit)]!);
  return Array.from({ length: count }, (_, index) => `${spelled(1000 + index * 7)}s`).join("\n");
}

/** Copies a result that the program itself has recorded, so that the history is a real one. */
export async function recordGames(home: string, count: number): Promise<void> {
  const game = startHangman(home);
  await game.prompted();
  const lost = game.prompted("/giveup").catch(() => {});
  await Promise.all([game.stop(), lost]);
  const folder = join(home, "results");
  const result = readFileSync(join(folder, readdirSync(folder)[0]!));
  for (let copy = 1; copy < count; copy++) writeFileSync(join(folder, `${copy}_copy.json`), result);
}

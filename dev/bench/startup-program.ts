// Running the built command, for the benchmarks of start-up and of a long history.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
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

const REPORT_CPU =
  "data:text/javascript,process.on('exit',()=>{const{user,system}=process.cpuUsage();console.error((user+system)/1000)})";

/** Runs Node to its end, and gives its CPU time, that of the compiler's threads included. */
export function cpuMsOf(args: readonly string[], home: string, input = ""): number {
  const { status, stderr } = spawnSync(process.execPath, ["--import", REPORT_CPU, ...args], {
    input,
    stdio: ["pipe", "ignore", "pipe"],
    env: { ...process.env, WORDNOOK_HOME: home },
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(stderr);
  return Number(stderr.trim().split("\n").at(-1));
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

// From the start of the process to its first prompt or its menu, beside a Node that does nothing. The two take turns,
// so that both meet the same load.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { runInTerminal } from "../testkit/terminal.ts";
import { PROGRAM, startHangman, withHome } from "./program.ts";
import { type Benchmark, type Figure, median, timed } from "./report.ts";

const RUNS = 31;

// Extra certificates can triple the start of any Node program, which would flatter every ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

type Run = () => Promise<number>;

async function compare(measure: string, must: number, aim: number, idle: Run, ours: Run): Promise<Figure> {
  const pairs: [idle: number, ours: number][] = [];
  for (let run = 0; run < RUNS; run++) pairs.push([await idle(), await ours()]);
  const [idleMs, oursMs] = [median(pairs.map(([ms]) => ms)), median(pairs.map(([, ms]) => ms))];
  const result = `${(oursMs / idleMs).toFixed(2)} (${oursMs.toFixed(0)} ms to ${idleMs.toFixed(0)} ms)`;
  return { measure, result, must: `≤ ${must}`, aim: `≤ ${aim}`, met: oursMs / idleMs <= must };
}

export const measure: Benchmark = () =>
  withHome(async (home) => {
    const idle: Run = () => timed(() => once(spawn(process.execPath, ["-e", "0"]), "exit"));
    const toPrompt: Run = async () => {
      const start = performance.now();
      const game = startHangman(home);
      await game.prompted();
      const ms = performance.now() - start;
      await game.stop();
      return ms;
    };
    const toMenu: Run = async () => {
      const start = performance.now();
      const terminal = runInTerminal([PROGRAM], { env: { WORDNOOK_HOME: home, LC_ALL: "C.UTF-8" } });
      await terminal.waitFor("Word Salad");
      const ms = performance.now() - start;
      terminal.kill();
      await terminal.exited;
      return ms;
    };
    return [
      await compare("First prompt in line mode, times `node -e 0`", 3, 2.5, idle, toPrompt),
      await compare("Full-screen menu, times `node -e 0`", 3.5, 3, idle, toMenu),
    ];
  });

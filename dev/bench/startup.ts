// From the start of each command that plays to its first prompt or screen, beside a Node that does nothing. The two
// take turns, so that both meet the same load.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInTerminal } from "../testkit/terminal.ts";
import { madeUpWords, PROGRAM, startHangman, withHome } from "./program.ts";
import { type Benchmark, type Figure, median, timed } from "./report.ts";

/** A start with a target is run more often than one that is only reported. */
const RUNS = { withTarget: 31, reported: 7 };
const SET_SIZES = { small: 20, large: 1000 };

// Extra certificates can triple the start of any Node program, which would flatter every ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

interface Start {
  readonly args: readonly string[];
  /** The text that shows that the command is ready. */
  readonly ready: string;
  readonly isFullScreen?: boolean;
  readonly target?: { readonly must: number; readonly aim: number };
}

const GUESS = "Make a guess:";
const FIND = "Find a word";
const STARTS: readonly Start[] = [
  { args: ["hangman"], ready: GUESS, target: { must: 3, aim: 2 } },
  { args: [], ready: "Word Salad", isFullScreen: true, target: { must: 4.5, aim: 3.5 } },
  { args: ["hangman", "--daily", "--lang", "de"], ready: "Rate" },
  { args: ["hangman", "20.txt"], ready: GUESS },
  { args: ["hangman", "1000.txt", "--rounds", "all"], ready: GUESS },
  { args: ["hangman", "--secret"], ready: "Secret word" },
  { args: ["salad"], ready: FIND },
  { args: ["salad", "--daily", "--level", "hard"], ready: FIND },
  { args: ["salad", "1000.txt"], ready: FIND },
  { args: ["learn"], ready: "capital of" },
  { args: ["resume"], ready: GUESS },
  { args: ["open", "puzzle.code"], ready: FIND },
  { args: ["hangman"], ready: "misses left", isFullScreen: true },
  { args: ["salad"], ready: "found", isFullScreen: true },
  { args: ["learn"], ready: "capital of", isFullScreen: true },
];

export const measure: Benchmark = () =>
  withHome(async (folder) => {
    for (const size of Object.values(SET_SIZES)) writeFileSync(join(folder, `${size}.txt`), madeUpWords(size));
    execFileSync(process.execPath, [PROGRAM, "make", "--out", "puzzle.code"], { cwd: folder, stdio: "ignore" });
    const figures: Figure[] = [];
    for (const start of STARTS) figures.push(await compareStart(start, folder));
    return [...figures, await compareSets(folder)];
  });

async function compareStart(start: Start, folder: string): Promise<Figure> {
  const { args, isFullScreen, target } = start;
  const home = join(folder, "home");
  const [idle, ours]: [number[], number[]] = [[], []];
  for (let run = 0; run < (target ? RUNS.withTarget : RUNS.reported); run++) {
    rmSync(home, { recursive: true, force: true });
    if (args[0] === "resume") await startHangman(home).stop();
    idle.push(await timed(() => once(spawn(process.execPath, ["-e", "0"]), "exit")));
    ours.push(await (isFullScreen ? toScreen : toPrompt)(start, folder, { WORDNOOK_HOME: home, LC_ALL: "C.UTF-8" }));
  }
  const ratio = median(ours) / median(idle);
  return {
    measure: `${["wordnook", ...args].join(" ")}, ${isFullScreen ? "full screen" : "line mode"}, times \`node -e 0\``,
    result: `${ratio.toFixed(2)} (${median(ours).toFixed(0)} ms to ${median(idle).toFixed(0)} ms)`,
    ...(target && { must: `≤ ${target.must}`, aim: `≤ ${target.aim}`, met: ratio <= target.must }),
  };
}

async function toPrompt({ args, ready }: Start, cwd: string, env: Record<string, string>): Promise<number> {
  const begun = performance.now();
  const child = spawn(process.execPath, [PROGRAM, ...args], { cwd, env: { ...process.env, ...env } });
  const exited = once(child, "exit");
  let output = "";
  for await (const chunk of child.stdout.setEncoding("utf8")) {
    if (!(output += chunk).includes(ready)) continue;
    const ms = performance.now() - begun;
    child.kill();
    await exited;
    return ms;
  }
  throw new Error(`"wordnook ${args.join(" ")}" ended before it showed "${ready}".`);
}

async function toScreen({ args, ready }: Start, cwd: string, env: Record<string, string>): Promise<number> {
  const begun = performance.now();
  const terminal = runInTerminal([PROGRAM, ...args], { cwd, env });
  await terminal.waitFor(ready);
  const ms = performance.now() - begun;
  terminal.kill();
  await terminal.exited;
  return ms;
}

/** Each set's first rounds are timed, since a longer run would favour the large set with a warm compiler. */
async function compareSets(folder: string): Promise<Figure> {
  const games = Object.values(SET_SIZES).map((size) => ({
    game: startHangman(join(folder, `set-${size}`), [join(folder, `${size}.txt`), "--rounds", "all"]),
    times: [] as number[],
  }));
  await Promise.all(games.map(({ game }) => game.prompted()));
  for (let round = 1; round < SET_SIZES.small; round++) {
    for (const { game, times } of games)
      times.push(await timed(() => game.prompted("a").then(() => game.prompted("/giveup"))));
  }
  await Promise.all(games.map(({ game }) => game.stop()));
  const [small = 0, large = 0] = games.map(({ times }) => median(times));
  return {
    measure: `A round of a ${SET_SIZES.large}-word set, times that of a ${SET_SIZES.small}-word set`,
    result: `${(large / small).toFixed(2)} (${large.toFixed(1)} ms to ${small.toFixed(1)} ms)`,
    must: "≤ 2",
    met: large / small <= 2,
  };
}

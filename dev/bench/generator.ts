// The generator beside @blex41/word-search. The words in lists.json are drawn from Debian's wamerican, which is SCOWL
// (Kevin Atkinson and others, under its permissive licence).
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { type Direction, DIRECTIONS, STRAIGHT } from "@wordnook/core/games/salad";
import { generate } from "./generator-run.ts";
import lists from "./lists.json";
import { PROGRAM, usageOf, withHome } from "./program.ts";
import { type Benchmark, type Figure, median, timed } from "./report.ts";

const require = createRequire(import.meta.url);
const PEER = require.resolve("@blex41/word-search");
const Peer = require(PEER) as new (options: object) => { words: unknown[] };

function peerOptions(words: readonly string[], side: number): object {
  return { cols: side, rows: side, dictionary: words, maxWords: words.length, backwardsProbability: 0.5 };
}

const LOADS = ["1.05", "1.10", "1.15", "1.20"] as const;

/** Tries the loads upwards, and stops at the first with fewer than 19 of its 20 lists placed or a median of a second. */
async function highestLoad(
  name: string,
  directions: readonly Direction[],
  must: string,
  aim: string,
): Promise<Figure[]> {
  const figures: Figure[] = [];
  let highest = "none";
  for (const load of LOADS) {
    let placed = 0;
    const times: number[] = [];
    for (const [index, words] of lists.load[load].entries()) {
      times.push(await timed(async () => (placed += (await generate(words, 15, directions, `${index}`)) ? 1 : 0)));
    }
    const result = `${placed} of 20, median ${median(times).toFixed(0)} ms, longest ${Math.max(...times).toFixed(0)} ms`;
    figures.push({ measure: `  placed at load ${load}`, result });
    if (placed < 19 || median(times) >= 1000) break;
    highest = load;
  }
  const met = Number(highest) >= Number(must);
  return [{ measure: `Highest load on 15×15, ${name}`, result: highest, must, aim, met }, ...figures];
}

/** Warm medians. The two take turns, so that a busy machine slows both. */
async function speed(key: "w20" | "w100" | "w1000", side: number, rounds: number, must: number): Promise<Figure> {
  const ours: number[] = [];
  const theirs: number[] = [];
  let complete = 0;
  let failures = 0;
  for (let round = -1; round < rounds; round++) {
    for (const words of round < 0 ? lists[key].slice(0, 10_000 / side / side) : lists[key]) {
      let placed = 0;
      const time = await timed(() => (placed = new Peer(peerOptions(words, side)).words.length));
      if (round >= 0) theirs.push(time);
      if (round >= 0 && placed === words.length) complete++;
    }
    for (const words of lists[key]) {
      for (let turn = 0; turn < 20_000 / words.length / lists[key].length; turn++) {
        const time = await timed(
          async () => (failures += (await generate(words, side, DIRECTIONS, `${round} ${turn}`)) ? 0 : 1),
        );
        if (round >= 0) ours.push(time);
      }
    }
  }
  const multiple = median(theirs) / median(ours);
  return {
    measure: `Speed on ${key}, times the peer's`,
    result:
      `${multiple.toFixed(0)} (${median(ours).toFixed(2)} ms against ${median(theirs).toFixed(1)} ms; ` +
      `complete: ${failures === 0 ? "all" : "NOT all"} against ${complete} of ${theirs.length})`,
    must: `${must}`,
    aim: "25",
    met: multiple >= must && failures === 0,
  };
}

/** The peer makes fewer of the large puzzles, which take it a second each. */
const WHOLE_COMMANDS = [
  { key: "w20", side: 15, count: 4000, peerCount: 4000, must: 18, aim: 25 },
  { key: "w100", side: 30, count: 4000, peerCount: 100, must: 100, aim: 200 },
  { key: "w1000", side: 100, count: 1000, peerCount: 6, must: 100, aim: 200 },
] as const;

/** The CPU time that each puzzle after the first adds to a whole process, which prints them as JSON. */
function wholeCommand(
  { key, side, count, peerCount, must, aim }: (typeof WHOLE_COMMANDS)[number],
  home: string,
): Figure {
  const words = lists[key][0]!;
  const cpuOf = (args: readonly string[]): number => usageOf(args, home, words.join("\n")).cpuMs;
  const eachFurther = (total: number, argsFor: (count: number) => string[]): number =>
    (cpuOf(argsFor(total)) - cpuOf(argsFor(1))) / (total - 1);
  const theirs = eachFurther(peerCount, (total) => [
    "-e",
    `const Peer = require(${JSON.stringify(PEER)});
    const options = ${JSON.stringify(peerOptions(words, side))};
    for (let turn = 0; turn < ${total}; turn++) console.log(JSON.stringify(new Peer(options).data));`,
  ]);
  const make = `make - --size ${side} --directions all --seed 1 --format json --count`.split(" ");
  const ours = median([1, 2, 3].map(() => eachFurther(count, (total) => [PROGRAM, ...make, `${total}`])));
  return {
    measure: `Speed of \`make --count ${count} --format json\` on ${key}, times the peer's`,
    result: `${(theirs / ours).toFixed(1)} (${ours.toFixed(3)} ms of CPU for each further puzzle against ${theirs.toFixed(1)} ms)`,
    must: `${must}`,
    aim: `${aim}`,
    met: theirs / ours >= must,
  };
}

/** In a process of its own, since the peak would otherwise be the peer's or another benchmark's. */
function memory(): Figure {
  const script = fileURLToPath(new URL("generator-memory.ts", import.meta.url));
  const megabytes = Number(execFileSync(process.execPath, [...process.execArgv, script], { encoding: "utf8" }));
  return {
    measure: "Peak memory on w1000",
    result: `${megabytes.toFixed(0)} MB`,
    must: "200 MB",
    met: megabytes < 200,
  };
}

async function rarestDirection(): Promise<Figure> {
  const used: Direction[] = [];
  for (const words of lists.w20) {
    for (let turn = 0; turn < 25; turn++) {
      const puzzle = await generate(words, 15, DIRECTIONS, `${used.length}`);
      used.push(...(puzzle?.words ?? []).map(({ direction }) => direction));
    }
  }
  const share =
    (100 * Math.min(...DIRECTIONS.map((one) => used.filter((other) => other === one).length))) / used.length;
  return {
    measure: "Rarest direction on w20",
    result: `${share.toFixed(1)}%`,
    must: "8%",
    aim: "11%",
    met: share >= 8,
  };
}

export const measure: Benchmark = async () => [
  await speed("w20", 15, 5, 10),
  await speed("w100", 30, 3, 10),
  await speed("w1000", 100, 1, 5),
  ...(await withHome(async (home) => WHOLE_COMMANDS.map((command) => wholeCommand(command, home)))),
  memory(),
  await rarestDirection(),
  ...(await highestLoad("all directions", DIRECTIONS, "1.10", "1.20")),
  ...(await highestLoad("right and down", STRAIGHT, "1.05", "1.15")),
];

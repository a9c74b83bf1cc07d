// Starting a game and making a move with a long history, beside the same with none. The two take turns.
// And starting a lesson after ten years of answers.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROGRAM, recordGames, startHangman, usageOf, withHome } from "./program.ts";
import { type Benchmark, type Figure, median, timed } from "./report.ts";

const GAMES = 10_000;
const RUNS = 31;
/** Too few to win or to lose, whatever the capital. */
const GUESSES = ["q", "x", "z", "j", "w"];
/** What two runs of the same thing may differ by. */
const NOISE = 1.25;
/** Twenty a day for ten years. */
const REVIEWS = 73_000;

interface Timing {
  readonly start: number;
  readonly move: number;
}

async function play(home: string): Promise<Timing> {
  const begun = performance.now();
  const game = startHangman(home, ["--seed", "history"]);
  await game.prompted();
  const start = performance.now() - begun;
  const moves: number[] = [];
  for (const guess of GUESSES) moves.push(await timed(() => game.prompted(guess)));
  await game.stop();
  rmSync(join(home, "saves"), { recursive: true });
  return { start, move: median(moves) };
}

/** The second start finds the reviews' cache. */
function startLessons(home: string): Figure[] {
  mkdirSync(join(home, "reviews"), { recursive: true });
  for (let count = 0; count < REVIEWS; count++) {
    const code = String.fromCharCode(65 + (count % 15), 65 + (count % 13));
    const review = { format: 1, code, known: count % 7 > 0, at: Date.now() - count * 72 * 60_000 };
    writeFileSync(join(home, "reviews", `${count}.json`), JSON.stringify(review));
  }
  return ["first", "second"].map((time) => {
    const seconds = usageOf([PROGRAM, "learn"], home).cpuMs / 1000;
    return {
      measure: `Starting a lesson with ${REVIEWS.toLocaleString("en")} answers recorded, the ${time} time, in CPU`,
      result: `${seconds.toFixed(2)} s`,
      must: "< 2 s",
      aim: "1 s",
      met: seconds < 2,
    };
  });
}

export const measure: Benchmark = () =>
  withHome(async (folder) => {
    const empty = join(folder, "empty");
    const full = join(folder, "full");
    await recordGames(full, GAMES);
    const pairs: [none: Timing, many: Timing][] = [];
    for (let run = 0; run < RUNS; run++) pairs.push([await play(empty), await play(full)]);

    const figure = (what: string, step: keyof Timing): Figure => {
      const [none, many] = [
        median(pairs.map(([timing]) => timing[step])),
        median(pairs.map(([, timing]) => timing[step])),
      ];
      return {
        measure: `${what} with ${GAMES.toLocaleString("en")} games recorded, times that with none`,
        result: `${(many / none).toFixed(2)} (${many.toFixed(1)} ms to ${none.toFixed(1)} ms)`,
        must: `≤ ${NOISE}`,
        aim: "1",
        met: many / none <= NOISE,
      };
    };
    return [figure("Starting", "start"), figure("A move", "move"), ...startLessons(join(folder, "learner"))];
  });

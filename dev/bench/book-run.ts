// Makes one book of as many puzzles as the argument says, and prints what that cost as JSON.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { loadGenerator } from "@wordnook/core/games/salad";
import { asPdf, PRINT_MESSAGES } from "@wordnook/core/games/salad/print";
import { seedOfTurn } from "@wordnook/core/services";
import * as Effect from "effect/Effect";

/** Times are milliseconds of CPU. */
export interface BookRun {
  readonly making: number;
  readonly printing: number;
  readonly peakBytes: number;
  readonly fileBytes: number;
}

function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const listPath = createRequire(import.meta.url).resolve("@wordnook/core/data/words.txt");
const words = readFileSync(listPath, "utf8").match(/\p{L}+/gu) ?? [];
const list = { entries: words.map((text) => ({ text })), builtIn: true };
// The fonts are a dependency of core, so they are looked up from there.
const font = (name: string): Uint8Array =>
  readFileSync(createRequire(listPath).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));
const fonts = { regular: font("DejaVuSans"), bold: font("DejaVuSans-Bold") };
const seeds = Array.from({ length: Number(process.argv[2]) }, (_, turn) => seedOfTurn("book", turn));

const start = cpuTime();
const makePuzzle = await Effect.runPromise(loadGenerator(list, { language: "en" }));
const puzzles = await Effect.runPromise(Effect.forEach(seeds, (seed) => makePuzzle(seed)));
const made = cpuTime();
const pdf = await Effect.runPromise(asPdf(puzzles, { paper: "a4", solution: true }, PRINT_MESSAGES.en, fonts));
const run: BookRun = {
  making: made - start,
  printing: cpuTime() - made,
  peakBytes: process.resourceUsage().maxRSS * 1024,
  fileBytes: pdf.length,
};
console.log(JSON.stringify(run));

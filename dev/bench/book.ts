// Books as PDF: how long they take, and whether time and memory grow in step with the count.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { BookRun } from "./book-run.ts";
import type { Benchmark } from "./report.ts";

/** Each book has a process to itself, so that its peak memory is its own. */
function run(count: number): BookRun {
  const script = fileURLToPath(new URL("book-run.ts", import.meta.url));
  const printed = execFileSync(process.execPath, [...process.execArgv, script, String(count)], { encoding: "utf8" });
  return JSON.parse(printed) as BookRun;
}

function seconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(1)} s`;
}

function summary({ making, printing, peakBytes, fileBytes }: BookRun): string {
  const sizes = `${Math.round(peakBytes / 1e6)} MB peak, ${(fileBytes / 1e6).toFixed(1)} MB file`;
  return `${seconds(making)} to make + ${seconds(printing)} to print, ${sizes}`;
}

export const measure: Benchmark = async () => {
  const [small, middling, large] = [run(100), run(1000), run(10_000)];
  const time = large.printing / middling.printing;
  const memory = large.peakBytes / middling.peakBytes;
  return [
    {
      measure: "200 pages: 100 puzzles and their keys",
      result: summary(small),
      must: "5 s in all",
      met: small.making + small.printing <= 5000,
    },
    { measure: "2,000 pages", result: summary(middling) },
    { measure: "20,000 pages", result: summary(large) },
    { measure: "Printing time for ten times the pages", result: `${time.toFixed(1)}×`, must: "15×", met: time <= 15 },
    { measure: "Memory for ten times the pages", result: `${memory.toFixed(1)}×`, must: "10×", met: memory <= 10 },
  ];
};

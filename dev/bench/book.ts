import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
// PDFs from the built command: how long they take, and whether time and memory grow in step with the count.
import { PROGRAM, usageOf } from "./program.ts";
import type { Benchmark } from "./report.ts";

interface Cost {
  /** Of CPU, on all threads. */
  readonly seconds: number;
  readonly peakMegabytes: number;
  readonly fileMegabytes: number;
}

function costOf(...options: string[]): Cost {
  const folder = mkdtempSync(join(tmpdir(), "wordnook-book-"));
  const out = join(folder, "book.pdf");
  const args = [PROGRAM, "make", "--solution", "--seed", "book", "--out", out, ...options];
  try {
    const { cpuMs, peakMegabytes } = usageOf(args, folder);
    return { seconds: cpuMs / 1000, peakMegabytes, fileMegabytes: statSync(out).size / 1e6 };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function summary({ seconds, peakMegabytes, fileMegabytes }: Cost): string {
  return `${seconds.toFixed(1)} s of CPU, ${Math.round(peakMegabytes)} MB peak, ${fileMegabytes.toFixed(1)} MB file`;
}

export const measure: Benchmark = async () => {
  const runs = Array.from({ length: 3 }, () => costOf("--count", "100"));
  const small = runs.toSorted((first, second) => first.seconds - second.seconds)[1]!;
  // With a page for each four keys, and the contents.
  const book = costOf("--book", "--count", "800");
  const large = costOf("--book", "--count", "8000");
  const [time, memory] = [large.seconds / book.seconds, large.peakMegabytes / book.peakMegabytes];
  return [
    {
      measure: "200 pages: 100 puzzles and their keys",
      result: summary(small),
      must: "2.3 s",
      aim: "1.3 s",
      met: small.seconds <= 2.3,
    },
    { measure: "A book of 1,000 pages", result: summary(book), must: "400 MB", met: book.peakMegabytes < 400 },
    { measure: "A book of 10,000 pages", result: summary(large) },
    { measure: "Time for ten times the pages", result: `${time.toFixed(1)}×`, must: "15×", met: time <= 15 },
    { measure: "Memory for ten times the pages", result: `${memory.toFixed(1)}×`, must: "10×", met: memory <= 10 },
  ];
};

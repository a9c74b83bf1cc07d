// Large jobs for the built command: their time, their memory and the size of their file.
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROGRAM, usageOf, withHome } from "./program.ts";
import { type Benchmark, type Figure, median } from "./report.ts";

const WORDS =
  "otter heron newt badger beaver salmon turtle walrus penguin crab whale seal kingfisher dragonfly " +
  "jellyfish dolphin lobster pelican octopus urchin";

interface Cost {
  /** Of CPU, on all threads. */
  readonly seconds: number;
  readonly peakMegabytes: number;
  readonly fileMegabytes: number;
}

function summary({ seconds, peakMegabytes, fileMegabytes }: Cost): string {
  return `${seconds.toFixed(1)} s of CPU, ${Math.round(peakMegabytes)} MB peak, ${fileMegabytes.toFixed(1)} MB file`;
}

export const measure: Benchmark = () =>
  withHome(async (home) => {
    const list = join(home, "words.txt");
    writeFileSync(list, WORDS.replaceAll(" ", "\n"));

    /** The medians of so many runs. */
    function costOf(runs: number, ending: string, ...options: string[]): Cost {
      const out = join(home, `out.${ending}`);
      const costs = Array.from({ length: runs }, () => {
        const { cpuMs, peakMegabytes } = usageOf(
          [PROGRAM, "make", "--solution", "--seed", "book", "--out", out, ...options],
          home,
        );
        return { seconds: cpuMs / 1000, peakMegabytes, fileMegabytes: statSync(out).size / 1e6 };
      });
      const middle = (key: keyof Cost): number => median(costs.map((cost) => cost[key]));
      return {
        seconds: middle("seconds"),
        peakMegabytes: middle("peakMegabytes"),
        fileMegabytes: middle("fileMegabytes"),
      };
    }

    const sheets = costOf(3, "pdf", "--count", "100");
    const hangman = costOf(1, "pdf", "--for", "hangman", "--count", "100");
    const gameFiles = ["html", "svg", "zip"].flatMap((ending): Figure[] => {
      const name = ending === "zip" ? "SCORM" : ending.toUpperCase();
      const thousand = costOf(3, ending, list, "--count", "1000");
      const most = costOf(1, ending, list, "--count", "10000");
      return [
        {
          measure: `1,000 puzzles with keys as ${name}`,
          result: summary(thousand),
          must: "3 s, 250 MB, 25 MB",
          aim: "2 s, 150 MB, 10 MB",
          met: thousand.seconds <= 3 && thousand.peakMegabytes <= 250 && thousand.fileMegabytes <= 25,
        },
        { measure: `10,000 as ${name}`, result: summary(most), must: "600 MB", met: most.peakMegabytes < 600 },
      ];
    });
    // With a page for each four keys, and the contents.
    const book = costOf(1, "pdf", "--book", "--count", "800");
    const large = costOf(1, "pdf", "--book", "--count", "8000");
    const time = large.seconds / book.seconds;
    return [
      {
        measure: "100 worksheets with keys as PDF",
        result: summary(sheets),
        must: "1.4 s",
        aim: "0.7 s",
        met: sheets.seconds <= 1.4,
      },
      { measure: "The same of Hangman", result: summary(hangman) },
      ...gameFiles,
      { measure: "A book of 1,000 pages", result: summary(book), must: "400 MB", met: book.peakMegabytes < 400 },
      { measure: "A book of 10,000 pages", result: summary(large) },
      { measure: "Time for ten times the pages", result: `${time.toFixed(1)}×`, must: "15×", met: time <= 15 },
    ];
  });

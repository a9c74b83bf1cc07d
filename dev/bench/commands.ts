// Every command that does not play, every format and every call of the library, each on a small and a large input.
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { madeUpWords, PROGRAM, recordGames, usageOf, withHome } from "./program.ts";
import { type Benchmark, type Figure, median } from "./report.ts";

const LIBRARY = pathToFileURL(join(import.meta.dirname, "..", "..", "packages", "core", "dist", "index.js")).href;
const WORDS = [20, 1000] as const;
const GAMES = [20, 10_000] as const;
/** In seconds of CPU, for the small and the large input. */
const LIMITS = [1, 3] as const;

/** A page holds a grid of about 200 words. */
const FORMATS = {
  salad: ["text", "json", "csv", "svg --pick 150", "pdf --pick 150", "html", "scorm", "code"],
  hangman: ["text", "svg", "pdf", "html", "scorm", "code"],
};

const CALLS = [
  "readList(text)",
  "generate(words)",
  "playHangman({ words })",
  "playSalad(await wordnook.generate(words))",
  'make(words, { format: "pdf", pick: 150 })',
];

/** The functions are given the index of the input: 0 for the small one, and 1 for the large. */
function figureOf(
  measure: string,
  homeFor: (size: number) => string,
  argumentsFor: (size: number) => string[],
): Figure {
  const seconds = [0, 1].map((size) =>
    median([1, 2, 3].map(() => usageOf(argumentsFor(size), homeFor(size)).cpuMs / 1000)),
  );
  return {
    measure,
    result: seconds.map((each) => `${each.toFixed(2)} s`).join(", "),
    must: LIMITS.map((limit) => `${limit} s`).join(", "),
    met: seconds.every((each, size) => each <= LIMITS[size]!),
  };
}

export const measure: Benchmark = () =>
  withHome(async (folder) => {
    const homes = GAMES.map((count) => join(folder, `home-${count}`));
    const lists = WORDS.map((count) => join(folder, `${count}.txt`));
    const backups = GAMES.map((count) => join(folder, `${count}.json`));
    for (const size of [0, 1]) {
      await recordGames(homes[size]!, GAMES[size]!);
      writeFileSync(lists[size]!, madeUpWords(WORDS[size]!));
    }
    const homeFor = (size: number): string => homes[size]!;
    const command = (name: string, files: readonly string[] = []): Figure =>
      figureOf(`wordnook ${name}`, homeFor, (size) => [PROGRAM, ...name.split(" "), ...files.slice(size, size + 1)]);
    const call = (code: string): Figure =>
      figureOf(code, homeFor, (size) => [
        "--input-type=module",
        "--eval",
        `import * as wordnook from "${LIBRARY}";
        const text = ${JSON.stringify(madeUpWords(WORDS[size]!))}, words = text.split("\\n");
        await wordnook.${code};`,
      ]);
    return [
      ...Object.entries(FORMATS).flatMap(([game, formats]) =>
        formats.map((format) => command(`make --for ${game} --format ${format}`, lists)),
      ),
      command("check", lists),
      command("lists"),
      command("scores"),
      command("backup", backups),
      figureOf(
        "wordnook restore",
        () => mkdtempSync(join(folder, "empty-")),
        (size) => [PROGRAM, "restore", backups[size]!],
      ),
      ...CALLS.map(call),
      call('builtInList("animals")'),
    ];
  });

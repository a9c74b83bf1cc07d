import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { GameKind } from "@wordnook/core/games";
import { MAX_FILE_BYTES } from "@wordnook/core/services";
import type { Reading } from "./reader-once.ts";
import { type Benchmark, type Figure, median } from "./report.ts";

const WORDS = 100_000;
/** A list that takes seconds is read once. */
const RUNS = 3;
const LETTERS = "abcdefghijklmnopqrstuvwxyzéü";
/** Ten times the words may cost this many times as much: ten, and room for the collector's moods. */
const MAX_GROWTH = 13;

interface Shape {
  readonly label: string;
  readonly name: string;
  readonly game: GameKind;
  /** The list that growth is measured from, if a million words would not fit into the limit. */
  readonly few?: number;
  readonly write: (words: string[]) => string;
}

function lines(head: string, line: (word: string) => string): Shape["write"] {
  return (words) => [head, ...words.map(line)].join("\n");
}

const SHAPES: readonly Shape[] = [
  { label: "one a line, Hangman", name: "list.txt", game: "hangman", write: (words) => words.join("\n") },
  { label: "one line, Word Salad", name: "list.txt", game: "salad", write: (words) => words.join(", ") },
  {
    label: "CSV with clues",
    name: "list.csv",
    game: "salad",
    write: (words) => `Word,Clue\n${words.map((word) => `${word},"a, b"`).join("\n")}`,
  },
  { label: "JSON", name: "list.json", game: "salad", write: (words) => JSON.stringify(words) },
  {
    label: "JSON with clues",
    name: "list.json",
    game: "salad",
    write: (words) => `{${words.map((word) => `"${word}":"a b"`).join()}}`,
  },
  {
    label: "JSON Lines",
    name: "list.jsonl",
    game: "salad",
    few: WORDS / 10,
    write: lines("", (word) => `{"word":"${word}","clue":"a b"}`),
  },
  { label: "YAML", name: "list.yaml", game: "salad", write: lines("words:", (word) => `  - ${word}`) },
  {
    label: "YAML with clues",
    name: "list.yaml",
    game: "salad",
    few: WORDS / 10,
    write: lines("", (word) => `- word: ${word}\n  hint: a b`),
  },
  { label: "phrases", name: "list.txt", game: "salad", write: lines("", (word) => `a ${word}`) },
  { label: "typed pairs", name: "list.txt", game: "salad", write: lines("", (word) => `${word} - a b`) },
  { label: "Markdown list", name: "list.md", game: "salad", write: lines("# Words", (word) => `- **${word}**`) },
  {
    label: "Markdown table",
    name: "list.md",
    game: "salad",
    write: lines("|Word|Clue|\n|-|-|", (word) => `|${word}|a b|`),
  },
  { label: "Anki", name: "list.txt", game: "salad", write: lines("#html:true", (word) => `${word}\t<i>a</i>`) },
  {
    label: "kvtml",
    name: "list.kvtml",
    game: "salad",
    few: WORDS / 10,
    write: (words) =>
      `<kvtml><entries>${words.map((word) => `<entry><translation id="0"><text>${word}</text></translation></entry>`).join("\n")}</entries></kvtml>`,
  },
];

/** Words of seven letters, all different: the multiplier shares no factor with the number of such words. */
function wordsOf(count: number): string[] {
  const base = LETTERS.length;
  return Array.from({ length: count }, (_, index) =>
    Array.from({ length: 7 }, (_, place) => LETTERS[Math.floor((index * 1_000_003) / base ** place) % base]).join(""),
  );
}

/** Each run has a process of its own, so that it starts cold and its peak of memory is its own. */
function readInProcess(path: string, game: GameKind, content: string | Uint8Array, expected: number | string): Reading {
  writeFileSync(path, content);
  const script = fileURLToPath(new URL("reader-once.ts", import.meta.url));
  const runs = Array.from({ length: expected === 10 * WORDS ? 1 : RUNS }, () => {
    const output = execFileSync(process.execPath, [...process.execArgv, script, path, game], { encoding: "utf8" });
    return JSON.parse(output) as Reading;
  });
  const { outcome } = runs[0]!;
  if (outcome !== expected) throw new Error(`${path} gave ${outcome}, not ${expected}.`);
  return { outcome, ms: median(runs.map(({ ms }) => ms)), megabytes: median(runs.map(({ megabytes }) => megabytes)) };
}

export const measure: Benchmark = async () => {
  const folder = mkdtempSync(join(tmpdir(), "wordnook-reader-"));
  try {
    const many = wordsOf(10 * WORDS);
    const figures = SHAPES.flatMap(({ label, name, game, few = WORDS, write }): Figure[] => {
      const [small, large] = [few, 10 * few].map((count) =>
        readInProcess(join(folder, name), game, write(many.slice(0, count)), count),
      ) as [Reading, Reading];
      const { ms, megabytes } = few === WORDS ? small : large;
      const time = large.ms / small.ms;
      const memory = large.megabytes / small.megabytes;
      return [
        {
          measure: `100,000 words, ${label}`,
          result: `${ms.toFixed(0)} ms, ${megabytes.toFixed(0)} MB`,
          must: "1,000 ms",
          met: ms <= 1000,
        },
        {
          measure: few === WORDS ? "  ten times as many" : "  against a tenth as many",
          result: `${time.toFixed(1)} × the time, ${memory.toFixed(1)} × the memory`,
          must: `${MAX_GROWTH} ×`,
          aim: "10 ×",
          met: Math.max(time, memory) <= MAX_GROWTH,
        },
      ];
    });
    const { ms } = readInProcess(
      join(folder, "large.txt"),
      "salad",
      new Uint8Array(MAX_FILE_BYTES + 1),
      "ListTooLarge",
    );
    return [
      ...figures,
      { measure: "Refusing a list past 20 MB", result: `${ms.toFixed(0)} ms`, must: "100 ms", met: ms <= 100 },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
};

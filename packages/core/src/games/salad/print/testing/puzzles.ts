import * as Effect from "effect/Effect";
import type { Entry } from "../../../../lists/list.ts";
import { seededRandom } from "../../../../services/rng.ts";
import { makePuzzle } from "../../generator/testing/puzzles.ts";
import type { PuzzleOptions } from "../../options.ts";
import type { SaladPuzzle } from "../../schema.ts";

/** Small enough to spell out in a test. */
export const TINY: SaladPuzzle = {
  format: 1,
  seed: "7",
  width: 4,
  height: 3,
  grid: [
    ["C", "A", "T", "H"],
    ["I", "O", null, "Z"],
    ["Q", "X", "W", "É"],
  ],
  words: [
    { text: "cow", clue: "moos", word: "COW", row: 0, column: 0, direction: "SE" },
    { text: "cat", clue: "purrs", word: "CAT", row: 0, column: 0, direction: "E" },
  ],
  language: "en",
  level: "normal",
  directions: ["E", "SE"],
};

export const ANIMALS: Entry[] = [
  { text: "otter", clue: "Floats on its back and cracks shells with a stone" },
  { text: "sea lion", clue: "Barks on the rocks" },
  { text: "heron", clue: "Stands in the shallows on long legs" },
  { text: "newt", clue: "Small cousin of the salamander" },
  { text: "beaver", clue: "Builds dams" },
  { text: "kingfisher", clue: "A blue flash over the river" },
  { text: "dragonfly", clue: "Hunts on four glassy wings" },
  { text: "walrus", clue: "Has two long tusks" },
  { text: "penguin", clue: "A bird that swims but can't fly" },
  { text: "salmon", clue: "Leaps up waterfalls" },
  { text: "turtle", clue: "Carries its home" },
  { text: "crab", clue: "Walks sideways" },
  { text: "jellyfish", clue: "Drifts and stings" },
  { text: "whale" },
];

export function puzzleOf(entries: readonly (Entry | string)[], options: Partial<PuzzleOptions> = {}, seed = "k7m2xq") {
  const list = {
    entries: entries.map((entry) => (typeof entry === "string" ? { text: entry } : entry)),
    builtIn: false,
  };
  return Effect.runPromise(makePuzzle(list, { language: "en", ...options }, seed));
}

/** Different made-up words of 6 to 10 letters. */
export function madeUpWords(count: number) {
  const random = seededRandom("words");
  const syllable = () => "bdfgklmnprstvw"[random.below(14)]! + "aeiou"[random.below(5)]!;
  const words = new Set<string>();
  while (words.size < count) words.add(Array.from({ length: 3 + random.below(3) }, syllable).join(""));
  return [...words];
}

/** A puzzle whose list says something else than its grid, for lists that no printable grid could hold. */
export function withList(puzzle: SaladPuzzle, entries: readonly Entry[]): SaladPuzzle {
  const words = entries.map((entry, index) => ({ ...puzzle.words[index % puzzle.words.length]!, ...entry }));
  return { ...puzzle, words };
}

/** TINY's words in the corner of a grid of any size. */
export function sized(width: number, height: number): SaladPuzzle {
  const grid = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => TINY.grid[row]?.[column] ?? "W"),
  );
  return { ...TINY, width, height, grid };
}

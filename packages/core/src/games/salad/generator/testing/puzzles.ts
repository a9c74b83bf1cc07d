import * as Effect from "effect/Effect";
import { expect } from "vitest";
import always from "../../../../text/rude-words/always.json";
import type { PuzzleOptions } from "../../options.ts";
import { loadGenerator } from "../make.ts";
import { faultsOf } from "./faults.ts";

export const ANIMALS =
  "otter heron newt badger squirrel hedgehog weasel falcon beaver rabbit salmon lizard spider beetle pigeon donkey " +
  "turtle walrus jaguar monkey parrot toucan ferret gerbil oyster shrimp cricket dolphin penguin giraffe leopard " +
  "octopus ostrich peacock raccoon sparrow buffalo camel koala zebra hippopotamus rhinoceros caterpillar owl yak";

export const RUDE = Object.values(always).join(" ").split(" ");

export const size = (width: number, height = width) => ({ width, height });

/** `seed` and `builtIn` ride along with the options. */
type Options = Partial<PuzzleOptions> & { seed?: string | number; builtIn?: boolean };

/** `words` is a list, or words parted by spaces. */
export function making(words: string | readonly string[], { seed = 1, builtIn = false, ...options }: Options = {}) {
  const entries = (typeof words === "string" ? words.split(" ") : words).map((text) => ({ text }));
  return makePuzzle({ entries, builtIn }, { language: "en", ...options }, `${seed}`);
}

export function makePuzzle(words, options: PuzzleOptions, seed: string, onProgress?) {
  return Effect.flatMap(loadGenerator(words, options), (make) => make(seed, onProgress));
}

/** Makes a puzzle, and fails the test unless it keeps the guarantees. */
export async function soundPuzzle(words: string | readonly string[], options: Options = {}) {
  const puzzle = await Effect.runPromise(making(words, options));
  expect(faultsOf(puzzle, [...RUDE, ...(options.block ?? [])])).toEqual([]);
  return puzzle;
}

export function refusal(words: string | readonly string[], options: Options = {}) {
  return Effect.runPromise(Effect.flip(making(words, options)));
}

export function firstAnimals(count: number) {
  return ANIMALS.split(" ").slice(0, count);
}

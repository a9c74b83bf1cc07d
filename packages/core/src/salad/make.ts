// From a list, options and a seed to a Word Salad.
import * as Effect from "effect/Effect";
import { blockedWords } from "../generator/blocked.ts";
import { type PuzzleError, TooManyWords, UnusableMessage } from "../generator/errors.ts";
import { placeInAnySize, placeOrSuggest } from "../generator/fit.ts";
import type { Progress } from "../generator/place.ts";
import type { Level } from "../options.ts";
import type { PartMissing } from "../ports.ts";
import type { Entry } from "../words/entry.ts";
import { gridLetters, tidy } from "../words/letters.ts";
import { type Direction, DIRECTIONS } from "./grid.ts";
import { type PuzzleOptions, STRAIGHT } from "./options.ts";
import { MAX_WORDS, type SaladPuzzle } from "./puzzle.ts";

export type { PuzzleError };

const BY_LEVEL: Readonly<Record<Level, { side: number; count: number; directions: readonly Direction[] }>> = {
  easy: { side: 10, count: 8, directions: STRAIGHT },
  normal: { side: 14, count: 14, directions: STRAIGHT },
  hard: { side: 16, count: 24, directions: DIRECTIONS },
};

/**
 * The same list, options and seed give the same puzzle everywhere. A level's size and word count apply only to a built-in
 * list. `onProgress` is called many times a second during a long search, and not at all for an easy puzzle.
 */
export const makePuzzle = Effect.fnUntraced(function* (
  { entries, builtIn }: { readonly entries: readonly Entry[]; readonly builtIn: boolean },
  options: PuzzleOptions,
  seed: string,
  onProgress?: (progress: Progress) => void,
): Effect.fn.Return<SaladPuzzle, PuzzleError | PartMissing> {
  const { language, level = "normal", effort = "normal", shape, pick, title, lowercase, clues } = options;
  const count = Math.min(pick ?? (builtIn ? 0 : Infinity), entries.length);
  if (count > MAX_WORDS) return yield* new TooManyWords({ count });

  const text = tidy(options.message ?? "");
  const message = text ? gridLetters(text.replace(/[\p{P}\p{S}]/gu, ""), options) : [];
  if (!message || (text && message.length === 0)) return yield* new UnusableMessage({ text });

  const allowed = options.directions ?? BY_LEVEL[level].directions;
  const directions = DIRECTIONS.filter((direction) => allowed.includes(direction));
  const blocked = yield* blockedWords(language, options.block);
  const rules = { directions, language, blocked, effort, message, camouflage: level === "hard", onProgress };
  const order = { entries, builtIn: builtIn ? BY_LEVEL[level] : undefined, options, seed, rules };
  const size = options.size ?? (typeof shape === "object" ? shape : undefined);
  const { grid, words } = yield* size ? placeOrSuggest(order, size) : placeInAnySize(order);
  return {
    format: 1,
    seed,
    width: grid[0]!.length,
    height: grid.length,
    grid,
    words,
    language,
    level,
    directions,
    ...(text && { message: text }),
    ...(title && { title }),
    ...(lowercase && { lowercase }),
    ...(clues && { clues }),
  };
});

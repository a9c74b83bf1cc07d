// From a list, options and a seed to a Word Salad.
import * as Effect from "effect/Effect";
import type { Level } from "../../../engine/game.ts";
import type { Entry } from "../../../lists/list.ts";
import type { LoadFailed } from "../../../services/files.ts";
import { cleanText, gridLetters } from "../../../text/letters.ts";
import { type Direction, DIRECTIONS, MAX_WORDS, type SaladPuzzle } from "../grid.ts";
import { type PuzzleOptions, STRAIGHT } from "../options.ts";
import { type Blocked, blockedWords } from "./blocked.ts";
import { type PuzzleError, TooManyWords, UnusableMessage } from "./errors.ts";
import { placeInAnySize, placeOrSuggest } from "./fit.ts";
import type { Progress } from "./place.ts";

const BY_LEVEL: Readonly<Record<Level, { side: number; count: number; directions: readonly Direction[] }>> = {
  easy: { side: 10, count: 8, directions: STRAIGHT },
  normal: { side: 14, count: 14, directions: STRAIGHT },
  hard: { side: 16, count: 24, directions: DIRECTIONS },
};

interface Words {
  readonly entries: readonly Entry[];
  readonly builtIn: boolean;
}

type MakePuzzle = (seed: string, onProgress?: (progress: Progress) => void) => Effect.Effect<SaladPuzzle, PuzzleError>;

/** Loads the language's blocked words, so that making puzzles needs nothing more. */
export function loadGenerator(words: Words, options: PuzzleOptions): Effect.Effect<MakePuzzle, LoadFailed> {
  return Effect.map(
    blockedWords(options.language, options.block),
    (blocked) => (seed, onProgress) => makePuzzle(words, options, blocked, seed, onProgress),
  );
}

/**
 * The same list, options and seed give the same puzzle everywhere. A level's size and word count apply only to a built-in
 * list. `onProgress` is called many times a second during a long search, and not at all for an easy puzzle.
 */
const makePuzzle = Effect.fnUntraced(function* (
  { entries, builtIn }: Words,
  options: PuzzleOptions,
  blocked: Blocked,
  seed: string,
  onProgress?: (progress: Progress) => void,
): Effect.fn.Return<SaladPuzzle, PuzzleError> {
  const { language, level = "normal", effort = "normal", shape, pick, title, lowercase, clues } = options;
  const count = Math.min(pick ?? (builtIn ? 0 : Infinity), entries.length);
  if (count > MAX_WORDS) return yield* new TooManyWords({ count });

  const text = cleanText(options.message ?? "");
  const message = text ? gridLetters(text.replace(/[\p{P}\p{S}]/gu, ""), options) : [];
  if (!message || (text && message.length === 0)) return yield* new UnusableMessage({ text });

  const allowed = options.directions ?? BY_LEVEL[level].directions;
  const directions = DIRECTIONS.filter((direction) => allowed.includes(direction));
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
    ...(level === "easy" && !builtIn && { firstLetters: true }),
  };
});

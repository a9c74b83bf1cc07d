// From a list, options and a seed to a Word Salad.
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { blockedWords } from "../generator/blocked.ts";
import { draw, type Wish } from "../generator/draw.ts";
import {
  NoWords,
  OutOfRange,
  type PlacingError,
  type PuzzleError,
  TooManyWords,
  UnusableMessage,
  UnusableWords,
} from "../generator/errors.ts";
import { type Placement, placeWords, type Plan, type Progress, type Word } from "../generator/place.ts";
import { longestLine, type Outline, outlineOf } from "../generator/shapes.ts";
import { larger, outlineFor, PLEASANT_LOAD, square } from "../generator/sizing.ts";
import { inSlices } from "../generator/slices.ts";
import { type Level, LEVELS } from "../options.ts";
import type { PartMissing } from "../ports.ts";
import { Rng, seededRandom } from "../rng.ts";
import type { Entry } from "../words/entry.ts";
import { LANGUAGES } from "../words/language.ts";
import { gridLetters, tidy } from "../words/letters.ts";
import { type Direction, DIRECTIONS, type Size } from "./grid.ts";
import { EFFORTS, isSize, type PuzzleOptions, SHAPES, STRAIGHT } from "./options.ts";
import { MAX_WORDS, type SaladPuzzle } from "./puzzle.ts";

export type { PuzzleError };

interface List {
  readonly entries: readonly Entry[];
  /** A level's size and word count apply only to a built-in list. */
  readonly builtIn: boolean;
}

const BY_LEVEL: Readonly<Record<Level, { side: number; count: number; directions: readonly Direction[] }>> = {
  easy: { side: 10, count: 8, directions: STRAIGHT },
  normal: { side: 14, count: 14, directions: STRAIGHT },
  hard: { side: 16, count: 24, directions: DIRECTIONS },
};
const SMALLEST_SIDE = 8;
/** Below this a shape is hard to recognise. */
const SMALLEST_SHAPE_SIDE = 15;

/** Everything about a puzzle that does not depend on its size. */
interface Order {
  readonly list: List;
  readonly options: PuzzleOptions;
  readonly level: Level;
  readonly seed: string;
  readonly plan: Omit<Plan, "words" | "outline"> & { readonly message: readonly string[] };
}

/** The same list, options and seed give the same puzzle everywhere. `onProgress` is called during a long search. */
export const makePuzzle = Effect.fnUntraced(function* (
  list: List,
  options: PuzzleOptions,
  seed: string,
  onProgress?: (progress: Progress) => void,
): Effect.fn.Return<SaladPuzzle, PuzzleError | PartMissing> {
  const option = optionOutOfRange(options);
  if (option) return yield* new OutOfRange({ option });
  const { language, level = "normal", effort = "normal", shape, title, lowercase, clues } = options;
  const count = Math.min(options.pick ?? (list.builtIn ? 0 : Infinity), list.entries.length);
  if (count > MAX_WORDS) return yield* new TooManyWords({ count });

  const text = tidy(options.message ?? "");
  const message = text ? gridLetters(text.replace(/[\p{P}\p{S}]/gu, ""), options) : [];
  if (!message || (text && message.length === 0)) return yield* new UnusableMessage({ text });

  const allowed = options.directions ?? BY_LEVEL[level].directions;
  const directions = DIRECTIONS.filter((direction) => allowed.includes(direction));
  const blocked = yield* blockedWords(language, options.block);
  const plan = { directions, language, blocked, effort, message, camouflage: level === "hard", onProgress };
  const order = { list, options, level, seed, plan };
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

function optionOutOfRange({ language, level, effort, size, shape, pick, directions }: PuzzleOptions): string | false {
  return (
    (!LANGUAGES.includes(language) && "language") ||
    (level !== undefined && !LEVELS.includes(level) && "level") ||
    (effort !== undefined && !EFFORTS.includes(effort) && "effort") ||
    (size !== undefined && !isSize(size) && "size") ||
    (shape !== undefined && !(typeof shape === "object" ? isSize(shape) : SHAPES.includes(shape)) && "shape") ||
    (pick !== undefined && !(Number.isInteger(pick) && pick > 0) && "pick") ||
    (directions?.length === 0 && "directions") ||
    (directions?.some((direction) => !DIRECTIONS.includes(direction)) === true && "directions")
  );
}

/** Starts from a size that suits the words, and grows until they all fit. */
const placeInAnySize = Effect.fnUntraced(function* (order: Order) {
  const { list, options, level, plan } = order;
  const { shape, pick } = options;
  const side = Math.max(list.builtIn ? BY_LEVEL[level].side : SMALLEST_SIDE, shape ? SMALLEST_SHAPE_SIDE : 0);
  let outline = outlineOf(square(side), shape);
  const words = yield* drawWords(order, outline, false);
  const keepsLevelSize = list.builtIn && pick === undefined;
  const load = keepsLevelSize ? 1 : PLEASANT_LOAD;
  const needs = { words, messageLength: plan.message.length, directions: plan.directions, shape, load };
  for (let size: Size = outline; ;) {
    outline = yield* inSlices(outlineFor(size, needs));
    const next = larger(outline, shape);
    const result = yield* Effect.result(placeIn(order, outline, words, next !== undefined));
    if (Result.isSuccess(result) || !next) return yield* Effect.fromResult(result);
    size = next;
  }
});

/** Keeps to the size. A refusal names a larger one that was tried and works, if there is one. */
function placeOrSuggest(order: Order, size: Size): Effect.Effect<Placement, PuzzleError> {
  return Effect.catch(placeInSize(order, size, false), (error) =>
    "size" in error
      ? Effect.flatMap(workingSize(order, size), (suggestion) => Effect.fail(Object.assign(error, { suggestion })))
      : Effect.fail(error),
  );
}

const placeInSize = Effect.fnUntraced(function* (order: Order, size: Size, briefly: boolean) {
  const outline = outlineOf(size, order.options.shape);
  let words = yield* drawWords(order, outline, true);
  // Nobody asked for a number of words, so those that don't suit the grid can stay in the list.
  while (order.list.builtIn && order.options.pick === undefined && words.length > 1) {
    const result = yield* Effect.result(placeIn(order, outline, words, true));
    if (Result.isSuccess(result)) return result.success;
    const longest = words.reduce((found, word) => (word.letters.length > found.letters.length ? word : found));
    words = words.filter((word) => word !== longest);
  }
  return yield* placeIn(order, outline, words, briefly);
});

const workingSize = Effect.fnUntraced(function* (order: Order, tooSmall: Size) {
  const { shape } = order.options;
  const quiet = { ...order, plan: { ...order.plan, onProgress: undefined } };
  const { directions, message } = order.plan;
  const words = yield* drawWords(order, outlineOf(tooSmall, shape), true);
  const needs = { words, messageLength: message.length, directions, shape, load: 1 };
  for (let size = larger(tooSmall, shape); size; size = larger(size, shape)) {
    const { width, height } = yield* inSlices(outlineFor(size, needs));
    size = { width, height };
    if (Result.isSuccess(yield* Effect.result(placeInSize(quiet, size, true)))) return size;
  }
  return undefined;
});

function drawWords(order: Order, outline: Outline, isFixed: boolean): Effect.Effect<readonly Word[], PuzzleError> {
  const { list, options, level, seed, plan } = order;
  const { pick, shape } = options;
  const isByLevel = list.builtIn && pick === undefined;
  const room = PLEASANT_LOAD * (outline.cellCount - plan.message.length);
  const wish: Wish = {
    count: isByLevel ? BY_LEVEL[level].count : (pick ?? Infinity),
    longest: isFixed || list.builtIn ? longestLine(outline, plan.directions) : Infinity,
    topUp: !list.builtIn || !(isFixed || isByLevel),
    letters:
      isByLevel && (shape || (isFixed && outline.cellCount < BY_LEVEL[level].side * BY_LEVEL[level].side))
        ? room
        : Infinity,
  };
  return Effect.flatMap(
    inSlices(draw(list.entries, wish, options, seededRandom(`${seed} words`))),
    ({ words, unusable }): Effect.Effect<readonly Word[], PuzzleError> => {
      if (unusable.length > 0 && !list.builtIn) return Effect.fail(new UnusableWords({ texts: unusable }));
      return words.length > 0 ? Effect.succeed(words) : Effect.fail(new NoWords());
    },
  );
}

function placeIn(
  { plan, seed }: Order,
  outline: Outline,
  words: readonly Word[],
  briefly: boolean,
): Effect.Effect<Placement, PlacingError> {
  return Effect.provideService(placeWords({ ...plan, words, outline, briefly }), Rng, seededRandom(seed));
}

// Matches words and sizes: which words for a grid, which grid for the words, and which size to suggest.
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import type { Entry } from "../../../lists/list.ts";
import { Rng, seededRandom } from "../../../services/rng.ts";
import type { Size } from "../grid.ts";
import type { PuzzleOptions } from "../options.ts";
import { draw } from "./draw.ts";
import { NoWords, type PlacingError, type PuzzleError, UnusableWords } from "./errors.ts";
import { type Placement, placeWords, type Rules, type Word } from "./place.ts";
import { type Outline, outlineOf } from "./shapes.ts";
import { larger, outlineFor, square } from "./sizing.ts";
import { inSlices } from "./slices.ts";

/** Everything about a puzzle that does not depend on its size. */
export interface Order {
  readonly entries: readonly Entry[];
  /** For a built-in list, its level's size and word count. */
  readonly builtIn: { readonly side: number; readonly count: number } | undefined;
  readonly options: PuzzleOptions;
  readonly seed: string;
  readonly rules: Rules;
}

/** Letters for each cell: in a grid that is neither crammed nor mostly filler, and in one that a brief search can fill. */
const PLEASANT_LOAD = 0.62;
const TIGHT_LOAD = 1.08;
const SMALLEST_SIDE = 8;
/** Below this a shape is hard to recognise. */
const SMALLEST_SHAPE_SIDE = 15;
/** More room seldom cures a stray word, so growing ends after this many sizes that had one. */
const MOST_SIZES_WITH_A_STRAY = 8;

/** Starts from a size that suits the words, and grows until they all fit. */
export const placeInAnySize = Effect.fnUntraced(function* (order: Order) {
  const { shape } = order.options;
  const start = square(Math.max(order.builtIn?.side ?? SMALLEST_SIDE, shape ? SMALLEST_SHAPE_SIDE : 0));
  const words = yield* drawWords(order, yield* outlineIn(order, start), false);
  const load = isByLevel(order) ? TIGHT_LOAD : PLEASANT_LOAD;
  return yield* grow(order, start, words, load, (outline) =>
    placeIn(order, outline, words, larger(outline, shape) !== undefined),
  );
});

/** Keeps to the size. A refusal names a larger one that was tried and works, if there is one. */
export const placeOrSuggest = Effect.fnUntraced(function* (order: Order, size: Size) {
  const outline = yield* outlineIn(order, size);
  const result = yield* Effect.result(placeInFixed(order, outline, false));
  const next = larger(size, order.options.shape);
  if (Result.isSuccess(result) || !("size" in result.failure) || !next) return yield* Effect.fromResult(result);

  const quiet = { ...order, rules: { ...order.rules, onProgress: undefined } };
  const words = yield* drawWords(order, outline, true);
  const suggestion = yield* grow(order, next, words, TIGHT_LOAD, (roomier) =>
    Effect.as(placeInFixed(quiet, roomier, true), { width: roomier.width, height: roomier.height }),
  ).pipe(Effect.catch(() => Effect.undefined));
  return yield* Object.assign(result.failure, { suggestion });
});

/** Makes an attempt in each size from `start` upwards that might hold the words, until one succeeds. */
function grow<Value>(
  { options: { shape }, rules: { message, directions } }: Order,
  start: Size,
  words: readonly Word[],
  load: number,
  attempt: (outline: Outline) => Effect.Effect<Value, PuzzleError>,
): Effect.Effect<Value, PuzzleError> {
  const needs = { words, messageLength: message.length, directions, shape, load };
  let strays = 0;
  const from = (size: Size): Effect.Effect<Value, PuzzleError> =>
    Effect.flatMap(inSlices(outlineFor(size, needs)), (outline) =>
      Effect.catch(attempt(outline), (error) => {
        const next = larger(outline, shape);
        if (error._tag === "StrayWord") strays++;
        return next && strays < MOST_SIZES_WITH_A_STRAY
          ? Effect.andThen(Effect.yieldNow, from(next))
          : Effect.fail(error);
      }),
    );
  return from(start);
}

const placeInFixed = Effect.fnUntraced(function* (order: Order, outline: Outline, briefly: boolean) {
  let words = yield* drawWords(order, outline, true);
  // Nobody asked for a number of words, so those that don't suit the grid can stay in the list.
  while (isByLevel(order) && words.length > 1) {
    const result = yield* Effect.result(placeIn(order, outline, words, true));
    if (Result.isSuccess(result) || result.failure._tag === "StrayWord") return yield* Effect.fromResult(result);
    const longest = words.reduce((found, word) => (word.letters.length > found.letters.length ? word : found));
    words = words.filter((word) => word !== longest);
  }
  return yield* placeIn(order, outline, words, briefly);
});

function isByLevel({ builtIn, options }: Order): boolean {
  return builtIn !== undefined && options.pick === undefined;
}

function outlineIn({ options, rules }: Order, size: Size): Effect.Effect<Outline> {
  return inSlices(outlineOf(size, options.shape, rules.directions));
}

/** `isFixed` says that the grid will not grow beyond this outline. */
function drawWords(order: Order, outline: Outline, isFixed: boolean): Effect.Effect<readonly Word[], PuzzleError> {
  const { entries, builtIn, options, seed, rules } = order;
  const isCramped = isByLevel(order) && outline.cellCount < builtIn!.side * builtIn!.side;
  const wish = {
    count: options.pick ?? builtIn?.count ?? Infinity,
    longest: isFixed || builtIn ? outline.longestLine : Infinity,
    topUp: !builtIn || !(isFixed || isByLevel(order)),
    letters: isCramped ? PLEASANT_LOAD * (outline.cellCount - rules.message.length) : Infinity,
  };
  return Effect.flatMap(
    inSlices(draw(entries, wish, options, seededRandom(`${seed} words`))),
    ({ words, unusable }): Effect.Effect<readonly Word[], PuzzleError> => {
      if (unusable.length > 0 && !builtIn) return Effect.fail(new UnusableWords({ texts: unusable }));
      return words.length > 0 ? Effect.succeed(words) : Effect.fail(new NoWords());
    },
  );
}

/** Each attempt starts from the seed, so a suggested size gives just the puzzle that was tried. */
function placeIn(
  { rules, seed }: Order,
  outline: Outline,
  words: readonly Word[],
  briefly: boolean,
): Effect.Effect<Placement, PlacingError> {
  return Effect.provideService(placeWords({ rules, words, outline, briefly }), Rng, seededRandom(seed));
}

// Matches words and sizes: which words for a grid, which grid for the words, and which size to suggest.
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { Rng, seededRandom } from "../../../services/rng.ts";
import type { Size } from "../grid.ts";
import type { PuzzleOptions } from "../options.ts";
import type { Outline } from "./board.ts";
import { draw, type Word, type WordPool } from "./draw.ts";
import { GridTooSmall, NoWords, type PlacingError, type PuzzleError, UnusableWords } from "./errors.ts";
import { type Placement, placeWords, type Plan, type Rules } from "./place.ts";
import { inSlices } from "./search.ts";
import { outlineOf } from "./shapes.ts";
import { larger, outlineFor, square } from "./sizing.ts";

/** Everything about a puzzle that does not depend on its size. */
export interface PuzzleSpec {
  readonly pool: WordPool;
  /** Present for a built-in list: the size and word count of its level. */
  readonly builtIn: { readonly side: number; readonly count: number } | undefined;
  readonly options: PuzzleOptions;
  /** No two words share a cell, where the size allows that. */
  readonly prefersApart: boolean;
  readonly seed: string;
  readonly rules: Rules;
  /** The texts of entries that earlier puzzles had. */
  readonly used: ReadonlySet<string> | undefined;
  readonly onProgress: Plan["onProgress"];
}

/** Letters for each cell in a grid that is neither crammed nor mostly filler. */
const PLEASANT_LOAD = 0.62;
/** The most letters for each cell that a brief search can place. */
const TIGHT_LOAD = 1.08;
const SMALLEST_SIDE = 8;
/** Below this a shape is hard to recognise. */
const SMALLEST_SHAPE_SIDE = 15;
/** More room seldom cures a stray word, so growing ends after this many sizes that had one. */
const MOST_SIZES_WITH_A_STRAY = 8;

/** Starts from a size that suits the words, and grows until they all fit. */
export const placeInAnySize = Effect.fnUntraced(function* (spec: PuzzleSpec) {
  const { shape } = spec.options;
  const start = square(Math.max(spec.builtIn?.side ?? SMALLEST_SIDE, shape ? SMALLEST_SHAPE_SIDE : 0));
  const words = yield* drawWords(spec, yield* outlineIn(spec, start), false);
  const load = isByLevel(spec) ? TIGHT_LOAD : PLEASANT_LOAD;
  return yield* grow(spec, start, words, load, (outline) =>
    larger(outline, shape)
      ? placeIn(spec, outline, words, { briefly: true, apart: spec.prefersApart })
      : placeApartIfPossible(spec, outline, words, false),
  );
});

/** Keeps to the size. A refusal names a larger one that was tried and works, if there is one. */
export const placeOrSuggest = Effect.fnUntraced(function* (spec: PuzzleSpec, size: Size) {
  const outline = yield* outlineIn(spec, size);
  const result = yield* Effect.result(placeInFixed(spec, outline, false));
  const next = larger(size, spec.options.shape);
  if (Result.isSuccess(result) || !("size" in result.failure) || !next) return yield* Effect.fromResult(result);

  const quiet = { ...spec, onProgress: undefined };
  const words = yield* drawWords(spec, outline, true);
  const suggestion = yield* grow(spec, next, words, TIGHT_LOAD, (roomier) =>
    Effect.as(placeInFixed(quiet, roomier, true), { width: roomier.width, height: roomier.height }),
  ).pipe(Effect.catch(() => Effect.undefined));
  return yield* Object.assign(result.failure, { suggestion });
});

/** Makes an attempt in each size from `start` upwards that might hold the words, until one succeeds. */
function grow<Value>(
  { options: { shape }, rules: { message, directions } }: PuzzleSpec,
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

const placeInFixed = Effect.fnUntraced(function* (spec: PuzzleSpec, outline: Outline, briefly: boolean) {
  let words = yield* drawWords(spec, outline, true);
  const shortest = Math.min(...words.map(({ letters }) => letters.length));
  if (spec.builtIn && shortest > outline.longestLine) {
    return yield* new GridTooSmall({ size: { width: outline.width, height: outline.height }, shortest });
  }
  // Nobody asked for a number of words, so the longest are dropped until the others fit.
  while (isByLevel(spec) && words.length > 1) {
    const result = yield* Effect.result(placeIn(spec, outline, words, { briefly: true, apart: false }));
    if (Result.isSuccess(result) || result.failure._tag === "StrayWord") return yield* Effect.fromResult(result);
    const longest = words.reduce((found, word) => (word.letters.length > found.letters.length ? word : found));
    words = words.filter((word) => word !== longest);
  }
  return yield* placeApartIfPossible(spec, outline, words, briefly);
});

function placeApartIfPossible(
  spec: PuzzleSpec,
  outline: Outline,
  words: readonly Word[],
  briefly: boolean,
): Effect.Effect<Placement, PlacingError> {
  const crossing = placeIn(spec, outline, words, { briefly, apart: false });
  const cellsNeeded = words.reduce((sum, { letters }) => sum + letters.length, spec.rules.message.length);
  if (!spec.prefersApart || cellsNeeded > outline.cellCount) return crossing;
  return Effect.catch(placeIn(spec, outline, words, { briefly: false, apart: true }), () => crossing);
}

function isByLevel({ builtIn, options }: PuzzleSpec): boolean {
  return builtIn !== undefined && options.pick === undefined;
}

function outlineIn({ options, rules }: PuzzleSpec, size: Size): Effect.Effect<Outline> {
  return inSlices(outlineOf(size, options.shape, rules.directions));
}

/** `isFixed` says that the grid will not grow beyond this outline. */
function drawWords(spec: PuzzleSpec, outline: Outline, isFixed: boolean): Effect.Effect<readonly Word[], PuzzleError> {
  const { pool, builtIn, options, seed, rules, used } = spec;
  const isCramped = isByLevel(spec) && outline.cellCount < builtIn!.side * builtIn!.side;
  const wish = {
    count: options.pick ?? builtIn?.count ?? Infinity,
    longest: isFixed || builtIn ? outline.longestLine : Infinity,
    topUp: !builtIn || !(isFixed || isByLevel(spec)),
    letters: isCramped ? PLEASANT_LOAD * (outline.cellCount - rules.message.length) : Infinity,
    used,
  };
  return Effect.flatMap(
    inSlices(draw(pool, wish, seededRandom(`${seed} words`))),
    ({ words, unusable }): Effect.Effect<readonly Word[], PuzzleError> => {
      if (unusable.length > 0 && !builtIn) return Effect.fail(new UnusableWords({ texts: unusable }));
      return words.length > 0 ? Effect.succeed(words) : Effect.fail(new NoWords());
    },
  );
}

/** Each attempt starts from the seed, so a suggested size gives just the puzzle that was tried. */
function placeIn(
  { rules, seed, onProgress }: PuzzleSpec,
  outline: Outline,
  words: readonly Word[],
  { briefly, apart }: Pick<Plan, "briefly" | "apart">,
): Effect.Effect<Placement, PlacingError> {
  return Effect.provideService(
    placeWords({ rules, words, outline, briefly, apart, onProgress }),
    Rng,
    seededRandom(seed),
  );
}

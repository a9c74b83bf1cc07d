// Matches words and sizes: which words for a grid, which grid for the words, and which size to suggest.
import { seededRandom } from "../../../services/rng.ts";
import type { Size } from "../grid.ts";
import type { PuzzleOptions } from "../options.ts";
import { draw, type Drawn, type Word, type WordPool } from "./draw.ts";
import { GridTooSmall, NoWords, type PlacingError, type PuzzleError, UnusableWords } from "./errors.ts";
import type { Outline } from "./layout.ts";
import type { Attempt, GridRules, Placement, PlaceWords } from "./place.ts";
import type { Pausable } from "./search.ts";
import { outlineOf } from "./shapes.ts";
import { larger, letterCountOf, outlineFor, square } from "./sizing.ts";

/** Everything about a puzzle that does not depend on its size. */
export interface PuzzleSpec {
  readonly pool: WordPool;
  /** Present where every puzzle has the whole list. */
  readonly wholeList: Drawn | undefined;
  /** Present for a built-in list: the size and word count of its level. */
  readonly builtIn: { readonly side: number; readonly count: number } | undefined;
  readonly options: PuzzleOptions;
  /** No two words share a cell, where the size allows that. */
  readonly prefersApart: boolean;
  readonly seed: string;
  readonly rules: GridRules;
  readonly placeWords: PlaceWords;
  /** The texts of entries that earlier puzzles had. */
  readonly used: ReadonlySet<string> | undefined;
  readonly onProgress: Attempt["onProgress"];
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
export function* placeInAnySize(spec: PuzzleSpec): Pausable<Placement | PuzzleError> {
  const { shape } = spec.options;
  const start = square(Math.max(spec.builtIn?.side ?? SMALLEST_SIDE, shape ? SMALLEST_SHAPE_SIDE : 0));
  const words = yield* drawWords(spec, yield* outlineOf(start, shape, spec.rules.directions), false);
  if (words instanceof Error) return words;
  return yield* grow(spec, start, words, isByLevel(spec) ? TIGHT_LOAD : PLEASANT_LOAD, (outline) =>
    larger(outline, shape)
      ? placeIn(spec, outline, words, { briefly: true, apart: spec.prefersApart })
      : placeApartIfPossible(spec, outline, words, false),
  );
}

/** Keeps to the size. A refusal names a larger one that was tried and works, if there is one. */
export function* placeOrSuggest(spec: PuzzleSpec, size: Size): Pausable<Placement | PuzzleError> {
  const outline = yield* outlineOf(size, spec.options.shape, spec.rules.directions);
  const result = yield* placeInFixed(spec, outline, false);
  return "size" in result ? Object.assign(result, { suggestion: yield* sizeThatWorks(spec, outline) }) : result;
}

function* sizeThatWorks(spec: PuzzleSpec, tooSmall: Outline): Pausable<Size | undefined> {
  const next = larger(tooSmall, spec.options.shape);
  const words = yield* drawWords(spec, tooSmall, true);
  if (!next || words instanceof Error) return undefined;
  const quiet = { ...spec, onProgress: undefined };
  const result = yield* grow(spec, next, words, TIGHT_LOAD, (outline) => placeInFixed(quiet, outline, true));
  return result instanceof Error ? undefined : { width: result.grid[0]!.length, height: result.grid.length };
}

/** Makes an attempt in each size from `start` upwards that might hold the words, until one succeeds. */
function* grow(
  { options: { shape }, rules: { message, directions } }: PuzzleSpec,
  start: Size,
  words: readonly Word[],
  load: number,
  attempt: (outline: Outline) => Pausable<Placement | PuzzleError>,
): Pausable<Placement | PuzzleError> {
  const needs = { words, messageLength: message.length, directions, shape, load };
  let size = start;
  let sizesWithAStray = 0;
  for (;;) {
    const outline = yield* outlineFor(size, needs);
    const result = yield* attempt(outline);
    if (!(result instanceof Error)) return result;
    if (result._tag === "StrayWord") sizesWithAStray++;
    const next = larger(outline, shape);
    if (!next || sizesWithAStray === MOST_SIZES_WITH_A_STRAY) return result;
    size = next;
    yield;
  }
}

function* placeInFixed(spec: PuzzleSpec, outline: Outline, briefly: boolean): Pausable<Placement | PuzzleError> {
  let words = yield* drawWords(spec, outline, true);
  if (words instanceof Error) return words;
  if (spec.builtIn && words.every(({ letters }) => letters.length > outline.longestLine)) {
    const shortest = Math.min(...words.map(({ letters }) => letters.length));
    return new GridTooSmall({ size: { width: outline.width, height: outline.height }, shortest });
  }
  // Nobody asked for a number of words, so the longest are dropped until the others fit.
  while (isByLevel(spec) && words.length > 1) {
    const result = yield* placeIn(spec, outline, words, { briefly: true, apart: false });
    if (!(result instanceof Error) || result._tag === "StrayWord") return result;
    words = withoutLongest(words);
  }
  return yield* placeApartIfPossible(spec, outline, words, briefly);
}

function withoutLongest(words: readonly Word[]): readonly Word[] {
  const longest = words.reduce((found, word) => (word.letters.length > found.letters.length ? word : found));
  return words.filter((word) => word !== longest);
}

function* placeApartIfPossible(
  spec: PuzzleSpec,
  outline: Outline,
  words: readonly Word[],
  briefly: boolean,
): Pausable<Placement | PlacingError> {
  if (spec.prefersApart && letterCountOf(words) + spec.rules.message.length <= outline.cellCount) {
    const apart = yield* placeIn(spec, outline, words, { briefly: false, apart: true });
    if (!(apart instanceof Error)) return apart;
  }
  return yield* placeIn(spec, outline, words, { briefly, apart: false });
}

/** Whether the level decides how many words there are. */
function isByLevel({ builtIn, options }: PuzzleSpec): boolean {
  return builtIn !== undefined && options.pick === undefined;
}

/** `isFixed` says that the grid will not grow beyond this outline. */
function* drawWords(
  spec: PuzzleSpec,
  outline: Outline,
  isFixed: boolean,
): Pausable<readonly Word[] | UnusableWords | NoWords> {
  const { words, unusable } = spec.wholeList ?? (yield* drawSome(spec, outline, isFixed));
  if (unusable.length > 0 && !spec.builtIn) return new UnusableWords({ texts: unusable });
  return words.length > 0 ? words : new NoWords();
}

function drawSome(spec: PuzzleSpec, outline: Outline, isFixed: boolean): Pausable<Drawn> {
  const { pool, builtIn, options, seed, rules, used } = spec;
  const isCramped = isByLevel(spec) && outline.cellCount < builtIn!.side * builtIn!.side;
  const request = {
    count: options.pick ?? builtIn!.count,
    longest: isFixed || builtIn ? outline.longestLine : Infinity,
    topUp: !builtIn || !(isFixed || isByLevel(spec)),
    letters: isCramped ? PLEASANT_LOAD * (outline.cellCount - rules.message.length) : Infinity,
    used,
  };
  return draw(pool, request, seededRandom(`${seed} words`));
}

/** Each attempt starts from the seed, so a suggested size gives just the puzzle that was tried. */
function placeIn(
  { placeWords, seed, onProgress }: PuzzleSpec,
  outline: Outline,
  words: readonly Word[],
  { briefly, apart }: Pick<Attempt, "briefly" | "apart">,
): Pausable<Placement | PlacingError> {
  return placeWords({ words, outline, briefly, apart, onProgress }, seededRandom(seed));
}

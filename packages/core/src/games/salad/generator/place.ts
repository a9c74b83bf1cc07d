// One attempt to put given words into a given outline.
import * as Effect from "effect/Effect";
import { type Random, Rng } from "../../../services/rng.ts";
import type { GridSpelling } from "../../../text/letters.ts";
import { type Direction, DIRECTIONS, type Grid } from "../grid.ts";
import type { Effort } from "../options.ts";
import type { PlacedWord } from "../schema.ts";
import { arrange, type Limits } from "./arrange.ts";
import type { Blocked } from "./blocked.ts";
import { Board, type Outline } from "./board.ts";
import type { Word } from "./draw.ts";
import { MessageTooLong, type PlacingError, StrayWord, WordsUnplaced } from "./errors.ts";
import { chooseFiller, type Filler } from "./filler.ts";
import { type Coded, LetterCodes, Lexicon } from "./lexicon.ts";
import { inSlices, Meter, type Sliced } from "./search.ts";

export interface Progress {
  readonly placed: number;
  readonly total: number;
}

/** What holds for every puzzle of a series. */
export interface Rules {
  readonly directions: readonly Direction[];
  readonly spelling: GridSpelling;
  readonly blocked: Blocked;
  readonly effort: Effort;
  /** The hidden message's letters, if any. */
  readonly message: readonly string[];
  /** The message is read from the right end of each row. */
  readonly rightToLeft: boolean;
  /** Draw the filler from the words' own letters. */
  readonly camouflage: boolean;
}

export interface Plan {
  /** No two are spelled alike. */
  readonly words: readonly Word[];
  readonly outline: Outline;
  readonly rules: Rules;
  /** Give up early, because there is something else to try. A grid that is found is the one that a full search finds. */
  readonly briefly: boolean;
  /** No two words may share a cell. */
  readonly apart: boolean;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

export interface Placement {
  readonly grid: Grid;
  readonly words: readonly PlacedWord[];
}

const LIMITS: Readonly<Record<Effort, Limits>> = {
  quick: { coolings: 0, strays: 15 },
  normal: { coolings: 6, strays: 200 },
  max: { coolings: 8, strays: 1000 },
};
const BRIEF_COOLINGS = 2;
/** Words that can't be kept apart may cross, so that search need not be a long one. */
const APART_COOLINGS = 4;
/** Letters for each cell, beyond which a long search would only delay the refusal. */
const HOPELESS_LOAD = 1.6;

/** Places every word in a sound grid, or reports which words it placed and which it did not. */
export function placeWords(plan: Plan): Effect.Effect<Placement, PlacingError, Rng> {
  return Effect.flatMap(
    Rng.use((random) => inSlices(place(plan, random))),
    (result) => ("grid" in result ? Effect.succeed(result) : Effect.fail(result)),
  );
}

function* place(plan: Plan, random: Random): Sliced<Placement | PlacingError> {
  const { outline, rules } = plan;
  const words = plan.words.filter(({ letters }) => letters.length <= outline.longestLine);
  const tooLong = plan.words.filter(({ letters }) => letters.length > outline.longestLine);
  const size = { width: outline.width, height: outline.height };
  const texts = (some: readonly Word[]): string[] => some.map(({ entry }) => entry.text);
  if (words.length === 0) return new WordsUnplaced({ size, placed: [], tooLong: texts(tooLong), noRoom: [] });

  const { codes, coded, crossings, lexicon, message, filler, directions, letterCount } = yield* encode(words, rules);
  const meter = new Meter();
  const board = new Board(
    outline,
    coded,
    plan.apart ? coded.map((word, index) => word.map(() => index + 1)) : crossings,
  );
  if (meter.isDue(4 * outline.cellCount)) yield;

  const limits = LIMITS[rules.effort];
  const isDoomed = tooLong.length > 0 || letterCount > HOPELESS_LOAD * outline.cellCount;
  const mostCoolings = plan.briefly || isDoomed ? BRIEF_COOLINGS : plan.apart ? APART_COOLINGS : Infinity;
  const { unplaced, missing, stray, strayInMessage } = yield* arrange(
    { board, directions, lexicon, random, meter },
    {
      message: { letters: message, cells: rules.rightToLeft ? board.cellsFromTheRight() : board.cells },
      filler,
      limits: {
        coolings: Math.min(limits.coolings, mostCoolings),
        strays: plan.briefly ? LIMITS.quick.strays : limits.strays,
      },
      onPlaced: (placed) => plan.onProgress?.({ placed, total: plan.words.length }),
    },
  );

  if (unplaced.length + tooLong.length > 0) {
    const isLeft = new Set(unplaced);
    const placed = texts(words.filter((_, word) => !isLeft.has(word)));
    const noRoom = texts(words.filter((_, word) => isLeft.has(word)));
    return new WordsUnplaced({ size, placed, tooLong: texts(tooLong), noRoom });
  }
  if (missing > 0) return new MessageTooLong({ size, missing });
  if (!stray) return placementOf(board, words, codes);
  const word = stray.word.map((code) => codes.letters[code]).join("");
  return new StrayWord({ size, word, source: strayInMessage ? "message" : "filler" });
}

/** Some words in the numbers that the search works with. */
interface Encoded {
  readonly words: readonly Word[];
  readonly codes: LetterCodes;
  readonly coded: readonly Coded[];
  readonly crossings: readonly Coded[];
  readonly lexicon: Lexicon;
  readonly message: Coded;
  readonly filler: Filler;
  readonly directions: readonly number[];
  /** Of the words and the message. */
  readonly letterCount: number;
}

/** A series mostly has the same words in each puzzle, and encoding them takes as long as placing them. */
const latestEncoded = new WeakMap<Rules, Encoded>();

function* encode(words: readonly Word[], rules: Rules): Sliced<Encoded> {
  const latest = latestEncoded.get(rules);
  if (latest?.words.length === words.length && words.every((word, at) => word === latest.words[at])) return latest;

  const meter = new Meter();
  const codes = new LetterCodes(rules.blocked.codes);
  const writtenCodes = new LetterCodes();
  const lexicon = new Lexicon(words.length, rules.blocked.lexicon);
  const coded: Coded[] = [];
  const crossings: Coded[] = [];
  const used: number[] = [];
  for (const { letters, written } of words) {
    const word = codes.encode(letters);
    coded.push(word);
    // A cell of a lower-case grid can't show both σ and ς.
    crossings.push(written ? writtenCodes.encode(written) : word);
    lexicon.add(word);
    used.push(...word);
    if (meter.isDue(100)) yield;
  }
  const message = codes.encode(rules.message);
  const filler = chooseFiller(used, codes, rules.spelling, rules.camouflage);
  const directions = rules.directions.map((direction) => DIRECTIONS.indexOf(direction));
  const letterCount = used.length + message.length;
  const encoded = { words, codes, coded, crossings, lexicon, message, filler, directions, letterCount };
  latestEncoded.set(rules, encoded);
  return encoded;
}

function placementOf(board: Board, words: readonly Word[], codes: LetterCodes): Placement {
  const grid: (string | null)[][] = [];
  for (let row = 0; row < board.outline.height; row++) {
    const line: (string | null)[] = [];
    for (let column = 0; column < board.outline.width; column++) {
      const code = board.letters[board.cellAt(row, column)]!;
      line.push(code > 0 ? codes.letters[code]! : null);
    }
    grid.push(line);
  }
  const placed = words.map(({ entry: { text, clue }, joined }, index): PlacedWord => {
    const spot = board.spots[index]!;
    const { row, column } = board.positionOf(spot >> 3);
    const word = { text, word: joined, row, column, direction: DIRECTIONS[spot & 7]! };
    return clue === undefined ? word : { ...word, clue };
  });
  return { grid, words: placed };
}

// One attempt to put given words into a given outline.
import type { Random } from "../../../services/rng.ts";
import { type Direction, DIRECTIONS, type Grid } from "../grid.ts";
import type { Effort } from "../options.ts";
import type { PlacedWord } from "../schema.ts";
import { arrange, type Arrangement, type Limits } from "./arrange.ts";
import { Board } from "./board.ts";
import type { Word } from "./draw.ts";
import { encode, type Encoded, type LetterRules } from "./encode.ts";
import { MessageTooLong, type PlacingError, StrayWord, WordsUnplaced } from "./errors.ts";
import { Layout, type Outline } from "./layout.ts";
import type { HiddenMessage } from "./message.ts";
import { type Pausable, StepCounter } from "./search.ts";

export interface SearchProgress {
  readonly placed: number;
  readonly total: number;
}

/** What holds for every puzzle of one list and its options. */
export interface GridRules extends LetterRules {
  readonly directions: readonly Direction[];
  readonly effort: Effort;
  /** The message is read from the right end of each row. */
  readonly rightToLeft: boolean;
}

export interface Attempt {
  /** No two are spelled alike. */
  readonly words: readonly Word[];
  readonly outline: Outline;
  /** Give up early, because there is something else to try. A grid that is found is the one that a full search finds. */
  readonly briefly: boolean;
  /** No two words may share a cell. */
  readonly apart: boolean;
  readonly onProgress?: ((progress: SearchProgress) => void) | undefined;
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
export type PlaceWords = (attempt: Attempt, random: Random) => Pausable<Placement | PlacingError>;

export function placerFor(rules: GridRules): PlaceWords {
  // Puzzles of a whole list have the same words and size each time, and setting up takes as long as placing.
  let latest: Setup | undefined;
  return function* (attempt, random) {
    const setup = latest && isAlike(latest.attempt, attempt) ? latest : yield* setUp(attempt, rules);
    latest = setup;
    const { words, tooLong, encoded, layout, directions, message } = setup;
    if (words.length === 0) return failureOf(setup, { unplaced: [], missing: 0 });

    const board = new Board(layout, encoded);
    const search = { board, directions, lexicon: encoded.lexicon, random, counter: new StepCounter() };
    const onPlaced = (placed: number): void => attempt.onProgress?.({ placed, total: attempt.words.length });
    const limits = limitsOf(attempt, rules.effort, setup);
    const arrangement = yield* arrange(search, { message, filler: encoded.filler, limits, onPlaced });
    const { unplaced, missing, stray } = arrangement;
    if (unplaced.length + tooLong.length + missing > 0 || stray) return failureOf(setup, arrangement);
    return { grid: gridOf(board, encoded.codes.letters), words: keyOf(board, words) };
  };
}

/** All of an attempt that does not depend on its seed. */
interface Setup {
  readonly attempt: Attempt;
  /** The words that are short enough for the outline, and the others. */
  readonly words: readonly Word[];
  readonly tooLong: readonly Word[];
  readonly encoded: Encoded;
  readonly layout: Layout;
  /** Indexes into `DIRECTIONS`. */
  readonly directions: readonly number[];
  readonly message: HiddenMessage;
}

function isAlike(first: Attempt, second: Attempt): boolean {
  const isSameSize = first.outline.width === second.outline.width && first.outline.height === second.outline.height;
  return isSameSize && first.words === second.words && first.apart === second.apart;
}

function* setUp(attempt: Attempt, rules: GridRules): Pausable<Setup> {
  const { outline } = attempt;
  const words = attempt.words.filter(({ letters }) => letters.length <= outline.longestLine);
  const tooLong = attempt.words.filter(({ letters }) => letters.length > outline.longestLine);
  const encoded = yield* encode(words, rules, attempt.apart);
  const layout = new Layout(outline);
  const directions = rules.directions.map((direction) => DIRECTIONS.indexOf(direction));
  const message = { letters: encoded.message, cells: rules.rightToLeft ? layout.cellsFromTheRight() : layout.cells };
  return { attempt, words, tooLong, encoded, layout, directions, message };
}

function limitsOf({ outline, briefly, apart }: Attempt, effort: Effort, { tooLong, encoded }: Setup): Limits {
  const { coolings, strays } = LIMITS[effort];
  const isHopeless = tooLong.length > 0 || encoded.letterCount > HOPELESS_LOAD * outline.cellCount;
  const mostCoolings = briefly || isHopeless ? BRIEF_COOLINGS : apart ? APART_COOLINGS : coolings;
  return { coolings: Math.min(coolings, mostCoolings), strays: briefly ? LIMITS.quick.strays : strays };
}

function failureOf({ words, tooLong, layout, encoded }: Setup, arrangement: Arrangement): PlacingError {
  const { unplaced, missing, stray, strayInMessage } = arrangement;
  const size = { width: layout.outline.width, height: layout.outline.height };
  if (unplaced.length + tooLong.length > 0) {
    const textsOf = (some: readonly Word[]): string[] => some.map(({ entry }) => entry.text);
    const leftOver = new Set(unplaced);
    const placed = textsOf(words.filter((_, word) => !leftOver.has(word)));
    const noRoom = textsOf(words.filter((_, word) => leftOver.has(word)));
    return new WordsUnplaced({ size, placed, tooLong: textsOf(tooLong), noRoom });
  }
  if (!stray) return new MessageTooLong({ size, missing });
  const word = stray.word.map((code) => encoded.codes.letters[code]).join("");
  return new StrayWord({ size, word, source: strayInMessage ? "message" : "filler" });
}

function gridOf({ layout, letters }: Board, letterOfCode: readonly string[]): Grid {
  const grid: (string | null)[][] = [];
  for (let row = 0; row < layout.outline.height; row++) {
    const line: (string | null)[] = [];
    for (let column = 0; column < layout.outline.width; column++) {
      const code = letters[layout.cellAt(row, column)]!;
      line.push(code > 0 ? letterOfCode[code]! : null);
    }
    grid.push(line);
  }
  return grid;
}

function keyOf({ layout, spots }: Board, words: readonly Word[]): PlacedWord[] {
  return words.map(({ entry: { text, clue }, joined }, index) => {
    const spot = spots[index]!;
    const { row, column } = layout.positionOf(spot >> 3);
    const word = { text, word: joined, row, column, direction: DIRECTIONS[spot & 7]! };
    return clue === undefined ? word : { ...word, clue };
  });
}

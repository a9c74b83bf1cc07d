import * as Effect from "effect/Effect";
import type { Entry } from "../../../lists/list.ts";
import type { Language } from "../../../locales/language.ts";
import { type Random, Rng } from "../../../services/rng.ts";
import { type Direction, DIRECTIONS, type Grid, type PlacedWord } from "../grid.ts";
import type { Effort } from "../options.ts";
import { arrange } from "./arrange.ts";
import type { Blocked } from "./blocked.ts";
import { Board } from "./board.ts";
import { MessageTooLong, type PlacingError, StrayWord, WordsUnplaced } from "./errors.ts";
import { chooseFiller } from "./filler.ts";
import { type Coded, LetterCodes, Lexicon } from "./lexicon.ts";
import type { Outline } from "./shapes.ts";
import { inSlices, Meter, type Sliced } from "./slices.ts";

/** An entry with its cells' letters: two at least. */
export interface Word {
  readonly entry: Entry;
  readonly letters: readonly string[];
}

export interface Progress {
  readonly placed: number;
  readonly total: number;
}

export interface Rules {
  readonly directions: readonly Direction[];
  readonly language: Language;
  readonly blocked: Blocked;
  readonly effort: Effort;
  /** The hidden message's letters, if any. */
  readonly message: readonly string[];
  /** Draw the filler from the words' own letters. */
  readonly camouflage: boolean;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

interface Plan {
  /** No two are spelled alike. */
  readonly words: readonly Word[];
  readonly outline: Outline;
  readonly rules: Rules;
  /** Give up early, because there is something else to try. A grid that is found is the one that a full search finds. */
  readonly briefly: boolean;
}

export interface Placement {
  readonly grid: Grid;
  readonly words: readonly PlacedWord[];
}

/** How often the search may cool before it gives up. Each time takes three times as long as the one before. */
const COOLINGS: Readonly<Record<Effort, number>> = { quick: 0, normal: 6, max: 8 };
const BRIEF_COOLINGS = 2;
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
  const { blocked, effort } = rules;
  const words = plan.words.filter(({ letters }) => letters.length <= outline.longestLine);
  const tooLong = plan.words.filter(({ letters }) => letters.length > outline.longestLine);

  const meter = new Meter();
  const codes = new LetterCodes(blocked.codes);
  const listed = new Lexicon(words.length, blocked.lexicon);
  const coded: Coded[] = [];
  const used: number[] = [];
  for (const { letters } of words) {
    const word = codes.encode(letters);
    coded.push(word);
    listed.add(word);
    used.push(...word);
    if (meter.isDue(100)) yield;
  }
  const board = new Board(outline, coded, codes.letters.length);
  if (meter.isDue(4 * outline.cellCount)) yield;
  const message = codes.encode(rules.message);
  const filler = chooseFiller(used.concat(message), codes, rules.language, rules.camouflage);

  if (meter.isDue(4 * used.length)) yield;

  const size = { width: outline.width, height: outline.height };
  const texts = (some: readonly Word[]): string[] => some.map(({ entry }) => entry.text);
  if (words.length === 0) return new WordsUnplaced({ size, placed: [], tooLong: texts(tooLong), noRoom: [] });

  const isDoomed = tooLong.length > 0 || used.length + message.length > HOPELESS_LOAD * outline.cellCount;
  const directions = rules.directions.map((direction) => DIRECTIONS.indexOf(direction));
  const { unplaced, missing, stray, strayInMessage } = yield* arrange(
    { board, directions, listed, blocked: blocked.lexicon, random, meter },
    {
      message,
      filler,
      coolings: plan.briefly || isDoomed ? BRIEF_COOLINGS : COOLINGS[effort],
      classic: effort === "quick",
      onPlaced: (placed) => rules.onProgress?.({ placed, total: plan.words.length }),
    },
  );

  if (unplaced.length + tooLong.length > 0) {
    const isLeft = new Set(unplaced);
    const placed = texts(words.filter((_, word) => !isLeft.has(word)));
    const noRoom = texts(words.filter((_, word) => isLeft.has(word)));
    return new WordsUnplaced({ size, placed, tooLong: texts(tooLong), noRoom });
  }
  if (missing > 0) return new MessageTooLong({ size, missing });
  if (!stray) return yield* placementOf(board, words, codes, meter);
  const word = stray.word.map((code) => codes.letters[code]).join("");
  return new StrayWord({ size, word, source: strayInMessage ? "message" : "filler" });
}

function* placementOf(board: Board, words: readonly Word[], codes: LetterCodes, meter: Meter): Sliced<Placement> {
  const grid: (string | null)[][] = [];
  for (let row = 0; row < board.outline.height; row++) {
    const line: (string | null)[] = [];
    for (let column = 0; column < board.outline.width; column++) {
      const code = board.letters[board.cellAt(row, column)]!;
      line.push(code > 0 ? codes.letters[code]! : null);
    }
    grid.push(line);
    if (meter.isDue(4 * line.length)) yield;
  }
  if (meter.isDue(20 * words.length)) yield;
  const placed = words.map(({ entry: { text, clue }, letters }, index): PlacedWord => {
    const spot = board.spots[index]!;
    const { row, column } = board.positionOf(spot >> 3);
    const word = { text, word: letters.join(""), row, column, direction: DIRECTIONS[spot & 7]! };
    return clue === undefined ? word : { ...word, clue };
  });
  return { grid, words: placed };
}

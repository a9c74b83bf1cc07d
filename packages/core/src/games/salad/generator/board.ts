import { EMPTY, type Layout } from "./layout.ts";
import type { Coded } from "./lexicon.ts";

/** Where a word lies: its first cell times 8, plus its direction's index in `DIRECTIONS`. */
export type Spot = number;

export const NOWHERE = -1;

/** The words that are to go on a board. Each is known by its index. */
export interface BoardWords {
  readonly words: readonly Coded[];
  /** By word, a number from 1 for each letter. Two words may share a cell where these agree, and then their letters do. */
  readonly crossings: readonly Coded[];
  /** No crossing has a higher number. */
  readonly highestCrossing: number;
  readonly longestFirst: readonly number[];
}

/** A grid under construction. */
export class Board {
  readonly layout: Layout;
  readonly strides: readonly number[];
  readonly words: readonly Coded[];
  readonly crossings: readonly Coded[];
  readonly longestFirst: readonly number[];
  /** By word. */
  readonly spots: Spot[];
  /** By cell: a letter's code, `EMPTY` or a wall. Filler and the message are written here and nowhere else. */
  readonly letters: Int32Array;
  /** By cell: how many words use it. */
  readonly uses: Uint16Array;
  /** One set of cells after another, `setLength` numbers each: first the unused cells, then those of each crossing. */
  readonly sets: Int32Array;
  readonly setLength: number;
  freeCells: number;
  /** By cell times 4 plus axis: 1 more than the word whose lower end is there. Words never nest, so there is one at most. */
  private readonly lowerEnds: Uint16Array;

  constructor(layout: Layout, { words, crossings, highestCrossing, longestFirst }: BoardWords) {
    this.layout = layout;
    this.strides = layout.strides;
    this.words = words;
    this.crossings = crossings;
    this.longestFirst = longestFirst;
    this.spots = Array<Spot>(words.length).fill(NOWHERE);
    this.letters = layout.blank.slice();
    this.uses = new Uint16Array(this.letters.length);
    this.lowerEnds = new Uint16Array(this.letters.length * 4);
    this.setLength = layout.cellSet.length;
    this.sets = new Int32Array(this.setLength * (highestCrossing + 1));
    this.sets.set(layout.cellSet);
    this.freeCells = layout.cells.length;
  }

  unplaced(): number[] {
    const words: number[] = [];
    for (let word = 0; word < this.spots.length; word++) if (this.spots[word] === NOWHERE) words.push(word);
    return words;
  }

  /** Whether a word agrees with every letter at a spot, and would have a place of its own there. */
  fits(word: number, spot: Spot): boolean {
    const stride = this.strides[spot & 7]!;
    let cell = spot >> 3;
    for (const crossing of this.crossings[word]!) {
      const open = this.sets[cell >> 5]! | this.sets[crossing * this.setLength + (cell >> 5)]!;
      if ((open & (1 << cell)) === 0) return false;
      cell += stride;
    }
    return !this.nests(word, spot);
  }

  /** Whether a word at a spot would lie wholly inside another, or another inside it. */
  nests(word: number, spot: Spot): boolean {
    const axis = spot & 3;
    const stride = this.strides[axis]!;
    const low = this.lowerEnd(word, spot);
    const high = low + (this.words[word]!.length - 1) * stride;
    for (let cell = low; cell < high; cell += stride) {
      const other = this.lowerEnds[cell * 4 + axis]! - 1;
      if (other >= 0 && cell + (this.words[other]!.length - 1) * stride <= high) return true;
    }
    return this.wordOver(axis, low, high) !== NOWHERE;
  }

  /** A word along an axis that covers the cells from `low` to `high`, or `NOWHERE`. */
  wordOver(axis: number, low: number, high: number): number {
    const stride = this.strides[axis]!;
    for (let cell = low; this.uses[cell]! > 0; cell -= stride) {
      const word = this.lowerEnds[cell * 4 + axis]! - 1;
      // Words never nest, so one that begins further back also ends further back.
      if (word >= 0) return cell + (this.words[word]!.length - 1) * stride >= high ? word : NOWHERE;
    }
    return NOWHERE;
  }

  /** For each axis, a word along it that uses the cell. */
  wordsAt(cell: number): number[] {
    return [0, 1, 2, 3].map((axis) => this.wordOver(axis, cell, cell)).filter((word) => word !== NOWHERE);
  }

  /** Of the cells that a word would have at a spot, the one with the lowest number. */
  lowerEnd(word: number, spot: Spot): number {
    return (spot >> 3) + (spot & 4 ? (this.words[word]!.length - 1) * this.strides[spot & 7]! : 0);
  }

  /** The word must fit there. */
  put(word: number, spot: Spot): void {
    const letters = this.words[word]!;
    const stride = this.strides[spot & 7]!;
    for (let index = 0, cell = spot >> 3; index < letters.length; index++, cell += stride) {
      if (this.uses[cell]!++ > 0) continue;
      this.letters[cell] = letters[index]!;
      this.toggle(cell, this.crossings[word]![index]!);
      this.freeCells--;
    }
    this.lowerEnds[this.lowerEnd(word, spot) * 4 + (spot & 3)] = word + 1;
    this.spots[word] = spot;
  }

  /** Takes a word out if it is in. */
  take(word: number): void {
    const spot = this.spots[word]!;
    if (spot === NOWHERE) return;
    const stride = this.strides[spot & 7]!;
    const crossings = this.crossings[word]!;
    for (let index = 0, cell = spot >> 3; index < crossings.length; index++, cell += stride) {
      if (--this.uses[cell]! > 0) continue;
      this.toggle(cell, crossings[index]!);
      this.letters[cell] = EMPTY;
      this.freeCells++;
    }
    this.lowerEnds[this.lowerEnd(word, spot) * 4 + (spot & 3)] = 0;
    this.spots[word] = NOWHERE;
  }

  /** Puts every word back to where an earlier copy of `spots` has it. All of them were placed then. */
  restore(spots: readonly Spot[]): void {
    for (let word = 0; word < spots.length; word++) if (this.spots[word] !== spots[word]) this.take(word);
    for (const word of this.unplaced()) this.put(word, spots[word]!);
  }

  /** Moves a cell between the unused set and that of a crossing. */
  private toggle(cell: number, crossing: number): void {
    this.sets[cell >> 5]! ^= 1 << cell;
    this.sets[crossing * this.setLength + (cell >> 5)]! ^= 1 << cell;
  }
}

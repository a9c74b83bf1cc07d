// Makes room for the words that the first pass left over: ruin and recreate, accepted by simulated annealing.
// A board's cost is the cells that it uses, plus a price for each letter of an unplaced word.
import { NOWHERE, type Spot } from "./board.ts";
import { placeAlong } from "./scatter.ts";
import { anyOf, type Search } from "./search.ts";
import { bestSpot, SHARED_LETTER } from "./spots.ts";
import { makesStray } from "./strays.ts";

const UNPLACED_LETTER_COST = 1.5;
const HOT = 1.25;
const COLD = 0.6;
/** The steps of the first cooling, for each cell up to `MOST_CELLS`. */
const FIRST_COOLING = 4000;
const MOST_CELLS = 600;

const FEWEST_TAKEN = 3;
const MOST_TAKEN = 10;
const MOST_RETRIED = 8;
/** Words are taken from this many rows and columns around a cell, and may start again within `ROWS_SEARCHED`. */
const RADIUS = 3;
const ROWS_SEARCHED = 15;
/** A move is dropped once it would need more shared letters than this from each word that is still to come. */
const HOPED_SHARE = 2;

export class Annealer {
  /** The words that are not on the board. */
  unplaced: number[];
  /** How many times the search has gone from hot to cold. */
  coolings = 0;
  private readonly search: Search;
  private coolingSteps: number;
  private coldAt: number;
  /** Set after a move was undone for a stray. The next checks each word as it goes, or it might pick the same spots. */
  private checksEachWord = false;
  /** The words of the move in hand, longest first but for some noise, and where each of them was. */
  private readonly moved: { word: number; oldSpot: Spot; rank: number }[] = [];

  constructor(search: Search) {
    this.search = search;
    this.unplaced = search.board.unplaced();
    this.coolingSteps = FIRST_COOLING * Math.min(search.board.layout.cells.length, MOST_CELLS);
    this.coldAt = search.counter.steps + this.coolingSteps;
  }

  /** Takes out the words near a random cell, puts them back along with unplaced ones, and keeps or undoes that. */
  move(): void {
    const { search, moved } = this;
    const { board } = search;
    const centre = anyOf(board.layout.cells, search.random);
    const saved = this.ruin(centre);
    const isAffordable = this.recreate(centre, saved + this.allowance());
    const changed = isAffordable ? moved.filter(({ word, oldSpot }) => board.spots[word] !== oldSpot) : [];
    this.checksEachWord = changed.some(({ word }) => board.spots[word] !== NOWHERE && makesStray(search, word));
    search.counter.steps += 40 * (moved.length + 1);
    if (!isAffordable || this.checksEachWord) {
      for (const { word } of moved) board.take(word);
      for (const { word, oldSpot } of moved) if (oldSpot !== NOWHERE) board.put(word, oldSpot);
    } else if (changed.length > 0) {
      this.unplaced = board.unplaced();
      search.counter.steps += board.words.length >> 1;
    }
  }

  /** How much a move may add to the cost. `clz32` stands in for a logarithm, which engines round differently. */
  private allowance(): number {
    const { counter, random } = this.search;
    if (counter.steps >= this.coldAt) {
      this.coolings++;
      this.coolingSteps *= 3;
      this.coldAt = counter.steps + this.coolingSteps;
    }
    const temperature = COLD + ((HOT - COLD) * (this.coldAt - counter.steps)) / this.coolingSteps;
    return temperature * (Math.clz32(random.below(1 << 24) << 8) + random.below(16) / 16);
  }

  /** Chooses the move's words and takes them out. Returns what they cost. */
  private ruin(centre: number): number {
    const { board, random } = this.search;
    const freeBefore = board.freeCells;
    this.moved.length = 0;
    const wanted = FEWEST_TAKEN + random.below(MOST_TAKEN - FEWEST_TAKEN + 1);
    for (let tries = 0; this.moved.length < wanted && tries < 24; tries++) {
      const rows = random.below(2 * RADIUS + 1) - RADIUS;
      const cell = centre + rows * board.layout.rowLength + random.below(2 * RADIUS + 1) - RADIUS;
      const word = cell < 0 || cell >= board.uses.length ? NOWHERE : board.wordOver(random.below(4), cell, cell);
      if (word !== NOWHERE) this.addToMove(word);
    }
    let cost = board.freeCells - freeBefore;
    const first = random.below(this.unplaced.length || 1);
    for (let count = 0; count < Math.min(MOST_RETRIED, this.unplaced.length); count++) {
      const word = this.unplaced[(first + count) % this.unplaced.length]!;
      this.addToMove(word);
      cost += UNPLACED_LETTER_COST * board.words[word]!.length;
    }
    return cost;
  }

  private addToMove(word: number): void {
    const { board, random } = this.search;
    const entry = { word, oldSpot: board.spots[word]!, rank: board.words[word]!.length * 4 + random.below(16) };
    let index = this.moved.length;
    for (; index > 0 && this.moved[index - 1]!.rank < entry.rank; index--) this.moved[index] = this.moved[index - 1]!;
    this.moved[index] = entry;
    board.take(word);
  }

  /** Puts the move's words in, and tells whether they cost no more than `limit`. */
  private recreate(centre: number, limit: number): boolean {
    const { search, moved } = this;
    const { board, directions } = search;
    const reach = ROWS_SEARCHED * board.layout.rowLength;
    const area = { directions, from: centre - reach, to: centre + reach, noise: SHARED_LETTER };
    let hopedCost = 0;
    for (const { word } of moved) hopedCost += board.words[word]!.length - HOPED_SHARE;
    for (const { word } of moved) {
      const { length } = board.words[word]!;
      const freeBefore = board.freeCells;
      if (this.checksEachWord) placeAlong(search, word, anyOf(directions, search.random));
      else {
        const spot = bestSpot(search, word, area);
        if (spot !== NOWHERE) board.put(word, spot);
      }
      const cost = board.spots[word] === NOWHERE ? UNPLACED_LETTER_COST * length : freeBefore - board.freeCells;
      hopedCost += cost - (length - HOPED_SHARE);
      if (hopedCost > limit) return false;
    }
    return true;
  }
}

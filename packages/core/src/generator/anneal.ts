// Makes room for the words that the first pass left over: ruin and recreate, accepted by simulated annealing.
import { NOWHERE, type Spot } from "./board.ts";
import { anyOf, type Job } from "./job.ts";
import { placeAlong } from "./scatter.ts";
import { CELL_PRICE, cheapestSpot } from "./spots.ts";
import { makesStray } from "./strays.ts";

const TEMPERATURE = 0.4;
const UNPLACED_LETTER_COST = 1.5;
const MOST_TAKEN = 5;
const MOST_RETRIED = 4;

export class Annealer {
  /** The words that are not on the board. */
  unplaced: number[];
  private readonly job: Job;
  private madeStray = false;

  constructor(job: Job) {
    this.job = job;
    this.unplaced = job.board.unplaced();
  }

  /** Takes out a few words near a random cell, puts them back along with unplaced ones, and keeps or undoes that. */
  move(): void {
    const { job } = this;
    const { board, random } = job;
    const centre = anyOf(board.cells, random);
    const freeBefore = board.freeCells;
    const moved: number[] = [];
    const oldSpots: Spot[] = [];
    const rowLength = board.strides[2]!;
    for (let wanted = 1 + random.below(MOST_TAKEN), tries = 0; moved.length < wanted && tries < 24; tries++) {
      const cell = centre + (random.below(5) - 2) * rowLength + random.below(5) - 2;
      const word = board.wordOver(random.below(4), cell, cell);
      if (word === NOWHERE) continue;
      moved.push(word);
      oldSpots.push(board.spots[word]!);
      board.take(word);
    }
    const first = random.below(this.unplaced.length);
    for (let count = 0; count < Math.min(MOST_RETRIED, this.unplaced.length); count++) {
      moved.push(this.unplaced[(first + count) % this.unplaced.length]!);
      oldSpots.push(NOWHERE);
    }
    const order = moved.map((word) => ((board.words[word]!.length * 4 + random.below(16)) << 16) | word);
    order.sort((a, b) => b - a);
    const search = {
      directions: job.directions,
      from: centre - 16 * rowLength,
      to: centre + 16 * rowLength,
      noise: CELL_PRICE,
    };
    for (const key of order) {
      const word = key & 0xffff;
      if (this.madeStray) placeAlong(job, word, anyOf(job.directions, random));
      else {
        const spot = cheapestSpot(job, word, search);
        if (spot !== NOWHERE) board.put(word, spot);
      }
    }
    let rise = freeBefore - board.freeCells;
    moved.forEach((word, index) => {
      rise +=
        UNPLACED_LETTER_COST *
        board.words[word]!.length *
        (Number(board.spots[word] === NOWHERE) - Number(oldSpots[index] === NOWHERE));
    });
    job.meter.steps += 100;
    const isWorthIt = rise <= TEMPERATURE * (Math.clz32(random.below(2 ** 32)) + random.below(16) / 16);
    this.madeStray =
      isWorthIt &&
      moved.some(
        (word, index) =>
          board.spots[word] !== NOWHERE && board.spots[word] !== oldSpots[index] && makesStray(job, word),
      );
    if (isWorthIt && !this.madeStray) {
      this.unplaced = board.unplaced();
      return;
    }
    for (const word of moved) board.take(word);
    moved.forEach((word, index) => {
      if (oldSpots[index] !== NOWHERE) board.put(word, oldSpots[index]!);
    });
  }
}

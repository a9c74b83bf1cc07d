// The first pass, on an empty board: each word is placed once, longest first, and none is moved.
import { type Random, shuffled } from "../../../services/rng.ts";
import { NOWHERE } from "./board.ts";
import { anyOf, type Search, type Pausable } from "./search.ts";
import { bestSpot, mostIsolatedSpot, randomSpot, SHARED_LETTER, tryAt } from "./spots.ts";

const CLASSIC_TRIES = 10;
/** Up to this share of used cells, random spots are easy to find, and they spread the words best. */
const ROOMY = 0.4;
/** How far from a random cell a large grid is searched first. */
const NEARBY = 256;

/** The classic placement: ten tries a word, each at a random position and direction. */
export function* scatterClassically(search: Search): Pausable<void> {
  for (const word of search.board.longestFirst) {
    for (let tries = 0; tries < CLASSIC_TRIES; tries++) {
      if (tryAt(search, word, randomSpot(search, word, anyOf(search.directions, search.random)))) break;
    }
    if (search.counter.needsPause()) yield;
  }
}

/** Gives each word the least used direction that has room for it, so that all directions get their share. */
export function* scatterEvenly(search: Search): Pausable<void> {
  const queue = shuffled(search.directions, search.random);
  const uses = new Uint16Array(8);
  for (const word of search.board.longestFirst) {
    let index = 0;
    while (index < queue.length && !placeAlong(search, word, queue[index]!)) index++;
    if (index < queue.length) requeue(queue, index, uses, search.random);
    if (search.counter.needsPause()) yield;
  }
}

/** Counts a use of one direction, and moves it behind those with fewer, to a random place among its equals. */
function requeue(queue: number[], from: number, uses: Uint16Array, random: Random): void {
  const direction = queue[from]!;
  const count = ++uses[direction]!;
  let fewer = 0;
  let equal = 0;
  for (const other of queue) {
    if (uses[other]! < count) fewer++;
    else if (uses[other] === count) equal++;
  }
  const to = fewer + random.below(equal);
  for (let index = from; index < to; index++) queue[index] = queue[index + 1]!;
  queue[to] = direction;
}

/** Places a word soundly in one direction, if a few tries find a way. */
export function placeAlong(search: Search, word: number, direction: number): boolean {
  const { cells } = search.board.layout;
  const { freeCells } = search.board;
  const isRoomy = cells.length - freeCells < ROOMY * cells.length;
  if (isRoomy && tryAt(search, word, mostIsolatedSpot(search, word, direction))) return true;
  const directions = [direction];
  if (cells.length > 4 * NEARBY) {
    const centre = anyOf(cells, search.random);
    const area = { directions, from: centre - NEARBY, to: centre + NEARBY, noise: SHARED_LETTER };
    if (tryAt(search, word, bestSpot(search, word, area))) return true;
  }
  // The best spot may spell a stray, and more noise finds another.
  for (let noise = SHARED_LETTER; noise <= 64 * SHARED_LETTER; noise *= 8) {
    const spot = bestSpot(search, word, { directions, from: 0, to: search.board.letters.length, noise });
    if (spot === NOWHERE) return false;
    if (tryAt(search, word, spot)) return true;
  }
  return false;
}

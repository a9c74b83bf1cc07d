// Which of a list's entries go into a puzzle.
import type { Entry } from "../../../lists/list.ts";
import type { Random } from "../../../services/rng.ts";
import { cleanText, gridLetters, type GridSpelling, writtenLetters } from "../../../text/letters.ts";
import { StepCounter, type Pausable } from "./search.ts";

/** An entry as a grid spells it. */
export interface Word {
  readonly entry: Entry;
  /** Its position in the list. */
  readonly index: number;
  /** One for each cell. With fewer than two, it can't stand in a grid. */
  readonly letters: readonly string[];
  readonly joined: string;
  /** The same cells in a lower-case grid. */
  readonly written: readonly string[] | undefined;
}

/** A list's words. Each is spelled when it first comes up, so a few from a huge list cost little. */
export interface WordPool {
  readonly length: number;
  at(index: number): Word;
}

export function poolOf(entries: readonly Entry[], spelling: GridSpelling): WordPool {
  const spelled = new Map<number, Word>();
  function spell(index: number): Word {
    const entry = entries[index]!;
    const letters = gridLetters(cleanText(entry.text), spelling) ?? [];
    const written = spelling.lowercase ? writtenLetters(entry.text, letters, spelling) : undefined;
    const word = { entry, index, letters, joined: letters.join(""), written };
    spelled.set(index, word);
    return word;
  }
  return { length: entries.length, at: (index) => spelled.get(index) ?? spell(index) };
}

interface DrawRequest {
  readonly count: number;
  /** Longer words are passed over. */
  readonly longest: number;
  /** Whether longer words are taken after all when the list has too few others. */
  readonly topUp: boolean;
  /** Drawing stops before the words' letters come to more than this. */
  readonly letters: number;
  /** The texts of entries that are drawn only when no other fits. */
  readonly used: ReadonlySet<string> | undefined;
}

export interface Drawn {
  /** In the order of the list. Entries that are the same word in a grid count once. */
  readonly words: readonly Word[];
  /** The entries that came up but can't stand in a grid. */
  readonly unusable: readonly string[];
}

/** Every word of a list. */
export function* drawAll(pool: WordPool): Pausable<Drawn> {
  const counter = new StepCounter();
  const words = new Map<string, Word>();
  const unusable: string[] = [];
  for (let index = 0; index < pool.length; index++) {
    if (counter.needsPause(200)) yield;
    const word = pool.at(index);
    if (word.letters.length < 2) unusable.push(word.entry.text);
    else if (!words.has(word.joined)) words.set(word.joined, word);
  }
  return { words: [...words.values()], unusable };
}

/** Some words of a list, at random. */
export function* draw(pool: WordPool, request: DrawRequest, random: Random): Pausable<Drawn> {
  const counter = new StepCounter();
  const nextIndex = lazyShuffle(pool.length, random);
  const seen = new Set<string>();
  const chosen: Word[] = [];
  const used: Word[] = [];
  const long: Word[] = [];
  const unusable: string[] = [];
  let lettersLeft = request.letters;
  function chooseIfRoom(word: Word): void {
    if (chosen.length >= request.count || (word.letters.length > lettersLeft && chosen.length > 0)) return;
    chosen.push(word);
    lettersLeft -= word.letters.length;
  }

  for (let turn = 0; turn < pool.length && chosen.length < request.count; turn++) {
    if (counter.needsPause(200)) yield;
    const word = pool.at(nextIndex());
    if (word.letters.length < 2) unusable.push(word.entry.text);
    else if (seen.has(word.joined)) continue;
    else if (word.letters.length > request.longest) long.push(word);
    else if (request.used?.has(word.entry.text)) used.push(word);
    else chooseIfRoom(word);
    seen.add(word.joined);
  }
  used.forEach(chooseIfRoom);
  if (request.topUp) chosen.push(...long.slice(0, request.count - chosen.length));
  // With nothing that fits, the shortest word lets the refusal say what is needed.
  else if (chosen.length === 0) chosen.push(...long.sort((a, b) => a.letters.length - b.letters.length).slice(0, 1));
  return { words: chosen.sort((first, second) => first.index - second.index), unusable };
}

/** Gives the numbers below `length` in a random order. It records only its swaps, so a few of many cost little. */
function lazyShuffle(length: number, random: Random): () => number {
  const swapped = new Map<number, number>();
  let turn = 0;
  return () => {
    const other = turn + random.below(length - turn);
    const index = swapped.get(other) ?? other;
    swapped.set(other, swapped.get(turn) ?? turn);
    turn++;
    return index;
  };
}

// Puts words into the numbers that the search works with.
import type { GridSpelling } from "../../../text/letters.ts";
import type { Blocked } from "./blocked.ts";
import type { BoardWords } from "./board.ts";
import type { Word } from "./draw.ts";
import { chooseFiller, type Filler } from "./filler.ts";
import { type Coded, LetterCodes, Lexicon } from "./lexicon.ts";
import { type Pausable, StepCounter } from "./search.ts";

export interface LetterRules {
  readonly spelling: GridSpelling;
  readonly blocked: Blocked;
  /** The hidden message's letters, if any. */
  readonly message: readonly string[];
  /** Draw the filler from the words' own letters. */
  readonly camouflage: boolean;
}

export interface Encoded extends BoardWords {
  readonly codes: LetterCodes;
  /** The listed and the blocked words. */
  readonly lexicon: Lexicon;
  readonly message: Coded;
  readonly filler: Filler;
  /** Of the words and the message. */
  readonly letterCount: number;
}

/** With `apart`, no two words can share a cell. */
export function* encode(listed: readonly Word[], rules: LetterRules, apart: boolean): Pausable<Encoded> {
  const counter = new StepCounter();
  const codes = new LetterCodes(rules.blocked.codes);
  const writtenCodes = new LetterCodes();
  const lexicon = new Lexicon(listed.length, rules.blocked.lexicon);
  const words: Coded[] = [];
  const crossings: Coded[] = [];
  const allLetters: number[] = [];
  for (const { letters, written } of listed) {
    const word = codes.encode(letters);
    words.push(word);
    if (apart) crossings.push(word.map(() => words.length));
    // A cell of a lower-case grid can't show both σ and ς.
    else crossings.push(written ? writtenCodes.encode(written) : word);
    lexicon.add(word);
    allLetters.push(...word);
    if (counter.needsPause(100)) yield;
  }
  const message = codes.encode(rules.message);
  return {
    words,
    crossings,
    highestCrossing: apart ? words.length : Math.max(codes.letters.length, writtenCodes.letters.length),
    longestFirst: [...words.keys()].sort((first, second) => words[second]!.length - words[first]!.length),
    codes,
    lexicon,
    message,
    filler: chooseFiller(allLetters, codes, rules.spelling, rules.camouflage),
    letterCount: allLetters.length + message.length,
  };
}

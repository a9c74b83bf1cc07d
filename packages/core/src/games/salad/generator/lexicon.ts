/** A word as the numbers of its letters. */
export type Coded = readonly number[];

/** Numbers letters from 1, in the order in which they turn up. */
export class LetterCodes {
  /** Each letter at its code. */
  readonly letters: string[];
  private readonly codes: Map<string, number>;

  /** Goes on from `earlier`, which stays as it is. */
  constructor(earlier?: LetterCodes) {
    this.letters = earlier?.letters.slice() ?? [""];
    this.codes = new Map(earlier?.codes);
  }

  encode(letters: readonly string[]): Coded {
    const coded: number[] = [];
    for (const letter of letters) {
      let code = this.codes.get(letter);
      if (code === undefined) {
        code = this.letters.length;
        this.letters.push(letter);
        this.codes.set(letter, code);
      }
      coded.push(code);
    }
    return coded;
  }
}

/** The hash of some letters and one more. No letters have the hash 0. */
export function extended(hash: number, letter: number): number {
  return Math.imul(hash + letter, 0x9e3779b1) ^ (hash >>> 15);
}

/** Follows the last letter of a word. No letter has this code. */
export const END = -2;

/** Whether a set of bits, whose length is a power of two, may hold a hash. */
export function mayHold(bits: Int32Array, hash: number): boolean {
  return (bits[(hash >>> 17) & (bits.length - 1)]! & (1 << (hash >>> 12))) !== 0;
}

function addHash(bits: Int32Array, hash: number): void {
  bits[(hash >>> 17) & (bits.length - 1)]! |= 1 << (hash >>> 12);
}

/** Words indexed from either end, so that reading a grid in four directions covers all eight. */
export class Lexicon {
  shortest: number;
  longest: number;
  /** The hash of each word's first letter, of its first two, and so on up to `END`. Nearly every look-up ends here. */
  readonly beginnings: Int32Array;
  /** By the hash of all their letters, forwards and backwards. Two words seldom share one. */
  private readonly words = new Map<number, Coded[]>();
  private readonly earlier: Lexicon | undefined;

  /** `capacity` is roughly how many words will be added. It also holds those of `earlier`, which stays as it is. */
  constructor(capacity: number, earlier?: Lexicon) {
    this.earlier = earlier;
    this.shortest = earlier?.shortest ?? 1000;
    this.longest = earlier?.longest ?? 0;
    const wanted = 8 << (32 - Math.clz32(Math.min(capacity, 4000)));
    this.beginnings = new Int32Array(Math.max(wanted, earlier?.beginnings.length ?? 0));
    // A smaller set is repeated, so that its bits are found under any higher bits of a hash.
    for (let at = 0; earlier && at < this.beginnings.length; at += earlier.beginnings.length) {
      this.beginnings.set(earlier.beginnings, at);
    }
  }

  add(word: Coded): void {
    this.shortest = Math.min(this.shortest, word.length);
    this.longest = Math.max(this.longest, word.length);
    this.addReading(word, 0, 1);
    this.addReading(word, word.length - 1, -1);
  }

  /** The word that these letters spell from either end, given their hash. */
  find(letters: Coded, hash: number): Coded | undefined {
    for (const word of this.words.get(hash) ?? []) if (isSpelledBy(word, letters)) return word;
    return this.earlier?.find(letters, hash);
  }

  private addReading(word: Coded, first: number, step: number): void {
    let hash = 0;
    for (let index = 0; index < word.length; index++) {
      hash = extended(hash, word[first + index * step]!);
      addHash(this.beginnings, hash);
    }
    addHash(this.beginnings, extended(hash, END));
    const alike = this.words.get(hash);
    if (alike) alike.push(word);
    else this.words.set(hash, [word]);
  }
}

function isSpelledBy(word: Coded, letters: Coded): boolean {
  let forwards = word.length === letters.length;
  let backwards = forwards;
  for (let index = 0; index < word.length; index++) {
    forwards &&= word[index] === letters[index];
    backwards &&= word[index] === letters[letters.length - 1 - index];
  }
  return forwards || backwards;
}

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
      if (code === undefined) this.codes.set(letter, (code = this.letters.push(letter) - 1));
      coded.push(code);
    }
    return coded;
  }
}

/** One way to come upon a word: `letters` is the word itself or the word backwards. */
export interface Pattern {
  readonly letters: Coded;
  readonly word: Coded;
  readonly next: Pattern | undefined;
}

/** A hash of the first three letters. A word of two has 0 for its third. */
export function opening(first: number, second: number, third: number): number {
  return (Math.imul(first, 1093) + Math.imul(second, 33) + third) | 0;
}

/** Words filed by their opening from either end, so that reading a grid in four directions covers all eight. */
export class Lexicon {
  shortest = 1000;
  longest = 0;
  /** A bit for each opening. Nearly every look-up ends here. */
  private readonly openings: Int32Array;
  private readonly chains: (Pattern | undefined)[];

  /** `capacity` is roughly how many words will be added. `mayOpen` also answers for the words of `beside`. */
  constructor(capacity: number, beside?: Lexicon) {
    this.openings = beside?.openings.slice() ?? new Int32Array(1024);
    // oxlint-disable-next-line unicorn/no-new-array -- Array.from takes longer than a whole small puzzle.
    this.chains = new Array<Pattern | undefined>(2 << (32 - Math.clz32(Math.min(capacity, 4000)))).fill(undefined);
  }

  add(word: Coded): void {
    this.shortest = Math.min(this.shortest, word.length);
    this.longest = Math.max(this.longest, word.length);
    for (const letters of [word, word.toReversed()]) {
      const hash = opening(letters[0]!, letters[1]!, letters[2] ?? 0);
      const chain = hash & (this.chains.length - 1);
      this.openings[(hash >> 5) & 1023]! |= 1 << hash;
      this.chains[chain] = { letters, word, next: this.chains[chain] };
    }
  }

  mayOpen(hash: number): boolean {
    return (this.openings[(hash >> 5) & 1023]! & (1 << hash)) !== 0;
  }

  /** The first of the patterns that may have this opening. */
  candidates(hash: number): Pattern | undefined {
    return this.chains[hash & (this.chains.length - 1)];
  }
}

import * as Context from "effect/Context";

/** A source of random whole numbers. */
export interface Random {
  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number;
}

/** Randomness. Required, so a caller that forgets to supply it does not compile. */
export class Rng extends Context.Service<Rng, Random>()("wordnook/Rng") {}

/** Seeded by the system. Nothing in Wordnook is a secret, so it need not be cryptographic. */
export const systemRandom: Random = { below: (limit) => Math.floor(Math.random() * limit) };

/** The same stream for the same seed on every machine: sfc32, in 32-bit integer arithmetic only. */
export function seededRandom(seed: string): Random {
  let a = hash(seed, 1);
  let b = hash(seed, 2);
  let c = hash(seed, 3);
  let counter = 1;
  return {
    below(limit) {
      const next = (a + b + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + next) | 0;
      return Math.floor(((next >>> 0) / 2 ** 32) * limit);
    },
  };
}

/** A seed that is easy to copy from a worksheet's footer: no 0, 1, i, l or o. */
export function freshSeed(random: Random): string {
  const characters = "23456789abcdefghjkmnpqrstuvwxyz";
  return Array.from({ length: 6 }, () => characters[random.below(characters.length)]).join("");
}

/** The seed of one puzzle in a series, counted from 0. Given as a seed of its own, it makes that puzzle again. */
export function seedOfTurn(seed: string, turn: number): string {
  return turn === 0 ? seed : `${seed}-${turn + 1}`;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [order[last], order[other]] = [order[other]!, order[last]!];
  }
  return order;
}

/** Twelve characters that tell texts apart. It guards against accidents, not against an attacker. */
export function fingerprint(text: string): string {
  return [4, 5].map((salt) => (hash(text, salt) >>> 2).toString(32).padStart(6, "0")).join("");
}

function hash(text: string, salt: number): number {
  const { imul } = Math;
  let state = imul(salt, 0x9e3779b9);
  for (let index = 0; index < text.length; index++) {
    state = imul(state ^ text.charCodeAt(index), 0x85ebca6b);
    state ^= state >>> 13;
  }
  state = imul(state, 0xc2b2ae35);
  return state ^ (state >>> 16);
}

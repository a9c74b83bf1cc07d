import { isLetter } from "./letters.ts";

export interface Script {
  /** Its Unicode blocks. Script properties would read better, but compiling them slows every start. */
  readonly pattern: RegExp;
  /** The first that covers the letters in hand is used. */
  readonly alphabets: readonly string[];
  /** Company for letters outside the alphabet. */
  readonly others?: string;
}

/** The letters in a range of code points. */
export function span(first: number, last: number): string {
  const characters = Array.from({ length: last - first + 1 }, (_, offset) => String.fromCodePoint(first + offset));
  return characters.filter(isLetter).join("");
}

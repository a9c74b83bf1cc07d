import { type FillerLetters, fillerLetters } from "../../../text/alphabets.ts";
import { gridLetters, type GridSpelling } from "../../../text/letters.ts";
import type { Coded, LetterCodes } from "./lexicon.ts";

/** The letters that may go into a puzzle's empty cells. */
export interface Filler {
  /** Drawn from first. A letter is here as often as it should turn up. */
  readonly usual: Coded;
  /** Drawn from where the usual letters keep spelling words. */
  readonly alphabet: Coded;
  /** Each of these would give a word away if the filler lacked it. */
  readonly special: Coded;
}

/** `used` is every letter of every word. With `camouflage` the filler is drawn from those alone. */
export function chooseFiller(used: Coded, codes: LetterCodes, spelling: GridSpelling, camouflage: boolean): Filler {
  const isPlain = used.every((code) => codes.letters[code]!.length === 1 && codes.letters[code]! <= "Z");
  const letters = isPlain
    ? plainFiller(spelling)
    : fillerLetters(
        used.map((code) => codes.letters[code]!),
        spelling,
      );
  const alphabet = codes.encode(letters.alphabet);
  const special = codes.encode(letters.special);
  if (camouflage || special.length === 0) return { usual: camouflage ? used : alphabet, alphabet, special };

  // Special letters are about as common in the filler as in the words.
  const isSpecial = new Set(special);
  const share = Math.min(0.8, used.filter((code) => isSpecial.has(code)).length / used.length);
  const lookalikes = [...special, ...codes.encode(recombined(letters.special, spelling))];
  const total = 20 * (alphabet.length + lookalikes.length);
  const repeated = (pool: Coded, length: number): Coded => Array.from({ length }, (_, at) => pool[at % pool.length]!);
  return {
    usual: [...repeated(lookalikes, total * share), ...repeated(alphabet, total * (1 - share))],
    alphabet,
    special,
  };
}

const plainFillers = new Map<string, FillerLetters>();

/** For words of A to Z alone. Most lists are such, and working it out takes a tenth of a small puzzle's time. */
function plainFiller(spelling: GridSpelling): FillerLetters {
  const key = `${spelling.language} ${spelling.listLang} ${spelling.stripAccents}`;
  if (!plainFillers.has(key)) plainFillers.set(key, fillerLetters(["A"], spelling));
  return plainFillers.get(key)!;
}

/** Consonants with each other's vowel signs: कि and ता give का and ति. */
function recombined(special: readonly string[], spelling: GridSpelling): string[] {
  const signed = special.filter((letter) => /^\p{Lo}\p{M}+$/u.test(letter) && letter < "\ud800").slice(0, 16);
  const isSameScript = (first: string, second: string): boolean =>
    first.charCodeAt(0) >> 7 === second.charCodeAt(0) >> 7;
  return signed
    .flatMap((base) => signed.filter((other) => isSameScript(base, other)).map((other) => base[0] + other.slice(1)))
    .filter((letter) => gridLetters(letter, spelling)?.[0] === letter);
}

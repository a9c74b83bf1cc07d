import type { Entry } from "../../../lists/list.ts";
import type { Random } from "../../../services/rng.ts";
import { cleanText, gridLetters, type GridSpelling } from "../../../text/letters.ts";
import type { Word } from "./place.ts";
import { Meter, type Sliced } from "./slices.ts";
// Which of a list's entries go into a puzzle.

interface Wish {
  readonly count: number;
  /** Longer words are passed over. */
  readonly longest: number;
  /** Whether they are taken after all when the list has too few others. */
  readonly topUp: boolean;
  /** Drawing stops before the words' letters come to more than this. */
  readonly letters: number;
}

interface Drawn {
  /** In the order of the list. Entries that are the same word in a grid count once. */
  readonly words: readonly Word[];
  /** The entries that came up but can't stand in a grid. */
  readonly unusable: readonly string[];
}

/** Spells only the entries that come up, so a few words from a huge list cost little. */
export function* draw(entries: readonly Entry[], wish: Wish, spelling: GridSpelling, random: Random): Sliced<Drawn> {
  const meter = new Meter();
  const takesAll = wish.count >= entries.length && wish.letters === Infinity;
  const swapped = new Map<number, number>();
  const seen = new Set<string>();
  const chosen: (Word & { readonly index: number })[] = [];
  const long: typeof chosen = [];
  const unusable: string[] = [];
  let lettersLeft = wish.letters;
  for (let turn = 0; turn < entries.length && chosen.length < wish.count; turn++) {
    if (meter.isDue(200)) yield;
    // A shuffle that records only its swaps.
    const other = takesAll ? turn : turn + random.below(entries.length - turn);
    const index = swapped.get(other) ?? other;
    if (other !== turn) swapped.set(other, swapped.get(turn) ?? turn);

    const entry = entries[index]!;
    const letters = gridLetters(cleanText(entry.text), spelling) ?? [];
    if (letters.length < 2) unusable.push(entry.text);
    else if (seen.size === seen.add(letters.join("")).size) continue;
    else if (letters.length > wish.longest) long.push({ entry, letters, index });
    else if (letters.length <= lettersLeft || chosen.length === 0) {
      chosen.push({ entry, letters, index });
      lettersLeft -= letters.length;
    }
  }
  // With nothing that fits, one long word lets the refusal say why.
  const extra = wish.topUp ? wish.count - chosen.length : Number(chosen.length === 0);
  return { words: [...chosen, ...long.slice(0, extra)].sort((first, second) => first.index - second.index), unusable };
}

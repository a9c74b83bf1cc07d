import { NAMES } from "./generated/names.ts";
import type { Place } from "./place.ts";

/**
 * Every name that is a right answer for a state's capital, in any language, its own name first.
 * Spellings that differ only in case, accents or punctuation are left out: compare by `skeleton`.
 */
export function namesOfCapital({ code, capital }: Place): readonly string[] {
  const [, names = []] = NAMES.find(([state]) => state === code) ?? [];
  return [...new Set([capital, ...names])];
}

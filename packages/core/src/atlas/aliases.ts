import { NAMES } from "./generated/names.ts";
import type { Place } from "./place.ts";

/**
 * Every name that is a right answer for a state or its capital, in any language, the place's own first.
 * Spellings that differ only in case, accents or punctuation are left out: compare by `skeleton`.
 */
export function namesOf(place: Place, part: "capital" | "country"): readonly string[] {
  const [, capital = [], country = []] = NAMES.find(([code]) => code === place.code) ?? [];
  return [...new Set([place[part], ...{ capital, country }[part]])];
}

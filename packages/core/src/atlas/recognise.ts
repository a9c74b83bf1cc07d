import type { Entry } from "../words/entry.ts";
import { skeleton } from "../words/letters.ts";
import { type Place, placeName } from "./place.ts";

/** Splits `Capital, Country` at its last comma, since a capital may hold one. */
export function partsOfPlace(text: string): { readonly capital: string; readonly country: string } | undefined {
  const [, capital, country] = /^(.*[^\s,])\s*,\s*([^,]+)$/.exec(text) ?? [];
  return capital && country ? { capital, country } : undefined;
}

/** The state whose capital an entry names: as `Capital, Country`, or alone where nothing else fits that name. */
export function recognise({ text, clue }: Entry, atlas: readonly Place[]): Place | undefined {
  const asShipped = atlas.find((place) => placeName(place) === text);
  if (asShipped) return asShipped;
  const name = skeleton(text);
  const withCountry = skeleton(`${text} ${clue ?? ""}`);
  const whole = atlas.find(({ capital, country }) => [name, withCountry].includes(skeleton(capital + country)));
  const alone = atlas.filter(({ capital }) => skeleton(capital) === name);
  return whole ?? (alone.length === 1 ? alone[0] : undefined);
}

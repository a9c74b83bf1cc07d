import { skeleton } from "../text/letters.ts";

/** Every state lies in exactly one of these. */
export const CONTINENTS = ["africa", "americas", "asia", "europe", "oceania"] as const;

export type Continent = (typeof CONTINENTS)[number];

/** What the capitals can be narrowed to. */
export const REGIONS = [
  "africa",
  "americas",
  "north-america",
  "south-america",
  "asia",
  "europe",
  "eu",
  "oceania",
] as const;

export type Region = (typeof REGIONS)[number];

/** A state and its capital, in one language. */
export interface Place {
  /** ISO 3166-1 alpha-2. */
  readonly code: string;
  readonly capital: string;
  readonly country: string;
  readonly region: Continent;
  /** Says so where a state has several capitals or a disputed one. Shown after the round. */
  readonly note?: string;
}

/** Every name, in any language, by which a learner may mean a state or its capital. */
export interface PlaceNames {
  readonly code: string;
  readonly capital: readonly string[];
  readonly country: readonly string[];
  /** Where the state has several. */
  readonly otherCapitals?: readonly string[] | undefined;
  readonly former?: readonly FormerCapital[] | undefined;
}

export interface FormerCapital {
  readonly names: readonly string[];
  /** The last year in which it was the capital. */
  readonly until: number;
  /** It is today's capital under an older name. */
  readonly isRenamed: boolean;
}

const SOUTH_AMERICA = "AR BO BR CL CO EC GY PE PY SR UY VE".split(" ");
const EUROPEAN_UNION = "AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK".split(" ");

/** North America includes Central America and the Caribbean. */
export function isInRegion(place: Place, region: Region): boolean {
  if (region === "eu") return EUROPEAN_UNION.includes(place.code);
  if (region === "south-america") return SOUTH_AMERICA.includes(place.code);
  if (region === "north-america") return place.region === "americas" && !SOUTH_AMERICA.includes(place.code);
  return place.region === region;
}

/** The place as a line of `capitals.txt`. */
export function placeName({ capital, country }: Place): string {
  return `${capital}, ${country}`;
}

/** A place as it is shipped: without keys, to keep the elements small. */
export type PlaceRow = readonly [code: string, capital: string, country: string, region: Continent, note?: string];

/** Splits `Capital, Country` at its last comma, since a capital may hold one. */
export function partsOfPlace(text: string): { readonly capital: string; readonly country: string } | undefined {
  const [, capital, country] = /^(.*[^\s,])\s*,\s*([^,]+)$/.exec(text) ?? [];
  return capital && country ? { capital, country } : undefined;
}

/** The state whose capital an entry names: as `Capital, Country`, or alone where nothing else fits that name. */
export function recognise(
  { text, clue }: { readonly text: string; readonly clue?: string },
  atlas: readonly Place[],
): Place | undefined {
  const asShipped = atlas.find((place) => placeName(place) === text);
  if (asShipped) return asShipped;
  const name = skeleton(text);
  const withCountry = skeleton(`${text} ${clue ?? ""}`);
  const whole = atlas.find(({ capital, country }) => [name, withCountry].includes(skeleton(capital + country)));
  const alone = atlas.filter(({ capital }) => skeleton(capital) === name);
  return whole ?? (alone.length === 1 ? alone[0] : undefined);
}

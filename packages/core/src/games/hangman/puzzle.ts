import { partsOfPlace, type Place, recognise, type Region } from "../../atlas/place.ts";
import type { Level } from "../../engine/game.ts";
import type { Entry } from "../../lists/list.ts";
import { oneOf, toggle } from "../../options.ts";
import { graphemes, type Guessing, isLetter, keysOf, skeleton } from "../../text/letters.ts";

export const PICTURES = ["gallows", "balloons"] as const;

/** What is drawn for the misses. */
export type Picture = (typeof PICTURES)[number];

export const HANGMAN_OPTIONS = {
  picture: oneOf(PICTURES),
  /** Makes an accented letter a guess of its own. */
  strictAccents: toggle(),
};

/** Something known about the answer. */
export type Fact =
  | { readonly kind: "region"; readonly region: Region }
  | { readonly kind: "clue" | "country"; readonly text: string };

/** How a list is played as Hangman. */
export interface HangmanSettings extends Guessing {
  /** What the prompt calls the answer. */
  readonly subject: "place" | "word";
  readonly level: Level;
  readonly picture: Picture;
  readonly title?: string;
}

/** A list with the way it is played. This is what a Hangman share code holds. */
export interface Deck {
  readonly settings: HangmanSettings;
  readonly entries: readonly Entry[];
  /** The built-in capitals, whose every line ends in a country. */
  readonly isCapitals: boolean;
  /** Gives everyone who plays the deck the same order. */
  readonly seed?: string;
}

/** One round of Hangman, as plain data. */
export interface HangmanPuzzle extends HangmanSettings {
  readonly entry: Entry;
  /** What stands in the blanks: the whole entry, or just its capital. */
  readonly answer: string;
  /** What `easy` shows from the start. */
  readonly given?: Fact;
  readonly givenKey?: string;
  /** What hints tell before they turn to letters, in order. */
  readonly facts: readonly Fact[];
  readonly place?: Place;
}

/**
 * Sets an entry up for its level. `isCapitals` vouches that its tail is a country; on other lists the atlas has to
 * know the name, so that `Einstein, Albert` gets no country.
 */
export function puzzleFor(
  entry: Entry,
  settings: HangmanSettings,
  atlas: readonly Place[],
  isCapitals: boolean,
): HangmanPuzzle {
  const place = settings.subject === "place" ? recognise(entry, atlas) : undefined;
  const parts = settings.subject === "place" ? partsOfPlace(entry.text) : undefined;
  const state = place ?? (parts && atlas.find(({ country }) => skeleton(country) === skeleton(parts.country)));
  const hasCountry = parts && (state ? skeleton(parts.country) === skeleton(state.country) : isCapitals);
  const capital = hasCountry ? parts.capital : entry.text;
  const country = hasCountry ? parts.country : state?.country;

  const facts: Fact[] = [];
  const clueIsCountry = entry.clue !== undefined && country !== undefined && skeleton(entry.clue) === skeleton(country);
  if (entry.clue && !clueIsCountry) facts.push({ kind: "clue", text: entry.clue });
  else if (state) facts.push({ kind: "region", region: state.region });
  if (country && !holdsTheOther(capital, country)) facts.push({ kind: "country", text: country });

  const whole = { ...settings, entry, ...(place && { place }) };
  if (settings.level === "normal") return { ...whole, answer: entry.text, facts };
  if (settings.level === "hard") return { ...whole, answer: capital, facts: [] };
  const given = facts.find(({ kind }) => kind === "clue") ?? facts.at(-1);
  const givenKey = given ? undefined : openingKey(capital, settings);
  // A named country makes its region a hint not worth paying for.
  const left = given?.kind === "country" ? [] : facts.filter((fact) => fact !== given);
  return { ...whole, answer: capital, facts: left, ...(given && { given }), ...(givenKey && { givenKey }) };
}

/** As Singapore and Mexico City do: naming the country would then give the capital away. */
function holdsTheOther(capital: string, country: string): boolean {
  const [first, second] = [skeleton(capital), skeleton(country)];
  return first.includes(second) || second.includes(first);
}

/** The first letter's key, unless that would leave nothing to guess. */
function openingKey(answer: string, guessing: Guessing): string | undefined {
  const keys = graphemes(answer)
    .filter(isLetter)
    .map((letter) => keysOf(letter, guessing));
  const first = keys[0]?.[0];
  return first !== undefined && keys.some((own) => !own.includes(first)) ? first : undefined;
}

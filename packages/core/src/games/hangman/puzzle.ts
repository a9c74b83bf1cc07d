import { partsOfPlace, type Place, recognise } from "../../atlas/place.ts";
import { blankedClue } from "../../lists/forms.ts";
import type { Entry } from "../../lists/list.ts";
import { graphemes, type Guessing, isLetter, keysOf, skeleton } from "../../text/letters.ts";
import type * as stored from "./schema.ts";

/** Something known about the answer. */
export type Fact = typeof stored.fact.Type;

/** How a list is played as Hangman. */
export type HangmanSettings = typeof stored.settings.Type;

/** A list with the way it is played. This is what a Hangman share code holds. */
export type Deck = typeof stored.deck.Type;

/** One round of Hangman, as plain data. */
export type HangmanPuzzle = typeof stored.puzzle.Type;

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
  // A capital without a letter would be a puzzle that starts won.
  const hasCountry =
    parts &&
    graphemes(parts.capital).some(isLetter) &&
    (state ? skeleton(parts.country) === skeleton(state.country) : isCapitals);
  const capital = hasCountry ? parts.capital : entry.text;
  const country = hasCountry ? parts.country : state?.country;

  const facts: Fact[] = [];
  const clueIsCountry = entry.clue !== undefined && country !== undefined && skeleton(entry.clue) === skeleton(country);
  if (entry.clue && !clueIsCountry) facts.push({ kind: "clue", text: blankedClue(entry.clue, entry.text) });
  else if (state) facts.push({ kind: "region", region: state.region });
  if (country && !holdsTheOther(capital, country)) facts.push({ kind: "country", text: country });

  const isNews = (name: string): boolean =>
    ![capital, country, state?.region].some((told) => told && skeleton(told) === skeleton(name));
  const group: Fact[] = entry.group && isNews(entry.group) ? [{ kind: "group", text: entry.group }] : [];

  const whole = { ...settings, entry, ...(place && { place }) };
  if (settings.level !== "easy") {
    // The entry's clue may be the country, which is then a fact of that kind.
    const given =
      settings.clues && entry.clue
        ? facts.find(({ kind }) => kind === (clueIsCountry ? "country" : "clue"))
        : undefined;
    const hints = [...group, ...facts.filter((fact) => fact !== given)];
    const rest = settings.level === "hard" ? { answer: capital, facts: [] } : { answer: entry.text, facts: hints };
    return { ...whole, ...rest, ...(given && { given }) };
  }
  const given = facts.find(({ kind }) => kind === "clue") ?? facts.at(-1);
  const givenKey = given ? undefined : openingKey(capital, settings);
  // Once the country is shown, its region would tell nothing new.
  const left = given?.kind === "country" ? [] : facts.filter((fact) => fact !== given);
  return {
    ...whole,
    answer: capital,
    facts: [...group, ...left],
    ...(given && { given }),
    ...(givenKey && { givenKey }),
  };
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

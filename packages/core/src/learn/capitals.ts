// The capitals as a topic. Case, accents and punctuation never matter, and a name is right in any of the languages.
import { NAMES } from "../atlas/generated/names.ts";
import { isInRegion, type Place, placeName, type PlaceNames, type Region, REGIONS } from "../atlas/place.ts";
import { puzzleFor } from "../games/hangman/puzzle.ts";
import { seededRandom, shuffled } from "../services/rng.ts";
import { alphabetically, skeleton } from "../text/letters.ts";
import {
  type Asking,
  reviewCode,
  isSlip,
  type Judgement,
  practiceSettings,
  type Topic,
  type TopicId,
} from "./topic.ts";

const WORLD = "world";

/** Articles, "of" and "and" in the four languages. A country's name is right with or without them. */
const LINKING_WORDS = /(?<!\p{L})(?:the|of|and|der|die|das|von|und|les?|la|d[eu]s?|et|el|l[ao]s|del|[ydl])(?!\p{L})/giu;

export function capitalsTopic(atlas: readonly Place[], region: Region | undefined, asking: Asking): Topic {
  const { language, reverse } = asking;
  const [given, sought] = reverse ? (["capital", "country"] as const) : (["country", "capital"] as const);
  // The order is mixed, but the same in every language and on every day.
  const byCode = atlas.toSorted((first, second) => (first.code < second.code ? -1 : 1));
  const course = shuffled(byCode, seededRandom("learn"))
    .filter((place) => !region || isInRegion(place, region))
    .map((place) => ({ code: reviewCode(place.code, reverse), prompt: place[given], answer: place[sought], place }));
  const compare = alphabetically(language);

  return {
    id: [reviewCode(region ?? WORLD, reverse)],
    region,
    sought,
    questions: course.toSorted((first, second) => compare(first.prompt, second.prompt)),
    course,
    atlas,
    judge: (typed, { place }) => (reverse ? judgeCountry : judgeCapital)(typed, place!, atlas),
    sharedWith(other) {
      const otherRegion = regionOf(other);
      if (other[0] !== reviewCode(otherRegion ?? WORLD, reverse)) return [];
      return course.filter(({ place }) => !otherRegion || isInRegion(place, otherRegion));
    },
    asHangman: ({ prompt, answer, place }) =>
      reverse
        ? puzzleFor({ text: answer, clue: prompt }, practiceSettings("place", language), [], false)
        : puzzleFor({ text: placeName(place!) }, practiceSettings("place", language), atlas, true),
  };
}

/** `undefined` for the whole world, and for a list of the learner's own. */
export function regionOf([name = ""]: TopicId): Region | undefined {
  return REGIONS.find((region) => region === name.split(":")[0]);
}

function judgeCapital(typed: string, place: Place, atlas: readonly Place[]): Judgement {
  const key = skeleton(typed);
  const isTyped = (name: string): boolean => skeleton(name) === key;
  const ownNames = (state: Place): string[] => [state.capital, ...namesOf(state).capital, placeName(state)];
  const allNames = (state: Place): string[] => [...ownNames(state), ...(namesOf(state).otherCapitals ?? [])];

  const right = allNames(place).find(isTyped);
  if (right) return { kind: "right", instead: ownNames(place).includes(right) ? undefined : right };
  const places = atlas.filter((state) => allNames(state).some(isTyped));
  if (places[0]) {
    const name = allNames(places[0]).find(isTyped)!;
    return { kind: "otherPlace", capital: name === placeName(places[0]) ? places[0].capital : name, places };
  }
  for (const { names, until, isRenamed } of namesOf(place).former ?? []) {
    const city = names.find(isTyped);
    if (city) return { kind: isRenamed ? "formerName" : "formerCapital", city, until };
  }
  return { kind: allNames(place).some((name) => isSlip(key, skeleton(name))) ? "spelling" : "wrong" };
}

function judgeCountry(typed: string, place: Place, atlas: readonly Place[]): Judgement {
  const keysOf = (state: Place): string[] =>
    [state.country, ...namesOf(state).country, placeName(state)].flatMap(countryKeys);
  const keys = countryKeys(typed);
  const isMeant = (state: Place): boolean => keysOf(state).some((key) => keys.includes(key));
  if (isMeant(place)) return { kind: "right" };
  const meant = atlas.find(isMeant);
  if (!meant) return { kind: keysOf(place).some((right) => isSlip(keys[0]!, right)) ? "spelling" : "wrong" };
  // Two states name Jerusalem as their capital, so that question has two answers.
  if (meant.capital === place.capital) return { kind: "right", instead: meant.country };
  return { kind: "otherPlace", capital: meant.capital, places: [meant] };
}

/**
 * Two ways of writing a country's name share one of these. The last has its words in alphabetical order, since the UN
 * also writes `Iran (Islamic Republic of)`.
 */
export function countryKeys(name: string): string[] {
  const words = name
    .replace(LINKING_WORDS, "")
    .replace(/\bst\b/gi, "Saint")
    .split(/[\s,(-]+/)
    .map(skeleton);
  return [words.join(""), skeleton(name), words.toSorted().join("")];
}

function namesOf({ code }: Place): PlaceNames {
  return NAMES.find((names) => names.code === code)!;
}

import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { loadAtlas } from "../atlas/atlas.ts";
import { NAMES } from "../atlas/generated/names.ts";
import { LANGUAGES } from "../locales/language.ts";
import { inEnglish, inFrench, inGerman, inSpanish } from "./articles.ts";
import { capitalsTopic, countryKeys } from "./capitals.ts";
import { entriesTopic } from "./entries.ts";

const english = Effect.runSync(loadAtlas("en"));
const [capitals, countries] = [false, true].map((reverse) =>
  capitalsTopic(english, undefined, { language: "en", reverse }),
);

function accepts(code, answer, topic = capitals) {
  return (
    topic.judge(
      answer,
      topic.questions.find(({ place }) => place.code === code),
    ).kind === "right"
  );
}

test.each(LANGUAGES)("accepts the name of every capital and country in %s", async (language) => {
  const places = await Effect.runPromise(loadAtlas(language));
  expect(
    places.filter(({ code, capital, country }) => !accepts(code, capital) || !accepts(code, country, countries)),
  ).toEqual([]);
});

test.each([
  ["UA", "Kiev"],
  ["US", "Washington"],
  ["MX", "Mexico"],
  ["MN", "Ulan Bator"],
  ["AG", "Saint John's"],
  ["CN", "Peking"],
  ["LK", "Kotte"],
  ["PL", "Warszawa"],
  ["RU", "Москва"],
  ["BO", "La Paz"],
  ["ZA", "Cape Town"],
])("for %s accepts %s", (code, answer) => {
  expect(accepts(code, answer)).toBe(true);
});

test.each([
  ["NG", "Lagos"],
  ["MM", "Yangon"],
  ["GQ", "Malabo"],
  ["AU", "Sydney"],
  ["JM", "Kingstown"],
])("for %s refuses %s", (code, answer) => {
  expect(accepts(code, answer)).toBe(false);
});

test("a country may be typed with its article", () => {
  expect([accepts("US", "the USA", countries), accepts("CH", "die Schweiz", countries)]).toEqual([true, true]);
});

test.each([
  ["NR", "Naoero"],
  ["RU", "Russian Federation"],
  ["RU", "Fédération de Russie"],
  ["KR", "the Republic of Korea"],
  ["ML", "République du Mali"],
  ["AL", "République d’Albanie"],
  ["DE", "Bundesrepublik Deutschland"],
  ["NL", "Königreich der Niederlande"],
  ["PE", "República del Perú"],
  ["KN", "St. Kitts & Nevis"],
  ["VN", "Viet Nam"],
  ["IR", "Iran (Islamic Republic of)"],
])("%s has the name %s", (code, name) => {
  expect(accepts(code, name, countries)).toBe(true);
});

test.each([
  ["en", inEnglish, ["of the Netherlands", "of the United Kingdom", "of Switzerland", "of Iraq", "of Mexico"]],
  ["de", inGerman, ["der Niederlande", "des Vereinigten Königreichs", "der Schweiz", "des Irak", "von Mexiko"]],
  ["fr", inFrench, ["des Pays-Bas", "du Royaume-Uni", "de la Suisse", "de l’Irak", "du Mexique"]],
  ["es", inSpanish, ["de los Países Bajos", "del Reino Unido", "de Suiza", "de Irak", "de México"]],
])("a country has its article in %s", async (language, naming, expected) => {
  const places = await Effect.runPromise(loadAtlas(language));
  expect(["NL", "GB", "CH", "IQ", "MX"].map((code) => naming(places.find((place) => place.code === code)).of)).toEqual(
    expected,
  );
});

test("no name belongs to two states", () => {
  const keys = NAMES.flatMap(({ country }) => [...new Set(country.flatMap(countryKeys))]);
  expect(keys.length).toBe(new Set(keys).size);
});

const texts = [
  "well",
  "we'll",
  "its",
  "it's",
  "sie",
  "Sie",
  "street / road",
  "to go, to walk",
  "couch; sofa",
  "(to) swim",
  "otter (n.)",
];
const own = entriesTopic(
  texts.map((text, index) => ({ text, clue: `clue ${index}` })),
  undefined,
  { language: "en", reverse: false },
);

test.each([
  ["well", "we'll", "otherEntry"],
  ["we'll", "Well", "otherEntry"],
  ["its", "it’s", "otherEntry"],
  ["it's", "It’s!", "right"],
  ["its", "It’s!", "otherEntry"],
  ["sie", "Sie", "otherEntry"],
  ["street / road", "road", "right"],
  ["street / road", "road, street", "right"],
  ["street / road", "road, sofa", "wrong"],
  ["street / road", "stret", "spelling"],
  ["to go, to walk", "to walk", "right"],
  ["couch; sofa", "Couch", "right"],
  ["(to) swim", "swim", "right"],
  ["(to) swim", "to swim", "right"],
  ["otter (n.)", "otter", "right"],
])("for the entry %s, %j is judged %s", (text, typed, kind) => {
  expect(own.judge(typed, own.questions[texts.indexOf(text)]).kind).toBe(kind);
});

test("a clue does not give its entry away", () => {
  const entries = [{ text: "otter", clue: "An otter slid down the bank." }];
  expect(entriesTopic(entries, undefined, { language: "en", reverse: false }).questions[0].prompt).toBe(
    "An ___ slid down the bank.",
  );
});

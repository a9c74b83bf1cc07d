import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { loadAtlas } from "../atlas/atlas.ts";
import { LANGUAGES } from "../locales/language.ts";
import { capitalsTopic } from "./topic.ts";

const english = Effect.runSync(loadAtlas("en"));
const [capitals, countries] = [false, true].map((reverse) =>
  capitalsTopic(english, undefined, { language: "en", reverse }),
);

function accepts(code, answer, topic = capitals) {
  return !topic.mistakeIn(
    answer,
    topic.questions.find(({ place }) => place.code === code),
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

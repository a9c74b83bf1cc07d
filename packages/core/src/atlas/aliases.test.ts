import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { LANGUAGES } from "../locales/language.ts";
import { skeleton } from "../text/letters.ts";
import { namesOf } from "./aliases.ts";
import { loadAtlas } from "./atlas.ts";

const english = Effect.runSync(loadAtlas("en"));

function accepts(code, answer) {
  const place = english.find((candidate) => candidate.code === code);
  return namesOf(place, "capital").map(skeleton).includes(skeleton(answer));
}

test.each(LANGUAGES)("accepts every capital's name in %s", async (language) => {
  const places = await Effect.runPromise(loadAtlas(language));
  expect(places.filter(({ code, capital }) => !accepts(code, capital))).toEqual([]);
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

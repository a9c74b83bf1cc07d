import { readFileSync } from "node:fs";
import * as Effect from "effect/Effect";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../locales/language.ts";
import { loadAtlas } from "./atlas.ts";
import { isInRegion, placeName, REGIONS } from "./place.ts";

const atlasIn = (language) => Effect.runPromise(loadAtlas(language));

describe.each(LANGUAGES)("the atlas in %s", (language) => {
  test("is capitals.txt, line for line", async () => {
    const file = new URL(`../../data/${language === "en" ? "" : `${language}/`}capitals.txt`, import.meta.url);
    expect((await atlasIn(language)).map(placeName)).toEqual(readFileSync(file, "utf8").trimEnd().split("\n"));
  });

  test("has 195 states with plain names of their own, in their regions", async () => {
    const places = await atlasIn(language);
    const countries = places.map(({ country }) => country);
    expect(new Set(places.map(({ code }) => code)).size).toBe(195);
    expect(new Set(countries).size).toBe(195);
    expect(countries.filter((country) => !/^[\p{L} .'-]+$/u.test(country))).toEqual([]);
    const sizes = REGIONS.map((region) => places.filter((place) => isInRegion(place, region)).length);
    expect(sizes).toEqual([54, 35, 23, 12, 47, 45, 27, 14]);
  });

  test("has a note where a capital is one of several or disputed", async () => {
    const noted = (await atlasIn(language)).filter(({ note }) => note).map(({ code }) => code);
    expect(noted).toEqual(expect.arrayContaining(["BO", "CH", "IL", "LK", "NL", "PS", "SZ", "ZA"]));
    expect(noted).not.toContain("FR");
  });
});

test.each([
  ["en", "Vienna", "Austria"],
  ["de", "Wien", "Österreich"],
  ["fr", "Vienne", "Autriche"],
  ["es", "Viena", "Austria"],
])("names a place in %s", async (language, capital, country) => {
  expect(await atlasIn(language)).toContainEqual({ code: "AT", capital, country, region: "europe" });
});

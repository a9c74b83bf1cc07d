import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { atlasFiles, CORE } from "./atlas-files.ts";
import { ALIASES } from "./tables/aliases.ts";
import { CAPITALS, CITIES } from "./tables/capitals.ts";
import { COUNTRIES, COUNTRY_ALIASES, MOVED, STATES } from "./tables/countries.ts";
import { NOTES } from "./tables/notes.ts";

test.each([...atlasFiles()])("%s is what the script writes", (path, text) => {
  expect(readFileSync(new URL(path, CORE), "utf8"), "Run `npm run atlas` in dev").toBe(text);
});

test("every row of a table belongs to a state", () => {
  const codes = new Set(STATES.map(([code]) => code));
  const keys = [ALIASES, CAPITALS, CITIES, COUNTRIES, COUNTRY_ALIASES, MOVED, NOTES].flatMap((table) =>
    Object.keys(table),
  );
  expect(keys.filter((code) => !codes.has(code))).toEqual([]);
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { atlasFiles, CORE } from "./atlas-files.ts";
import { ALIASES, OTHER_CAPITALS } from "./tables/aliases.ts";
import { CAPITALS, CITIES } from "./tables/capitals.ts";
import { COUNTRIES, COUNTRY_ALIASES, MOVED, STATES } from "./tables/countries.ts";
import { FORMER_CAPITALS } from "./tables/former.ts";
import { NOTES } from "./tables/notes.ts";
import { FORMS_OF_STATE, OFFICIAL_NAMES } from "./tables/official.ts";

test.each([...atlasFiles()])("%s is what the script writes", (path, text) => {
  expect(readFileSync(new URL(path, CORE), "utf8"), "Run `npm run atlas` in dev").toBe(text);
});

test("every row of a table belongs to a state", () => {
  const codes = new Set(STATES.map(([code]) => code));
  const tables = [
    ALIASES,
    CAPITALS,
    CITIES,
    COUNTRIES,
    COUNTRY_ALIASES,
    FORMER_CAPITALS,
    MOVED,
    NOTES,
    OFFICIAL_NAMES,
    OTHER_CAPITALS,
  ];
  const keys = [...tables.flatMap(Object.keys), ...FORMS_OF_STATE.flatMap(([, states]) => states.split(/\s+/))];
  expect(keys.filter((code) => !codes.has(code))).toEqual([]);
});

import { type Place, placeName } from "@wordnook/core/atlas";
import { type Language, LANGUAGES } from "@wordnook/core/locales";
import { namesOfStates, placesIn } from "./places.ts";

export const CORE = new URL("../../packages/core/", import.meta.url);

const HEADER = "// Written by dev/data; docs/built-in-lists.md credits the sources. Do not edit.";

/** The text of every file that the atlas consists of, by its path in core. */
export function atlasFiles(): Map<string, string> {
  const files = new Map([["src/atlas/generated/names.ts", namesModule()]]);
  for (const language of LANGUAGES) {
    const places = placesIn(language);
    files.set(listPath(language, "capitals"), places.map((place) => `${placeName(place)}\n`).join(""));
    files.set(`src/atlas/generated/places-${language}.ts`, placesModule(places));
  }
  return files;
}

function listPath(language: Language, name: string): string {
  return language === "en" ? `data/${name}.txt` : `data/${language}/${name}.txt`;
}

function placesModule(places: readonly Place[]): string {
  const rows = places.map(({ code, capital, country, region, note }) =>
    note === undefined ? [code, capital, country, region] : [code, capital, country, region, note],
  );
  return `${HEADER}
import type { PlaceRow } from "../place.ts";

${table("ROWS: readonly PlaceRow[]", rows)}`;
}

function namesModule(): string {
  return `${HEADER}
import type { PlaceNames } from "../place.ts";

${table("NAMES: readonly PlaceNames[]", namesOfStates())}`;
}

function table(declaration: string, rows: readonly unknown[]): string {
  const lines = rows.map((row) => `  ${JSON.stringify(row)},\n`);
  return `// prettier-ignore\nexport const ${declaration} = [\n${lines.join("")}];\n`;
}

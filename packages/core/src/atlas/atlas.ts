import * as Effect from "effect/Effect";
import type { Language } from "../locales/language.ts";
import { lazily, type LoadFailed } from "../services/files.ts";
import { ROWS } from "./generated/places-en.ts";
import { type Place, placeName, type PlaceRow } from "./place.ts";

const TRANSLATIONS = {
  de: () => import("./generated/places-de.ts"),
  fr: () => import("./generated/places-fr.ts"),
  es: () => import("./generated/places-es.ts"),
};

/** The 195 states, in the order of the language's `capitals.txt`. */
export function loadAtlas(language: Language): Effect.Effect<readonly Place[], LoadFailed> {
  if (language === "en") return Effect.sync(() => ROWS.map(toPlace));
  return Effect.map(lazily(TRANSLATIONS[language]), (translation) => translation.ROWS.map(toPlace));
}

/** The text of the English `capitals.txt`, for a script that holds the atlas and need not hold both. */
export function englishCapitals(): string {
  return ROWS.map((row) => placeName(toPlace(row))).join("\n");
}

function toPlace([code, capital, country, region, note]: PlaceRow): Place {
  return { code, capital, country, region, ...(note !== undefined && { note }) };
}

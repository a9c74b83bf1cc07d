import * as Effect from "effect/Effect";
import { lazily, type PartMissing } from "../ports.ts";
import type { Language } from "../words/language.ts";
import { ROWS } from "./generated/places-en.ts";
import type { Place } from "./place.ts";
import type { PlaceRow } from "./row.ts";

const TRANSLATIONS = {
  de: () => import("./generated/places-de.ts"),
  fr: () => import("./generated/places-fr.ts"),
  es: () => import("./generated/places-es.ts"),
};

/** The 195 states, in the order of the language's `capitals.txt`. */
export function loadAtlas(language: Language): Effect.Effect<readonly Place[], PartMissing> {
  if (language === "en") return Effect.sync(() => ROWS.map(toPlace));
  return Effect.map(lazily(TRANSLATIONS[language]), (translation) => translation.ROWS.map(toPlace));
}

function toPlace([code, capital, country, region, note]: PlaceRow): Place {
  return { code, capital, country, region, ...(note !== undefined && { note }) };
}

import type * as Effect from "effect/Effect";
import { lazily, type PartMissing } from "../ports.ts";
import type { Language } from "../words/language.ts";
import type * as english from "./en/all.ts";

/** Every message, by area. English defines the type, so a message that a translation lacks fails the type check. */
export type Messages = typeof english;

const TRANSLATIONS: Readonly<Record<Exclude<Language, "en">, () => Promise<Messages>>> = {
  de: () => import("./de/all.ts"),
  fr: () => import("./fr/all.ts"),
  es: () => import("./es/all.ts"),
};

/** English is not loaded here: each front end imports just the areas that it shows. */
export function loadTranslation(language: Exclude<Language, "en">): Effect.Effect<Messages, PartMissing> {
  return lazily(TRANSLATIONS[language]);
}

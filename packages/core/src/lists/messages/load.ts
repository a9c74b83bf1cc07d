import type * as Effect from "effect/Effect";
import type { Language } from "../../locales/language.ts";
import { lazily, type LoadFailed } from "../../services/files.ts";
import type { ListMessages } from "./en.ts";

export const LOADERS: Readonly<Record<Language, () => Promise<ListMessages>>> = {
  en: async () => (await import("./en.ts")).list,
  de: async () => (await import("./de.ts")).list,
  fr: async () => (await import("./fr.ts")).list,
  es: async () => (await import("./es.ts")).list,
};

/** For a script that holds only the basic messages, and so has to load even the English ones. */
export function loadListMessages(language: Language): Effect.Effect<ListMessages, LoadFailed> {
  return lazily(LOADERS[language]);
}

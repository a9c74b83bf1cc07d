// Small choices that are worth remembering, but no loss where storage is blocked.
import type { GameKind } from "@wordnook/core/games";
import { type Language, languageOf } from "@wordnook/core/locales";

type Preference = "language" | "theme" | GameKind | "learn" | "storage-warning";

/** Where storage is blocked, a choice still holds until the page is closed. */
const unsaved = new Map<Preference, string>();

export function preference(name: Preference): string | undefined {
  try {
    return unsaved.get(name) ?? localStorage.getItem(`wordnook-site/${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The language that was chosen, else the first of the browser's that Wordnook speaks. */
export function wantedLanguage(): Language {
  return [preference("language") ?? "", ...navigator.languages].map(languageOf).find(Boolean) ?? "en";
}

export function prefer(name: Preference, value: string): void {
  try {
    localStorage.setItem(`wordnook-site/${name}`, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

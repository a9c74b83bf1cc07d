// Small choices that are worth remembering, but no loss where storage is blocked.
import type { GameKind } from "@wordnook/core/games";

type Preference = "language" | "theme" | GameKind | "learn" | "storage-warning";

/** They then still hold until the page is closed. */
const unsaved = new Map<Preference, string>();

export function preference(name: Preference): string | undefined {
  try {
    return unsaved.get(name) ?? localStorage.getItem(`wordnook-site/${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function prefer(name: Preference, value: string): void {
  try {
    localStorage.setItem(`wordnook-site/${name}`, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

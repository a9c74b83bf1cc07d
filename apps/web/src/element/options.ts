// From an element's properties to what core is asked for.
import type { GameRequest } from "@wordnook/core/lists";
import type { LitElement, PropertyDeclaration } from "lit";
import type { SAVED_ROUND } from "../browser/saved-round.ts";
import type { GameElement } from "../types/game-element.js";
import { languageAround } from "./language.ts";

/** The properties that an element's published type promises. */
export type OptionsOf<Published> = Omit<Published, keyof HTMLElement | "newGame" | "hint">;

/** One declaration for each, so the published type and the element can't drift apart. */
export type Declarations<Published> = Readonly<Record<keyof OptionsOf<Published>, PropertyDeclaration>>;

export type Host = LitElement & OptionsOf<GameElement> & { [SAVED_ROUND]?: unknown };

export const TEXT = {};
export const SWITCH = { type: Boolean };

export const SHARED_OPTIONS: Declarations<GameElement> = {
  words: TEXT,
  src: TEXT,
  list: TEXT,
  region: TEXT,
  column: TEXT,
  clueColumn: { attribute: "clue-column" },
  sheet: TEXT,
  header: SWITCH,
  noHeader: { ...SWITCH, attribute: "no-header" },
  level: TEXT,
  seed: TEXT,
  daily: SWITCH,
  timeLimit: { attribute: "time-limit" },
  code: TEXT,
  theme: { reflect: true },
  storageKey: { attribute: "storage-key" },
};

export interface ElementRequest extends GameRequest {
  readonly code: string | undefined;
  readonly storageKey: string | undefined;
}

/** Everything that decides the game. An empty text counts as absent, except in `words`, where it is an empty list. */
export function requestOf(host: Host): ElementRequest {
  const typed: Record<string, string | true> = {};
  for (const [property, { attribute = property, type }] of (host.constructor as typeof LitElement).elementProperties) {
    const value = host[property as "seed"] ?? false;
    if (value === false || property === "words" || property === "theme") continue;
    if (type === Boolean) typed[attribute as string] = true;
    else if (value !== "") typed[attribute as string] = String(value);
  }
  const { src, code, "storage-key": storageKey, ...options } = typed as Partial<Record<string, string>>;
  const words = host.words ?? undefined;
  return {
    language: languageAround(host),
    options: { ...options, ...(options["no-header"] && { header: false }) },
    words: words === undefined || Array.isArray(words) ? words?.slice() : String(words as string),
    file: words === undefined ? src : undefined,
    code,
    storageKey,
  };
}

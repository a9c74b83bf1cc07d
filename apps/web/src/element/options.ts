// From an element's properties to what core is asked for.
import { type GameDefinition, type GameTypes, optionsOfGame } from "@wordnook/core/engine";
import type { Entry, GameRequest } from "@wordnook/core/lists";
import { flagOf, freeText, offeredIn } from "@wordnook/core/options";
import type { LitElement, PropertyDeclarations } from "lit";
import type { PAGE_HOOKS, PageHooks } from "../platform/page-hooks.ts";
import { languageAround } from "./presence.ts";
import type { GameElement } from "./published.ts";

export type GameHost = LitElement & Omit<GameElement, keyof HTMLElement> & { [PAGE_HOOKS]?: PageHooks };

/** The attributes that belong to a page rather than to a game. */
const PAGE_OPTIONS = { words: freeText(), src: freeText(), code: freeText(), storageKey: freeText() };

/** A property and an attribute for each option that the game's element takes. */
export function propertiesOf(game: GameDefinition<GameTypes>): PropertyDeclarations {
  const rows = Object.entries({ ...PAGE_OPTIONS, ...offeredIn("element", optionsOfGame(game)) });
  const properties = rows.map(([key, { control }]) => [
    key,
    { attribute: flagOf(key), type: control === "switch" ? Boolean : String },
  ]);
  return { ...Object.fromEntries(properties), theme: { reflect: true }, heading: {} };
}

export interface ElementRequest extends GameRequest {
  readonly code: string | undefined;
  readonly storageKey: string | undefined;
}

/** An iterator can be read only once, but a request is made again at every change. */
const drained = new WeakMap<object, (string | Entry)[]>();

function wordsOf({ words }: GameHost): GameRequest["words"] {
  if (words === undefined || words === null) return undefined;
  if (typeof words !== "object" || !(Symbol.iterator in words)) return String(words as string);
  const entries = drained.get(words) ?? Array.from(words);
  if ("next" in words) drained.set(words, entries);
  return entries;
}

/** Everything that decides the game. An empty text counts as absent, except in `words`, where it is an empty list. */
export function requestOf(host: GameHost): ElementRequest {
  const typed: Record<string, string | true> = {};
  for (const [property, { attribute = property, type }] of (host.constructor as typeof LitElement).elementProperties) {
    const value = host[property as "seed"] ?? false;
    if (value === false || ["words", "theme", "heading"].includes(property as string)) continue;
    if (type === Boolean) typed[attribute as string] = true;
    else if (value !== "") typed[attribute as string] = String(value);
  }
  const { src, code, "storage-key": storageKey, ...options } = typed as Partial<Record<string, string>>;
  const words = wordsOf(host);
  return {
    language: languageAround(host),
    options,
    words,
    file: words === undefined ? src : undefined,
    code,
    storageKey,
  };
}

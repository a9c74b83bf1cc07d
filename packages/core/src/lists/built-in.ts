// The lists that ship with Wordnook. Each is a data file that starts with its title and its shelf, as in
// `# title: Animals` and `# shelf: children`, so adding one takes no code.
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import { REGIONS } from "../atlas/place.ts";
import type { Language } from "../locales/language.ts";
import { BadOption, freeText, oneOf } from "../options.ts";
import type { LoadFailed } from "../services/files.ts";
import { lower } from "../text/letters.ts";
import type { Entry } from "./list.ts";

export const SHELVES = ["general", "children", "adults", "seasons", "beginners"] as const;

export type Shelf = (typeof SHELVES)[number];

/** What is known of a built-in list before it is loaded. */
export interface BuiltInList {
  /** What `--list` takes. It is the same in every language. */
  readonly name: string;
  readonly title: string;
  readonly shelf: Shelf;
  /** How many entries it has. */
  readonly words: number;
}

/** The lists that ship with Wordnook. */
export class BuiltInLists extends Context.Service<
  BuiltInLists,
  {
    readonly catalogue: (language: Language) => Effect.Effect<readonly BuiltInList[], LoadFailed>;
    /** The text of a list's file, if there is such a list. */
    readonly read: (name: string, language: Language) => Effect.Effect<string | undefined, LoadFailed>;
  }
>()("wordnook/BuiltInLists") {}

/** The options that choose a built-in list. */
export const LIST_OPTIONS = {
  /** A name that `wordnook lists` shows. */
  list: freeText({ placeholder: "NAME", tier: "main" }),
  region: oneOf(REGIONS, { onlyWith: { list: "capitals" } }),
};

/** `capitals.txt` is written from the atlas and holds only its lines, so its titles stand here. */
const CAPITALS: Readonly<Record<Language, string>> = {
  en: "Capitals",
  de: "Hauptstädte",
  fr: "Capitales",
  es: "Capitales",
};

export interface OpenedList extends BuiltInList {
  readonly entries: readonly Entry[];
}

/** Reads a built-in list's file. One without a title or a known shelf still works, under its name and with the general lists. */
export function parseBuiltInList(name: string, language: Language, text: string): OpenedList {
  const fact = (key: string): string | undefined => new RegExp(`^# ${key}: *(.+)`, "m").exec(text)?.[1]?.trim();
  const entries = text.split("\n").flatMap((line) => {
    const [entry = "", clue] = line.split("|").map((part) => part.trim());
    return entry === "" || entry.startsWith("#") ? [] : { text: entry, ...(clue && { clue }) };
  });
  const title = name === "capitals" ? CAPITALS[language] : (fact("title") ?? name);
  const shelf = SHELVES.find((known) => known === fact("shelf")) ?? "general";
  return { name, title, shelf, words: entries.length, entries };
}

/** By shelf, and on each shelf by title. */
export function loadCatalogue(language: Language): Effect.Effect<readonly BuiltInList[], LoadFailed, BuiltInLists> {
  const byShelf = (first: BuiltInList, second: BuiltInList): number =>
    SHELVES.indexOf(first.shelf) - SHELVES.indexOf(second.shelf) || first.title.localeCompare(second.title, language);
  return BuiltInLists.use((lists) => Effect.map(lists.catalogue(language), (all) => all.toSorted(byShelf)));
}

/** The name may be typed in any case. */
export const openBuiltInList = Effect.fnUntraced(function* (
  typed: string,
  language: Language,
): Effect.fn.Return<OpenedList, BadOption | LoadFailed, BuiltInLists> {
  const name = lower(typed);
  const text = yield* (yield* BuiltInLists).read(name, language);
  if (text !== undefined) return parseBuiltInList(name, language, text);
  const choices = (yield* loadCatalogue(language)).map((list) => list.name);
  return yield* new BadOption({ option: "list", value: typed, expected: { kind: "choice", choices } });
});

// Which list a game is played on: the user's own, or one that ships with Wordnook.
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import { isInRegion, partsOfPlace, type Place, type Region } from "../atlas/place.ts";
import type { Language } from "../locales/language.ts";
import { type BadOption, type OptionClash, readOptions, type TypedOptions } from "../options.ts";
import { type Files, type FileUnreadable, lazily, type LoadFailed } from "../services/files.ts";
import { type BuiltInLists, LIST_OPTIONS, openBuiltInList } from "./built-in.ts";
import type { Entry, ListError, ListUse, WordList } from "./list.ts";
import { type GameRequest, readingOf, readOwnList } from "./own-list.ts";
import { readList, requireEntries } from "./read.ts";

export type { GameRequest };

/** An option that only means something for the capitals. */
export class NeedsCapitals extends Data.TaggedError("NeedsCapitals")<{ readonly option: string }> {}

/** A built-in list was named beside a list of the user's own. */
export class TwoLists extends Data.TaggedError("TwoLists") {}

export type OptionError = BadOption | OptionClash | NeedsCapitals | TwoLists;

/** How a game takes its list. */
export interface GameList extends ListUse {
  readonly defaultList: string;
  /** Given by a game that holds the atlas anyway. For any other it loads only when a region is asked for. */
  readonly loadAtlas?: typeof downloadAtlas;
  /** Makes an entry of a line of the capitals, where the game does not play the whole line. */
  readonly fromCapital?: (line: Entry) => Entry;
}

export interface ChosenList {
  readonly entries: readonly Entry[];
  /** The language of the user's own list, where it was given or its letters tell it. */
  readonly listLang?: string | undefined;
  /** Present for a built-in list: its name, its title, and what was asked of it. */
  readonly builtIn?: { readonly list: string; readonly listTitle: string; readonly options: TypedOptions };
  /** What was skipped, merged or guessed, for the front end to report. */
  readonly reading: WordList;
}

export type ListFailure = OptionError | ListError | FileUnreadable | LoadFailed;

export const chooseList = Effect.fnUntraced(function* (
  use: GameList,
  request: GameRequest,
): Effect.fn.Return<ChosenList, ListFailure, Files | BuiltInLists> {
  const { list: named, region } = yield* readOptions(LIST_OPTIONS, request.options);
  if (request.file !== undefined || request.words !== undefined) {
    if (named) return yield* new TwoLists();
    if (region) return yield* new NeedsCapitals({ option: "region" });
    const reading = yield* requireEntries(yield* readOwnList(use, request), request.file);
    return { entries: reading.entries, listLang: reading.listLang, reading };
  }

  const { language, options } = request;
  const list = yield* openBuiltInList(named ?? (region ? "capitals" : use.defaultList), language);
  const isCapitals = list.name === "capitals";
  if (region && !isCapitals) return yield* new NeedsCapitals({ option: "region" });
  const lines = region
    ? inRegion(list.entries, region, yield* (use.loadAtlas ?? downloadAtlas)(language))
    : list.entries;
  // Of the reading options only those about spelling apply. Others may be left over from a list of the user's own.
  const { stripAccents, lowercase, skipArticles } = yield* readingOf(use, request);
  const spelling = { language, listLang: language, stripAccents, lowercase, skipArticles };
  const reading = yield* readList(isCapitals && use.fromCapital ? lines.map(use.fromCapital) : lines, {
    use,
    ...spelling,
  });
  return { entries: reading.entries, builtIn: { list: list.name, listTitle: list.title, options }, reading };
});

function downloadAtlas(language: Language): Effect.Effect<readonly Place[], LoadFailed> {
  return Effect.flatMap(
    lazily(() => import("../atlas/atlas.ts")),
    ({ loadAtlas }) => loadAtlas(language),
  );
}

function inRegion(lines: readonly Entry[], region: Region, atlas: readonly Place[]): Entry[] {
  const countries = new Set(atlas.filter((place) => isInRegion(place, region)).map((place) => place.country));
  return lines.filter(({ text }) => countries.has(partsOfPlace(text)?.country ?? ""));
}

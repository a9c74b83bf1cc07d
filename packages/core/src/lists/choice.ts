import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import { partsOfPlace, type Place, type Region } from "../atlas/place.ts";
import type { Language } from "../locales/language.ts";
import { type BadOption, freeText, type OptionClash, readOptions, toggle, type TypedOptions } from "../options.ts";
import { BuiltInLists, type Files, type FileUnreadable, lazily, type LoadFailed } from "../services/files.ts";
import { type Entry, type ListError, type ListUse, type ReadOptions, WHOLE_TEXTS, type WordList } from "./list.ts";
import { LIST_OPTIONS, type ListName, PHRASE_OPTIONS, READING_OPTIONS } from "./options.ts";
import { readList, readListFile, requireEntries } from "./read.ts";
// Which list a game is played on: the user's own, or one that ships with Wordnook.

/** An option that only means something for the capitals. */
export class NeedsCapitals extends Data.TaggedError("NeedsCapitals")<{ readonly option: string }> {}

/** A built-in list was named beside a list of the user's own. */
export class TwoLists extends Data.TaggedError("TwoLists") {}

export type OptionError = BadOption | OptionClash | NeedsCapitals | TwoLists;

/** How a game takes its list. */
export interface GameList extends ListUse {
  readonly defaultList: ListName;
  /** Given by a game that holds the atlas anyway. For any other it loads only when a region is asked for. */
  readonly loadAtlas?: typeof downloadAtlas;
  /** Makes an entry of a line of the capitals, where the game does not play the whole line. */
  readonly fromCapital?: (line: Entry) => Entry;
}

/** What a player, teacher or page asks for. Without `file` or `words`, a built-in list is used. */
export interface GameRequest {
  readonly language: Language;
  readonly options: TypedOptions;
  /** A path or URL. Beside `words` it only names them. */
  readonly file?: string | undefined;
  readonly words?: Uint8Array | string | readonly (string | Entry)[] | undefined;
}

export interface ChosenList {
  readonly entries: readonly Entry[];
  /** The language of the user's own list, where it was given or its letters tell it. */
  readonly listLang?: string | undefined;
  /** Present for a built-in list: its name, and what was asked of it. */
  readonly builtIn?: { readonly list: ListName; readonly options: TypedOptions };
  /** What was skipped, merged or guessed, for the front end to report. */
  readonly reading: WordList;
}

export type ListFailure = OptionError | ListError | FileUnreadable | LoadFailed;

const ALL_READING_OPTIONS = {
  ...READING_OPTIONS,
  ...PHRASE_OPTIONS,
  // No flag or attribute: a form that asks for one entry a line sets it.
  oneALine: toggle(),
  // Options of a game or of `make`, which decide what is the same word and whether clues are expected.
  book: toggle(),
  clues: toggle(),
  wordList: freeText(),
  stripAccents: toggle(),
  lowercase: toggle(),
  skipArticles: toggle(),
};

const readingOf = Effect.fnUntraced(function* (
  use: ListUse,
  { language, options, file }: GameRequest,
): Effect.fn.Return<ReadOptions, BadOption, Files> {
  const { noHeader, noPhrases, clues, wordList, ...reading } = yield* readOptions(ALL_READING_OPTIONS, options);
  // A switch that is off says nothing: only its opposite overrules the guess.
  const header = noHeader ? false : reading.header || undefined;
  const phrases = noPhrases ? false : reading.phrases || undefined;
  const wantsClues = clues || wordList === "clues" || wordList === "both";
  return { ...reading, header, phrases, wantsClues, use, language, name: file };
});

/** Reads the user's own list, which may turn out to be empty. */
export const readOwnList = Effect.fnUntraced(function* (
  use: ListUse,
  request: GameRequest,
): Effect.fn.Return<WordList, ListFailure, Files> {
  const { words, file } = request;
  const options = yield* readingOf(use, request);
  return yield* words === undefined && file !== undefined
    ? readListFile(file, options)
    : readList(words ?? "", options);
});

export const chooseList = Effect.fnUntraced(function* (
  use: GameList,
  request: GameRequest,
): Effect.fn.Return<ChosenList, ListFailure, Files | BuiltInLists> {
  const { list: named, region } = yield* readOptions(LIST_OPTIONS, request.options);
  const isOwn = request.file !== undefined || request.words !== undefined;
  if (isOwn && named) return yield* new TwoLists();
  const builtIn = named ?? (region ? "capitals" : use.defaultList);
  const isCapitals = builtIn === "capitals";
  if (region && (isOwn || !isCapitals)) return yield* new NeedsCapitals({ option: "region" });

  if (isOwn) {
    const reading = yield* requireEntries(yield* readOwnList(use, request), request.file);
    return { entries: reading.entries, listLang: reading.listLang, reading };
  }
  const path = request.language === "en" ? `${builtIn}.txt` : `${request.language}/${builtIn}.txt`;
  // It is one entry a line, whatever options are left over from a list of the user's own.
  const { language, stripAccents, lowercase, skipArticles } = yield* readingOf(use, request);
  const options = {
    use,
    language,
    name: path,
    header: false,
    listLang: language,
    stripAccents,
    lowercase,
    skipArticles,
  };
  const bytes = yield* (yield* BuiltInLists).read(path);
  const reading = yield* readList(bytes, isCapitals ? { ...options, use: WHOLE_TEXTS } : options);
  const lines = region
    ? inRegion(reading.entries, region, yield* (use.loadAtlas ?? downloadAtlas)(language))
    : reading.entries;
  const entries =
    isCapitals && use.fromCapital ? (yield* readList(lines.map(use.fromCapital), options)).entries : lines;
  yield* requireEntries({ ...reading, entries }, path);
  return { entries, builtIn: { list: builtIn, options: request.options }, reading };
});

function downloadAtlas(language: Language): Effect.Effect<readonly Place[], LoadFailed> {
  return Effect.flatMap(
    lazily(() => import("../atlas/atlas.ts")),
    ({ loadAtlas }) => loadAtlas(language),
  );
}

function inRegion(lines: readonly Entry[], region: Region, atlas: readonly Place[]): Entry[] {
  const countries = new Set(atlas.filter((place) => place.region === region).map((place) => place.country));
  return lines.filter(({ text }) => countries.has(partsOfPlace(text)?.country ?? ""));
}

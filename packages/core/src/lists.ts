// Which list a game is played on: the user's own, or one that ships with Wordnook.
import * as Effect from "effect/Effect";
import { type Place, REGIONS, type Region } from "./atlas/place.ts";
import { partsOfPlace } from "./atlas/recognise.ts";
import type { GameKind } from "./kinds.ts";
import { NeedsCapitals, type OptionError, parseChoice, TwoLists, type TypedOptions } from "./options.ts";
import { type Files, type FileUnreadable, type PartMissing, Shelf } from "./ports.ts";
import type { Entry } from "./words/entry.ts";
import type { Language } from "./words/language.ts";
import type { ListError, ReadOptions, WordList } from "./words/list.ts";
import { readList, readListFile, requireEntries } from "./words/read.ts";

export const LIST_NAMES = [
  "capitals",
  "words",
  "animals",
  "food",
  "space",
  "sports",
  "nature",
  "music",
  "school",
] as const;

type ListName = (typeof LIST_NAMES)[number];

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
  /** Present for a built-in list: its name, and what was asked of it. */
  readonly builtIn?: { readonly list: ListName; readonly options: TypedOptions };
  /** What was skipped, merged or guessed, for the front end to report. */
  readonly reading: WordList;
}

export type ListFailure = OptionError | ListError | FileUnreadable | PartMissing;

function readOptionsOf(game: GameKind, { language, options, file }: GameRequest): ReadOptions {
  const { column, sheet, header, phrases } = options;
  const renamed = { clueColumn: options["clue-column"], stripAccents: options["strip-accents"] };
  return { for: game, language, name: file, column, sheet, header, phrases, ...renamed };
}

/** Reads the user's own list, which may turn out to be empty. */
export function readOwnList(
  game: GameKind,
  request: GameRequest,
): Effect.Effect<WordList, ListError | FileUnreadable | PartMissing, Files> {
  const options = readOptionsOf(game, request);
  if (request.words === undefined && request.file !== undefined) return readListFile(request.file, options);
  return readList(request.words ?? "", options);
}

/** `atlas` is run only for a region, so a game that needs it for nothing else can load it late. */
export const chooseList = Effect.fnUntraced(function* (
  game: GameKind,
  request: GameRequest,
  atlas: Effect.Effect<readonly Place[], PartMissing>,
): Effect.fn.Return<ChosenList, ListFailure, Files | Shelf> {
  const named = yield* parseChoice("list", request.options.list, LIST_NAMES);
  const region = yield* parseChoice("region", request.options.region, REGIONS);
  const isOwn = request.file !== undefined || request.words !== undefined;
  if (isOwn && named) return yield* new TwoLists();
  const builtIn = named ?? (game === "hangman" || region ? "capitals" : "words");
  if (region && (isOwn || builtIn !== "capitals")) return yield* new NeedsCapitals({ option: "region" });

  if (isOwn) {
    const reading = yield* readOwnList(game, request);
    yield* requireEntries(reading, request.file);
    return { entries: reading.entries, reading };
  }
  const path = request.language === "en" ? `${builtIn}.txt` : `${request.language}/${builtIn}.txt`;
  // It is no table, whatever options are left over from a list of the user's own.
  const { language, phrases, stripAccents } = readOptionsOf(game, request);
  const options = { for: game, language, name: path, phrases, stripAccents };
  // A line of the capitals is one entry in both games; Word Salad takes it apart afterwards.
  const reading = yield* readList(
    yield* (yield* Shelf).read(path),
    builtIn === "capitals" ? { ...options, for: "hangman" } : options,
  );
  const lines = region ? inRegion(reading.entries, region, yield* atlas) : reading.entries;
  const entries =
    builtIn === "capitals" && game === "salad" ? (yield* readList(lines.map(capitalWithClue), options)).entries : lines;
  yield* requireEntries({ ...reading, entries }, path);
  return { entries, builtIn: { list: builtIn, options: request.options }, reading };
});

function inRegion(lines: readonly Entry[], region: Region, atlas: readonly Place[]): Entry[] {
  const countries = new Set(atlas.filter((place) => place.region === region).map((place) => place.country));
  return lines.filter(({ text }) => countries.has(partsOfPlace(text)?.country ?? ""));
}

function capitalWithClue(line: Entry): Entry {
  const parts = partsOfPlace(line.text);
  return parts ? { text: parts.capital, clue: parts.country } : line;
}

// Which list a game is played on: the user's own, or one that ships with Wordnook.
import * as Effect from "effect/Effect";
import { REGIONS, type Region } from "./atlas/place.ts";
import { partsOfPlace } from "./atlas/recognise.ts";
import { NeedsCapitals, type OptionError, parseChoice, TwoLists, type TypedOptions } from "./options.ts";
import { type Files, type FileUnreadable, lazily, type PartMissing, Shelf } from "./ports.ts";
import type { Entry, GameKind } from "./words/entry.ts";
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
  readonly builtIn?: ListName;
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

export const chooseList = Effect.fnUntraced(function* (
  game: GameKind,
  request: GameRequest,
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
  const options = { ...readOptionsOf(game, request), name: path };
  // A line of the capitals is one entry in both games; Word Salad takes it apart afterwards.
  const reading = yield* readList(
    yield* (yield* Shelf).read(path),
    builtIn === "capitals" ? { ...options, for: "hangman" } : options,
  );
  const entries = builtIn === "capitals" ? yield* capitalsFor(options, reading.entries, region) : reading.entries;
  yield* requireEntries({ ...reading, entries }, path);
  return { entries, builtIn, reading };
});

const capitalsFor = Effect.fnUntraced(function* (
  options: ReadOptions,
  lines: readonly Entry[],
  region: Region | undefined,
): Effect.fn.Return<readonly Entry[], ListError | PartMissing> {
  // Word Salad needs the atlas for nothing else.
  const atlas = region ? yield* (yield* lazily(() => import("./atlas/atlas.ts"))).loadAtlas(options.language) : [];
  const countries = new Set(atlas.filter((place) => place.region === region).map((place) => place.country));
  const wanted = lines.filter(({ text }) => !region || countries.has(partsOfPlace(text)?.country ?? ""));
  if (options.for === "hangman") return wanted;
  const capitals = wanted.map((line) => {
    const parts = partsOfPlace(line.text);
    return parts ? { text: parts.capital, clue: parts.country } : line;
  });
  return (yield* readList(capitals, options)).entries;
});

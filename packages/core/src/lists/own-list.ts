// Reads the user's own list with the options that a request gives.
import * as Effect from "effect/Effect";
import type { Language } from "../locales/language.ts";
import { type BadOption, freeText, type OptionClash, readOptions, toggle, type TypedOptions } from "../options.ts";
import { Files, type FileUnreadable, type LoadFailed } from "../services/files.ts";
import type { Entry, ListError, ListUse, ReadOptions, WordList } from "./list.ts";
import { PHRASE_OPTIONS, READING_OPTIONS } from "./options.ts";
import { readList } from "./read.ts";

/** What a player, teacher or page asks for. Without `file` or `words`, a built-in list is used. */
export interface GameRequest {
  readonly language: Language;
  readonly options: TypedOptions;
  /** A path or URL. Beside `words` it only names them. */
  readonly file?: string | undefined;
  readonly words?: Uint8Array | string | readonly (string | Entry)[] | undefined;
  /** Given where `words` are the bytes of a web response. */
  readonly decodeResponse?: ReadOptions["decodeResponse"];
}

const ALL_READING_OPTIONS = {
  ...READING_OPTIONS,
  ...PHRASE_OPTIONS,
  // Options of a game or of `make`, which decide what is the same word and whether clues are expected.
  book: toggle(),
  clues: toggle(),
  wordList: freeText(),
  stripAccents: toggle(),
  lowercase: toggle(),
  skipArticles: toggle(),
};

export const readingOf = Effect.fnUntraced(function* (
  use: ListUse,
  { language, options, file, decodeResponse }: GameRequest,
): Effect.fn.Return<ReadOptions, BadOption | OptionClash, Files> {
  const { noHeader, noPhrases, clues, wordList, ...reading } = yield* readOptions(ALL_READING_OPTIONS, options);
  // A switch that is off says nothing: only its opposite overrules the guess.
  const header = noHeader ? false : reading.header || undefined;
  const phrases = noPhrases ? false : reading.phrases || undefined;
  const wantsClues = clues || wordList === "clues" || wordList === "both";
  return { ...reading, header, phrases, wantsClues, use, language, name: file, decodeResponse };
});

/** Reads the user's own list, which may turn out to be empty. */
export const readOwnList = Effect.fnUntraced(function* (
  use: ListUse,
  request: GameRequest,
): Effect.fn.Return<WordList, BadOption | OptionClash | ListError | FileUnreadable | LoadFailed, Files> {
  const { words, file } = request;
  const options = yield* readingOf(use, request);
  const source = words ?? (file === undefined ? "" : yield* Files.use((files) => files.read(file)));
  return yield* readList(source, options);
});

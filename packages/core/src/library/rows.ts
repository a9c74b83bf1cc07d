// The option rows that each function of the library takes.
import { PUZZLE_OPTIONS } from "../engine/definition.ts";
import { HANGMAN_OPTIONS } from "../games/hangman/options.ts";
import { GAME_OPTION } from "../games/index.ts";
import { SALAD_OPTIONS } from "../games/salad/options.ts";
import { LIST_OPTIONS } from "../lists/built-in.ts";
import { PHRASE_OPTIONS, READING_OPTIONS } from "../lists/options.ts";
import { LANGUAGES } from "../locales/language.ts";
import { oneOf } from "../options.ts";

const { noHeader: _noHeader, ...reading } = READING_OPTIONS;
const { level, seed, noHints } = PUZZLE_OPTIONS;
const { strictAccents, misses, lowercase, clues } = HANGMAN_OPTIONS;
const { listLang } = reading;

export const LANGUAGE = { language: oneOf(LANGUAGES) };

export const LIST_READING = {
  for: GAME_OPTION,
  ...LANGUAGE,
  ...reading,
  phrases: PHRASE_OPTIONS.phrases,
  stripAccents: SALAD_OPTIONS.stripAccents,
  lowercase: SALAD_OPTIONS.lowercase,
};

export const GENERATING = { ...LANGUAGE, listLang, ...PUZZLE_OPTIONS, ...SALAD_OPTIONS };

export const GUESSING = {
  ...LANGUAGE,
  listLang,
  ...LIST_OPTIONS,
  level,
  seed,
  noHints,
  strictAccents,
  misses,
  lowercase,
  clues,
};

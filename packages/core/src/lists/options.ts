// The options that choose a list, and those that say how to read one.
import { REGIONS } from "../atlas/place.ts";
import { freeText, oneOf, toggle } from "../options.ts";

const LIST_NAMES = ["capitals", "words", "animals", "food", "space", "sports", "nature", "music", "school"] as const;

export type ListName = (typeof LIST_NAMES)[number];

export const LIST_OPTIONS = {
  list: oneOf(LIST_NAMES, { tier: "main" }),
  region: oneOf(REGIONS),
};

/** These mean nothing for a built-in list. */
export const READING_OPTIONS = {
  /** A header's name, a number from 1, or `all`. It also reads a text as a table. */
  column: freeText<string | number>({ placeholder: "NAME|N|all" }),
  /** A header's name, a number from 1, or `none`. */
  clueColumn: freeText<string | number>({ placeholder: "NAME|N|none" }),
  /** A sheet's name, or a number from 1. */
  sheet: freeText<string | number>({ placeholder: "NAME|N" }),
  /** Whether the list starts with a header. Guessed unless given. */
  header: toggle(),
  noHeader: toggle(),
};

/** For a game that parts entries at spaces. */
export const PHRASE_OPTIONS = {
  /** Spaces never part entries. */
  phrases: toggle(),
};

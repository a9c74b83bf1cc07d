export const GAME_KINDS = ["hangman", "salad"] as const;

/** One of the two games. A list is read a little differently for each. */
export type GameKind = (typeof GAME_KINDS)[number];

/** One word or phrase of a list, as its author wrote it. */
export interface Entry {
  readonly text: string;
  readonly clue?: string;
}

export const MAX_ENTRY_LENGTH = 256;

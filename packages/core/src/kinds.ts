export const GAME_KINDS = ["hangman", "salad"] as const;

/** One of the two games. A list is read a little differently for each. */
export type GameKind = (typeof GAME_KINDS)[number];

/** Each game's element, which also names its script. */
export const TAGS: Readonly<Record<GameKind, string>> = { hangman: "hangman-game", salad: "word-salad-game" };

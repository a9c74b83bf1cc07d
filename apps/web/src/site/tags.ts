import type { GameKind } from "@wordnook/core/words/entry";

/** Each game's element, which also names its script. */
export const TAGS: Readonly<Record<GameKind, string>> = { hangman: "hangman-game", salad: "word-salad-game" };

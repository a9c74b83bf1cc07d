import type { GameKind } from "@wordnook/core/kinds";

/** The `min-height` in pixels that a page reserves for a game, at any width. Only a long list or answer needs more. */
export const HEIGHTS: Readonly<Record<GameKind, number>> = { hangman: 624, salad: 672 };

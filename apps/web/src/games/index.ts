// The one table from a game to its element. A game without one does not compile.
import type { Level } from "@wordnook/core/engine";
import type { GameKind } from "@wordnook/core/games";

interface GameElement {
  /** Loads the element, and defines it. */
  readonly define: () => Promise<unknown>;
  /** The `min-height` in pixels that a page reserves for it, at any width. Only a long list or answer needs more. */
  readonly height: number;
  /** Whether it is mostly played by typing letters. */
  readonly isTyped?: boolean;
  /** The game's own options that the site offers beside level and list. */
  readonly offered: readonly string[];
  /** The level that a newcomer gets on the site, if not the usual one. */
  readonly firstLevel?: Level;
}

export const ELEMENTS: Readonly<Record<GameKind, GameElement>> = {
  hangman: {
    define: () => import("./hangman/define.ts"),
    height: 624,
    isTyped: true,
    offered: ["picture"],
  },
  salad: {
    define: () => import("./salad/define.ts"),
    height: 672,
    offered: ["directions", "shape"],
    // The small grid suits a phone.
    firstLevel: "easy",
  },
};

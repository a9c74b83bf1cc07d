import type * as published from "../../types/word-salad-game.js";
import { WordSaladGame } from "./element.ts";

// A server has no registry, and a page may load the script twice.
if (globalThis.customElements && !customElements.get("word-salad-game")) {
  customElements.define("word-salad-game", WordSaladGame satisfies typeof published.WordSaladGame);
}

export { WordSaladGame };

import { WordSaladGame } from "./element.ts";

// A server has no registry, and a page may load the script twice.
if (globalThis.customElements && !customElements.get("word-salad-game")) {
  customElements.define("word-salad-game", WordSaladGame);
}

export { WordSaladGame };

import { HangmanGame } from "./element.ts";

// A server has no registry, and a page may load the script twice.
if (globalThis.customElements && !customElements.get("hangman-game")) {
  customElements.define("hangman-game", HangmanGame);
}

export { HangmanGame };

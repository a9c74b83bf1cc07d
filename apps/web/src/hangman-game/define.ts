// This order keeps what is alike together, within the 32 kB that gzip looks back: Lit, then core, then the element.
import "lit";
import "./setup.ts";
import type * as published from "../types/hangman-game.js";
import { HangmanGame } from "./element.ts";

// A server has no registry, and a page may load the script twice.
if (globalThis.customElements && !customElements.get("hangman-game")) {
  customElements.define("hangman-game", HangmanGame satisfies typeof published.HangmanGame);
}

export { HangmanGame };

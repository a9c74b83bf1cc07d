import capitals from "@wordnook/core/data/capitals.txt";
import { dealerOfDeck, prepareHangman } from "@wordnook/core/hangman/deal";
import type { Hangman } from "@wordnook/core/hangman/rules";
import { sayBadGuess, sayMove } from "@wordnook/core/hangman/view";
import { common } from "@wordnook/core/messages/en/common";
import { element } from "@wordnook/core/messages/en/element";
import { hangman } from "@wordnook/core/messages/en/hangman";
import { browserServices } from "../browser/services.ts";
import { bridgeTo } from "../element/bridge.ts";
import type { Setup } from "../element/setup.ts";

export const setup: Setup<Hangman, "hangman"> = {
  kind: "hangman",
  english: { common, element, hangman },
  run: bridgeTo(browserServices({ "capitals.txt": capitals })),
  prepare: prepareHangman,
  dealerOf: (shared, terms) => (shared.game === "hangman" ? dealerOfDeck(shared.deck, terms) : undefined),
  sayMove,
  sayRejection: sayBadGuess,
};

import words from "@wordnook/core/data/words.txt";
import { common } from "@wordnook/core/messages/en/common";
import { element } from "@wordnook/core/messages/en/element";
import { generator } from "@wordnook/core/messages/en/generator";
import { salad } from "@wordnook/core/messages/en/salad";
import { dealerOfPuzzle, prepareSalad } from "@wordnook/core/salad/deal";
import type { Salad } from "@wordnook/core/salad/rules";
import { sayBadLine, sayMove } from "@wordnook/core/salad/view";
import { alphabetically } from "@wordnook/core/words/letters";
import * as Effect from "effect/Effect";
import { browserServices } from "../browser/services.ts";
import { bridgeTo } from "../element/bridge.ts";
import type { Setup } from "../element/setup.ts";

export const setup: Setup<Salad, "salad" | "generator"> = {
  kind: "salad",
  english: { common, element, salad, generator },
  run: bridgeTo(browserServices({ "words.txt": words })),
  prepare: Effect.fnUntraced(function* (request) {
    // A page's first collator takes as long to load as the grid does to draw, so it gets a task of its own.
    alphabetically(request.language);
    yield* Effect.yieldNow;
    return yield* prepareSalad(request);
  }),
  dealerOf: (shared, terms) => (shared.game === "salad" ? dealerOfPuzzle(shared.puzzle, terms) : undefined),
  sayMove: (move, state, texts) => sayMove(move, state, texts.salad, 1),
  sayRejection: (line, texts) => sayBadLine(line, texts.salad),
};

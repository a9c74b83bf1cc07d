import {
  type Hangman,
  pictureAsText,
  sayBadGuess,
  sayFact,
  sayMove,
  tilesAsText,
  tilesOf,
} from "@wordnook/core/games/hangman";
import { lazily } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { isOrder } from "../../line/dialogue.ts";
import type { LineView } from "../../line/round.ts";
import type { Messages } from "../../messages/index.ts";

export function hangmanLines(messages: Messages): LineView<Hangman> {
  return {
    prompt: messages.hangman.prompt,
    help: messages.hangman.howToType,
    read: (text) => (isOrder(text) ? undefined : text),
    board: (state, isOver) => [
      ...pictureAsText(state.puzzle.picture, state.misses.length),
      ...(isOver ? [] : state.facts.map((fact) => sayFact(fact, messages))),
      `${messages.hangman.answerIs[state.puzzle.subject]} ${tilesAsText(tilesOf(state, isOver))}`,
    ],
    // The board shows every fact.
    sayMove: (move, state) => ("fact" in move ? [] : [sayMove(move, state, messages)]),
    sayRejection: (guess) => sayBadGuess(guess, messages),
    background: ({ puzzle: { place } }) =>
      place
        ? Effect.map(
            lazily(() => import("../../screens/map.ts")),
            ({ whereIs }) => whereIs(place),
          )
        : Effect.succeed([]),
  };
}

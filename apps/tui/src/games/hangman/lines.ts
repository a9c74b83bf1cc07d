import { loadAtlas } from "@wordnook/core/atlas";
import {
  type Guess,
  type Hangman,
  pictureAsText,
  sayBadGuess,
  sayFact,
  sayHidden,
  sayMove,
  tilesAsText,
  tilesOf,
} from "@wordnook/core/games/hangman";
import { lazily } from "@wordnook/core/services";
import { cleanText } from "@wordnook/core/text";
import * as Effect from "effect/Effect";
import { isOrder } from "../../line/dialogue.ts";
import type { LineView } from "../../line/round.ts";
import type { Messages } from "../../messages/index.ts";

function readGuess(text: string): Guess | undefined {
  const [isSolving, answer = ""] = /^\/solve(?: (.+))?$/i.exec(cleanText(text)) ?? [];
  if (isSolving) return { answer };
  return isOrder(text) ? undefined : text;
}

export function hangmanLines(messages: Messages): LineView<Hangman> {
  return {
    prompt: messages.hangman.prompt,
    help: messages.hangman.howToType,
    read: readGuess,
    // Of a list without a theme, "The word is:" says all that there is to say.
    heading: (state) => (state.puzzle.place || state.puzzle.theme ? [sayHidden(state, messages)] : []),
    board: (state, isOver) => [
      ...pictureAsText(state),
      ...(isOver ? [] : state.facts.map((fact) => sayFact(fact, messages))),
      `${messages.hangman.answerIs[state.puzzle.subject]} ${tilesAsText(tilesOf(state, isOver))}`,
    ],
    // The board shows every fact.
    sayMove: (move, state) => ("fact" in move ? [] : [sayMove(move, state, messages)]),
    sayRejection: (guess) => sayBadGuess(guess, messages),
    background: Effect.fnUntraced(function* ({ puzzle: { place, language } }) {
      if (!place) return [];
      const { whereIs } = yield* lazily(() => import("../../screens/map.ts"));
      return whereIs(place, yield* loadAtlas(language));
    }),
  };
}

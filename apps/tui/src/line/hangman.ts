import { type Place, placeName } from "@wordnook/core/atlas/place";
import { pictureAsText } from "@wordnook/core/hangman/picture";
import type { Hangman } from "@wordnook/core/hangman/rules";
import { sayBadGuess, sayFact, sayMove, tilesAsText, tilesOf } from "@wordnook/core/hangman/view";
import type { Messages } from "@wordnook/core/messages/catalogue";
import { lazily, type PartMissing } from "@wordnook/core/ports";
import * as Effect from "effect/Effect";
import type { Script } from "./round.ts";

/** With the gallows and the verdict below it, this fills a terminal of 24 rows. */
const MAP = { columns: 48, rows: 10 };
const PIPED_MAP = { columns: 30, rows: 6 };

export function hangmanScript(messages: Messages): Script<Hangman> {
  return {
    prompt: messages.cli.line.guess,
    help: messages.cli.line.howToGuess,
    read: (text) => text,
    board: (state, isOver) => [
      ...pictureAsText(state.puzzle.picture, state.misses.length),
      ...(isOver ? [] : state.facts.map((fact) => sayFact(fact, messages))),
      `${messages.hangman.answerIs[state.puzzle.subject]} ${tilesAsText(tilesOf(state, isOver))}`,
    ],
    // The board shows every fact.
    sayMove: (move, state) => ("fact" in move ? [] : [sayMove(move, state, messages)]),
    sayRejection: (guess) => sayBadGuess(guess, messages),
    background: ({ puzzle }) => (puzzle.place ? whereIs(puzzle.place) : Effect.succeed([])),
  };
}

/** A map with the place on it, its name, and its note. */
export const whereIs = Effect.fnUntraced(function* (place: Place): Effect.fn.Return<string[], PartMissing> {
  const { mapAsText } = yield* lazily(() => import("@wordnook/core/atlas/map"));
  const { columns, rows } = process.stdout.isTTY && process.stdout.columns >= MAP.columns ? MAP : PIPED_MAP;
  const map = mapAsText(place.code, columns, rows)?.lines.map((line) => line.trimEnd()) ?? [];
  const { wrap } = yield* lazily(() => import("../columns.ts"));
  const note = place.note ? wrap(place.note, process.stdout.columns || Infinity) : [];
  return [...map.filter(Boolean), `◉ ${placeName(place)}`, ...note];
});

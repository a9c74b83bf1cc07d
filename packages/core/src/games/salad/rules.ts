import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import type { GameRules, WordOutcome } from "../../engine/game.ts";
import type { PuzzleError } from "./generator/errors.ts";
import { type Cell, cellsOf, letterAt, sameCell } from "./grid.ts";
import type { BadMask } from "./options.ts";
import type { SaladMove, SaladPuzzle } from "./schema.ts";
import { cellsUnder, directionOf, type Line } from "./selection.ts";

export class OffGrid extends Data.TaggedError("OffGrid")<Cell> {}
export class NotStraight extends Data.TaggedError("NotStraight") {}
export class NoSuchWord extends Data.TaggedError("NoSuchWord")<{ readonly letters: string }> {}
export class AlreadyFound extends Data.TaggedError("AlreadyFound")<{ readonly text: string }> {}

/** Why a line was turned down. */
export type BadLine = OffGrid | NotStraight | NoSuchWord | AlreadyFound;

type Reveal = Extract<SaladMove, { type: "hint" }>["reveals"];

export interface SaladState {
  readonly puzzle: SaladPuzzle;
  /** Where the key puts each word. */
  readonly places: readonly Line[];
  /** The line of each found word, in the order of finding. */
  readonly found: ReadonlyMap<number, Line>;
  /** The word that hints are about, until it is found. */
  readonly hinted?: { readonly word: number; readonly reveals: Reveal } | undefined;
}

export interface Salad {
  readonly kind: "salad";
  readonly puzzle: SaladPuzzle;
  readonly state: SaladState;
  readonly input: Line;
  readonly move: SaladMove;
  readonly rejection: BadLine;
  readonly shared: { readonly game: "salad"; readonly puzzle: SaladPuzzle };
  readonly failure: PuzzleError | BadMask;
}

function start(puzzle: SaladPuzzle): SaladState {
  const places = puzzle.words.map((word) => {
    const from = { row: word.row, column: word.column };
    return { from, to: cellsOf(puzzle.grid, word).at(-1) ?? from };
  });
  return { puzzle, places, found: new Map() };
}

/** A line finds the word that owns its cells; failing that, a listed word that it spells, such as RAIN in RAINBOW. */
function judge({ puzzle, places, found }: SaladState, drawn: Line): Effect.Effect<SaladMove, BadLine> {
  const outside = [drawn.from, drawn.to].find((cell) => !letterAt(puzzle.grid, cell));
  if (outside) return Effect.fail(new OffGrid(outside));
  if (!directionOf(drawn)) return Effect.fail(new NotStraight());

  const spell = (line: Line): string =>
    cellsUnder(line)
      .map((cell) => letterAt(puzzle.grid, cell) ?? " ")
      .join("");
  const lines = [drawn, { from: drawn.to, to: drawn.from }];
  const owners = lines.map((line) => ({
    line,
    word: places.findIndex(({ from, to }) => sameCell(from, line.from) && sameCell(to, line.to)),
  }));
  const readings = lines.map((line) => {
    const letters = spell(line);
    return { line, word: puzzle.words.findIndex(({ word }) => word === letters) };
  });
  const matches = [...owners, ...readings].filter(({ word }) => word >= 0);

  const fresh = matches.find(({ word }) => !found.has(word));
  if (fresh) return Effect.succeed({ type: "hit", ...fresh });
  const known = matches[0] && puzzle.words[matches[0].word];
  return Effect.fail(known ? new AlreadyFound({ text: known.text }) : new NoSuchWord({ letters: spell(drawn) }));
}

function hint({ puzzle, found, hinted }: SaladState): SaladMove | undefined {
  if (hinted) return { type: "hint", word: hinted.word, reveals: hinted.reveals === "start" ? "direction" : "word" };
  const word = puzzle.words.findIndex((_, index) => !found.has(index));
  return word < 0 ? undefined : { type: "hint", word, reveals: "start" };
}

function apply(state: SaladState, move: SaladMove): SaladState {
  const { word } = move;
  const place = state.places[word];
  if (!place) return state;
  if (move.type === "hint" && move.reveals !== "word") return { ...state, hinted: { word, reveals: move.reveals } };
  const found = new Map(state.found).set(word, move.type === "hit" ? move.line : place);
  return { ...state, found, hinted: state.hinted?.word === word ? undefined : state.hinted };
}

function words({ puzzle }: SaladState, moves: readonly SaladMove[]): WordOutcome[] {
  const drawn = new Set(moves.flatMap(({ type, word }) => (type === "hit" ? word : [])));
  return puzzle.words.map(({ text }, word) => ({ text, isSolved: drawn.has(word) }));
}

export const saladRules: GameRules<Salad> = {
  kind: "salad",
  isSearched: true,
  start,
  judge,
  hint,
  apply,
  words,
  outcome: ({ puzzle, found }) => (found.size === puzzle.words.length ? "won" : "playing"),
};

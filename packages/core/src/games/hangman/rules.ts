import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import type { Game, Outcome } from "../../engine/game.ts";
import { cleanText, graphemes, isLetter, keysOf } from "../../text/letters.ts";
import type { Deck, Fact, HangmanPuzzle } from "./puzzle.ts";

export const MAX_MISSES = 6;

export class EmptyGuess extends Data.TaggedError("EmptyGuess") {}
export class NotALetter extends Data.TaggedError("NotALetter")<{ readonly input: string }> {}
export class SeveralLetters extends Data.TaggedError("SeveralLetters")<{ readonly input: string }> {}
export class AlreadyGuessed extends Data.TaggedError("AlreadyGuessed")<{ readonly key: string }> {}

/** Why a guess was turned down. */
export type BadGuess = EmptyGuess | NotALetter | SeveralLetters | AlreadyGuessed;

/** An accepted guess, or a hint. A key is the upper-case letter of the on-screen keyboard. */
export type HangmanMove =
  | { readonly type: "hit" | "miss" | "hint"; readonly key: string }
  | { readonly type: "hint"; readonly fact: Fact };

export interface HangmanState {
  readonly puzzle: HangmanPuzzle;
  /** The answer's graphemes, each with the keys that reveal it. Punctuation has none. */
  readonly blanks: readonly { readonly text: string; readonly keys: readonly string[]; readonly shown: boolean }[];
  readonly hits: readonly string[];
  readonly misses: readonly string[];
  readonly facts: readonly Fact[];
}

export interface Hangman {
  readonly kind: "hangman";
  readonly puzzle: HangmanPuzzle;
  readonly state: HangmanState;
  readonly input: string;
  readonly move: HangmanMove;
  readonly rejection: BadGuess;
  readonly shared: { readonly game: "hangman"; readonly deck: Deck };
  readonly failure: never;
}

function start(puzzle: HangmanPuzzle): HangmanState {
  const blanks = graphemes(puzzle.answer).map((text) => {
    const keys = keysOf(text, puzzle);
    return { text, keys, shown: keys.length === 0 };
  });
  const state = { puzzle, blanks, hits: [], misses: [], facts: puzzle.given ? [puzzle.given] : [] };
  return puzzle.givenKey ? apply(state, { type: "hit", key: puzzle.givenKey }) : state;
}

function judge(state: HangmanState, typed: string): Effect.Effect<HangmanMove, BadGuess> {
  const input = cleanText(typed);
  const letters = graphemes(input);
  if (typed.trim() === "") return Effect.fail(new EmptyGuess());
  if (letters.filter(isLetter).length > 1) return Effect.fail(new SeveralLetters({ input }));
  const [key] = letters.length === 1 ? keysOf(input, state.puzzle) : [];
  if (key === undefined) return Effect.fail(new NotALetter({ input }));
  if (state.hits.includes(key) || state.misses.includes(key)) return Effect.fail(new AlreadyGuessed({ key }));
  return Effect.succeed({ type: state.blanks.some(({ keys }) => keys.includes(key)) ? "hit" : "miss", key });
}

function hint(state: HangmanState): HangmanMove | undefined {
  if (state.puzzle.level === "hard") return undefined;
  const from = countryStart(state);
  const isCountryShown = from !== undefined && state.blanks.slice(from).every(({ shown }) => shown);
  const fact = state.puzzle.facts.find(
    ({ kind }) => !state.facts.some((told) => told.kind === kind) && (kind === "clue" || !isCountryShown),
  );
  if (fact) return { type: "hint", fact };
  const key = state.blanks.find(({ shown }) => !shown)?.keys[0];
  return key === undefined ? undefined : { type: "hint", key };
}

function apply(state: HangmanState, move: HangmanMove): HangmanState {
  if ("fact" in move) {
    const from = (move.fact.kind === "country" ? countryStart(state) : undefined) ?? Infinity;
    const blanks = state.blanks.map((blank, index) => (index >= from ? { ...blank, shown: true } : blank));
    return { ...state, blanks, facts: [...state.facts, move.fact] };
  }
  if (move.type === "miss") return { ...state, misses: [...state.misses, move.key] };
  const blanks = state.blanks.map((blank) => (blank.keys.includes(move.key) ? { ...blank, shown: true } : blank));
  return { ...state, blanks, hits: [...state.hits, move.key] };
}

/** Where the country begins, if it stands in the blanks. */
function countryStart({ puzzle, blanks }: HangmanState): number | undefined {
  const comma = blanks.findLastIndex(({ text }) => text === ",");
  const tail = blanks
    .slice(comma + 1)
    .map(({ text }) => text)
    .join("")
    .trim();
  const isCountry = comma >= 0 && puzzle.facts.some((fact) => fact.kind === "country" && fact.text === tail);
  return isCountry ? comma + 1 : undefined;
}

function outcome({ blanks, misses }: HangmanState): Outcome {
  if (misses.length >= MAX_MISSES) return "lost";
  return blanks.every(({ shown }) => shown) ? "won" : "playing";
}

export const hangmanRules: Game<Hangman> = {
  kind: "hangman",
  start,
  judge,
  hint,
  apply,
  outcome,
};

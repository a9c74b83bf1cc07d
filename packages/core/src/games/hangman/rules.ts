import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import { partsOfPlace } from "../../atlas/place.ts";
import type { GameRules, Outcome, WordOutcome } from "../../engine/game.ts";
import { cleanText, graphemes, type Guessing, isJamo, isLetter, keysOf, lower, upper } from "../../text/letters.ts";
import { MISSES } from "./options.ts";
import type { Deck, Fact, HangmanPuzzle } from "./puzzle.ts";
import type * as stored from "./schema.ts";

export class EmptyGuess extends Data.TaggedError("EmptyGuess") {}
export class NotALetter extends Data.TaggedError("NotALetter")<{ readonly input: string }> {}
export class SeveralLetters extends Data.TaggedError("SeveralLetters")<{ readonly input: string }> {}
export class AlreadyGuessed extends Data.TaggedError("AlreadyGuessed")<{
  readonly key: string;
  /** As a sentence names it. */
  readonly shown: string;
}> {}

/** Why a guess was turned down. */
export type BadGuess = EmptyGuess | NotALetter | SeveralLetters | AlreadyGuessed;

/** A letter, or the whole answer. */
export type Guess = string | { readonly answer: string };

/** An accepted guess, or a hint. A key is the upper-case letter of the on-screen keyboard. */
export type HangmanMove = typeof stored.move.Type;

export interface HangmanState {
  readonly puzzle: HangmanPuzzle;
  /** The answer's graphemes, each with the keys that reveal it. Punctuation has none. */
  readonly blanks: readonly { readonly text: string; readonly keys: readonly string[]; readonly shown: boolean }[];
  readonly hits: readonly string[];
  readonly misses: readonly string[];
  /** Guesses at the whole answer. Each costs a miss too. */
  readonly wrongAnswers: readonly string[];
  readonly facts: readonly Fact[];
}

export interface Hangman {
  readonly kind: "hangman";
  readonly puzzle: HangmanPuzzle;
  readonly state: HangmanState;
  readonly input: Guess;
  readonly move: HangmanMove;
  readonly rejection: BadGuess;
  readonly shared: { readonly game: "hangman"; readonly deck: Deck };
  readonly failure: never;
}

export function missesAllowed({ puzzle }: HangmanState): number {
  return puzzle.misses ?? MISSES.usual;
}

export function missesLeft(state: HangmanState): number {
  return missesAllowed(state) - state.misses.length - state.wrongAnswers.length;
}

function start(puzzle: HangmanPuzzle): HangmanState {
  const blanks = graphemes(puzzle.answer).map((text) => {
    const keys = keysOf(text, puzzle);
    return { text, keys, shown: keys.length === 0 };
  });
  const state = { puzzle, blanks, hits: [], misses: [], wrongAnswers: [], facts: puzzle.given ? [puzzle.given] : [] };
  return puzzle.givenKey ? apply(state, { type: "hit", key: puzzle.givenKey }) : state;
}

function judge(state: HangmanState, guess: Guess): Effect.Effect<HangmanMove, BadGuess> {
  return typeof guess === "string" ? judgeLetter(state, guess) : judgeAnswer(state, cleanText(guess.answer));
}

function judgeLetter(state: HangmanState, typed: string): Effect.Effect<HangmanMove, BadGuess> {
  const input = cleanText(typed);
  const letters = graphemes(input);
  if (typed.trim() === "") return Effect.fail(new EmptyGuess());
  if (letters.filter(isLetter).length > 1) return Effect.fail(new SeveralLetters({ input }));
  const [key] = letters.length === 1 ? keysOf(input, state.puzzle) : [];
  if (key === undefined) return Effect.fail(new NotALetter({ input }));
  if (state.hits.includes(key) || state.misses.includes(key)) {
    return Effect.fail(new AlreadyGuessed({ key, shown: lower(key, state.puzzle.listLang) }));
  }
  if (state.blanks.some(({ keys }) => keys.includes(key))) return Effect.succeed({ type: "hit", key });
  // A Korean keyboard gives these on the way to a syllable.
  return isJamo(input) ? Effect.fail(new NotALetter({ input })) : Effect.succeed({ type: "miss", key });
}

function judgeAnswer(state: HangmanState, input: string): Effect.Effect<HangmanMove, BadGuess> {
  const { puzzle, blanks, wrongAnswers } = state;
  const guessed = spelling(input, puzzle);
  const isGuessed = (text: string): boolean => spelling(text, puzzle) === guessed;
  if (guessed === "") return Effect.fail(input === "" ? new EmptyGuess() : new NotALetter({ input }));
  if (wrongAnswers.some(isGuessed)) return Effect.fail(new AlreadyGuessed({ key: input, shown: input }));
  if ([puzzle.answer, puzzle.entry.text].some(isGuessed))
    return Effect.succeed({ type: "hit", key: input, isWhole: true });
  // A capital may hold a comma itself, and "Washington" is as right as "Washington, D.C.".
  const capital = puzzle.subject === "place" ? partsOfPlace(puzzle.answer)?.capital : undefined;
  if (!capital || ![capital, capital.split(",")[0]!].some(isGuessed))
    return Effect.succeed({ type: "miss", key: input, isWhole: true });
  if (blanks.slice(0, lastComma(state)).every(({ shown }) => shown))
    return Effect.fail(new AlreadyGuessed({ key: input, shown: input }));
  const isCountryLeft = blanks.slice(lastComma(state)).some(({ shown }) => !shown);
  return Effect.succeed({ type: "hit", key: input, isWhole: true, ...(isCountryLeft && { isCapital: true }) });
}

function lastComma({ blanks }: HangmanState): number {
  return blanks.findLastIndex(({ text }) => text === ",");
}

/** A text's keys in order, so that a whole answer is forgiven what a letter is. */
function spelling(text: string, guessing: Guessing): string {
  return graphemes(guessing.strictAccents ? text : upper(text, guessing.listLang))
    .flatMap((letter) => keysOf(letter, guessing))
    .join("");
}

function hint(state: HangmanState): HangmanMove | undefined {
  if (state.puzzle.level === "hard") return undefined;
  const known = [...state.facts.map(({ kind }) => kind), ...(isCountryShown(state) ? ["region", "country"] : [])];
  const fact = state.puzzle.facts.find(({ kind }) => !known.includes(kind));
  if (fact) return { type: "hint", fact };
  const key = state.blanks.find(({ shown }) => !shown)?.keys[0];
  return key === undefined ? undefined : { type: "hint", key };
}

function apply(state: HangmanState, move: HangmanMove): HangmanState {
  const showing = (isShown: (keys: readonly string[], index: number) => boolean): HangmanState["blanks"] =>
    state.blanks.map((blank, index) => (isShown(blank.keys, index) ? { ...blank, shown: true } : blank));
  if ("fact" in move) {
    const from = (move.fact.kind === "country" ? countryStart(state) : undefined) ?? Infinity;
    return { ...state, blanks: showing((_, index) => index >= from), facts: [...state.facts, move.fact] };
  }
  const { type, key, isWhole, isCapital } = move;
  if (type === "miss") {
    return isWhole
      ? { ...state, wrongAnswers: [...state.wrongAnswers, key] }
      : { ...state, misses: [...state.misses, key] };
  }
  if (isWhole) return { ...state, blanks: showing((_, index) => !isCapital || index < lastComma(state)) };
  return { ...state, blanks: showing((keys) => keys.includes(key)), hits: [...state.hits, key] };
}

function isCountryShown(state: HangmanState): boolean {
  const from = countryStart(state);
  return from !== undefined && state.blanks.slice(from).every(({ shown }) => shown);
}

/** Where the country begins, if it stands in the blanks. */
function countryStart(state: HangmanState): number | undefined {
  const { puzzle, blanks } = state;
  const comma = lastComma(state);
  const tail = blanks
    .slice(comma + 1)
    .map(({ text }) => text)
    .join("")
    .trim();
  const isCountry = comma >= 0 && puzzle.facts.some((fact) => fact.kind === "country" && fact.text === tail);
  return isCountry ? comma + 1 : undefined;
}

function outcome(state: HangmanState): Outcome {
  if (missesLeft(state) <= 0) return "lost";
  return state.blanks.every(({ shown }) => shown) ? "won" : "playing";
}

/**
 * Hints have revealed a word if they showed its last hidden letter, or more than half of its letters. A country that a
 * hint names is left out of the count, as on the easy level, or its length would decide who wins.
 */
function words(state: HangmanState, moves: readonly HangmanMove[]): WordOutcome[] {
  const end = state.facts.some(({ kind }) => kind === "country") ? countryStart(state) : undefined;
  const hiddenIn = ({ blanks }: HangmanState): number => blanks.slice(0, end).filter(({ shown }) => !shown).length;
  const first = start(state.puzzle);
  let before = first;
  let hinted = 0;
  let endsByHint = false;
  for (const move of moves) {
    const after = apply(before, move);
    const shown = hiddenIn(before) - hiddenIn(after);
    if (move.type === "hint") hinted += shown;
    if (shown > 0) endsByHint = move.type === "hint";
    before = after;
  }
  const isRevealed = endsByHint || hinted * 2 > hiddenIn(first);
  return [{ text: state.puzzle.entry.text, isSolved: outcome(state) === "won" && !isRevealed }];
}

export const hangmanRules: GameRules<Hangman> = {
  kind: "hangman",
  hasMisses: true,
  start,
  judge,
  hint,
  apply,
  outcome,
  words,
  describe: ({ entry, place }) => ({ puzzle: entry.text, ...(place && { place: place.code }) }),
};

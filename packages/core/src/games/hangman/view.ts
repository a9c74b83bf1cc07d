import type { CommonMessages } from "../../engine/messages/en.ts";
import { keyboardFor } from "../../text/alphabets.ts";
import { isJamo, isRightToLeft, lower, skeleton } from "../../text/letters.ts";
import type { HangmanMessages } from "./messages/en.ts";
import type { Fact } from "./puzzle.ts";
import { type BadGuess, type HangmanMove, type HangmanState, missesAllowed, missesLeft } from "./rules.ts";

export interface Tile {
  /** `missed` is a letter that the player never found, shown once the round is over. */
  readonly kind: "blank" | "letter" | "missed" | "punctuation";
  /** `_` for a blank. */
  readonly text: string;
}

/** A letter on offer, and what guessing it has shown. */
export interface Key {
  readonly letter: string;
  readonly state: "unused" | "hit" | "miss";
}

/** The answer's words as tiles. Until `isOver`, they hold nothing that the player may not see. */
export function tilesOf({ blanks }: HangmanState, isOver: boolean): Tile[][] {
  const words: Tile[][] = [[]];
  for (const { text, keys, shown } of blanks) {
    const word = words.at(-1)!;
    if (text === " ") words.push([]);
    else if (keys.length === 0) word.push({ kind: "punctuation", text });
    else if (shown) word.push({ kind: "letter", text });
    else word.push(isOver ? { kind: "missed", text } : { kind: "blank", text: "_" });
  }
  return words;
}

/** One space parts letters, three part words, and a comma follows its letter. */
export function tilesAsText(words: readonly (readonly Tile[])[]): string {
  return words
    .map((word) =>
      word
        .map(({ text }) => text)
        .join(" ")
        .replaceAll(" ,", ","),
    )
    .join("   ");
}

/** The on-screen keys, and after them any miss that was typed from another alphabet. */
export function keysOfState({ puzzle, blanks, hits, misses }: HangmanState): Key[] {
  const letters = new Set([
    ...keyboardFor(
      blanks.map(({ text }) => text),
      puzzle,
    ),
    ...misses,
  ]);
  return Array.from(letters, (letter) => ({
    letter: puzzle.lowercase ? lower(letter, puzzle.listLang) : letter,
    state: hits.includes(letter) ? "hit" : misses.includes(letter) ? "miss" : "unused",
  }));
}

export function directionOf({ puzzle }: HangmanState): "ltr" | "rtl" {
  return isRightToLeft([puzzle.answer]) ? "rtl" : "ltr";
}

interface Words {
  readonly common: CommonMessages;
  readonly hangman: HangmanMessages;
}

/** What the blanks stand for, as in "A capital and its country". */
export function sayHidden({ puzzle }: HangmanState, { hangman: { hidden } }: Words): string {
  if (puzzle.theme) return hidden.theme(puzzle.theme);
  if (!puzzle.place) return hidden[puzzle.subject];
  return skeleton(puzzle.answer) === skeleton(puzzle.place.capital) ? hidden.capital : hidden.both;
}

export function sayFact(fact: Fact, { common, hangman }: Words): string {
  return hangman.facts[fact.kind](fact.kind === "region" ? common.regions[fact.region] : fact.text);
}

/** What a move did, as in `r is not in the place name`. */
export function sayMove(move: HangmanMove, { puzzle }: HangmanState, messages: Words): string {
  if ("fact" in move) return sayFact(move.fact, messages);
  if (move.isCapital) return messages.hangman.answers.capital(move.key);
  if (move.isWhole) return messages.hangman.answers[move.type === "miss" ? "wrong" : "right"](move.key);
  return messages.hangman.moves[move.type](lower(move.key, puzzle.listLang), puzzle.subject);
}

export function sayBadGuess(guess: BadGuess, { hangman }: Words): string {
  if (guess._tag === "AlreadyGuessed") return hangman.alreadyGuessed(guess.shown);
  if (guess._tag === "NotALetter") return isJamo(guess.input) ? hangman.onlyJamo : hangman.notALetter(guess.input);
  return guess._tag === "EmptyGuess" ? hangman.emptyGuess : hangman.severalLetters;
}

/** The gallows takes six strokes to build, and the figure six more. */
const STROKES = 6;

/**
 * How many of the twelve strokes are drawn. With six misses the gallows stands from the start. With more, the first
 * misses build it, and with fewer each miss draws more of the figure.
 */
export function strokesDrawn(state: HangmanState): number {
  const share = Math.max(1, STROKES / missesAllowed(state));
  return 2 * STROKES - Math.ceil(missesLeft(state) * share);
}

/** The picture in ASCII. */
export function pictureAsText(state: HangmanState): string[] {
  return state.puzzle.picture === "gallows" ? gallows(strokesDrawn(state)) : balloons(state);
}

/** Each row, and in hexadecimal the stroke that draws each of its characters. */
const GALLOWS = [
  ["  _", "  5"],
  [" | |", " 6 4"],
  [" * |", " 7 4"],
  ["-|-|", "98a3"],
  ["/ \\|", "b c2"],
  ["   |", "   1"],
  ["--------", "00000000"],
] as const;

function gallows(drawn: number): string[] {
  return GALLOWS.map(([row, strokes]) =>
    Array.from(row, (character, x) => (Number.parseInt(strokes[x]!, 16) > drawn ? " " : character))
      .join("")
      .trimEnd(),
  );
}

function balloons(state: HangmanState): string[] {
  const length = missesAllowed(state);
  const row = (whole: string, popped: string): string =>
    Array.from({ length }, (_, index) => (index < missesLeft(state) ? whole : popped))
      .join(" ")
      .trimEnd();
  return [row(" _ ", "   "), row("(_)", " * "), row(" ) ", "   "), row(" ( ", " ~ "), "-".repeat(length * 4 - 1)];
}

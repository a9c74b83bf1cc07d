import type { CommonMessages } from "../../engine/messages/en.ts";
import { keyboardFor } from "../../text/alphabets.ts";
import { lower } from "../../text/letters.ts";
import type { HangmanMessages } from "./messages/en.ts";
import type { Fact, Picture } from "./puzzle.ts";
import { type BadGuess, type HangmanMove, type HangmanState, MAX_MISSES } from "./rules.ts";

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
    letter,
    state: hits.includes(letter) ? "hit" : misses.includes(letter) ? "miss" : "unused",
  }));
}

export function isRightToLeft({ puzzle }: HangmanState): boolean {
  return /^\P{L}*[\p{sc=Hebrew}\p{sc=Arabic}]/u.test(puzzle.answer);
}

interface Words {
  readonly common: CommonMessages;
  readonly hangman: HangmanMessages;
}

export function sayFact(fact: Fact, { common, hangman }: Words): string {
  return hangman.facts[fact.kind](fact.kind === "region" ? common.regions[fact.region] : fact.text);
}

/** What a move did, as in `r is not in the place name`. */
export function sayMove(move: HangmanMove, { puzzle }: HangmanState, messages: Words): string {
  if ("fact" in move) return sayFact(move.fact, messages);
  return messages.hangman.moves[move.type](lower(move.key), puzzle.subject);
}

export function sayBadGuess(guess: BadGuess, { hangman }: Words): string {
  if (guess._tag === "AlreadyGuessed") return hangman.alreadyGuessed(lower(guess.key));
  if (guess._tag === "NotALetter") return hangman.notALetter(guess.input);
  return guess._tag === "EmptyGuess" ? hangman.emptyGuess : hangman.severalLetters;
}

/** The picture after so many misses, in ASCII. */
export function pictureAsText(picture: Picture, misses: number): string[] {
  return picture === "gallows" ? gallows(misses) : balloons(misses);
}

function gallows(misses: number): string[] {
  const part = (step: number, character: string): string => (misses >= step ? character : " ");
  return [
    "  _",
    " | |",
    ` ${part(1, "*")} |`,
    `${part(3, "-")}${part(2, "|")}${part(4, "-")}|`,
    `${part(5, "/")} ${part(6, "\\")}|`,
    "   |",
    "--------",
  ];
}

function balloons(misses: number): string[] {
  const row = (whole: string, popped: string): string =>
    Array.from({ length: MAX_MISSES }, (_, index) => (index < MAX_MISSES - misses ? whole : popped))
      .join(" ")
      .trimEnd();
  return [row(" _ ", "   "), row("(_)", " * "), row(" ) ", "   "), row(" ( ", " ~ "), "-".repeat(MAX_MISSES * 4 - 1)];
}

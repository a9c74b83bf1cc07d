// Turns an entry into a task on paper: which of its letters are given, and in what order a scramble shows them.
import type { Level } from "../../../engine/game.ts";
import { type Random, shuffled } from "../../../services/rng.ts";
import { keyboardFor } from "../../../text/alphabets.ts";
import { graphemes, gridText, keysOf, lower, skeleton, upper } from "../../../text/letters.ts";
import type { HangmanPuzzle } from "../puzzle.ts";
import type { Exercise } from "./types.ts";

/** A letter or a sign of an answer. Signs are always given. */
export interface Character {
  readonly text: string;
  readonly isLetter: boolean;
  readonly isGiven: boolean;
}

export interface Task {
  readonly answer: string;
  readonly clue: string | undefined;
  readonly words: readonly (readonly Character[])[];
  /** Of a scramble: the letters of each word, out of order. */
  readonly scrambled?: readonly (readonly string[])[];
  /** Of Hangman: the letters to cross off. */
  readonly alphabet?: readonly string[];
}

export interface TaskRules {
  readonly exercise: Exercise;
  readonly level: Level;
  readonly random: Random;
  /** Whether a scramble must not read so, because it is an entry of the list or holds a rude word. */
  readonly isForbidden: (text: string) => boolean;
}

const SHARE_MISSING: Readonly<Record<Level, number>> = { easy: 0.3, normal: 0.5, hard: 0.7 };
const MOST_SHUFFLES = 40;

export function taskOf(puzzle: HangmanPuzzle, clue: string | undefined, rules: TaskRules): Task {
  const { exercise, level } = rules;
  // Of an entry such as `street / road (n.)`, the first form is asked for.
  const bare = gridText(puzzle.answer, {});
  const written = graphemes(skeleton(bare) ? bare : puzzle.answer);
  // A scramble is all in one case, since a capital would tell which letter is the first.
  const characters = exercise === "scramble" ? written.map((letter) => inOneCase(letter, puzzle)) : written;
  const keys = characters.map((character) => keysOf(character, puzzle));
  const letters = keys.flatMap((own, index) => (own.length > 0 ? index : []));
  const withGiven = (given: readonly number[]): Task => {
    const words: Character[][] = [[]];
    for (const [index, text] of characters.entries()) {
      const isLetter = keys[index]!.length > 0;
      if (text === " ") words.push([]);
      else words.at(-1)!.push({ text, isLetter, isGiven: !isLetter || given.includes(index) });
    }
    return { answer: puzzle.answer, clue, words };
  };

  if (exercise === "hangman") {
    // As in the game, an easy word starts with its first letter wherever that stands.
    const first = keys[letters[0]!]?.[0];
    const alike = letters.filter((index) => keys[index]![0] === first);
    const alphabet = keyboardFor(characters, puzzle).map((key) =>
      puzzle.lowercase ? lower(key, puzzle.listLang) : key,
    );
    return { ...withGiven(level === "easy" && alike.length < letters.length ? alike : []), alphabet };
  }
  if (exercise === "scramble") {
    const task = withGiven(level === "easy" ? letters.slice(0, 1) : []);
    const scrambled = scramble(task, rules);
    // A word such as `I` has no other order, and is asked with a gap instead.
    if (scrambled) return { ...task, scrambled };
  }
  const missing = Math.max(1, Math.round(letters.length * SHARE_MISSING[level]));
  const [first, ...others] = letters;
  return withGiven(others.length === 0 ? [] : [first!, ...shuffled(others, rules.random).slice(missing)]);
}

/** Each word is shuffled by itself, and at the hard level all of them together. */
function scramble({ words }: Task, { level, random, isForbidden }: TaskRules): string[][] | undefined {
  const spelled = words.map((word) => word.flatMap(({ text, isLetter }) => (isLetter ? text : [])));
  const parts = (level === "hard" ? [spelled.flat()] : spelled).filter((part) => part.length > 0);
  const readsAs = (letters: readonly string[]): string => skeleton(letters.join(""));
  for (let attempt = 0; attempt < MOST_SHUFFLES; attempt++) {
    const mixed = parts.map((part) => shuffled(part, random));
    const unmoved = mixed.filter((part, index) => readsAs(part) === readsAs(parts[index]!));
    const isMixed = unmoved.length < parts.length && unmoved.every((part) => new Set(part).size === 1);
    if (isMixed && !isForbidden(mixed.flat().join("")) && !mixed.some((part) => isForbidden(part.join(""))))
      return mixed;
  }
  return undefined;
}

/** A letter must stay one letter, so ß becomes ẞ and not SS. */
function inOneCase(letter: string, { lowercase, listLang }: HangmanPuzzle): string {
  const capital = letter === "ß" ? "ẞ" : upper(letter, listLang);
  return lowercase || capital.length > letter.length ? lower(letter, listLang) : capital;
}

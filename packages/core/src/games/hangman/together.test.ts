import { expect, test } from "vitest";
import { newWorld } from "../../testing/world.ts";
import { hangman } from "./messages/en.ts";
import { afterMove, afterWord, faultOfSecret, newMatch, nextWord, placingsOf, setterOf } from "./together.ts";

test("a miss passes the turn, and the team that completes the word scores", () => {
  const turns = [];
  let match = newMatch(3);
  for (const move of ["hit", "miss", "hint", "miss", "miss", "miss", "hit"]) {
    match = afterMove(match, move);
    turns.push(match.turn);
  }
  expect(turns).toEqual([0, 1, 1, 2, 0, 1, 1]);
  expect(afterWord(match, true)).toMatchObject({ points: [0, 1, 0], played: 1, guessed: 1, ended: { scorer: 1 } });
});

test("the turn moves on only with the next word, and a word counts once", () => {
  const ended = afterWord(afterWord(newMatch(2), true), true);
  expect(ended).toMatchObject({ points: [1, 0], turn: 0, played: 1 });
  expect(afterWord(nextWord(ended), false)).toMatchObject({ points: [1, 0], turn: 1, played: 2, guessed: 1 });
});

test("two players set words for each other, and a miss never gives the turn to the one who knows the word", () => {
  const first = afterMove(newMatch("two-players"), "miss");
  expect([setterOf(first), first.turn]).toEqual([0, 1]);
  const second = afterMove(nextWord(afterWord(first, true)), "miss");
  expect([setterOf(second), second.turn, second.points]).toEqual([1, 0, [0, 1]]);
  expect(setterOf(newMatch(2))).toBeUndefined();
});

test("sides with equal points share a place", () => {
  const places = placingsOf({ ...newMatch(4), points: [1, 3, 0, 3] }).map(({ side, place }) => [side, place]);
  expect(places).toEqual([
    [1, 1],
    [3, 1],
    [0, 3],
    [2, 4],
  ]);
});

test("a secret needs a letter, and has a greatest length", () => {
  expect(["", " 12! ", "a".repeat(257), "a".repeat(256)].map((secret) => faultOfSecret(secret, hangman))).toEqual([
    "A secret word needs at least one letter.",
    "A secret word needs at least one letter.",
    "A secret word can have at most 256 characters.",
    undefined,
  ]);
});

test.each(["word", "#tag", "1. cat", "cat | dog", "Week 1: cat, dog", "[cat]"])(
  "%s is played as typed",
  async (text) => {
    expect((await newWorld().hangman([{ text }])).round.puzzle.answer).toBe(text);
  },
);

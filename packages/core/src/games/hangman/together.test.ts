import { expect, test } from "vitest";
import { newWorld } from "../../testing/world.ts";
import { hangman } from "./messages/en.ts";
import { afterMove, afterRound, faultOfSecret, newMatch } from "./together.ts";

test("a miss passes the turn, and the team that completes the word scores", () => {
  const turns = [];
  let match = newMatch(3);
  for (const move of ["hit", "miss", "hint", "miss", "miss", "miss", "hit"]) {
    match = afterMove(match, move);
    turns.push(match.turn);
  }
  expect(turns).toEqual([0, 1, 1, 2, 0, 1, 1]);
  expect(afterRound(match, true, "hit")).toEqual({ points: [0, 1, 0], turn: 1, played: 1, guessed: 1 });
});

test("nobody scores for a lost word, or for one that a hint completed", () => {
  const match = afterRound(afterRound(newMatch(2), false, "miss"), true, "hint");
  expect(match).toEqual({ points: [0, 0], turn: 0, played: 2, guessed: 0 });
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

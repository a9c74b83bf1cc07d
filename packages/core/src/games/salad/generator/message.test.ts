import { describe, expect, test } from "vitest";
import { EFFORTS } from "../options.ts";
import { unusedLetters } from "./testing/faults.ts";
import { firstAnimals, refusal, size, soundPuzzle } from "./testing/puzzles.ts";

describe.each(EFFORTS)("at effort %s", (effort) => {
  test.each([
    ["well done class", "otter heron newt", "WELLDONECLASS"],
    ["I love my cat", "cat", "ILOVEMYCAT"],
    ["I love my cat", "cat dog hamster", "ILOVEMYCAT"],
    ["The cat, the dog & the bird pass!", "cat dog bird otter heron newt badger", "THECATTHEDOGTHEBIRDPASS"],
  ])("the unused cells start with %s, and spell no word of %s", async (message, words, letters) => {
    for (const side of [12, 15, 40]) {
      for (let seed = 0; seed < 4; seed++) {
        const puzzle = await soundPuzzle(words, { message, effort, seed, size: size(side) });
        expect(unusedLetters(puzzle).slice(0, letters.length).join("")).toBe(letters);
        expect(puzzle.message).toBe(message);
      }
    }
  });
});

test("words are packed tighter to make room for a message", async () => {
  const message = "you have found every one of them now";
  const puzzle = await soundPuzzle(firstAnimals(13), { message, size: size(10) });
  expect(unusedLetters(puzzle).join("")).toMatch(/^YOUHAVEFOUNDEVERYONEOFTHEMNOW/);
});

test("without a size the grid grows to hold the message", async () => {
  const puzzle = await soundPuzzle("otter", { message: "good job ".repeat(30) });
  expect(unusedLetters(puzzle).join("")).toMatch(/^(GOODJOB){30}/);
});

test("a message without room is told how much is missing", async () => {
  const error = await refusal("cat", { message: "well done you", size: size(3) });
  expect(error).toMatchObject({ _tag: "MessageTooLong", missing: 5, suggestion: size(4) });
});

test("a clash that no move avoids is named", async () => {
  const error = await refusal("cat", { message: "cat cat cat", size: size(20, 1) });
  expect(error).toMatchObject({ _tag: "StrayWord", source: "message", word: "CAT" });
});

test.each(["class 4", "!?"])("the message %s is refused rather than hidden in part", async (message) => {
  expect(await refusal("cat", { message })).toMatchObject({ _tag: "UnusableMessage", text: message });
});

test.each([{}, { shape: "tree" }, { effort: "quick" }, { size: size(15) }] as const)(
  "a message finds a way among many short words, with %o",
  async (options) => {
    const words =
      "the of and to in is you that it he was for on are as with his they at be this have from or one had by word " +
      "but not what all were we when your can said there use an each which she do how their if";
    for (let seed = 0; seed < 3; seed++) {
      const puzzle = await soundPuzzle(words, { message: "You are a star", seed, ...options });
      expect(unusedLetters(puzzle).join("")).toMatch(/^YOUAREASTAR/);
    }
  },
);

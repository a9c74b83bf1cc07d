import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { replay } from "../engine/round.ts";
import { tallyOf } from "../engine/set.ts";
import { saladRules } from "../games/salad/rules.ts";
import { seededRandom, shuffled } from "../services/rng.ts";
import { bookmarkOf, bookmarksIn, MAX_SUSPEND_DATA, roundAt, scoreOf, suspendData } from "./bookmark.ts";

const random = seededRandom("bookmarks");
const frozen = (version) => readFileSync(new URL(`fixtures/suspend-data-${version}.txt`, import.meta.url), "utf8");
const THREE_WORDS = { game: "hangman", puzzle: "otter", set: { length: 3, ahead: ["heron", "newt"] } };

/** A word search with one word in each row. */
function wordSearch(length) {
  const words = Array.from({ length }, (_, row) => ({ text: `w${row}`, word: "OX", row, column: 0, direction: "E" }));
  return { game: "salad", puzzle: { words, grid: words.map(() => ["O", "X"]) }, moves: [], elapsedMs: 0 };
}

const hit = (word) => ({ type: "hit", word, line: { from: { row: word, column: 0 }, to: { row: word, column: 1 } } });
const hints = (word, count) =>
  ["start", "direction", "word"].slice(0, count).map((reveals) => ({ type: "hint", word, reveals }));
const anyHits = (first, count) =>
  shuffled([...first.puzzle.words.keys()], random)
    .slice(0, count)
    .map(hit);

function standing(round) {
  const state = replay(saladRules, round);
  const isOver = saladRules.outcome(state) === "won";
  return { tally: tallyOf({ game: saladRules, round, state, isOver }), isOver, hinted: state.hinted };
}

function bookmark(first, moves) {
  const round = { ...first, moves, elapsedMs: random.below(600) * 1000 };
  return bookmarkOf(round, standing(round).tally, standing(round).isOver);
}

const stored = (bookmarks) => bookmarksIn(suspendData(bookmarks, ""), "");

test("the frozen suspend data of format 1 opens at the second round of its set", () => {
  expect(roundAt(THREE_WORDS, bookmarksIn(frozen(1).trim(), "three words")[0])).toMatchObject({
    puzzle: "heron",
    moves: [{ type: "hit", key: "H" }],
    set: { length: 3, ahead: ["newt"], before: { missed: ["otter"] } },
  });
});

test("the frozen suspend data of format 2 opens a word search with its hints, and a set", () => {
  const [search, unopened, set] = bookmarksIn(frozen(2).trim(), "three puzzles");
  expect(roundAt(wordSearch(4), search).moves).toEqual([...hints(0, 3), ...hints(1, 1), hit(3)]);
  expect(unopened).toBeNull();
  expect(roundAt(THREE_WORDS, set)).toMatchObject({ puzzle: "heron", moves: [{ type: "hit", key: "H" }] });
});

test("a finished word search whose moves format 1 had cut short opens finished, with its score", () => {
  const cut = { moves: [...hints(0, 3), hit(5), hit(2)], elapsedMs: 0, solved: 22 / 24, isFinished: true };
  expect(standing(roundAt(wordSearch(24), cut))).toMatchObject({ isOver: true, tally: { solved: 22 } });
});

test("data that is damaged, or of other puzzles, is passed over", () => {
  const data = suspendData([bookmark(wordSearch(3), [hit(1)])], "these");
  expect(bookmarksIn(data, "others")).toBeUndefined();
  expect(bookmarksIn(data.slice(0, -4), "these")).toBeUndefined();
  expect(bookmarksIn("", "these")).toBeUndefined();
});

test("a word search reopens as it stood, with the hint that was not yet followed", () => {
  const first = wordSearch(5);
  const moves = [hit(4), ...hints(0, 2), hit(0), ...hints(1, 3), ...hints(2, 2), hit(3)];
  const reopened = roundAt(first, stored([bookmark(first, moves)])[0]);
  expect(standing({ ...reopened, elapsedMs: 0 })).toEqual(standing({ ...first, moves }));
});

test("390 of 400 words are kept whole", () => {
  const first = wordSearch(400);
  const bookmarks = stored([bookmark(first, anyHits(first, 390))]);
  expect([scoreOf(bookmarks), standing(roundAt(first, bookmarks[0])).tally.solved]).toEqual([98, 390]);
});

test("1,000 finished puzzles stay finished", () => {
  const first = wordSearch(24);
  const bookmarks = stored(Array.from({ length: 1000 }, () => bookmark(first, anyHits(first, 24))));
  expect(bookmarks.filter((each) => standing(roundAt(first, each)).isOver)).toHaveLength(1000);
});

test("a set that does not fit loses the spelling of its missed words, and nothing else", () => {
  const missed = Array.from({ length: 999 }, () => String(random.below(1e9)));
  const set = { moves: [{ type: "hit", key: "H" }], solved: 0.5, set: { ahead: 0, before: { missed } } };
  expect(suspendData([set], "").length).toBeLessThanOrEqual(MAX_SUSPEND_DATA);
  expect(stored([set])).toEqual([{ ...set, set: { ahead: 0, before: { missed: missed.map(() => "…") } } }]);
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seededRandom } from "../services/rng.ts";
import { bookmarksIn, MAX_SUSPEND_DATA, roundAt, scoreOf, suspendData, timeOf } from "./bookmark.ts";

const random = seededRandom("bookmarks");
const cell = () => ({ row: random.below(150), column: random.below(150) });
const found = (count) =>
  Array.from({ length: count }, (_, word) => ({ type: "hit", word, line: { from: cell(), to: cell() } }));
const search = (count) => ({ moves: found(count), elapsedMs: 61_000, solved: 0.5, isFinished: false });

test("the frozen suspend data of format 1 opens at the second round of its set", () => {
  const data = readFileSync(new URL("fixtures/suspend-data-1.txt", import.meta.url), "utf8").trim();
  const bookmarks = bookmarksIn(data, "three words");
  const first = { puzzle: "otter", set: { length: 3, ahead: ["heron", "newt"] } };
  expect(roundAt(first, bookmarks[0])).toMatchObject({
    puzzle: "heron",
    moves: [{ type: "hit", key: "H" }],
    set: { length: 3, ahead: ["newt"], before: { missed: ["otter"] } },
  });
  expect([scoreOf(bookmarks), timeOf(bookmarks)]).toEqual([0, 9000]);
});

test("data that is damaged, or of other puzzles, is passed over", () => {
  const data = suspendData([search(3)], "these");
  for (const [text, puzzles] of [
    [data, "others"],
    [data.slice(0, -4), "these"],
    ["", "these"],
  ])
    expect(bookmarksIn(text, puzzles)).toBeUndefined();
});

test("200 words found in the largest grid are kept whole", () => {
  const bookmarks = [search(200), null];
  expect(bookmarksIn(suspendData(bookmarks, ""), "")).toEqual(bookmarks);
});

test("more than fits loses the latest moves, and never the score", () => {
  const missed = Array.from({ length: 999 }, () => String(random.below(1e9)));
  const bookmarks = [search(2000), { ...search(5), set: { ahead: 0, before: { missed } } }];
  const data = suspendData(bookmarks, "");
  const [long, set] = bookmarksIn(data, "");
  expect(data.length).toBeLessThanOrEqual(MAX_SUSPEND_DATA);
  expect(long.moves).toEqual(bookmarks[0].moves.slice(0, Math.max(150, long.moves.length)));
  expect(set.set.before.missed).toHaveLength(999);
  expect(scoreOf([long, set])).toBe(50);
});

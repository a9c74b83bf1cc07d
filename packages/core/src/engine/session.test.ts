import { describe, expect, test } from "vitest";
import { hangman } from "../games/hangman/definition.ts";
import { GAME_KINDS } from "../games/index.ts";
import { loadDaily } from "../progress/dailies.ts";
import { loadStatistics } from "../progress/statistics.ts";
import { clockText } from "../services/time.ts";
import { DAY, newWorld } from "../testing/world.ts";
import { prepareGame } from "./definition.ts";
import { common } from "./messages/en.ts";
import { openSeries, Series } from "./series.ts";
import { dailySummary } from "./summary.ts";

test("the clock counts only while the game is being played", async () => {
  const world = newWorld();
  const game = await world.hangman("otter");
  world.pass(5000);
  game.resume();
  world.pass(2000);
  await world.run(game.pause());
  world.pass(60_000);
  await world.guess(game, "o");
  world.pass(1000);
  await world.guess(game, "ter");
  world.pass(9000);
  expect([game.elapsedMs, game.result.elapsedMs]).toEqual([3000, 3000]);
  expect([0, 61_999, 3_600_000].map(clockText)).toEqual(["0:00", "1:01", "1:00:00"]);
});

test("a countdown ends the round, and a late move does not count", async () => {
  const world = newWorld();
  const game = await world.guess(await world.hangman("otter", { "time-limit": "10" }), "ote");
  world.pass(9500);
  await world.run(game.tick());
  expect([game.outcome, game.shownMs]).toEqual(["playing", 1000]);
  world.pass(4000);
  expect((await world.fail(game.play("r")))._tag).toBe("RoundOver");
  expect([game.round.stopped, game.result]).toMatchObject(["timeUp", { won: false, score: 0, elapsedMs: 10_000 }]);
});

test.each([
  ["easy", 30, 770],
  ["normal", 30, 1540],
  ["normal", 5000, 100],
])("a win on %s with two misses and a hint in %i seconds scores %i", async (level, seconds, score) => {
  const world = newWorld();
  const game = await world.guess(await world.hangman([{ text: "newt", clue: "small" }], { level }), "xz");
  await world.run(game.hint());
  world.pass(seconds * 1000);
  await world.guess(game, level === "easy" ? "ewt" : "newt");
  expect(game.result).toMatchObject({ won: true, score, misses: 2, hints: 1 });
});

test("a save is continued only with the same list and options, and its series goes on", async () => {
  const world = newWorld();
  const start = async (words, options, after) => {
    const source = await world.run(prepareGame(hangman, { language: "en", words, options }));
    return (await world.run(after ? new Series(after, source).advance() : openSeries(source, { resume: true })))
      .session;
  };
  const first = await world.guess(await start("otter\nheron", {}), "e");
  expect((await start("otter\nheron", { level: "hard" })).round.moves).toEqual([]);
  expect((await start("otter\nnewt", {})).round.moves).toEqual([]);
  const again = await start("otter\nheron", {});
  expect(again.round).toMatchObject(first.round);
  expect((await start("otter\nheron", {}, again)).round.puzzle.answer).not.toBe(first.round.puzzle.answer);
});

describe("the daily puzzle", () => {
  test("is the same for everyone, and changes with the day", async () => {
    for (const game of ["hangman", "salad"]) {
      const [here, there] = [newWorld({ seed: "here" }), newWorld({ seed: "there" })];
      const today = (await here[game](undefined, { daily: true })).round.puzzle;
      expect((await there[game](undefined, { daily: true })).round.puzzle).toEqual(today);
      there.pass(DAY);
      expect((await there[game](undefined, { daily: true })).round.puzzle).not.toEqual(today);
    }
  });

  test("is continued rather than restarted, and scored once a day at any level", async () => {
    const world = newWorld();
    await world.guess(await world.hangman("otter", { daily: true }), "zo");
    const first = await world.guess(await world.hangman("otter", { daily: true }), "ter");
    const source = await world.run(prepareGame(hangman, { language: "en", words: "otter", options: { daily: true } }));
    const second = (await world.run(new Series(first, source).advance())).session;
    expect(second.isScored).toBe(false);
    expect((await world.guess(second, "oter")).result).toMatchObject({ won: true, score: 0 });
    expect([first.result.misses, first.isScored, second.isScored]).toEqual([1, true, false]);
    expect((await world.run(loadStatistics(GAME_KINDS))).played).toBe(1);
    expect(dailySummary(first.round, first.result, 1, common, "Hangman")).toBe(
      "Wordnook · Hangman · 2027-03-01\n❌🟩🟩🟩🟩\n1900 points · 0:00 · Normal\nStreak: 1 day",
    );
  });

  test.each([
    [{ region: "Europe" }, "Europe"],
    [{ list: "animals" }, "Animals"],
  ])("with %j names it in its result", async (options, name) => {
    const world = newWorld();
    const session = await world.hangman(undefined, { daily: true, ...options });
    await world.run(session.giveUp());
    expect(dailySummary(session.round, session.result, 0, common, "Hangman")).toContain(
      `Hangman · ${name} · 2027-03-01`,
    );
  });

  test("keeps a streak until a day is lost or left out", async () => {
    const world = newWorld();
    const streaks = [];
    for (const letters of ["oter", "oter", "", "", "oter", "abcdfg"]) {
      await world.guess(await world.hangman("otter", { daily: true }), letters);
      streaks.push((await world.run(loadDaily("hangman"))).streak);
      world.pass(DAY);
    }
    expect(streaks).toEqual([1, 2, 2, 0, 1, 0]);
  });
});

import * as Effect from "effect/Effect";
// Several windows on one store.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Series } from "../engine/series.ts";
import { resumeSession } from "../engine/session.ts";
import { hangman } from "../games/hangman/definition.ts";
import { ALL_GAMES, GAME_KINDS } from "../games/index.ts";
import { StoreFailed } from "../services/store.ts";
import { DAY, newWorld } from "../testing/world.ts";
import { loadDaily } from "./dailies.ts";
import { discardRound, lastUnfinished } from "./resume.ts";
import { loadStatistics } from "./statistics.ts";

const played = async (world) => (await world.run(loadStatistics(GAME_KINDS))).played;
const unfinished = (world) => world.run(lastUnfinished(ALL_GAMES));
const keysOf = ({ moves }) => moves.map(({ key }) => key).join("");
const open = (world, options = {}, starting = {}) =>
  world.hangman("otter", options, "en", { resume: true, ...starting });

test.each([{}, { daily: true }])("with %j, windows in any order lose no move and count one game", async (options) => {
  const act = fc.oneof(
    { arbitrary: fc.constantFrom(..."oterabcdfg".split("")), weight: 8 },
    { arbitrary: fc.constantFrom("pause", "save", "catchUp", "reload"), weight: 8 },
    { arbitrary: fc.constant("giveUp"), weight: 1 },
  );
  const agree = async (steps) => {
    const world = newWorld();
    const windows = [await open(world, options), await open(world, options), await open(world, options)];
    // Three windows must end where one would, that nobody else disturbs.
    const lone = await newWorld().hangman("otter");
    for (const [index, step] of steps) {
      world.pass(100);
      if (step === "reload") {
        await world.run(windows[index].pause());
        if (!lone.isOver || options.daily) windows[index] = await open(world, options);
      } else {
        for (const session of [windows[index], lone])
          await world.run(Effect.ignore(step.length === 1 ? session.play(step) : session[step]()));
      }
      const saved = await unfinished(world);
      expect(saved && keysOf(saved)).toBe(lone.isOver ? undefined : keysOf(lone.round));
    }
    for (const window of windows) {
      await world.run(window.catchUp());
      expect([keysOf(window.round), window.outcome]).toEqual([keysOf(lone.round), lone.outcome]);
      expect(window.result).toEqual(windows[0].result);
    }
    expect(windows.filter(({ isOver, isReopened }) => isOver && !isReopened).length).toBeLessThanOrEqual(1);
    expect(await played(world)).toBe(Number(lone.isOver));
  };
  const steps = fc.array(fc.tuple(fc.nat(2), act), { maxLength: 30, size: "max" });
  await fc.assert(fc.asyncProperty(steps, agree), { seed: 12, numRuns: 60 });
});

test.each([
  ["abc", "t", "OABC"],
  ["a", "tbc", "OTBC"],
])("of two lines from one point, %s and %s, the longer is kept", async (unsaved, saved, kept) => {
  const world = newWorld();
  const [first, second] = [await world.guess(await open(world), "o"), await open(world)];
  world.state.isFull = true;
  await world.guess(first, unsaved);
  world.state.isFull = false;
  await world.guess(second, saved);
  for (const window of [first, second]) await world.run(window.pause());
  expect([first.round, second.round, await unfinished(world)].map(keysOf)).toEqual([kept, kept, kept]);
});

test("a window that comes back many games later finds its round over, and the store has not grown with them", async () => {
  const world = newWorld();
  const idle = await open(world);
  for (let game = 0; game < 9; game++, world.pass(1000)) await world.guess(await open(world), "oter");
  expect((await world.fail(idle.play("z")))._tag).toBe("RoundOver");
  expect([idle.outcome, idle.isReopened, await played(world)]).toEqual(["won", true, 9]);
  expect(await world.run(world.archive.names("closed"))).toHaveLength(5);
});

test("a window that looks while another records the end takes it as the other's", async () => {
  const world = newWorld();
  const [first, second] = [await open(world, { daily: true }), await open(world, { daily: true })];
  await world.guess(first, "oter");
  const [name, text] = [...world.records].find(([key]) => key.startsWith("closed/"));
  world.records.set(name.replace("closed", "saves"), text);
  await world.run(second.catchUp());
  expect(second).toMatchObject({ isReopened: true, isScored: true, result: first.result });
  expect([await played(world), await unfinished(world)]).toEqual([1, undefined]);
});

test("a new game in one window does not discard the moves that it has not seen", async () => {
  const world = newWorld();
  const after = await world.guess(await open(world), "o");
  await world.guess(await open(world), "t");
  await open(world, {}, { after, resume: false });
  expect(keysOf(await unfinished(world))).toBe("OT");
});

test("a win whose result could not be stored outlasts the next game, and counts when it is resumed", async () => {
  const world = newWorld();
  const { store } = world.archive;
  const { write } = store;
  store.write = (folder, ...record) =>
    folder === "results" ? Effect.fail(new StoreFailed({ detail: "full" })) : write(folder, ...record);
  const after = await world.guess(await open(world), "oter");
  expect(after.isKept).toBe(false);
  await open(world, {}, { after, resume: false });
  store.write = write;
  expect([(await open(world)).isKept, await played(world)]).toEqual([true, 1]);
});

test("equal games in two slots have two saves, and the first has the key of a game alone", async () => {
  const world = newWorld();
  await world.guess(await open(world, {}, { slot: 0 }), "o");
  await world.guess(await open(world, {}, { slot: 1 }), "zt");
  expect([await open(world), await open(world, {}, { slot: 1 })].map(({ round }) => keysOf(round))).toEqual([
    "O",
    "ZT",
  ]);
});

test("an idle window does not bring a discarded game back, and Undo does, with its latest moves", async () => {
  const world = newWorld();
  const window = await world.guess(await open(world), "o");
  const listed = window.round;
  await world.guess(window, "t");
  const undo = await world.run(discardRound(hangman, listed));
  await world.run(window.pause());
  expect(await unfinished(world)).toBeUndefined();
  await world.run(undo);
  expect(keysOf(await unfinished(world))).toBe("OT");
});

test("a set goes on from its save between two rounds, and a window left behind joins it", async () => {
  const world = newWorld();
  const { round } = await open(world);
  const before = { total: 0, solved: 0, hints: 0, misses: 0, elapsedMs: 0, missed: [] };
  const first = { ...round, id: "set", set: { length: 3, before, ahead: [round.puzzle, round.puzzle] } };
  const behind = await world.guess(await world.run(resumeSession(hangman, first)), "zoter");
  await world.guess(await world.run(resumeSession(hangman, await unfinished(world))), "xyoter");
  expect((await world.run(new Series(behind).advance())).session.round.set).toMatchObject({
    ahead: [],
    before: { misses: 3 },
  });
});

describe("the daily puzzle", () => {
  const daily = (world, options = {}, language = "en", after) =>
    world.hangman(undefined, { daily: true, ...options }, language, { after });
  const OTHER_WAYS = [
    [{}, "en"],
    [{ picture: "balloons" }, "en"],
    [{ level: "hard" }, "en"],
    [{}, "de"],
  ];

  test.each(OTHER_WAYS)(
    "is one try, discarded or not, and then its result, with %j in %s",
    async (options, language) => {
      const world = newWorld();
      const early = await daily(world, options, language);
      const first = await world.guess(await daily(world), "q");
      await world.run(discardRound(hangman, first.round));
      expect(await unfinished(world)).toBeUndefined();
      await world.run(early.catchUp());
      const second = await daily(world, options, language);
      expect([early.round.id, second.round.id, keysOf(second.round)]).toEqual([first.round.id, first.round.id, "Q"]);

      await world.run(second.giveUp());
      for (let game = 0; game < 7; game++) await world.guess(await open(world), "oter");
      const reopened = await daily(world, options, language);
      expect(reopened).toMatchObject({ isReopened: true, isScored: true, result: second.result });
      expect(keysOf(reopened.round)).toBe("Q");

      const replay = await daily(world, options, language, reopened);
      expect([replay.isOver, replay.isScored]).toEqual([false, false]);
      await world.run(replay.giveUp());
      expect([await played(world), await unfinished(world)]).toEqual([8, undefined]);
    },
  );

  test("on one's own list is one try in any language, and apart from other lists", async () => {
    const world = newWorld();
    await world.guess(await open(world, { daily: true }), "oter");
    expect((await world.hangman("otter", { daily: true }, "fr")).isReopened).toBe(true);
    expect([(await daily(world)).isOver, (await daily(world, { region: "asia" })).isOver]).toEqual([false, false]);
  });

  test("takes other options until the first move, and keeps its clock", async () => {
    const world = newWorld();
    const first = await daily(world);
    first.resume();
    world.pass(5000);
    await world.run(first.pause());
    expect((await daily(world, {}, "de")).round).toMatchObject({ puzzle: { language: "de" }, elapsedMs: 5000 });
  });

  test.each(OTHER_WAYS)("stays won from the first release, with %j in %s", async (options, language) => {
    const world = newWorld();
    const result = { game: "hangman", won: true, level: "normal", score: 1900, at: world.state.now, day: "2027-03-01" };
    const record = JSON.stringify({ format: 1, ...result, elapsedMs: 0, misses: 1, hints: 0 });
    world.records.set("results/daily_hangman_2027-03-01_kb6clqlo97re", record);
    expect(await daily(world, options, language)).toMatchObject({ outcome: "won", isReopened: true, result });
    expect(await world.run(loadDaily("hangman"))).toMatchObject({ streak: 1, result });
    expect(await unfinished(world)).toBeUndefined();
  });

  test("finished on a later day counts as a game, but does not mend the streak", async () => {
    const world = newWorld();
    await world.guess(await open(world, { daily: true }), "oter");
    world.pass(DAY);
    const left = await world.guess(await open(world, { daily: true }), "o");
    world.pass(DAY);
    await world.guess(left, "ter");
    await world.guess(await open(world, { daily: true }), "oter");
    const { played: count, games } = await world.run(loadStatistics(GAME_KINDS));
    const { streak } = await world.run(loadDaily("hangman"));
    expect([count, games[0].dailyStreak, streak]).toEqual([3, 1, 1]);
  });
});

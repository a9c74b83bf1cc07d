import { describe, expect, test } from "vitest";
import { hangman } from "../games/hangman/definition.ts";
import { ALL_GAMES, GAME_KINDS } from "../games/index.ts";
import { salad } from "../games/salad/definition.ts";
import { makeBackup, restoreBackup } from "../progress/backup.ts";
import { loadDaily } from "../progress/dailies.ts";
import { discardRound, findRound, lastUnfinished } from "../progress/resume.ts";
import { loadStatistics } from "../progress/statistics.ts";
import { DAY, newWorld } from "../testing/world.ts";
import { makeCode } from "./code.ts";
import { prepareCode, prepareGame } from "./definition.ts";
import { loadEnding, sayEnding } from "./ending.ts";
import { common } from "./messages/en.ts";
import { continueSeries, openSeries } from "./series.ts";
import { hasCard } from "./set.ts";
import { cardOf, dailySummary, sayRemarks, sayVerdict } from "./summary.ts";

const HOUR = DAY / 24;
const solve = (world, session) => world.run(session.play({ answer: session.round.puzzle.answer }));
const played = async (world) => (await world.run(loadStatistics(GAME_KINDS))).played;
const goOn = async (world) => world.run(continueSeries(hangman, await world.run(lastUnfinished(ALL_GAMES))));
const manyWords = (count) => Array.from({ length: count }, (_, index) => `word ${index}`);

async function playOn(world, first, count) {
  let series = first;
  for (let round = 0; round < count; round++) {
    if (series.session.isOver) series = await world.run(series.advance());
    await solve(world, series.session);
  }
  return series;
}

async function linkTo(world, words, options = {}) {
  const { share } = await world.run(prepareGame(hangman, { language: "en", words, options }));
  const code = await world.run(makeCode(await world.run(share("seed"))));
  return async () => world.run(openSeries(await world.run(prepareCode(hangman, code, {})), { resume: true }));
}

describe("a link", () => {
  test("is the same round by Continue, and then opens at its card", async () => {
    const world = newWorld();
    const open = await linkTo(world, "otter\nheron\nnewt\nstoat", { title: "Week 5" });
    const begun = await playOn(world, await open(), 2);
    const finished = await playOn(world, await goOn(world), 2);
    expect(finished.session.round.origin.code).toMatch(/^wn2-/);
    expect((await world.run(findRound(hangman, begun.session.round.id))).id).toBe(finished.session.round.id);
    for (const { session, next } of [finished, await open()]) {
      expect([next, sayVerdict(session, common)]).toEqual(["play-again", "Solved: 4 of 4"]);
      expect(cardOf(session, "", common, "Hangman").title).toBe("Week 5");
    }
    expect([...world.records.keys()].filter((name) => name.startsWith("sets/"))).toEqual([]);
  });

  test("keeps its last card while it is played again, and over many other games", async () => {
    const world = newWorld();
    const open = await linkTo(world, "otter\nheron");
    const finished = await playOn(world, await open(), 2);
    const again = await world.run(finished.advance());
    await world.guess(again.session, "q");
    await playOn(world, await world.open(hangman, "newt\nstoat"), 12);
    for (const { session, lastCard } of [again, await open(), await goOn(world)])
      expect([session.state.misses, sayVerdict(lastCard, common)]).toEqual([["Q"], "Solved: 2 of 2"]);
  });

  test("starts afresh after a second try was discarded", async () => {
    const world = newWorld();
    const open = await linkTo(world, manyWords(10));
    const again = await playOn(world, await playOn(world, await open(), 10), 8);
    await world.run(discardRound(hangman, (await world.run(again.advance())).session.round));
    await playOn(world, await world.open(hangman, "newt\nstoat"), 7);
    const { session } = await world.run((await open()).advance());
    expect([session.isOver, session.round.set.ahead.length, session.round.set.before.missed]).toEqual([false, 9, []]);
  });

  test("keeps the page's options by Continue", async () => {
    const world = newWorld();
    const { code } = (await (await linkTo(world, "otter"))()).session.round.origin;
    const source = await world.run(prepareCode(hangman, code, { "no-hints": true, "time-limit": "60" }));
    await world.guess((await world.run(openSeries(source))).session, "q");
    const { session } = await world.run((await playOn(world, await goOn(world), 1)).advance());
    expect([session.canHint, session.remainingMs]).toEqual([false, 60_000]);
  });

  test.each([{ list: "animals" }, { list: "capitals" }])("with %j ends after ten words", async (options) => {
    const world = newWorld();
    const { session } = await playOn(world, await (await linkTo(world, undefined, options))(), 10);
    expect([hasCard(session), sayVerdict(session, common)]).toEqual([true, "Solved: 10 of 10"]);
  });
});

describe("a set", () => {
  test("has no word twice, also where it reaches into the list's next pass", async () => {
    const world = newWorld();
    let series = await world.open(hangman, manyWords(12), { rounds: "10", seed: "1" });
    for (let set = 0; set < 8; set++) {
      const {
        puzzle,
        set: { ahead },
      } = series.session.round;
      expect(new Set([puzzle, ...ahead].map(({ answer }) => answer)).size).toBe(10);
      series = await world.run((await playOn(world, series, 10)).advance());
    }
  });

  test("of all words is refused where they are more than it holds", async () => {
    const request = { language: "en", words: manyWords(1001), options: { rounds: "all" } };
    expect(await newWorld().fail(prepareGame(hangman, request))).toMatchObject({ _tag: "SetTooLong", count: 1001 });
  });

  test("has a save that does not grow with it, and goes whole into a backup", async () => {
    const world = newWorld();
    await playOn(world, await world.open(hangman, manyWords(1000), { rounds: "all" }), 3);
    const [, save] = [...world.records].find(([name]) => name.startsWith("saves/"));
    expect(save.length).toBeLessThan(1000);
    const elsewhere = newWorld();
    await elsewhere.run(restoreBackup(ALL_GAMES, (await world.run(makeBackup(ALL_GAMES))).text));
    const { ahead } = (await goOn(world)).session.round.set;
    expect(ahead).toHaveLength(996);
    await playOn(elsewhere, await goOn(elsewhere), 1);
    expect((await goOn(elsewhere)).session.round.set.ahead).toEqual(ahead.slice(1));
  });

  test("whose stored puzzles are cut short goes on with the rest, and says so", async () => {
    const world = newWorld();
    await playOn(world, await world.open(hangman, manyWords(20), { rounds: "all" }), 2);
    const whole = (await goOn(world)).session.round.set.ahead;
    const [name, text] = [...world.records].find(([key]) => key.startsWith("sets/"));
    world.records.set(name, text.slice(0, text.length / 2));
    const { ahead } = (await goOn(world)).session.round.set;
    expect(ahead.length).toBeGreaterThan(3);
    expect(ahead).toEqual(whole.slice(0, ahead.length));
    expect(world.troubles).toMatchObject([{ _tag: "Damaged", isSalvaged: true }]);
  });
});

test("Play again in two windows starts one round, and a window that is behind joins further on", async () => {
  const world = newWorld();
  const open = () => world.open(hangman, undefined, {}, { resume: true });
  const [one, other, behind] = [await open(), await open(), await open()];
  await solve(world, one.session);
  for (const { session } of [other, behind]) await world.run(session.catchUp());
  const first = await world.run(one.advance());
  world.pass(5000);
  const second = await world.run(other.advance());
  expect(second.session.round.id).toBe(first.session.round.id);
  const ahead = await world.run((await playOn(world, first, 9)).advance());
  await world.run(second.session.catchUp());
  expect([second.session.isReopened, await played(world)]).toEqual([true, 10]);
  expect((await world.run(behind.advance())).session.round).toEqual(ahead.session.round);
});

test("Play again starts one round even where two windows both recorded the end", async () => {
  const world = newWorld();
  const open = () => world.open(hangman, undefined, {}, { resume: true });
  const windows = [await open(), await open()];
  const unfinished = [...world.records];
  for (const { session } of windows) {
    world.records.clear();
    for (const [name, text] of unfinished) world.records.set(name, text);
    world.pass(1);
    await solve(world, session);
  }
  const ids = [];
  for (const series of windows) ids.push((await world.run(series.advance())).session.round.id);
  expect(ids[0]).toBe(ids[1]);
});

test("a capital without a letter does not start won", async () => {
  const { session } = await newWorld().open(hangman, ["123, France", "Oslo, Norway", "Rome, Italy"], {
    level: "hard",
    rounds: "all",
  });
  const answers = [session.round.puzzle, ...session.round.set.ahead].map(({ answer }) => answer);
  expect(answers).toHaveLength(3);
  expect(new Set(answers)).toEqual(new Set(["123, France", "Oslo", "Rome"]));
});

test("a save on one's own list has nothing after it", async () => {
  const world = newWorld();
  await world.hangman("otter\nheron");
  expect((await goOn(world)).next).toBe("none");
});

describe("the daily puzzle", () => {
  const open = (world, options = { daily: true }) => world.open(hangman, undefined, options);

  test("is still the daily by Continue", async () => {
    const world = newWorld();
    await world.guess((await open(world)).session, "q");
    const series = await playOn(world, await goOn(world), 1);
    expect([series.next, series.session.result.day]).toEqual(["replay-unscored", "2027-03-01"]);
  });

  test.each([
    [15.9, 1],
    [16.1, 0],
  ])("begun at nine and won %d hours later has a streak of %i", async (hours, streak) => {
    const world = newWorld();
    const { session } = await open(world);
    await world.guess(session, "q");
    world.pass(hours * HOUR);
    await solve(world, session);
    expect((await world.run(loadDaily("hangman"))).streak).toBe(streak);
  });

  test("that was begun opens again in the hour after midnight, and then leads on to the new one", async () => {
    const world = newWorld();
    await world.guess((await open(world)).session, "q");
    world.pass(15.5 * HOUR);
    const late = await playOn(world, await open(world), 1);
    expect([late.session.result, late.next]).toMatchObject([{ day: "2027-03-01", misses: 1 }, "play-again"]);
    expect((await open(world)).session.round.origin.daily.day).toBe("2027-03-02");
  });

  test("that was finished a day late is played again as an earlier day's", async () => {
    const world = newWorld();
    await world.guess((await open(world)).session, "q");
    world.pass(DAY);
    const again = await world.run((await playOn(world, await open(world, { day: "2027-03-01" }), 1)).advance());
    expect([again.isOutdated, again.session.round.origin.pastDay]).toEqual([false, "2027-03-01"]);
  });

  test("follows the date until its first move", async () => {
    const world = newWorld();
    const untouched = await open(world);
    const begun = await open(world, { daily: true, region: "asia" });
    await world.guess(begun.session, "q");
    world.pass(DAY);
    expect([untouched.isOutdated, begun.isOutdated]).toEqual([true, false]);
    expect((await world.run(untouched.advance())).session.round.origin.daily.day).toBe("2027-03-02");
  });

  test("of an earlier day is that day's puzzle, saved but not scored", async () => {
    const world = newWorld();
    const { session } = await playOn(world, await open(world), 1);
    world.pass(3 * DAY);
    await world.guess((await open(world, { day: "2027-03-01" })).session, "q");
    const past = await playOn(world, await open(world, { day: "2027-03-01" }), 1);
    expect(past.session.round).toMatchObject({ puzzle: session.round.puzzle, moves: [{ key: "Q" }, {}] });
    expect([sayRemarks(past.session, common), await played(world)]).toEqual([[common.pastNotScored], 1]);
    expect((await open(world)).session).toMatchObject({ isScored: true, isOver: false });
  });

  test.each(["2027-03-02", "2027-02-30", "yesterday"])("is refused for the day %s", async (day) => {
    const request = { language: "en", options: { day } };
    expect(await newWorld().fail(prepareGame(hangman, request))).toMatchObject({ _tag: "BadOption", option: "day" });
  });

  test("keeps its own board when a backup has another machine's try", async () => {
    const [here, there] = [newWorld({ seed: "here" }), newWorld({ seed: "there" })];
    await playOn(here, await open(here), 1);
    there.pass(HOUR);
    await there.run((await open(there)).session.giveUp());
    await here.run(restoreBackup(ALL_GAMES, (await there.run(makeBackup(ALL_GAMES))).text));
    expect((await open(here)).session.round.moves).toMatchObject([{ type: "hit" }]);
  });

  test("keeps its board through a backup, and shows only its result where an old one lacks it", async () => {
    const world = newWorld();
    const { session } = await playOn(world, await open(world), 1);
    const backup = JSON.parse((await world.run(makeBackup(ALL_GAMES))).text);
    const restored = async (content) => {
      const elsewhere = newWorld();
      await elsewhere.run(restoreBackup(ALL_GAMES, JSON.stringify(content)));
      return (await open(elsewhere)).session;
    };
    const summary = ({ round, result }) => dailySummary(round, result, 1, common, "Hangman");
    const whole = await restored(backup);
    expect([whole.hasBoard, summary(whole)]).toEqual([true, summary(session)]);
    expect(await restored({ ...backup, closed: undefined })).toMatchObject({ outcome: "won", hasBoard: false });
  });
});

test.each([hangman, salad])("a round of $kind that hints revealed is not won", async (game) => {
  const world = newWorld();
  const { session } = await world.open(game, "otter");
  while (session.canHint) await world.run(session.hint());
  expect(session.result).toMatchObject({ won: false, score: 0 });
  expect([sayVerdict(session, common), ...sayRemarks(session, common)]).toEqual(["Not solved", common.revealed]);
  expect(cardOf(session, "", common, "").lines.join().includes("Misses")).toBe(game === hangman);
});

test("an ending names a best time or score, and counts each capital once", async () => {
  const world = newWorld();
  const win = async (seed, seconds, misses = "") => {
    const session = await world.guess(await world.hangman(undefined, { seed, region: "europe" }), misses);
    session.resume();
    world.pass(seconds * 1000);
    await solve(world, session);
    return sayEnding(await world.run(loadEnding(session)), common);
  };
  expect(await win("a", 30)).toEqual(["Capitals won: 1 of 195"]);
  expect(await win("a", 40)).toEqual(["Capitals won: 1 of 195"]);
  expect(await win("b", 20, "q")).toEqual(["Your best time!", "Capitals won: 2 of 195"]);
  expect(await win("b", 25)).toEqual(["Your best score!", "Capitals won: 2 of 195"]);
  const { games, capitalsWon } = await world.run(loadStatistics(GAME_KINDS));
  expect(capitalsWon).toHaveLength(2);
  expect(games[0].levels[0].highScores[0]).toMatchObject({ day: "2027-03-01", puzzle: expect.stringContaining(", ") });
});

test.each([
  ["animals", "hard", 3],
  ["animals", "easy", 8],
  ["words", "normal", 30],
])("Word Salad on %s at %s repeats no word in %i rounds, also by Continue", async (list, level, rounds) => {
  const world = newWorld();
  let series = await world.open(salad, undefined, { list, level });
  const words = [];
  for (let round = 0; round < rounds; round++) {
    words.push(...series.session.round.puzzle.words.map(({ text }) => text));
    await world.run(series.session.giveUp());
    await world.run(series.advance());
    series = await world.run(continueSeries(salad, await world.run(lastUnfinished(ALL_GAMES))));
  }
  expect(new Set(words).size).toBe(words.length);
});

test("Word Salad repeats no word from one visit to the next, unless a seed asks for the same puzzle", async () => {
  const world = newWorld();
  const visit = async (options) => {
    const session = await world.salad(undefined, { list: "animals", level: "hard", ...options });
    await world.run(session.giveUp());
    world.pass(DAY);
    return session.round.puzzle.words.map(({ text }) => text);
  };
  expect(new Set([await visit(), await visit(), await visit()].flat()).size).toBe(72);
  expect(await visit({ seed: "7" })).toEqual(await visit({ seed: "7" }));
});

test("the daily Word Salad's theme does not come back within 30 days", async () => {
  const world = newWorld();
  const themes = [];
  for (let day = 0; day < 62; day++, world.pass(DAY))
    themes.push((await world.salad(undefined, { daily: true, level: "easy" })).round.puzzle.title);
  expect(themes.filter((theme, day) => themes.slice(day + 1, day + 31).includes(theme))).toEqual([]);
});

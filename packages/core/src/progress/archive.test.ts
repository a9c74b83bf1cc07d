import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { continueSeries } from "../engine/series.ts";
import { resumeSession } from "../engine/session.ts";
import { hangman } from "../games/hangman/definition.ts";
import { ALL_GAMES, GAME_KINDS } from "../games/index.ts";
import { salad } from "../games/salad/definition.ts";
import { loadLearning } from "../learn/memory.ts";
import { DAY, newWorld } from "../testing/world.ts";
import { makeBackup, restoreBackup, totalOf } from "./backup.ts";
import { dropUntouched, lastUnfinished } from "./resume.ts";
import { loadStatistics } from "./statistics.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const statistics = (world) => world.run(loadStatistics(GAME_KINDS));
const unfinished = (world) => world.run(lastUnfinished(ALL_GAMES));
const backup = async (world) => (await world.run(makeBackup(ALL_GAMES))).text;
const restore = (world, text) => world.run(restoreBackup(ALL_GAMES, text));

/** Two wins and a loss, and a game left after two moves. */
async function played(seed = "world") {
  const world = newWorld({ seed });
  for (const [letters, ms] of [
    ["abcdfg", 1000],
    ["ter", 9000],
    ["zter", 4000],
    ["z", 2000],
  ]) {
    const game = await world.guess(await world.hangman("otter"), "o");
    world.pass(ms);
    await world.guess(game, letters);
  }
  return world;
}

function change(world, folder, edit) {
  const key = [...world.records.keys()].findLast((name) => name.startsWith(folder));
  world.records.set(key, edit(world.records.get(key)));
  return { key, text: world.records.get(key) };
}

test("statistics count games, streaks, best times and high scores by game and level", async () => {
  const { played: count, games } = await statistics(await played());
  expect(count).toBe(3);
  expect(games).toMatchObject([
    {
      won: 2,
      streak: 2,
      bestStreak: 2,
      levels: [{ level: "normal", bestTimeMs: 4000, highScores: [{ score: 1982 }, { score: 1892 }] }],
    },
    { game: "salad", played: 0, levels: [] },
  ]);
});

test("a full store is reported once, and the game goes on", async () => {
  const world = newWorld();
  world.state.isFull = true;
  expect(await world.guess(await world.hangman("otter"), "oter")).toMatchObject({ outcome: "won", isKept: false });
  expect(world.troubles.map(({ _tag }) => _tag)).toEqual(["CannotSave"]);
});

describe("a damaged record", () => {
  test.each([
    ["followed by rubbish", (text) => `${text}\0\0{]`, 2],
    ["cut in its last move", (text) => text.slice(0, -8), 1],
  ])("%s is kept and reported, and its moves still count", async (_, damage, moves) => {
    const world = await played();
    const { text } = change(world, "saves", damage);
    expect((await unfinished(world)).moves).toHaveLength(moves);
    expect(world.troubles).toMatchObject([{ _tag: "Damaged", isSalvaged: true }]);
    expect(world.records.get(world.troubles[0].keptAs)).toBe(text);
  });

  test("takes no other with it, and a backup makes it whole again", async () => {
    const world = await played();
    const [before, text] = [await statistics(world), await backup(world)];
    change(world, "results", (whole) => whole.slice(0, whole.length / 2));
    expect(await statistics(world)).toMatchObject({ played: 3, won: 2 });
    await restore(world, text);
    expect(await statistics(world)).toEqual(before);
  });

  test("never throws, wherever it is broken", async () => {
    const { records } = await played();
    const survives = async (folder, at, rubbish) => {
      const world = newWorld();
      for (const [key, text] of records) world.records.set(key, text);
      change(world, folder, (text) => text.slice(0, at % text.length) + rubbish + text.slice((at % text.length) + 3));
      const round = await unfinished(world);
      if (round) await world.run(resumeSession(hangman, round));
      expect((await statistics(world)).played).toBeGreaterThanOrEqual(2);
    };
    await fc.assert(fc.asyncProperty(fc.constantFrom("saves", "results"), fc.nat(), fc.string(), survives), {
      seed: 5,
      numRuns: 120,
    });
  });
});

test("a record from a newer version is reported, never written over, and carried by a backup", async () => {
  const world = newWorld();
  const game = await world.hangman("otter");
  const { key, text } = change(world, "saves", (whole) => whole.replace('"format":1', '"format":2'));
  expect(await unfinished(world)).toBeUndefined();
  await world.guess(game, "oter");
  expect(world.records.get(key)).toBe(text);
  expect(world.troubles.map(({ _tag }) => _tag)).toEqual(["FromNewerVersion"]);
  const other = newWorld();
  await restore(other, await backup(world));
  expect(other.records.get(key)).toBe(text);
});

test("a backup leaves out a game that nobody has turned to", async () => {
  const world = await played();
  await world.hangman("heron");
  expect((await world.run(makeBackup(ALL_GAMES))).counts).toEqual({
    results: 3,
    reviews: 0,
    exams: 0,
    saves: 1,
    lists: 0,
  });
});

test("games that nobody has turned to do not pile up, and a begun one stays", async () => {
  const world = await played();
  for (let visit = 0; visit < 30; visit++, world.pass(1000)) await world.hangman("heron");
  await world.run(dropUntouched(ALL_GAMES));
  expect([...world.records.keys()].filter((key) => key.startsWith("saves"))).toHaveLength(21);
  expect((await world.run(makeBackup(ALL_GAMES))).counts.saves).toBe(1);
});

test("a backup keeps what only the file that it replaces holds, and sets a damaged file aside", async () => {
  const [world, replaced] = [await played("here"), await backup(await played("there"))];
  const { text, counts, kept } = await world.run(makeBackup(ALL_GAMES, { replaced }));
  expect([counts.results, kept.results, kept.saves]).toEqual([3, 3, 1]);
  expect((await restore(newWorld(), text)).added).toMatchObject({ results: 6, saves: 2 });

  const damaged = replaced.replace('"won"', '"won');
  expect((await world.run(makeBackup(ALL_GAMES, { replaced: damaged }))).kept.results).toBe(2);
  expect(world.records.get(world.troubles[0].keptAs)).toBe(damaged);
});

describe("restoring a backup", () => {
  test("ends a game that was finished on the other machine", async () => {
    const [here, there] = [await played(), newWorld()];
    await restore(there, await backup(here));
    await there.guess(await there.run(resumeSession(hangman, await unfinished(there))), "ter");
    await restore(here, await backup(there));
    expect([(await statistics(here)).played, await unfinished(here)]).toEqual([4, undefined]);
  });

  test("merges, and changes nothing the second time", async () => {
    const [here, text] = [await played("here"), await backup(await played("there"))];
    expect(await restore(here, text)).toEqual({
      added: { results: 3, reviews: 0, exams: 0, saves: 1, lists: 0 },
      isDamaged: false,
    });
    const once = new Map(here.records);
    expect((await restore(here, text)).added).toEqual({ results: 0, reviews: 0, exams: 0, saves: 0, lists: 0 });
    expect([here.records, (await statistics(here)).played]).toEqual([once, 6]);
  });

  test("neither sets a game back nor reopens a finished one", async () => {
    const world = await played();
    const text = await backup(world);
    const game = await world.guess(await world.run(resumeSession(hangman, await unfinished(world))), "t");
    await restore(world, text);
    expect((await unfinished(world)).moves).toHaveLength(3);
    await world.guess(game, "er");
    await restore(world, text);
    expect(await unfinished(world)).toBeUndefined();
  });

  test("takes what it can from a file that was cut short", async () => {
    const text = await backup(await played());
    expect(await restore(newWorld(), text.slice(0, text.indexOf('"puzzle":{')))).toMatchObject({
      added: { results: 3 },
      isDamaged: true,
    });
  });

  test("loses only the record that a bad byte falls in, wherever that is, and says so", async () => {
    const text = fixture("backup-1.json");
    const losesLittle = async (at, byte) => {
      const { added, isDamaged } = await restore(newWorld(), text.slice(0, at) + byte + text.slice(at + 1));
      expect(totalOf(added)).toBeGreaterThanOrEqual(isDamaged ? 5 : 6);
    };
    const places = fc.oneof(fc.nat(200), fc.nat(text.length - 1));
    await fc.assert(fc.asyncProperty(places, fc.constantFrom(...'"{}[,x\\\0'.split("")), losesLittle), {
      seed: 5,
      numRuns: 200,
    });
  });

  test("gives the restored game, not the one that a page has dealt since", async () => {
    const [here, text] = [newWorld({ seed: "here" }), await backup(await played())];
    here.pass(DAY);
    await here.hangman("otter");
    await restore(here, text);
    expect((await here.hangman("otter", {}, "en", { resume: true })).round.moves).toHaveLength(2);
  });

  test("carries saved lists on, and keeps both of two edits", async () => {
    const world = newWorld();
    const text = fixture("backup-1-lists.json");
    expect(await restore(world, text)).toMatchObject({ added: { lists: 2 }, isDamaged: false });
    expect((await restore(world, text.replaceAll('"at":18', '"at":17'))).added.lists).toBe(0);
    expect(JSON.parse(await backup(world))).toEqual(JSON.parse(text));
    const [[id, list]] = Object.entries(JSON.parse(text).lists);
    const edited = { ...list, version: "other", values: { ...list.values, words: "stoat" } };
    const other = JSON.stringify({ ...JSON.parse(text), lists: { [id]: edited } });
    expect((await restore(world, other)).added.lists).toBe(1);
    const written = JSON.parse((await world.run(makeBackup(ALL_GAMES, { replaced: text }))).text);
    const words = Object.values(written.lists).map(({ values }) => values.words);
    expect(words).toEqual(expect.arrayContaining([list.values.words, "stoat"]));
  });

  test("refuses one that is nested 100,000 deep", async () => {
    const text = `{"format":1,"wordnook":"backup","results":{"a":${"[".repeat(1e5)}${"]".repeat(1e5)}}}`;
    const world = newWorld();
    expect(await world.fail(restoreBackup(ALL_GAMES, text))).toMatchObject({ reason: "notBackup" });
  });

  test("lets no name out of its folder", async () => {
    const world = newWorld();
    const text = JSON.stringify({
      format: 1,
      wordnook: "backup",
      reviews: { "../x": { format: 1, code: "NO", known: true, at: 1 } },
    });
    expect([(await restore(world, text)).isDamaged, world.records.size]).toEqual([true, 0]);
  });

  test.each([
    ["otter, heron", "notBackup"],
    ['{"format":1,"grid":[]}', "notBackup"],
    ['{"format":2,"wordnook":"backup"}', "newer"],
  ])("refuses %s", async (text, reason) => {
    const world = newWorld();
    expect(await world.fail(restoreBackup(ALL_GAMES, text))).toMatchObject({
      _tag: "BadBackup",
      reason,
    });
  });
});

test("the frozen backup of format 1 opens whole, with every kind of record in it", async () => {
  const world = newWorld();
  const text = fixture("backup-1.json");
  expect(await restore(world, text)).toEqual({
    added: { results: 2, reviews: 2, exams: 0, saves: 2, lists: 0 },
    isDamaged: false,
  });
  expect(await statistics(world)).toMatchObject({ played: 2, won: 1, games: [{ dailyStreak: 1 }, { played: 1 }] });
  expect(await world.run(loadLearning())).toMatchObject({ answers: 2, capitals: { learning: 2 } });

  const search = await world.run(resumeSession(salad, await unfinished(world)));
  expect([search.state.found.size, search.state.hinted.reveals]).toEqual([1, "start"]);
  await world.run(search.giveUp());
  const capital = await world.run(resumeSession(hangman, await unfinished(world)));
  expect([capital.state.hits, capital.state.misses, capital.remainingMs]).toEqual([["S"], ["Z"], 116_000]);
  expect(world.troubles).toEqual([]);
});

test("the frozen backup with a series and a title keeps both", async () => {
  const world = newWorld();
  const text = fixture("backup-1-series.json");
  expect(await restore(world, text)).toMatchObject({ added: { saves: 2 }, isDamaged: false });
  const titled = await world.run(resumeSession(hangman, await unfinished(world)));
  expect(titled.round.puzzle.title).toBe("For Kim");
  await world.run(titled.giveUp());
  expect((await world.run(continueSeries(hangman, await unfinished(world)))).source.builtIn.options).toEqual({
    region: "oceania",
    "strict-accents": true,
  });
});

test("the frozen backup with a set keeps its tally and the puzzles to come", async () => {
  const world = newWorld();
  expect(await restore(world, fixture("backup-1-set.json"))).toMatchObject({ added: { results: 2 }, isDamaged: false });
  const second = await world.run(resumeSession(hangman, await unfinished(world)));
  expect([second.canHint, second.round.set.before.missed]).toEqual([false, ["ox"]]);
  await world.guess(second, "ak");
  expect(await unfinished(world)).toMatchObject({ puzzle: { answer: "emu" }, set: { before: { solved: 1 } } });
});

test("after a resumed round the series goes on with its options, and repeats nothing", async () => {
  const world = newWorld();
  await world.hangman(undefined, { region: "oceania", level: "easy" });
  let series = await world.run(continueSeries(hangman, await unfinished(world)));
  const puzzles = [series.session.round.puzzle];
  while (puzzles.length < 14) {
    series = await world.run(series.advance());
    puzzles.push(series.session.round.puzzle);
  }
  expect(new Set(puzzles.map(({ answer }) => answer)).size).toBe(14);
  expect(new Set(puzzles.map(({ place, level }) => `${place.region} ${level}`))).toEqual(new Set(["oceania easy"]));
});

describe("the game to resume", () => {
  test("is one with a move, and failing that one that was thought about", async () => {
    const world = newWorld();
    const begun = await world.guess(await world.hangman("otter"), "o");
    const pondered = await world.hangman("heron");
    pondered.resume();
    world.pass(60_000);
    await world.run(pondered.pause());
    await world.hangman("newt");
    expect((await unfinished(world)).id).toBe(begun.round.id);
    await world.run(begun.giveUp());
    expect((await unfinished(world)).id).toBe(pondered.round.id);
  });

  test("is the last one started, even after the clock was set back", async () => {
    const world = newWorld();
    for (const word of ["otter", "heron", "stoat"]) {
      await world.guess(await world.hangman(word), "o");
      expect((await unfinished(world)).puzzle.answer).toBe(word);
      world.pass(-DAY);
    }
  });
});

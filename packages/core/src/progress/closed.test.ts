import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { prepareCode } from "../engine/definition.ts";
import { continueSeries, openSeries } from "../engine/series.ts";
import { hasCard, tallyOf } from "../engine/set.ts";
import { hangman } from "../games/hangman/definition.ts";
import { ALL_GAMES } from "../games/index.ts";
import { newWorld } from "../testing/world.ts";
import { restoreBackup } from "./backup.ts";
import { lastUnfinished } from "./resume.ts";

const LINK = "wn2-16-bne4-IzFxueUXKXhn5hJIY9hdRWwqw56c8kFxhD311NYCAAz";
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

function fill(world, name) {
  for (const [path, record] of Object.entries(JSON.parse(fixture(name))))
    world.records.set(path, JSON.stringify(record));
}

test.each([
  ["store", async (world) => fill(world, "store-1-closed.json")],
  ["backup", (world) => world.run(restoreBackup(ALL_GAMES, fixture("backup-1-closed.json")))],
])("the frozen %s with closed rounds reopens its daily puzzle and its link", async (_, load) => {
  const world = newWorld();
  world.state.now = Date.UTC(2027, 0, 2, 12);
  await load(world);
  const daily = await world.hangman("otter", { daily: true });
  expect(daily).toMatchObject({ outcome: "won", hasBoard: true, state: { misses: ["Z"] } });
  const { session } = await world.run(openSeries(await world.run(prepareCode(hangman, LINK, {})), { resume: true }));
  expect([hasCard(session), session.round.puzzle.title, session.result.score]).toEqual([true, "For Kim", 2000]);
  expect(world.troubles).toEqual([]);
});

test("the frozen store with a set's puzzles apart plays that set to its end", async () => {
  const world = newWorld();
  fill(world, "store-1-sets.json");
  const second = await world.run(continueSeries(hangman, await world.run(lastUnfinished(ALL_GAMES))));
  await world.guess(second.session, "newt");
  const third = await world.run(second.advance());
  await world.guess(third.session, "heron");
  expect(tallyOf(third.session)).toMatchObject({ total: 3, solved: 2, misses: 1, missed: ["otter"] });
  expect(world.troubles).toEqual([]);
});

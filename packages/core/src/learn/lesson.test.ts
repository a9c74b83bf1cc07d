import { expect, test } from "vitest";
import { loadAtlas } from "../atlas/atlas.ts";
import { GAME_KINDS } from "../games/index.ts";
import { loadStatistics } from "../progress/statistics.ts";
import { DAY, newWorld } from "../testing/world.ts";
import { openLesson } from "./lesson.ts";

const open = (world, options = {}) => world.run(openLesson(world.archive, "en", options));

test("a day brings a few new capitals, and then says when to come back", async () => {
  const world = newWorld();
  const lesson = await open(world, { region: "europe", new: "3" });
  const asked = lesson.questions();
  expect(asked.map(({ region }) => region)).toEqual(["europe", "europe", "europe"]);
  for (const place of asked) await world.run(lesson.answer(place, place.capital));

  const later = await open(world, { region: "europe", new: "3" });
  expect(later.standing()).toEqual({ total: 45, known: 3, learning: 0, due: 0, fresh: 0, waitMs: 15 * 60 * 60 * 1000 });
  world.pass(DAY);
  expect(later.standing()).toMatchObject({ due: 0, fresh: 3 });
  world.pass(7 * DAY);
  expect(later.questions().slice(0, 3)).toEqual(asked);
});

test("a capital worked out as Hangman is not known, comes back soon and is the weakest", async () => {
  const world = newWorld();
  const lesson = await open(world, { new: "2" });
  const [known, missed] = lesson.questions();
  await world.run(lesson.answer(known, known.capital));
  expect(await world.run(lesson.answer(missed, ""))).toBe(false);
  const game = lesson.asHangman(missed);
  while (!game.isOver) await world.run(game.hint());

  expect(game.outcome).toBe("won");
  expect(lesson.standing()).toMatchObject({ known: 1, learning: 1, waitMs: 10 * 60 * 1000 });
  expect(lesson.weakest()).toEqual([missed, known]);
  expect((await world.run(loadStatistics(world.archive, GAME_KINDS))).played).toBe(0);
});

test.each([
  ["CO", " bogota ", true],
  ["UA", "Kiev", true],
  ["US", "washington", true],
  ["BO", "La Paz", true],
  ["AU", "Sydney", false],
])("for %s, %j is %s", async (code, typed, isRight) => {
  const world = newWorld();
  const place = (await world.run(loadAtlas("en"))).find((candidate) => candidate.code === code);
  expect(await world.run((await open(world)).answer(place, typed))).toBe(isRight);
});

test("a clock that was set back loses nothing", async () => {
  const world = newWorld();
  const lesson = await open(world);
  const [place] = lesson.questions();
  await world.run(lesson.answer(place, ""));
  world.pass(-3 * DAY);
  await world.run(lesson.answer(place, place.capital));
  expect(lesson.standing().known).toBe(1);
});

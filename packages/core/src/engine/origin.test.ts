import { expect, test } from "vitest";
import { newWorld } from "../testing/world.ts";

// A save is found by its key, so these are the keys that the first release gave.
test.each([
  ["hangman", {}, "9t58krgobv8k"],
  [
    "hangman",
    { list: "capitals", level: "easy", picture: "balloons", "strict-accents": true, "time-limit": "60", seed: "7" },
    "h5er03l4imib",
  ],
  ["hangman", { list: "capitals", daily: true }, "isi4ljvfgmjv"],
  ["salad", {}, "15fnq2cuktl9"],
  [
    "salad",
    {
      level: "hard",
      size: "16",
      directions: "all",
      pick: "5",
      effort: "max",
      shape: "heart",
      "strip-accents": true,
      message: "hi",
      lowercase: true,
      clues: true,
    },
    "qfqft8cae8ln",
  ],
])("%s with %j keeps the key of its saves", async (game, options, key) => {
  const session = await newWorld()[game](options.list ? undefined : "otter | swims\nheron | wades", options);
  expect(session.round.origin.key).toBe(key);
});

test("a save on a built-in list is still found after the list has grown", async () => {
  const world = newWorld();
  const options = { list: "animals", level: "easy" };
  const { round } = await world.guess(await world.hangman(undefined, options), "q");
  const [[name, text]] = world.records;
  const { key } = round.origin;
  world.records.clear();
  world.records.set(name.replace(key, "shorterlist"), text.replace(key, "shorterlist"));
  const open = (asked, language = "en", slot = 0) => world.hangman(undefined, asked, language, { resume: true, slot });
  const others = [await open({ list: "animals" }), await open(options, "de"), await open(options, "en", 1)];
  expect(others.map((session) => session.round.moves)).toEqual([[], [], []]);
  expect((await open({ level: "easy", list: "animals" })).round.id).toBe(round.id);
});

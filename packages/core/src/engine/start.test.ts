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
      list: "animals",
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
    "l1661jd0hpa3",
  ],
])("%s with %j keeps the key of its saves", async (game, options, key) => {
  const session = await newWorld()[game](options.list ? undefined : "otter | swims\nheron | wades", options);
  expect(session.round.origin.key).toBe(key);
});

import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { openCode } from "../engine/code.ts";
import { ALL_GAMES, GAME_MESSAGES } from "../games/index.ts";
import { print } from "../games/salad/print/messages/en.ts";
import { inEnglish } from "../locales/wording.ts";
import { newWorld } from "../testing/world.ts";
import { planJob } from "./job.ts";
import { make } from "./messages/en.ts";
import { writeJob } from "./write.ts";

const world = newWorld();
const plan = (options, locale = "") => planJob({ language: "en", words: "otter, heron, newt", options }, locale);

async function written(options) {
  const pieces = [];
  const emit = (piece) => Effect.sync(() => void pieces.push(piece));
  await world.run(
    writeJob(await world.run(plan(options)), {
      messages: { ...inEnglish(GAME_MESSAGES), print, make },
      emit,
      script: (game) => Effect.succeed(`"${game}"`),
    }),
  );
  return pieces;
}

test("a set is all different, and each puzzle's own seed makes it again", async () => {
  const set = await written({ format: "json", count: "30" });
  expect(new Set(set.map((line) => String(JSON.parse(line).grid))).size).toBe(30);
  expect(await written({ format: "json", seed: JSON.parse(set[17]).seed })).toEqual([set[17]]);
});

test("a list for Hangman is a code unless HTML is asked for", async () => {
  const [code] = await written({ for: "hangman" });
  expect((await world.run(openCode(ALL_GAMES, code))).deck.entries).toHaveLength(3);
  expect((await written({ for: "hangman", format: "html" }))[0]).toContain(
    `<hangman-game id="game" code="${code.trim()}">`,
  );
});

test("the paper follows the locale unless it is given", async () => {
  expect((await world.run(plan({}, "en_US.UTF-8"))).print.paper).toBe("letter");
  expect((await world.run(plan({ paper: "a4" }, "en_US.UTF-8"))).print.paper).toBe("a4");
});

test.each([
  [
    { for: "hangman", size: "9" },
    { _tag: "OptionClash", option: "size" },
  ],
  [{ picture: "balloons" }, { _tag: "OptionClash", option: "picture" }],
  [
    { for: "hangman", format: "pdf" },
    { _tag: "BadOption", option: "format" },
  ],
  [{ count: "10001" }, { _tag: "BadOption", option: "count" }],
])("%j is refused", async (options, error) => {
  expect(await world.fail(plan(options))).toMatchObject(error);
});

import { loadAtlas } from "@wordnook/core/atlas";
import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { lines, sandbox } from "../testing/program.ts";

const LEARN = ["learn", "--region", "europe", "--new", "1"];

async function capitalAsked(run) {
  const country = /capital of (.*)\?/.exec((await run(LEARN)).stdout)[1];
  return Effect.runSync(loadAtlas("en")).find((place) => place.country === country).capital;
}

test("a typed capital is known, shown on the map, and not due again today", async () => {
  const { run } = sandbox();
  const capital = await capitalAsked(run);
  const { status, stdout } = await run(LEARN, lines("/help", capital.toLowerCase(), "y", "/quit"));
  expect(stdout).toMatch(new RegExp(`Right! It is ${capital}[^]*◉[^]*Known: 1 of[^]*Nothing is due. Come back in`));
  expect(stdout).toMatch(/weakest\? \(y\/n\)\n\nWhat is the capital/);
  expect(status).toBe(0);
});

test("an unknown capital is played as Hangman, and counts neither as known nor as a game", async () => {
  const { run } = sandbox();
  const capital = await capitalAsked(run);
  const { stdout } = await run(LEARN, lines("", "/giveup"));
  expect(stdout).toMatch(new RegExp(`letter by letter[^]*Make a guess:[^]*◉ ${capital}, [^]*Known: 0 .*Learning: 1`));
  expect(JSON.parse((await run(["scores", "--json"])).stdout).played).toBe(0);
});

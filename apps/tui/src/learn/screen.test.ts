import { loadAtlas } from "@wordnook/core/atlas";
import type { RunningTerminal } from "@wordnook/dev/testkit/terminal";
import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { find, KEYS, pasted, see, stored } from "../testing/player.ts";
import { sandbox } from "../testing/program.ts";

async function capitalAsked(terminal: RunningTerminal) {
  const country = /capital of (.+)\?/.exec(await see(terminal, /What is the capital of .+\?/))![1];
  return Effect.runSync(loadAtlas("en")).find((place) => place.country === country).capital;
}

test("a right answer counts as known, and then the weakest can be practised", async () => {
  const { inTerminal, home } = sandbox();
  const terminal = inTerminal(["learn", "--new", "1"]);
  const capital = await capitalAsked(terminal);
  expect(terminal.screen()).toContain("◉");
  terminal.type(`${capital.slice(0, 2)}ü${KEYS.backspace}${pasted(capital.slice(2))}`);
  await see(terminal, `│ ${capital} `);
  const { cursorX, cursorY } = terminal.emulator.buffer.active;
  expect({ x: cursorX - capital.length, y: cursorY }).toEqual(find(terminal, capital));

  terminal.type(KEYS.enter);
  expect(await see(terminal, `Right! It is ${capital}.`)).toContain("Known: 1 of 195");
  expect(stored(home, "reviews")).toMatchObject([{ known: true }]);
  terminal.type(KEYS.enter);
  expect(await see(terminal, "Nothing is due. Come back in")).toContain("Enter Practise the weakest");
  terminal.type(KEYS.enter);
  expect(await capitalAsked(terminal)).toBe(capital);
});

test("a miss is played as Hangman, and does not count as known", async () => {
  const terminal = sandbox().inTerminal(["learn", "--new", "1"]);
  const capital = await capitalAsked(terminal);
  terminal.type(`Atlantis${KEYS.enter}`);
  await terminal.waitFor(/6 misses left[^]*Not quite/);
  terminal.type(capital);
  expect(await see(terminal, "You won!")).not.toContain("points");
  terminal.type(KEYS.enter);
  await terminal.waitFor("Known: 0 of 195 · Learning: 1");
});

test("a slip is mended in place", async () => {
  const terminal = sandbox().inTerminal(["learn"]);
  await capitalAsked(terminal);
  terminal.type(`xStokholm${KEYS.left.repeat(5)}c\x1b[H\x1b[3~\x1b[F!`);
  expect(await see(terminal, "Stockholm!")).toContain("│ Stockholm! ");
});

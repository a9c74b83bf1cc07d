import { loadAtlas } from "@wordnook/core/atlas";
import type { RunningTerminal } from "@wordnook/dev/testkit/terminal";
import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { find, KEYS, pasted, see, stored } from "../testing/player.ts";
import { sandbox } from "../testing/program.ts";

async function capitalAsked(terminal: RunningTerminal, position: string) {
  const screen = await see(terminal, new RegExp(`${position}[^]*What is the capital of .+\\?[^]*I don't know`));
  const country = /capital of (?:the )?(.+)\?/.exec(screen)![1];
  return Effect.runSync(loadAtlas("en")).find((place) => place.country === country).capital;
}

test("a lesson takes a right answer, a choice and Hangman, repeats its misses, and ends with a summary", async () => {
  const { inTerminal, home } = sandbox();
  const terminal = inTerminal(["learn", "--new", "3"]);
  const first = await capitalAsked(terminal, "1/3");
  expect(terminal.screen()).toContain("◉");
  terminal.type(`xStokholm${KEYS.left.repeat(5)}c\x1b[H\x1b[3~\x1b[F!`);
  expect(await see(terminal, "Stockholm!")).toContain("│ Stockholm! ");
  terminal.type(`\x15${first.slice(0, 2)}ü${KEYS.backspace}${pasted(first.slice(2))}`);
  await see(terminal, `│ ${first} `);
  const { cursorX, cursorY } = terminal.emulator.buffer.active;
  expect({ x: cursorX - first.length, y: cursorY }).toEqual(find(terminal, first));
  terminal.type(KEYS.enter);
  expect(await see(terminal, `Right! It is ${first}.`)).toMatch(/●[^]*Learning: 1/);
  expect(stored(home, "reviews")).toMatchObject([{ known: true }]);

  terminal.type(KEYS.enter);
  const second = await capitalAsked(terminal, "2/3");
  terminal.type(`Atlantis${KEYS.enter}`);
  terminal.type(new RegExp(`(\\d)\\) ${second}`).exec(await see(terminal, "4) "))[1]);
  await see(terminal, "It will come back");

  terminal.type(KEYS.enter);
  await see(terminal, "I don't know");
  const third = await capitalAsked(terminal, "2/3");
  terminal.type(`Atlantis${KEYS.enter}h`);
  await terminal.waitFor(/6 misses left[^]*Not quite/);
  terminal.type("!");
  expect(await see(terminal, `It is ${third}.`)).not.toMatch(/points|lost/);

  terminal.type(KEYS.enter);
  expect(await capitalAsked(terminal, "Once more · 2/3")).toBe(second);
  terminal.type(`${second}${KEYS.enter.repeat(2)}${third}${KEYS.enter.repeat(2)}`);
  expect(await see(terminal, "Lesson done: 1 of 3")).toMatch(/Known: 0 of 195 · Learning: 3[^]*Enter Five more/);
  terminal.type("e");
  await capitalAsked(terminal, "1/195");
});

test("an exam has no map, is not hurried by a doubled Enter, and ends with its mark and its misses", async () => {
  const terminal = sandbox().inTerminal(["learn", "--exam", "--pick", "2"]);
  const capital = await capitalAsked(terminal, "1/2");
  expect(terminal.screen()).not.toContain("◉");
  terminal.type(`${capital}${KEYS.enter.repeat(2)}Atlantis${KEYS.enter.repeat(2)}`);
  expect(await see(terminal, "Retry the misses")).toMatch(/1 of 2[^]*Country +Capital[^]*Atlantis/);
});

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { click, find, KEYS, mouse, see, stored } from "../testing/player.ts";
import { HAS_MOUSE, sandbox } from "../testing/program.ts";

test("a newcomer presses Enter and plays Hangman on the capitals", async () => {
  const terminal = sandbox().inTerminal([]);
  expect(await see(terminal, "▸ Hangman")).not.toContain("Continue");
  terminal.type(KEYS.enter);
  expect(await see(terminal, "6 misses left")).toContain("Hangman · Capitals · Normal");
});

test.runIf(HAS_MOUSE)("the settings, by keys and by mouse, reach the game", async () => {
  const { inTerminal, home } = sandbox();
  const terminal = inTerminal([]);
  await see(terminal, "Gallows");
  terminal.type(KEYS.up.repeat(3) + KEYS.right + KEYS.up + KEYS.left);
  await see(terminal, /Oceania[^]*Balloons/);
  const level = find(terminal, "Level");
  terminal.type(mouse.click({ x: find(terminal, "‹").x, y: level.y }));
  await see(terminal, "Easy");
  terminal.type(mouse.click({ x: level.x, y: find(terminal, "Word Salad").y - 3 }));
  await terminal.waitFor("6 misses left");
  const { puzzle } = stored(home, "saves")[0];
  expect(puzzle).toMatchObject({ level: "easy", picture: "balloons", place: { region: "oceania" } });
});

test.runIf(HAS_MOUSE)(
  "regions and lists are chosen from lists, and a list without regions sets the region back",
  async () => {
    const { inTerminal, home } = sandbox();
    const terminal = inTerminal([], { rows: 16 });
    await see(terminal, "▸ Hangman");
    terminal.type(KEYS.up.repeat(4));
    await see(terminal, "▸ Region");
    click(terminal, "Whole world");
    await see(terminal, "South America");
    click(terminal, "South America");
    await see(terminal, /Capitals[^]*South America/);

    terminal.type(`${KEYS.up}${KEYS.enter}${KEYS.end}`);
    await see(terminal, /^ Word list(?![^]*Classics)[^]*▸ \w/);
    terminal.type(`${KEYS.home}${KEYS.pageDown}${KEYS.home}a${KEYS.enter}`);
    await see(terminal, /Animals[^]*Whole world/);
    terminal.type(KEYS.down.repeat(3) + KEYS.right.repeat(2) + KEYS.down + KEYS.right.repeat(2));
    await see(terminal, /Diagonals too[^]*Heart/);
    terminal.type(KEYS.home + KEYS.down + KEYS.enter);
    expect(await see(terminal, "0 of 14 found")).toContain("Word Salad · Animals");
    expect(stored(home, "saves")[0].origin.options).toEqual({
      level: "normal",
      list: "animals",
      directions: "forward",
      shape: "heart",
    });
  },
);

test("continues a game after the program was killed", async () => {
  const { inTerminal } = sandbox({ "list.txt": "otter\n" });
  const first = inTerminal(["hangman", "list.txt"]);
  await first.waitFor("6 misses left");
  first.type("tx");
  await first.waitFor("5 misses left");
  first.kill("SIGKILL");
  await first.exited;

  const second = inTerminal([]);
  await second.waitFor("▸ Continue");
  second.type(KEYS.enter);
  expect(await see(second, "5 misses left")).toContain("_ t t _ _");
});

test("shows which daily is done, the streak, and how many capitals are due", async () => {
  const { run, inTerminal, home } = sandbox();
  await run(["salad", "--daily"], "/giveup\n");
  await run(["hangman", "--daily"], "");
  const { answer } = stored(home, "saves")[0].puzzle;
  await run(["hangman", "--daily"], `/solve ${answer}\n`);
  mkdirSync(join(home, "reviews"));
  writeFileSync(join(home, "reviews", "old.json"), JSON.stringify({ format: 1, code: "FR", known: true, at: 1e12 }));
  const screen = await see(inTerminal([]), /Learn the capitals +Due: 1/);
  expect(screen).toMatch(/Hangman +✓ Done · Streak: 1 day\s+Daily puzzle · Word Salad +× Done/);
});

test.runIf(HAS_MOUSE)("the scores show a finished game", async () => {
  const { inTerminal, home } = sandbox({ "list.txt": "otter\n" });
  const terminal = inTerminal(["hangman", "list.txt"]);
  await terminal.waitFor("6 misses left");
  terminal.type(`oter${KEYS.escape}`);
  expect(await see(terminal, "Scores")).not.toContain("Continue");
  click(terminal, "Scores");
  const screen = await see(terminal, "Best time");
  expect(screen).toContain("Normal · Played: 1 · Won: 1");
  expect(screen).toMatch(new RegExp(`${stored(home, "results")[0].score} points +0:0. +[\\d-]{10} +otter`));
  click(terminal, "Word Salad");
  await terminal.waitFor("No games yet");
});

test.each([
  ["en", "Esc Quit", "! Give up"],
  ["de", "Esc Beenden", "! Aufgeben"],
  ["fr", "Échap Quitter", "! Abandonner"],
  ["es", "Esc Salir", "! Rendirse"],
])("in %s nothing in the menu is cut, and a game's keys fit one row", async (language, quit, giveUp) => {
  const terminal = sandbox().inTerminal(["--lang", language]);
  await terminal.waitFor(quit);
  for (let item = 0; item < 14; item++) {
    const mark = terminal.output().length;
    terminal.type(KEYS.down);
    await expect.poll(() => terminal.output().length).toBeGreaterThan(mark);
  }
  expect(terminal.output()).not.toContain("…");
  terminal.type(KEYS.down + KEYS.enter);
  expect((await see(terminal, giveUp)).split("\n")[23]).toMatch(new RegExp(`^ ←↑↓→ .*${giveUp}`));
});

test("an earlier day's puzzle is played without a score", async () => {
  const { inTerminal, home } = sandbox();
  const terminal = inTerminal([]);
  await see(terminal, "Earlier daily puzzles");
  terminal.type(KEYS.down.repeat(4) + KEYS.enter);
  expect((await see(terminal, "Enter Select")).match(/day, /g)).toHaveLength(14);
  terminal.type(KEYS.down + KEYS.enter);
  expect(await see(terminal, "not scored")).toMatch(/Hangman · Daily puzzle · \d{4}-\d\d-\d\d/);
  terminal.type(`/${stored(home, "saves")[0].puzzle.answer}${KEYS.enter}`);
  expect(await see(terminal, "You won!")).not.toContain("points");
});

// What stands around a round in the terminal: sets, cards, and the daily puzzle that is opened again.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { click, find, KEYS, mouse, see, stored } from "../testing/player.ts";
import { HAS_MOUSE, lines, sandbox } from "../testing/program.ts";

const FILES = { "three.txt": "ab\nba\naab\n", "one.txt": "cat\n", "capitals.txt": "Stockholm, Sweden\n" };

test("in line mode a set of one's own words goes on through resume, and ends with its card", async () => {
  const { run } = sandbox(FILES);
  const first = await run(["hangman", "three.txt", "--rounds", "all", "--no-hints"], lines("/hint", "x", "a", "b"));
  expect(first.stdout).toMatch(/^1 of 3\n.*without hints.*You won!\n\n2 of 3\n/s);
  const { stdout } = await run(["resume"], lines("a", "b", "/giveup"));
  expect(stdout).toMatch(/^2 of 3\n.*3 of 3\n/s);
  expect(stdout).toMatch(
    /You lost!\n\nHangman\nSolved: 2 of 3\nHints: 0 · Misses: 1 · Time: 0:0\d\nWords missed: [ab]+\n$/,
  );
});

test.runIf(HAS_MOUSE)(
  "on the full screen a double click does not skip the answer, and the card takes a name",
  async () => {
    const terminal = sandbox(FILES).inTerminal(["hangman", "three.txt", "--rounds", "2"]);
    await see(terminal, "1 of 2");
    terminal.type("!");
    await see(terminal, "Keep playing");
    terminal.type(mouse.click(find(terminal, "Enter")).repeat(2));
    expect(await see(terminal, "Next word")).toContain("You lost!");
    terminal.type(`${KEYS.enter}abba`);
    expect(await see(terminal, "Play again")).toMatch(/Solved: 1 of 2 +│ Name: +\n/);
    terminal.type("Zoë");
    await see(terminal, "Name: Zoë");
    terminal.type(KEYS.ctrlC);
    await terminal.exited;
    expect(terminal.output()).toMatch(/Hangman\r\nName: Zoë\r\nSolved: 1 of 2/);
  },
);

test.runIf(HAS_MOUSE)(
  "a finished daily puzzle opens as its result, to be copied or played again unscored",
  async () => {
    const { run, inTerminal } = sandbox(FILES);
    const daily = ["hangman", "one.txt", "--daily"];
    await run(daily, lines("c", "x", "a", "t"));
    const { stdout } = await run(daily, lines("y", "c", "a", "t"));
    expect(stdout).toMatch(/You won!.*🟩❌🟩🟩.*Play again\?.*You won!.*not scored/su);

    const terminal = inTerminal(daily);
    await see(terminal, "■×■■");
    click(terminal, "Copy result");
    await see(terminal, "Copied");
    expect(Buffer.from(terminal.output().split("]52;c;")[1]!.split("\x07")[0]!, "base64").toString()).toContain(
      "🟩❌🟩🟩",
    );
    terminal.type("r");
    await see(terminal, "not scored");
  },
);

test("the daily grid is hidden while its window lacks the focus", async () => {
  const terminal = sandbox().inTerminal(["salad", "--daily", "--level", "easy"]);
  const row = /([A-Z] +){6}/;
  await see(terminal, row);
  terminal.type(KEYS.focusOut);
  expect(await see(terminal, "Paused")).not.toMatch(row);
  terminal.type(KEYS.focusIn);
  await see(terminal, row);
});

test("typing on past the winning letter presses nothing, and the result counts the capital", async () => {
  const { inTerminal, home } = sandbox(FILES);
  const terminal = inTerminal(["hangman", "capitals.txt"]);
  expect(await see(terminal, "A capital and its country")).toContain("one letter at a time");
  terminal.type(`stockholm, sweden and so on${KEYS.enter}`);
  expect(await see(terminal, "Play again")).toMatch(/You won![^]*Capitals won: 1 of 195/);
  expect(stored(home, "saves")).toEqual([]);
  terminal.type(KEYS.enter);
  expect(await see(terminal, "Which place is it?")).not.toContain("one letter at a time");
});

test("a finished daily puzzle leads on to the other one, until both are done", async () => {
  const { run, inTerminal } = sandbox();
  expect((await run(["hangman", "--daily"], "/giveup\n")).stdout).toContain("wordnook salad --daily");
  const terminal = inTerminal(["hangman", "--daily"]);
  await see(terminal, "n Today's Word Salad");
  terminal.type("n");
  await see(terminal, "Word Salad · Daily puzzle");
  terminal.type(`!${KEYS.enter}`);
  expect(await see(terminal, "Copy result")).not.toContain("Today's");
});

test("a link goes on through resume, opens at its card, and keeps that card while it is played again", async () => {
  const { run, inTerminal } = sandbox(FILES);
  const code = (await run(["make", "three.txt", "--for", "hangman", "--format", "code"])).stdout.trim();
  await run(["open", code], lines("a", "b", "x"));
  expect((await run(["resume"], lines("a", "b", "a", "b"))).stdout).toContain("Solved: 3 of 3");

  const terminal = inTerminal(["open", code]);
  await see(terminal, /Solved: 3 of 3[^]*Play again/);
  terminal.type(`${KEYS.enter}a\t`);
  await see(terminal, /^ Last result[^]*Solved: 3 of 3/);
  terminal.type(KEYS.escape);
  await see(terminal, /1 of 3[^]*A✓/);
});

test("a daily result whose round is gone shows without a board or a theme", async () => {
  const { run, inTerminal, home } = sandbox();
  await run(["salad", "--daily"], "/giveup\n");
  rmSync(join(home, "closed"), { recursive: true });
  const screen = await see(inTerminal(["salad", "--daily"]), "Copy result");
  expect(screen).toMatch(/^ Word Salad · Daily puzzle ─+\s+You lost!/);
});

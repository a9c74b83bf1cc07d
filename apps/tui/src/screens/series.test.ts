// What stands around a round in the terminal: sets, cards, and the daily puzzle that is opened again.
import { expect, test } from "vitest";
import { click, find, KEYS, mouse, see } from "../testing/player.ts";
import { HAS_MOUSE, lines, sandbox } from "../testing/program.ts";

const FILES = { "three.txt": "ab\nba\naab\n", "one.txt": "cat\n" };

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
    terminal.type(`${KEYS.enter}abZoë`);
    await see(terminal, /Name: Zoë[^]*Solved: 1 of 2/);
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

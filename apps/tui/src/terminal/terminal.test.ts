import { writeFileSync } from "node:fs";
import { runInTerminal, type RunningTerminal } from "@wordnook/dev/testkit/terminal";
import { describe, expect, onTestFinished, test } from "vitest";
import { movableClock } from "../testing/clock.ts";
import { cellAt, KEYS, see, stored } from "../testing/player.ts";
import { PROGRAM, sandbox } from "../testing/program.ts";

const LIST = { "list.txt": "otter\n" };
/** Windows has neither signals nor job control. */
const onPosix = <Case>(cases: Case[]) => (process.platform === "win32" ? [] : cases);

function modesOf(terminal: RunningTerminal) {
  const { buffer, modes } = terminal.emulator;
  const isOn = (mode: number) =>
    terminal.output().lastIndexOf(`[?${mode}h`) > terminal.output().lastIndexOf(`[?${mode}l`);
  return {
    screen: buffer.active.type,
    mouse: modes.mouseTrackingMode,
    sgrMouse: isOn(1006),
    focus: modes.sendFocusMode,
    paste: modes.bracketedPasteMode,
    wrapping: modes.wraparoundMode,
    cursor: isOn(25),
  };
}

const AS_FOUND = {
  screen: "normal",
  mouse: "none",
  sgrMouse: false,
  focus: false,
  paste: false,
  wrapping: true,
  cursor: true,
};

// Node resets raw mode as it exits, so this looks just before. On request it also crashes the program from a timer.
const PROBE = `
  process.on("exit", () => console.log("raw mode:", process.stdin.isRaw));
  if (process.env.CRASH) process.stdout.on("resize", () => setTimeout(() => { throw new Error("boom"); }));`;

describe("leaves the terminal as it found it, with the round saved", () => {
  const ways: [string, number, (terminal: RunningTerminal) => unknown][] = [
    ["quitting", 0, (terminal) => terminal.type(KEYS.escape + KEYS.escape)],
    ["Ctrl-C", 130, (terminal) => terminal.type(KEYS.ctrlC)],
    ["a crash", 1, (terminal) => terminal.resize(81, 24)],
    ...onPosix<[string, number, (terminal: RunningTerminal) => unknown]>([
      ["SIGINT", 130, (terminal) => terminal.kill("SIGINT")],
      ["SIGTERM", 143, (terminal) => terminal.kill("SIGTERM")],
      ["SIGHUP", 129, (terminal) => terminal.kill("SIGHUP")],
    ]),
  ];

  test.each(ways)("on %s", async (way, status, end) => {
    const { inTerminal, home, path } = sandbox({ ...LIST, "probe.cjs": PROBE });
    const clock = movableClock(path);
    const env = {
      NODE_OPTIONS: `${clock.env.NODE_OPTIONS} --require ./probe.cjs`,
      CRASH: way === "a crash" ? "1" : "",
    };
    const terminal = inTerminal(["hangman", "list.txt"], { env });
    await terminal.waitFor("6 misses left");
    terminal.type("t");
    await see(terminal, "_ t t _ _");
    expect(modesOf(terminal)).toMatchObject({ screen: "alternate", mouse: "drag", sgrMouse: true, cursor: false });

    clock.passMinutes(5);
    end(terminal);
    expect(await terminal.exited).toBe(status);
    expect(modesOf(terminal)).toEqual(AS_FOUND);
    expect(terminal.screen()).toContain("raw mode: false");
    expect(terminal.screen().includes("boom")).toBe(way === "a crash");
    expect(terminal.screen()).not.toMatch(/^\s+at /m);
    const [save] = stored(home, "saves");
    expect(save.moves).toEqual([{ type: "hit", key: "T" }]);
    expect(save.elapsedMs).toBeGreaterThanOrEqual(5 * 60_000);
  });
});

describe("the clock stands", () => {
  type Step = (terminal: RunningTerminal) => void;
  test.each<[string, Step, string, Step]>([
    ["in the menu", (terminal) => terminal.type(KEYS.escape), "Continue", (terminal) => terminal.type(KEYS.enter)],
    ["without focus", (terminal) => terminal.type(KEYS.focusOut), "Paused", (terminal) => terminal.type(KEYS.focusIn)],
    [
      "in too small a window",
      (terminal) => terminal.resize(30, 10),
      "too small",
      (terminal) => terminal.resize(80, 24),
    ],
  ])("%s", async (_, leave, sign, comeBack) => {
    const { inTerminal, home, path } = sandbox(LIST);
    const clock = movableClock(path);
    const terminal = inTerminal(["hangman", "list.txt"], { env: clock.env });
    await terminal.waitFor("6 misses left");
    terminal.type("t");
    await see(terminal, "_ t t _ _");
    clock.passMinutes(5);
    leave(terminal);
    await terminal.waitFor(sign);
    await expect.poll(() => stored(home, "saves")[0].elapsedMs).toBeGreaterThan(5 * 60_000);
    clock.passMinutes(20);
    comeBack(terminal);
    await terminal.waitFor(/Time 5:/);
    // The clock starts only after a page is drawn, so a move has to prove that it runs.
    terminal.type("o");
    await terminal.waitFor(/Time 5:[^]*o t t _ _/);
    clock.passMinutes(2);
    terminal.type("e");
    await terminal.waitFor(/Time 7:[^]*o t t e _/);
  });

  test.each(onPosix(["Ctrl-Z"]))("under %s, which hands the terminal to the shell", async () => {
    const { folder, env, path } = sandbox(LIST);
    const clock = movableClock(path);
    writeFileSync(path("job.sh"), 'set -m\n"$1" "$2" hangman list.txt\necho "in the shell"\nread line\nfg\n');
    const shell = `require("child_process").spawnSync("sh", ["job.sh", process.execPath, process.argv[1]], { stdio: "inherit" })`;
    const terminal = runInTerminal(["-e", shell, PROGRAM], { cwd: folder, env: { ...env, ...clock.env } });
    onTestFinished(() => terminal.kill("SIGKILL"));
    await terminal.waitFor("6 misses left");
    terminal.type(KEYS.ctrlZ);
    await see(terminal, "in the shell");
    expect(modesOf(terminal)).toEqual(AS_FOUND);
    clock.passMinutes(20);
    terminal.type(KEYS.enter);
    await terminal.waitFor("6 misses left");
    terminal.type("t");
    await terminal.waitFor(/Time 0:[^]*_ t t _ _/);
    terminal.type(KEYS.ctrlC);
    await terminal.exited;
  });
});

test("follows a resize, and takes no guess while the window is too small", async () => {
  const terminal = sandbox(LIST).inTerminal(["hangman", "list.txt"], { columns: 20, rows: 6 });
  await see(terminal, "The window is too");
  // The screen is drawn again after every key, which shows that this one has been read.
  const drawn = terminal.output().length;
  terminal.type("x");
  await expect.poll(() => terminal.output().length).toBeGreaterThan(drawn);
  terminal.resize(120, 40);
  const rows = (await see(terminal, "6 misses left")).split("\n");
  expect(rows[0]!.trimEnd()).toHaveLength(119);
  expect(rows[39]).toContain("Esc Menu");
});

test("line mode loads none of blessed", async () => {
  const probe =
    'process.on("exit", () => console.error(Object.keys(require.cache).filter((file) => file.includes("blessed"))));';
  const { run } = sandbox({ "probe.cjs": probe });
  for (const args of [["hangman"], ["hangman", "--secret"], ["salad"], ["learn"]]) {
    expect((await run(args, "", { NODE_OPTIONS: "--require ./probe.cjs" })).stderr).toBe("[]\n");
  }
});

test("with NO_COLOR there is no colour, and hits and misses are still told apart", async () => {
  const terminal = sandbox(LIST).inTerminal(["hangman", "list.txt"], { env: { NO_COLOR: "1" } });
  await terminal.waitFor("6 misses left");
  terminal.type("tx");
  expect(await see(terminal, "X×")).toContain("T✓");
  const cells = Array.from({ length: 80 * 24 }, (_, at) => cellAt(terminal, { x: at % 80, y: Math.floor(at / 80) }));
  expect(cells.filter((cell) => !cell.isFgDefault() || !cell.isBgDefault())).toEqual([]);
});

test("a notice shows on the screen without costing a key, and stays after quitting", async () => {
  // A file stands where the data folder should be.
  const terminal = sandbox({ home: "" }).inTerminal([]);
  await terminal.waitFor(/Learn the capitals[^]*can't save/);
  terminal.type(KEYS.enter);
  await terminal.waitFor("6 misses left");
  terminal.type("e");
  expect(await see(terminal, /E[✓×]/)).not.toContain("can't save");
  terminal.type(KEYS.escape);
  await terminal.waitFor("Continue");
  terminal.type(KEYS.enter);
  await terminal.waitFor(/E[✓×]/);
  terminal.type(KEYS.ctrlC);
  await terminal.exited;
  expect(terminal.screen().match(/can't save/g)).toHaveLength(1);
});

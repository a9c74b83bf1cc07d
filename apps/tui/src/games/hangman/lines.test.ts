import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import { movableClock } from "../../testing/clock.ts";
import { stored } from "../../testing/player.ts";
import { IS_POSIX, lines, sandbox } from "../../testing/program.ts";

const KABUL = { "kabul.txt": "Kabul, Afghanistan\n" };
const STAGES = `
  _         _         _         _         _         _         _
 | |       | |       | |       | |       | |       | |       | |
   |       * |       * |       * |       * |       * |       * |
   |         |       | |      -| |      -|-|      -|-|      -|-|
   |         |         |         |         |      /  |      / \\|
   |         |         |         |         |         |         |
--------  --------  --------  --------  --------  --------  --------`;
const gallows = (misses) =>
  STAGES.split("\n")
    .slice(1)
    .map((row) => row.slice(misses * 10, misses * 10 + 8).trimEnd());

const KNOWN = "_ a _ _ _,   A _ _ _ a n _ s t a n";
const TURNS = [
  [0, "_ _ _ _ _,   _ _ _ _ _ _ _ _ _ _ _", "a", "a is in"],
  [0, "_ a _ _ _,   A _ _ _ a _ _ _ _ a _", "n", "n is in"],
  [0, "_ a _ _ _,   A _ _ _ a n _ _ _ a n", "S", "s is in"],
  [0, "_ a _ _ _,   A _ _ _ a n _ s _ a n", "t", "t is in"],
  ...["r", "e", "o", "m", "p", "z"].map((letter, misses) => [misses, KNOWN, letter, `${letter} is not in`]),
];
const GUESSES = TURNS.map(([, , guess]) => guess);
const transcript = (isEchoed) =>
  lines(
    ...TURNS.flatMap(([misses, blanks, guess, said]) => [
      ...gallows(misses),
      `The place is: ${blanks}`,
      `Make a guess: ${isEchoed ? guess : ""}`,
      `${said} the place name`,
    ]),
  );
const ENDING = [...gallows(6), "The place is: K a b u l,   A f g h a n i s t a n", "You lost!", "Play again? (y/n)"];

test("the Kabul game through pipes", async () => {
  const { status, stdout, stderr } = await sandbox(KABUL).run(["hangman", "kabul.txt"], lines(...GUESSES, "n"));
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  const map = /(?:.*[\u2800-\u28ff].*\n)+◉ Kabul, Afghanistan\n/;
  expect(stdout.replace(map, "MAP\n")).toBe(
    lines("A capital and its country") + transcript(false) + lines("MAP", ...ENDING),
  );
});

test("the Kabul game in a terminal", async () => {
  const terminal = sandbox(KABUL).inTerminal(["hangman", "kabul.txt", "--plain"], { rows: 150 });
  for (const [turn, guess] of GUESSES.entries()) {
    await terminal.waitFor(new RegExp(`(Make a guess:[^]*){${turn + 1}}`));
    terminal.type(`${guess}\r`);
  }
  const screen = await terminal.waitFor("Play again?");
  expect(screen).toContain(transcript(true));
  expect(screen).toContain(ENDING.join("\n"));
  terminal.type("n\r");
  expect(await terminal.exited).toBe(0);
});

test("a bad guess gets its own message, a new prompt, and costs nothing", async () => {
  const input = "a\r\nz\r\n7\r\nab\r\n\r\nA\r\nz\r\n\x1b[2J\r\n/help\r\n/nonsense";
  const { status, stdout } = await sandbox(KABUL).run(["hangman", "kabul.txt"], input);
  const turns = stdout.split("Make a guess: \n").slice(3, -1);
  expect(turns.map((turn) => turn.split("\n")[0])).toEqual([
    '"7" is not a letter.',
    "One letter at a time, please.",
    "Type a letter.",
    "You have already guessed a.",
    "You have already guessed z.",
    '"[2J" is not a letter.',
    "Type one letter and press Enter, or /solve and the whole answer.",
    "There is no such command.",
  ]);
  for (const turn of turns) expect(turn).toContain(gallows(1).join("\n"));
  expect(status).toBe(0);
});

test("without a terminal, or with a dumb one, wordnook alone is Hangman", async () => {
  const { run, inTerminal } = sandbox();
  expect(await run([])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/The place is: _.*\nMake a guess: \n$/),
  });
  const terminal = inTerminal([], { env: { TERM: "dumb" } });
  await terminal.waitFor("Make a guess:");
  terminal.type("\x04");
  expect(await terminal.exited).toBe(0);
  expect(terminal.output()).not.toContain("\x1b[?");
});

test("play again repeats nothing until the list is used up, and loses no line of one chunk", async () => {
  const { stdout } = await sandbox({ "a.txt": "otter\nheron\nnewt\n" }).run(
    ["hangman", "a.txt"],
    lines("/giveup", "what", "y", "/giveup", "YES", "/giveup", "n", "y"),
  );
  const answers = Array.from(stdout.matchAll(/The word is: (.*)\nYou lost!/g), ([, word]) => word.replaceAll(" ", ""));
  expect(answers.toSorted()).toEqual(["heron", "newt", "otter"]);
  expect(stdout).toContain("Type y for yes or n for no.");
});

const WINNING_KEYS = [
  ["Bogotá", "bogta"],
  ["São Tomé", "saotmé"],
  ["Chișinău", "chisnau"],
  ["Reykjavík", "reykjavi"],
  ["Nukuʻalofa", "nukalof"],
  ["N'Djamena", "ndjame"],
  ["Washington, D.C.", "washingtodc"],
  ["Łódź", "lodz"],
  ["Tromsø", "troms"],
  ["İstanbul", "istanbul"],
  ["Straße", "strae"],
  ["cœur", "cour"],
  ["Москва", "москва"],
  ["Αθήνα", "αθην"],
  ["ΟΔΟΣ", "οδς"],
  ["किताब", "कतब"],
  ["שלום", "שלומ"],
  ["東京", "東京"],
];

test("secret words in any script are won one after another, with a tally and no record", async () => {
  const { run, home } = sandbox();
  const input = WINNING_KEYS.flatMap(([word, keys]) => [word, ...keys.split(""), "y"]);
  const { status, stdout } = await run(["hangman", "--secret"], lines(...input, "12", "otter", "/giveup", "n"));
  expect(stdout).not.toContain("is not in");
  for (const [word] of WINNING_KEYS)
    expect(stdout.replaceAll(" ", "")).toContain(`is:${word.replaceAll(" ", "")}\nYouwon!`);
  expect(stdout).toMatch(
    /needs at least one letter[^]*You lost!\nGuessed: 18 of 19\nPlayer 1: 9 · Player 2: 9\nPlay again\?/,
  );
  expect(stdout).not.toContain("otter");
  expect([status, existsSync(join(home, "saves")), existsSync(join(home, "results"))]).toEqual([0, false, false]);
});

test("a terminal does not show the secret, lets it be corrected, and echoes guesses again", async () => {
  const terminal = sandbox().inTerminal(["hangman", "--secret", "--plain", "--misses", "3"], { rows: 80 });
  await terminal.waitFor("Secret word:");
  terminal.type("Käsx\x7fe\r");
  await terminal.waitFor(/_ _ _ _\nMake a guess:/);
  expect(terminal.output()).not.toContain("Käs");
  terminal.type("/solve brot\r");
  await terminal.waitFor('Make a guess: /solve brot\n"brot" is not the answer');
  terminal.type("/SOLVE kase\ry\r");
  await terminal.waitFor(/You won![^]*Secret word:/);
  terminal.type("ab\x03");
  expect(await terminal.exited).toBe(130);
});

test("a secret word goes with no list, and bad options are refused before it is asked for", async () => {
  const { run } = sandbox(KABUL);
  const refusals = [["kabul.txt"], ["--daily"], ["--misses", "2"]].map((args) => run(["hangman", "--secret", ...args]));
  expect(await Promise.all(refusals)).toMatchObject(Array(3).fill({ status: 2, stdout: "" }));
});

test("ñ is a letter of its own in Spanish, even split across two chunks of input", async () => {
  const { child, waitFor } = sandbox({ "a.txt": "año" }).start(["hangman", "a.txt", "--lang", "es"]);
  child.stdin.write(Buffer.from([...Buffer.from("a\no\nn\n"), 0xc3]));
  await waitFor(/(a _ o[^]*){2}/);
  child.stdin.write(Buffer.from([0xb1, 0x0a]));
  await waitFor("¿Jugar otra vez? (s/n)");
  expect(child.exitCode).toBeNull();
});

test("hints grow, and hard has none", async () => {
  const { run } = sandbox(KABUL);
  const { stdout } = await run(["hangman", "kabul.txt"], lines("/hint", "/hint", "/hint", "/quit", "z"));
  expect(stdout).toMatch(/Region: Asia[^]*Country: Afghanistan[^]*Hint: k is in the place name/);
  expect(stdout).not.toContain("z is not");
  expect((await run(["hangman", "kabul.txt", "--level", "hard"], "/hint\n")).stdout).toContain("has no hints");
});

test("a daily puzzle ends with its result, and is scored once", async () => {
  const { run } = sandbox({ "a.txt": "ox" });
  const daily = () => run(["hangman", "a.txt", "--daily"], lines("o", "z", "x"));
  const result = /You won!\n\nWordnook · Hangman · .*\n🟩❌🟩\n.*\nStreak: 1 day\n/u;
  expect((await daily()).stdout).toMatch(result);
  expect((await daily()).stdout).toMatch(result);
  expect(JSON.parse((await run(["scores", "--json"])).stdout)).toMatchObject({ played: 1, won: 1 });
});

test("the time limit ends a round that waits for input", async () => {
  const { waitFor, heard } = sandbox(KABUL).start(["hangman", "kabul.txt", "--time-limit", "1"]);
  await waitFor(/Time is up.[^]*You lost!/);
  expect(heard.stdout).toContain("Time left: 0:01");
});

test.each([
  ["missing.txt", "Can't open missing.txt: there is no such file."],
  ["folder", "Can't open folder: it is a folder, not a file."],
  ["empty.txt", "empty.txt is empty"],
  ["digits.txt", "digits.txt has no usable entry"],
  ["paper.txt", "paper.txt is a PDF"],
])("%s ends either game with status 1", async (file, message) => {
  const { run, path } = sandbox({ "empty.txt": "", "digits.txt": "123\n456\n", "paper.txt": "%PDF-1.4\n" });
  mkdirSync(path("folder"));
  const refusal = { status: 1, stdout: "", stderr: expect.stringContaining(message) };
  expect(await Promise.all([run(["hangman", file]), run(["salad", file])])).toEqual([refusal, refusal]);
});

test("an uncaught error ends the game with one line, and the round can be resumed", async () => {
  const fault = 'process.stdin.on("end", () => { throw new Error("boom"); });';
  const { run, start } = sandbox({ ...KABUL, "fault.cjs": fault });
  const game = start(["hangman", "kabul.txt"], { NODE_OPTIONS: "--require ./fault.cjs" });
  game.child.stdin.write("k\n");
  await game.waitFor("k is in");
  game.child.stdin.end();
  expect(await game.finished).toMatchObject({ status: 1, stderr: "Error: Wordnook met a fault of its own (boom).\n" });
  expect((await run(["resume"])).stdout).toContain("The place is: K _");
});

describe.runIf(IS_POSIX)("signals", () => {
  test("each saves the clock, and gives its own status", async () => {
    const stopping = Object.entries({ SIGINT: 130, SIGTERM: 143, SIGHUP: 129 }).map(async ([signal, status]) => {
      const { start, run, path } = sandbox(KABUL);
      const clock = movableClock(path);
      const game = start(["hangman", "kabul.txt", "--time-limit", "600"], clock.env);
      await game.waitFor("Make a guess:");
      clock.passMinutes(4.5);
      game.child.kill(signal);
      expect(await game.finished).toMatchObject({ status, stderr: "" });
      expect((await run(["resume"])).stdout).toContain("Time left: 5:");
    });
    await Promise.all(stopping);
  });

  test("Ctrl-C gets through input that never ends", async () => {
    const { child, waitFor, finished } = sandbox(KABUL).start(["hangman", "kabul.txt"]);
    const flood = new Readable({ read: () => flood.push("a\n".repeat(1000)) });
    flood.pipe(child.stdin);
    await waitFor("already guessed");
    child.kill("SIGINT");
    expect((await finished).status).toBe(130);
  });

  test("the clock stands while the process is suspended", async () => {
    const { start, path, home } = sandbox(KABUL);
    const clock = movableClock(path);
    const { child, waitFor } = start(["hangman", "kabul.txt", "--time-limit", "600"], clock.env);
    await waitFor(/Make a guess: $/);
    clock.passMinutes(1);
    child.kill("SIGTSTP");
    await expect
      .poll(() => execFileSync("ps", ["-o", "stat=", "-p", String(child.pid)], { encoding: "utf8" }))
      .toMatch(/^T/);
    expect(stored(home, "saves")[0].elapsedMs).toBeGreaterThanOrEqual(60_000);
    clock.passMinutes(60);
    child.kill("SIGCONT");
    child.stdin.write("k\n");
    await waitFor(/k is in the place name\nTime left: [89]:/);
  });
});

// Nothing stored is ever lost: the built program against the real file system.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { IS_POSIX, lines, sandbox } from "../testing/program.ts";

const OX = { "a.txt": "ox" };
const PLAY = ["hangman", "a.txt"];
const WIN = lines("o", "x");

const scoresOf = async (run) => JSON.parse((await run(["scores", "--json"])).stdout);
const firstIn = (home, folder) => join(home, folder, readdirSync(join(home, folder))[0]);

test("resume continues after kill -9, with the list gone", async () => {
  const { start, run, path } = sandbox({ "a.txt": "otter" });
  const game = start(PLAY);
  game.child.stdin.write(lines("t", "z"));
  await game.waitFor("z is not in");
  game.child.kill("SIGKILL");
  await game.finished;
  rmSync(path("a.txt"));
  const { stdout } = await run(["resume"], lines("z", "o", "e", "r"));
  expect(stdout).toMatch(/_ t t _ _[^]*already guessed z[^]*You won!\n\d+ points.*\n$/);
  expect(await run(["resume"])).toMatchObject({ status: 1, stderr: expect.stringContaining("no unfinished game") });
});

test("a resumed round from a built-in list goes on at its level and with its picture", async () => {
  const { run } = sandbox();
  await run(["hangman", "--level", "easy", "--picture", "balloons"]);
  const [, next] = (await run(["resume"], lines("/giveup", "y"))).stdout.split("Play again?");
  expect(next).toMatch(/\(_\)[^]*(Country|Region): /);
  await run(["salad", "--level", "easy"]);
  expect((await run(["resume"], lines("/giveup", "y"))).stdout).toMatch(/Play again\?[^]*0 of 8 found/);
});

test("a process killed in mid-write leaves whole records, and every game that it announced", async () => {
  const { start, run, home } = sandbox(OX);
  let announced = 0;
  for (const delay of [0, 7, 31]) {
    const game = start(PLAY);
    game.child.stdin.write(`${WIN}y\n`.repeat(5000));
    await game.waitFor("You won!");
    await setTimeout(delay);
    game.child.kill("SIGKILL");
    announced += (await game.finished).stdout.match(/You won!/g).length;
  }
  expect((await run(["backup", "b.json"])).stderr).toBe("");
  expect((await scoresOf(run)).won).toBeGreaterThanOrEqual(announced);
  expect(readdirSync(home, { recursive: true }).filter((name) => name.includes(".tmp"))).toEqual([]);
});

test("of two terminals on one game, the idle one loses none of the other's moves, and the game counts once", async () => {
  const { run, inTerminal } = sandbox({ "a.txt": "otter" });
  await run(PLAY, "o\n");
  const [idle, late, busy] = [1, 2, 3].map(() => inTerminal(["resume", "--plain"]));
  for (const terminal of [idle, late, busy]) await terminal.waitFor("o _ _ _ _");
  busy.type("t\rz\re\r");
  await busy.waitFor("o t t e _");
  idle.type("\x04");
  await idle.exited;
  expect((await run(["resume"], "z\n")).stdout).toMatch(/o t t e _[^]*already guessed z/);
  for (const terminal of [busy, late]) {
    terminal.type("r\r");
    await terminal.waitFor("You won!");
  }
  expect(await scoresOf(run)).toMatchObject({ played: 1, won: 1 });
});

test("a record is written although a virus scanner holds its file for a moment", async () => {
  const scanner = `const fs = require("node:fs"), { renameSync } = fs;
    let tries = 0;
    fs.renameSync = (...paths) => {
      if (++tries % 3) throw Object.assign(new Error("held"), { code: tries % 2 ? "EPERM" : "EBUSY" });
      renameSync(...paths);
    };`;
  const { run, home } = sandbox({ ...OX, "scanner.cjs": scanner });
  expect(await run(PLAY, WIN, { NODE_OPTIONS: "--require ./scanner.cjs" })).toMatchObject({ status: 0, stderr: "" });
  expect(readdirSync(join(home, "results"))).toEqual([expect.stringMatching(/\.json$/)]);
});

test("many reviews are read through a cache, which misses no change and may be damaged", async () => {
  const { run, home } = sandbox();
  const review = (name) => join(home, "reviews", `${name}.json`);
  const answers = async () => (await scoresOf(run)).learning.answers;
  mkdirSync(join(home, "reviews"), { recursive: true });
  for (let at = 0; at < 1100; at++) writeFileSync(review(at), `{"format":1,"code":"FR","known":true,"at":${at}}`);
  expect(await answers()).toBe(1100);
  rmSync(review(0));
  for (const name of ["a", "b"]) writeFileSync(review(name), readFileSync(review(1)));
  expect(await answers()).toBe(1101);
  writeFileSync(firstIn(home, "cache"), "[1");
  expect(await answers()).toBe(1101);
});

test("eight processes that finish at once record eight games", async () => {
  const { start, run } = sandbox(OX);
  const games = Array.from({ length: 8 }, () => start([...PLAY, "--seed", "same"]));
  await Promise.all(games.map((game) => game.waitFor("Make a guess:")));
  for (const { child } of games) child.stdin.end(WIN);
  for (const { finished } of games) expect(await finished).toMatchObject({ status: 0, stderr: "" });
  expect(await scoresOf(run)).toMatchObject({ played: 8, won: 8 });
});

test("a damaged record is kept, reported once, and still counts", async () => {
  const { run, home } = sandbox(OX);
  await run(PLAY, WIN);
  const cut = readFileSync(firstIn(home, "results"), "utf8").slice(0, -30);
  writeFileSync(firstIn(home, "results"), cut);
  const { stdout, stderr } = await run(["scores", "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ played: 1, won: 1 });
  expect(stderr).toContain(firstIn(home, "damaged"));
  expect(readFileSync(firstIn(home, "damaged"), "utf8")).toBe(cut);
  expect((await run(["scores"])).stderr).toBe("");
});

test("a record from a newer version is left as it is", async () => {
  const { run, home } = sandbox(OX);
  await run([...PLAY, "--daily"], "o\n");
  const [save, newer] = [firstIn(home, "saves"), '{"format":2,"board":"unheard of"}'];
  writeFileSync(save, newer);
  expect((await run(["resume"])).stderr).toContain("from a newer Wordnook");
  expect((await run([...PLAY, "--daily"], WIN)).stdout).toContain("You won!");
  expect(readFileSync(save, "utf8")).toBe(newer);
});

test("stray files are passed over and left alone, but for drafts that nobody is writing", async () => {
  const { run, home } = sandbox(OX);
  const strays = [".DS_Store", `.wordnook-${process.pid}-new.tmp`, "notes.txt", "a (copy).json"].map((name) =>
    join(home, "results", name),
  );
  mkdirSync(join(home, "results", "folder.json"), { recursive: true });
  for (const stray of strays) writeFileSync(stray, "?");
  const drafts = [`.wordnook-${process.pid}-old.tmp`, ".wordnook-99999999-x.tmp"].map((name) =>
    join(home, "results", name),
  );
  for (const draft of drafts) writeFileSync(draft, "?");
  utimesSync(drafts[0], 0, 0);
  await run(PLAY, WIN);
  expect(await run(["scores", "--json"])).toMatchObject({ stdout: expect.stringMatching(/^{"played":1,/), stderr: "" });
  expect([...strays, ...drafts].filter(existsSync)).toEqual(strays);
});

test("where not even root can make the folder, the game plays and says so once", async () => {
  const { run, path } = sandbox(OX);
  for (const home of [path("a.txt", "home"), ...(process.platform === "linux" ? ["/proc/wordnook/home"] : [])]) {
    const { status, stdout, stderr } = await run(PLAY, `${WIN}y\n${WIN}`, { WORDNOOK_HOME: home });
    expect([status, stdout.match(/You won!/g).length]).toEqual([0, 2]);
    expect(stderr).toMatch(/^Wordnook can't save your progress .* You can still play.\n$/);
  }
});

describe.runIf(IS_POSIX)("on Linux and macOS", () => {
  test("on a disk that takes no more, the game plays, says so once, and the old save stays", async () => {
    const { start, run, home } = sandbox(OX);
    await run(PLAY, "o\n");
    const { child, finished } = start(["resume"], {}, ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh"]);
    child.stdin.end(lines("z", "x"));
    const { status, stdout, stderr } = await finished;
    expect([status, stdout.includes("You won!")]).toEqual([0, true]);
    expect(stderr).toMatch(/^Wordnook can't save your progress .*\n$/);
    expect(readdirSync(join(home, "saves"))).toHaveLength(1);
    expect((await run(["resume"])).stdout).toContain("The word is: o _");
  });

  test("without WORDNOOK_HOME, progress goes to the platform's data folder", async () => {
    const { run, folder, path } = sandbox(OX);
    await run(PLAY, WIN, { WORDNOOK_HOME: "", HOME: folder, XDG_DATA_HOME: "" });
    const data = process.platform === "darwin" ? path("Library", "Application Support") : path(".local", "share");
    expect(readdirSync(join(data, "wordnook", "results"))).toHaveLength(1);
  });
});

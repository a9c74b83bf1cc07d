import { execFileSync } from "node:child_process";
import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { open, writeFile } from "node:fs/promises";
import { extractText } from "unpdf";
import { describe, expect, test } from "vitest";
import writeXlsx from "write-excel-file/node";
import { IS_POSIX, sandbox } from "../testing/program.ts";

const ANIMALS = { "animals.txt": "otter, heron, newt, badger" };
const LONG_JOB = ["make", "--level", "hard", "--count", "10000"];

test("text is the grid and the words, from a file or from standard input", async () => {
  const { run } = sandbox(ANIMALS);
  const fromFile = await run(["make", "animals.txt", "--size", "7", "--seed", "1"]);
  expect(fromFile.stdout).toMatch(/^([A-Z]( [A-Z]){6}\n){7}\nbadger\nheron\nnewt\notter\n$/);
  expect(await run(["make", "-", "--size", "7", "--seed", "1"], ANIMALS["animals.txt"])).toEqual(fromFile);
  expect(fromFile).toMatchObject({ status: 0, stderr: "" });
});

test("a workbook becomes a worksheet and its key", async () => {
  const { run, path } = sandbox();
  await writeXlsx([["Word"], ["Löwe"], ["otter"]]).toFile(path("animals.xlsx"));
  expect(await run(["make", "animals.xlsx", "--out", "animals.pdf", "--solution", "--font", "school"])).toEqual({
    status: 0,
    stdout: "",
    stderr: "",
  });
  const { text } = await extractText(new Uint8Array(readFileSync(path("animals.pdf"))));
  expect(text).toEqual([expect.stringContaining("Löwe"), expect.stringContaining("Answer key")]);
});

test("a file is replaced only if it is empty or was made by make, or with --force", async () => {
  const { run, path } = sandbox({ ...ANIMALS, "week2.txt": "cat\ndog\n", "empty.txt": "" });
  const make = (...args) => run(["make", "animals.txt", "--out", ...args]);
  expect(await make("week2.txt")).toMatchObject({ status: 1, stderr: expect.stringContaining("--force") });
  expect(readFileSync(path("week2.txt"), "utf8")).toBe("cat\ndog\n");
  for (const args of [["empty.txt"], ["empty.txt"], ["week2.txt", "--force"]])
    expect((await make(...args)).status).toBe(0);
  expect(readFileSync(path("week2.txt"), "utf8")).toMatch(/^[A-Z] /);
});

test("a game in one file holds its element, and comes with a warning if it holds the key", async () => {
  const { run, path } = sandbox(ANIMALS);
  const { status, stderr } = await run(["make", "animals.txt", "--solution", "--out", "a.html"]);
  expect([status, stderr]).toEqual([0, expect.stringContaining("holds the answer key")]);
  expect(readFileSync(path("a.html"), "utf8")).toMatch(/<word-salad-game[^]*customElements/);
});

test("the paper follows the locale", async () => {
  const svg = async (LANG) => (await sandbox().run(["make", "--format", "svg"], "", { LANG })).stdout;
  expect(await svg("en_US.UTF-8")).toContain('width="612pt"');
  expect(await svg("en_GB.UTF-8")).toContain('width="595.28pt"');
});

test.each([
  ["--out a.docx", 2, "The ending of a.docx names no format"],
  ["--out a.pdf --format csv", 2, "--format csv and --out a.pdf can't be used together"],
  ["--out no/a.pdf", 1, "its folder does not exist"],
  ["--out . --format text", 1, "it is a folder"],
  ["--out ./animals.txt", 1, "it is an input"],
  ["--out old.txt --force --block old.txt", 1, "it is an input"],
  ["--out old.txt --shape old.txt", 1, "it is an input"],
  ["--out old.txt --font old.txt", 1, "it is an input"],
  ["--out old.txt --force --size 3", 1, "could be placed"],
  ["--out new.svg --size 150", 1, "too large to print"],
])("%s is refused, and changes no file", async (args, status, message) => {
  const { run, folder, path } = sandbox({ ...ANIMALS, "old.txt": "#" });
  expect(await run(["make", "animals.txt", ...args.split(" ")])).toEqual({
    status,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(folder).map((name) => readFileSync(path(name), "utf8"))).toEqual([ANIMALS["animals.txt"], "#"]);
});

test("a PDF is not sent to a terminal", async () => {
  const terminal = sandbox().inTerminal(["make", "--format", "pdf"]);
  expect(await terminal.exited).toBe(2);
  expect(terminal.output()).toContain("--out puzzle.pdf");
});

test("long work shows progress on a terminal, and Ctrl-C leaves the old file", async () => {
  const { inTerminal, folder, path } = sandbox({ "book.json": "old" });
  const terminal = inTerminal([...LONG_JOB, "--out", "book.json", "--force"]);
  await terminal.waitFor(/Making puzzles: \d+ of 10000/);
  terminal.type("\x03");
  expect(await terminal.exited).toBe(130);
  expect(terminal.screen()).not.toContain("Making");
  expect(readdirSync(folder)).toEqual(["book.json"]);
  expect(readFileSync(path("book.json"), "utf8")).toBe("old");
});

test("a reader that leaves early ends the job quietly", async () => {
  const { child, waitFor, finished } = sandbox().start([...LONG_JOB, "--format", "json"]);
  await waitFor("\n");
  child.stdout.destroy();
  expect(await finished).toMatchObject({ status: 0, stderr: "" });
});

test("large output arrives whole, with no progress in a pipe", async () => {
  const { stdout, stderr } = await sandbox(ANIMALS).run(["make", "animals.txt", "--count", "60", "--size", "100"]);
  expect(stdout.length).toBeGreaterThan(1_000_000);
  expect(stdout.match(/^otter\n/gm)).toHaveLength(60);
  expect(stderr).toBe("");
});

describe.runIf(IS_POSIX)("links and devices", () => {
  test("no link to the list can be the output, nor can the file on standard input", async () => {
    const { run, start, path } = sandbox(ANIMALS);
    symlinkSync("animals.txt", path("soft.txt"));
    linkSync(path("animals.txt"), path("hard.txt"));
    for (const out of ["soft.txt", "hard.txt"]) {
      expect((await run(["make", "animals.txt", "--out", out])).stderr).toContain("it is an input");
    }
    const { finished } = start(["make", "-", "--out", "animals.txt"], {}, [
      "sh",
      "-c",
      'exec "$@" < animals.txt',
      "sh",
    ]);
    expect((await finished).stderr).toContain("it is an input");
  });

  test("a link stays a link, and a private file stays private", async () => {
    const { run, path } = sandbox({ "old.txt": "old" });
    chmodSync(path("old.txt"), 0o600);
    for (const target of ["old.txt", "new.txt"]) {
      symlinkSync(target, path(`to-${target}`));
      await run(["make", "--out", `to-${target}`, "--force"]);
      expect(lstatSync(path(`to-${target}`)).isSymbolicLink()).toBe(true);
      expect(readFileSync(path(target), "utf8")).toMatch(/^[A-Z] /);
    }
    expect(statSync(path("old.txt")).mode & 0o777).toBe(0o600);
  });

  test("a disk that takes no more leaves the old file", async () => {
    const { start, folder, path } = sandbox({ "old.json": "old" });
    const args = ["make", "--count", "20", "--out", "old.json", "--force"];
    const { finished } = start(args, {}, ["sh", "-c", 'ulimit -f 4; exec "$@"', "sh"]);
    expect(await finished).toMatchObject({ status: 1, stderr: expect.stringContaining("Can't write old.json") });
    expect([readdirSync(folder), readFileSync(path("old.json"), "utf8")]).toEqual([["old.json"], "old"]);
  });

  test("an endless device is refused at the limit", async () => {
    expect((await sandbox().run(["make", "/dev/zero"])).stderr).toContain("limit of 20 MB");
  });

  test("a named pipe can be the list, and waiting for it can be interrupted", async () => {
    const { start, path } = sandbox();
    execFileSync("mkfifo", [path("pipe")]);
    const reading = start(["make", "pipe"]);
    await writeFile(path("pipe"), "otter heron");
    expect((await reading.finished).stdout).toMatch(/\nheron\notter\n$/);

    const { child, finished } = start(["make", "pipe"]);
    const writer = await open(path("pipe"), "w");
    child.kill("SIGINT");
    await finished;
    await writer.close();
    expect(child.signalCode).toBe("SIGINT");
  });
});

import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lines, sandbox } from "../testing/program.ts";

const OX = { "a.txt": "ox" };

test("a backup moves scores and saves to another machine, and restoring twice changes nothing", async () => {
  const [here, there] = [sandbox(OX), sandbox(OX)];
  await here.run(["hangman", "a.txt"], lines("o", "x", "y", "o"));
  await there.run(["hangman", "a.txt"], lines("/giveup"));
  const file = here.path("progress.json");
  expect((await here.run(["backup", file])).stdout).toContain("Backed up 1 finished game, 1 unfinished game");
  appendFileSync(file, " ".repeat(21_000_000));

  expect((await there.run(["restore", file])).stdout).toContain("Added 1 finished game, 1 unfinished game");
  expect((await there.run(["restore", file])).stdout).toContain("here already");
  expect((await there.run(["scores"])).stdout).toMatch(/^Hangman\n {2}Played +2\n {2}Won +1\n[^]*1\. {2}\d+ points/);
  expect((await there.run(["resume"])).stdout).toContain("The word is: o _");
});

test("backup writes over a backup of this version, and over nothing else", async () => {
  const others = { "essay.txt": "My essay", "newer.json": '{"format":2,"wordnook":"backup"}' };
  const { run, path } = sandbox(others);
  for (const [name, content] of Object.entries(others)) {
    expect(await run(["backup", name])).toMatchObject({ status: 1, stderr: expect.stringContaining("not a backup") });
    expect(readFileSync(path(name), "utf8")).toBe(content);
  }
  expect([(await run(["backup", "b.json"])).status, (await run(["backup", "b.json"])).status]).toEqual([0, 0]);
  expect(await run(["restore", "essay.txt"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not a Wordnook"),
  });
  expect(await run(["restore", "newer.json"])).toMatchObject({ status: 1, stderr: expect.stringContaining("newer") });
});

test("a backup typed in place of restore keeps the file's games, and a cut one restores what it can", async () => {
  const [here, there] = [sandbox(OX), sandbox()];
  await here.run(["hangman", "a.txt"], lines("o", "x", "y", "o"));
  const text = (await here.run(["backup", "-"])).stdout;
  writeFileSync(there.path("b.json"), text);
  expect((await there.run(["backup", "b.json"])).stdout).toMatch(/also held 1 finished game.*wordnook restore/);
  expect(readFileSync(there.path("b.json"), "utf8")).toBe(text);

  writeFileSync(there.path("cut.json"), text.slice(0, text.indexOf('"saves"') + 30));
  expect(await there.run(["restore", "cut.json"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Added 1 finished game"),
    stderr: expect.stringContaining("damaged. 1 record was restored"),
  });
});

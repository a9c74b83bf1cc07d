import { truncateSync } from "node:fs";
import { expect, test } from "vitest";
import { lines, sandbox } from "../testing/program.ts";

const TABLE = { "a.csv": lines("Word,Clue", "sea lion,barks", "otter,", "R2D2,beeps", "Otter,") };

test("check shows entries, clues, and what was skipped or passed over", async () => {
  expect((await sandbox(TABLE).run(["check", "a.csv", "--for", "salad"])).stdout).toBe(
    lines(
      "2 entries for Word Salad",
      "  sea lion  | barks",
      "  otter",
      "",
      "Skipped or merged (2)",
      '  line 4, "R2D2": has digits or symbols',
      '  line 5, "Otter": merged with "otter" on line 3',
      "",
      "Passed over (1)",
      "  header on line 1: Word, Clue",
    ),
  );
});

test("--json gives reasons in words, and keeps notices out of the result", async () => {
  const { stdout, stderr } = await sandbox(TABLE).run(["check", "a.csv", "--json"]);
  expect(JSON.parse(stdout)).toEqual({
    entries: [{ text: "sea lion", clue: "barks" }, { text: "otter" }, { text: "R2D2", clue: "beeps" }],
    skipped: [{ line: 5, text: "Otter", reason: 'merged with "otter" on line 3' }],
  });
  expect(stderr).toBe("Passed over: header on line 1: Word, Clue\n");
});

test("the reading options overrule a guess, also on standard input", async () => {
  const args = ["check", "-", "--json", "--column", "2", "--clue-column", "none", "--no-header"];
  const { entries } = JSON.parse((await sandbox().run(args, TABLE["a.csv"])).stdout);
  expect(entries).toEqual([{ text: "Clue" }, { text: "barks" }, { text: "beeps" }]);
});

test("check lists groups, and reads a file in the encoding that is named", async () => {
  const list = Buffer.from("Pets:\nko\xe8ka\nWild:\nje\x9eek", "latin1");
  const { stdout, stderr } = await sandbox().run(["check", "-", "--encoding", "cp1250"], list);
  expect(stdout).toContain(lines("[Pets]", "  kočka", "", "[Wild]", "  ježek"));
  expect(stderr).toBe("");
});

test("an empty list has no entries, which is no error", async () => {
  const result = await sandbox().run(["check", "-", "--json"]);
  expect(result).toEqual({ status: 0, stdout: '{"entries":[],"skipped":[]}\n', stderr: "" });
});

test("more than 20 MB is refused, in a file or on standard input", async () => {
  const { run, path } = sandbox({ "big.txt": "" });
  truncateSync(path("big.txt"), 20_000_001);
  const refusal = { status: 1, stdout: "", stderr: expect.stringContaining("limit of 20 MB") };
  expect(await run(["check", "big.txt"])).toEqual(refusal);
  expect(await run(["check", "-"], Buffer.alloc(20_000_001, "a\n"))).toEqual(refusal);
});

test("a game counts the skipped entries that it has no room to name", async () => {
  const list = ["otter", ...Array.from({ length: 60 }, (_, index) => `r${index}`)].join("\n");
  const { stderr } = await sandbox({ "a.txt": list }).run(["salad", "a.txt"]);
  expect(stderr.match(/^Skipped/gm)).toHaveLength(50);
  expect(stderr).toContain('10 more entries were skipped. "wordnook check" shows them all.');
});

test("what was skipped shows on the full screen, and once more after it", async () => {
  const terminal = sandbox(TABLE).inTerminal(["salad", "a.csv"]);
  await terminal.waitFor(/sea lion[^]*R2D2/);
  expect(terminal.emulator.buffer.active.type).toBe("alternate");
  terminal.type("\x03");
  expect(await terminal.exited).toBe(130);
  expect(terminal.screen().match(/R2D2/g)).toHaveLength(1);
});

test("a refusal for size names the limit that holds for that file", async () => {
  const { run, path } = sandbox({ "huge.json": "", "a.txt": "cat" });
  truncateSync(path("huge.json"), 200_000_001);
  expect((await run(["open", "huge.json"])).stderr).toContain("limit of 200 MB");
  expect((await run(["make", "a.txt", "--font", "huge.json", "--out", "a.pdf"])).stderr).toContain("limit of 100 MB");
});

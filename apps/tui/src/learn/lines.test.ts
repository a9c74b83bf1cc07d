import { expect, test } from "vitest";
import { lines, sandbox } from "../testing/program.ts";

test("a lesson mends a slip, shows the map, plays a miss as Hangman, and scores no game", async () => {
  const { run } = sandbox();
  const replies = lines(
    "/help",
    "  ",
    "Stokholm",
    "stockholm",
    "Bamako",
    "/show",
    "",
    "/giveup",
    "/show",
    "y",
    "/quit",
  );
  const { status, stdout } = await run(["learn", "--region", "europe", "--new", "4"], replies);
  expect(stdout).toMatch(/Check the spelling.*\n.*\nRight! It is Stockholm\.\n[^]*● [^]*◉ Stockholm, Sweden/);
  expect(stdout).toMatch(/Bamako is the capital of Mali\. Work it out letter by letter[^]*Make a guess:[^]*\nIt is /);
  expect(stdout.match(/letter by letter/g)).toHaveLength(2);
  expect(stdout).toMatch(/Known: 0 of 45 · Learning: 4.*\nNothing is due. Come back in/);
  expect(stdout).toMatch(/weakest\? \(y\/n\)\n\nWhat is the capital/);
  expect(stdout).not.toContain("You lost");
  expect(status).toBe(0);
  expect(JSON.parse((await run(["scores", "--json"])).stdout).played).toBe(0);
});

test("an exam on a file ends with a mark, and its answers show in the study list", async () => {
  const file = "french.csv";
  const { run } = sandbox({ [file]: "word,clue\nété,summer\nhiver,\n" });
  const { stdout, stderr } = await run(["learn", file, "--exam"], lines("ete", "y", "été"));
  expect(stdout).toMatch(/0 of 1\n\n.*\nsummer +été +ete\n[^]*1 of 1/);
  expect(stderr).toContain("for want of a clue: 1 entry");

  const { items } = JSON.parse((await run(["learn", file, "--progress", "--json"])).stdout);
  expect(items).toEqual([
    { question: "summer", answer: "été", state: "learning", due: expect.stringMatching(/T.*Z$/) },
  ]);
});

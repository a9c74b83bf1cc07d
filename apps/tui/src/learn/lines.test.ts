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
    "/choices",
    "5",
    "1",
    "",
    "/choices",
    "/quit",
  );
  const { status, stdout } = await run(["learn", "--region", "europe", "--new", "4"], replies);
  expect(stdout).toMatch(/Check the spelling.*\n.*\nRight! It is Stockholm\.\n[^]*● [^]*◉ Stockholm, Sweden/);
  expect(stdout).toMatch(/Bamako is the capital of Mali\. Work it out letter by letter[^]*Make a guess:[^]*\nIt is /);
  expect(stdout).toMatch(/  4\) .*\nYour choice: \nType the number.*\nYour choice: \n.*It is /);
  expect(stdout).toMatch(/Once more\n.*\n.*\nWork it out[^]*Make a guess: \n  1\) /);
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

test("a lesson ends with a summary and five more, and its date, misses and marks are kept", async () => {
  const { run } = sandbox({ "a.txt": "Hund | dog\nMaus | mouse\n" });
  const learn = (options, ...replies) => run(["learn", "a.txt", ...options], lines(...replies));
  const { stdout } = await learn(["--by", "2999-01-01", "--new", "1"], "/show", "Hund", "y", "Maus", "n");
  expect(stdout).toMatch(/it takes 1 new a day[^]*Lesson done: 0 of 1[^]*1 more\? \(y\/n\)[^]*mouse/);
  await learn(["--exam", "--pick", "1", "--choices"], "/show");
  const { items, ...rest } = JSON.parse((await learn(["--progress", "--json"])).stdout);
  expect(items[0]).toMatchObject({ answer: "Hund", missed: true });
  expect(rest).toMatchObject({ by: "2999-01-01", exams: [{ right: 0, total: 1, choices: true }] });
  expect(await learn(["--by", "2020-01-01"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("has passed"),
  });
});

import { STEPS } from "@wordnook/core/games/salad";
import { codeOf } from "@wordnook/core/make";
import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { lines, sandbox } from "../../testing/program.ts";

const PUZZLE = {
  format: 1,
  seed: "7",
  width: 3,
  height: 3,
  grid: [
    ["C", "A", "T"],
    ["O", null, "Z"],
    ["W", "Q", "J"],
  ],
  words: [
    { text: "cat", word: "CAT", row: 0, column: 0, direction: "E" },
    { text: "cow", word: "COW", row: 0, column: 0, direction: "S" },
  ],
};

function moves({ words }) {
  return words.map(({ word, row, column, direction }) => {
    const [step, length] = [STEPS[direction], word.length - 1];
    return `${row},${column} ${row + step.row * length},${column + step.column * length}`;
  });
}

test("the board marks found and missed words without colour", async () => {
  const { run } = sandbox({ "a.json": JSON.stringify(PUZZLE) });
  const { status, stdout } = await run(["open", "a.json"], lines("0,2 0,0", "/giveup"));
  const prompt = "Find a word (ROW,COLUMN ROW,COLUMN): ";
  expect(stdout.replace(/Hints: [^]*/, "").split(`${prompt}\n`)).toEqual([
    lines("   0  1  2", "0  C  A  T", "1  O     Z", "2  W  Q  J", "", "[ ] cat  [ ] cow", "0 of 2 found"),
    "Found cat! 1 word to go.\n" +
      lines("   0  1  2", "0 [C][A][T]", "1  O     Z", "2  W  Q  J", "", "[x] cat  [ ] cow", "1 of 2 found"),
    lines("   0  1  2", "0 [C][A][T]", "1 (O)    Z", "2 (W) Q  J", "", "[x] cat  [ ] cow (0,0 2,0)", "1 of 2 found") +
      lines("You lost!", "", "Word Salad", "Solved: 1 of 2"),
  ]);
  expect(status).toBe(0);
});

test("each bad move says what is wrong", async () => {
  const { run } = sandbox({ "a.json": JSON.stringify(PUZZLE) });
  const { stdout } = await run(["open", "a.json"], lines("cat", "0,0 9,9", "0,0 2,1", "2,0 2,2", "/hint"));
  expect(stdout).toMatch(/such as 0,2 0,6[^]*no letter at 9,9[^]*straight line[^]*WQJ is not[^]*row 0, column 0/);
});

test("salad plays the puzzle that make prints for the same seed, and shows the message after the win", async () => {
  const { run } = sandbox({ "a.txt": "otter, heron, newt, R2D2" });
  const options = ["a.txt", "--seed", "7", "--directions", "all", "--message", "well done"];
  const puzzle = JSON.parse((await run(["make", ...options, "--format", "json"])).stdout);
  const { stdout, stderr } = await run(["salad", ...options], lines(...moves(puzzle), "n"));
  expect(stdout).toMatch(/3 of 3 found\nHidden message: well done\nYou won!\nPlay again\? \(y\/n\)\n$/);
  expect(stderr).toBe('Skipped line 1, "R2D2": has digits or symbols.\n');
});

test("wide letters stand under their numbers", async () => {
  const terminal = sandbox({ "a.txt": "東京, 大阪" }).inTerminal(["salad", "a.txt", "--plain", "--size", "12x3"]);
  await terminal.waitFor("Find a word");
  const buffer = terminal.emulator.buffer.active;
  const lastColumn = (row) => buffer.getLine(row).translateToString(true, 0, 49).length;
  expect(buffer.getLine(4).translateToString(true, 47, 49)).toBe("11");
  for (const row of [5, 6, 7]) expect([buffer.getLine(row).getCell(47).getWidth(), lastColumn(row)]).toEqual([2, 37]);
});

test("words that do not fit end the game before it starts", async () => {
  const { run } = sandbox({ "a.txt": "otter heron newt badger hedgehog" });
  const { status, stdout, stderr } = await run(["salad", "a.txt", "--size", "5"]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/^Error: Only 3 out of 5 words could be placed in the grid\.\n[^]*badger, hedgehog[^]*--size/);
  expect(await run(["salad", "--pick", "60", "--size", "8", "--effort", "quick"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("No room"),
  });
});

test("open plays a code, a link in a message, and each puzzle of a file in turn", async () => {
  const other = { ...PUZZLE, words: PUZZLE.words.slice(1), firstLetters: true };
  const [code, second] = await Promise.all(
    [PUZZLE, other].map((puzzle) => Effect.runPromise(codeOf({ game: "salad", puzzle }))),
  );
  const { run } = sandbox({ "a.txt": "otter, heron, newt", "wn1-set": lines(code, second) });
  for (const source of [code, `Play https://example.org/play/#${code} by Friday. Thanks`]) {
    expect((await run(["open", source], lines(...moves(PUZZLE)))).stdout).toContain("You won!");
  }
  expect(await run(["open", `Code: ${code.slice(0, -9)}. Thanks`])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("cut short"),
  });

  const { stdout } = await run(["open", "wn1-set"], lines(...moves(PUZZLE), "y", ...moves(other)));
  expect(stdout).toMatch(/\d+ points[^]*You won![^]*C\* A  T[^]*\* first letter[^]*You won!/);
  const hangman = (await run(["make", "a.txt", "--for", "hangman"])).stdout.trim();
  expect((await run(["open", hangman], "/giveup\n")).stdout).toMatch(/The word is: [ohn] /);
  expect((await run(["open", "gone.json"])).stderr).toContain("gone.json: there is no such file");
});

test("open takes a puzzle file that is larger than any list may be", async () => {
  const { run } = sandbox({ "a.json": JSON.stringify(PUZZLE).padEnd(21_000_000) });
  expect((await run(["open", "a.json"])).stdout).toContain("0 of 2 found");
});

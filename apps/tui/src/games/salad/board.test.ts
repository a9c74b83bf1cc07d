import { type Cell, type PlacedWord, type SaladPuzzle, stepFrom } from "@wordnook/core/games/salad";
import type { TerminalOptions } from "@wordnook/dev/testkit/terminal";
import { expect, test } from "vitest";
import { cellAt, click, find, KEYS, mouse, see, stored } from "../../testing/player.ts";
import { HAS_MOUSE, sandbox } from "../../testing/program.ts";
import { layoutFor } from "./layout.ts";

const FILES = {
  "list.txt": "otter, heron, newt\n",
  "clues.csv":
    "word,clue\notter,holds hands while it sleeps so that it does not drift away from the others\nheron,wades\n",
  "wide.txt": "東京, 大阪, 北海道\n",
};
const SMALL = ["list.txt", "--size", "9", "--directions", "all"];

const endOf = (word: PlacedWord) => stepFrom(word, word.direction, word.word.length - 1);

async function play(args: string[], options: TerminalOptions = {}) {
  const { inTerminal, home } = sandbox(FILES);
  const terminal = inTerminal(["salad", "--seed", "7", ...args], options);
  await see(terminal, "╰");
  const puzzle: SaladPuzzle = stored(home, "saves")[0].puzzle;
  /** Where a cell's letter is, in a grid that shows whole. */
  const pointOf = ({ row, column }: Cell, letterWidth = 1) => {
    const [first, last] = [find(terminal, "╭"), find(terminal, "╯")];
    const across = (last.x - first.x - 3 - letterWidth) / (puzzle.width - 1);
    const down = (last.y - first.y - 2) / (puzzle.height - 1);
    return { x: first.x + 2 + column * across, y: first.y + 1 + row * down };
  };
  return { terminal, puzzle, pointOf, home };
}

function arrows(from: Cell, to: Cell) {
  const [down, right] = [to.row - from.row, to.column - from.column];
  return (
    (down > 0 ? KEYS.down : KEYS.up).repeat(Math.abs(down)) +
    (right > 0 ? KEYS.right : KEYS.left).repeat(Math.abs(right))
  );
}

test.runIf(HAS_MOUSE)("a drag, two clicks and the keyboard each find a word, which keeps its line", async () => {
  const { terminal, puzzle, pointOf } = await play([...SMALL, "--message", "well done"]);
  const [dragged, clicked, keyed] = puzzle.words as [PlacedWord, PlacedWord, PlacedWord];
  const wobbly = { ...pointOf(endOf(dragged)), x: pointOf(endOf(dragged)).x + 1 };
  terminal.type(
    mouse.press(pointOf(dragged)) + mouse.move(pointOf(clicked)) + mouse.move(wobbly) + mouse.release(wobbly),
  );
  await see(terminal, "Found otter! 2 words to go.");
  terminal.type(mouse.click(pointOf(endOf(clicked))) + mouse.click(pointOf(clicked)));
  await see(terminal, "2 of 3 found");

  const middles = [dragged, clicked].map((word) => cellAt(terminal, pointOf(stepFrom(word, word.direction))));
  expect(middles.map((cell) => cell.isBgPalette() && cell.isUnderline() !== 0)).toEqual([true, true]);
  expect(middles[0]!.getBgColor()).not.toBe(middles[1]!.getBgColor());
  expect(terminal.screen()).toContain("✓ otter");
  expect(terminal.screen()).not.toContain("well done");

  terminal.type(`${arrows(clicked, keyed)} ${arrows(keyed, endOf(keyed))}${KEYS.enter}`);
  expect(await see(terminal, "You won!")).toContain("Hidden message: well done");
});

test.runIf(HAS_MOUSE)(
  "a wrong line is explained, Esc takes back a mark, hints lead to a word, and typing draws one",
  async () => {
    const { terminal, puzzle, pointOf } = await play(SMALL);
    terminal.type(` ${KEYS.right} `);
    await terminal.waitFor(`${puzzle.grid[0]!.slice(0, 2).join("")} is not in the list.`);
    terminal.type(mouse.click(pointOf({ row: 0, column: 0 })) + mouse.click(pointOf({ row: 1, column: 3 })));
    await terminal.waitFor("A word runs in a straight line");
    terminal.type(" ");
    await terminal.waitFor("Esc Cancel");
    terminal.type(KEYS.escape);
    expect(await see(terminal, "Esc Menu")).toContain("0 of 3 found");

    const { row, column } = puzzle.words[0]!;
    click(terminal, "? Hint");
    expect(await see(terminal, `starts at row ${row + 1}, column ${column + 1}.`)).toContain("[O?");
    terminal.type("?");
    expect(await see(terminal, '"otter" runs')).toMatch(/\[O[←-↙]/);
    terminal.type("?");
    await terminal.waitFor("✓ otter");

    const index = (cell: Cell) => cell.row * puzzle.width + cell.column;
    const cellsWithH = puzzle.grid.flat().flatMap((letter, at) => (letter === "H" ? at : []));
    const inTurn = [...cellsWithH.filter((at) => at > index({ row, column })), ...cellsWithH];
    terminal.type(`${"h".repeat(inTurn.indexOf(index(puzzle.words[1]!)) + 1)} he\x7feron`);
    await terminal.waitFor("Found heron!");
  },
);

test("clues stand for their words until those are found, and the easy level marks first letters", async () => {
  const { terminal } = await play(["clues.csv", "--clues", "--level", "easy"]);
  expect(
    terminal
      .screen()
      .match(/[A-Z]·/g)
      ?.toSorted(),
  ).toEqual(["H·", "O·"]);
  expect(terminal.screen()).toMatch(/holds hands[^]*others[^]*wades/);
  expect(terminal.screen()).not.toContain("heron");
  terminal.type(`!${KEYS.enter}`);
  await terminal.waitFor("× wades → heron");
});

test.each(["en", "de"])("the hard level in %s shows whole at 80×24", async (language) => {
  const { terminal, puzzle, pointOf } = await play(["--level", "hard", "--lang", language]);
  const shown = puzzle.grid.map((letters, row) =>
    letters.map((_, column) => cellAt(terminal, pointOf({ row, column })).getChars()),
  );
  expect(shown).toEqual(puzzle.grid);
  for (const { text } of puzzle.words) expect(terminal.screen()).toContain(`· ${text}`);
  expect(terminal.screen()).not.toMatch(/[▲▼◀▶]/);
});

test.each([
  ["easy", 10, 8],
  ["normal", 14, 14],
])(
  "the %s level shows whole in the room that 80×24 leaves, with the longest words that it can have",
  (_, side, count) => {
    const labels = Array.from({ length: count }, () => "w".repeat(side));
    const { window, list } = layoutFor({ width: side, height: side }, 1, labels, { width: 78, height: 18 });
    expect([window, list]).toMatchObject([
      { width: side, height: side },
      { width: side + 2, height: count },
    ]);
  },
);

test("a shape has letters only inside it", async () => {
  const { terminal, puzzle, pointOf } = await play(["--shape", "heart", "--size", "15"]);
  const shown = puzzle.grid.map((letters, row) =>
    letters.map((_, column) => cellAt(terminal, pointOf({ row, column })).getChars().trim() || null),
  );
  expect(shown).toEqual(puzzle.grid);
});

test.runIf(HAS_MOUSE)("wide letters stay aligned, and can be dragged over", async () => {
  const { terminal, puzzle, pointOf } = await play(["wide.txt", "--size", "6"]);
  const word = puzzle.words[2]!;
  expect(cellAt(terminal, pointOf({ row: 5, column: 5 }, 2)).getChars()).toBe(puzzle.grid[5]![5]);
  terminal.type(mouse.press(pointOf(word, 2)) + mouse.release(pointOf(endOf(word), 2)));
  await terminal.waitFor("Found 北海道!");
});

test.runIf(HAS_MOUSE)("a large grid follows the cursor and the wheel, and a long list its own keys", async () => {
  const { terminal, puzzle } = await play(["--size", "50", "--pick", "60"]);
  expect(terminal.screen()).toMatch(/▶[^]*▼▼▼/);
  expect(terminal.screen()).not.toMatch(/[▲◀]/);
  const inside = { x: 10, y: 10 };
  terminal.type(mouse.wheelDown(inside) + mouse.wheelRight(inside));
  await see(terminal, `│ ${puzzle.grid[3]!.slice(3, 13).join(" ")}`);
  expect(terminal.screen()).toMatch(/▲▲▲[^]*◀/);

  const last = puzzle.words
    .map(({ text }) => text)
    .toSorted()
    .at(-1)!;
  expect(terminal.screen()).not.toContain(last);
  terminal.type(KEYS.pageDown.repeat(4));
  expect(await see(terminal, last)).toContain("PgUp PgDn");

  const far = puzzle.words.find(({ row, column }) => row > 25 && column > 30)!;
  terminal.type(`${arrows({ row: 0, column: 0 }, far)} ${arrows(far, endOf(far))} `);
  expect(await see(terminal, `Found ${far.text}!`)).toContain(
    puzzle.grid[far.row]!.slice(far.column - 2, far.column + 1).join(" "),
  );
});

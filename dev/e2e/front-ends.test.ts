// One scripted game of each kind, with a miss or a wrong line and a hint, gives the same result everywhere.
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { find, mouse, see, stored } from "../../apps/tui/src/testing/player.ts";
import { HAS_MOUSE, lines, sandbox } from "../../apps/tui/src/testing/program.ts";
import { dragMouse, events, findWord, part, settled, type, usePages } from "../../apps/web/src/testing/elements.ts";

const { open, blank } = usePages();

/** The clock is the one thing that differs, and it costs a point a second. */
const apartFromTime = ({ game, won, level, misses, hints, score, elapsedMs }) => ({
  game,
  won,
  level,
  misses,
  hints,
  score: score + 2 * Math.floor(elapsedMs / 1000),
});

async function storedInPage(page, folder) {
  const items = await page.evaluate(() => Object.entries(localStorage));
  return items.filter(([key]) => key.includes(folder)).map(([, text]) => JSON.parse(text));
}

test("Hangman", async () => {
  const args = ["hangman", "--seed", "script", "--region", "europe"];
  const [piped, full] = [sandbox(), sandbox()];
  await piped.run(args);
  const { answer } = stored(piped.home, "saves")[0].puzzle;
  const letters = [...new Set(answer.toLowerCase().normalize("NFD").match(/[a-z]/g))];

  await piped.run(args, lines("q", "q", "7", "/hint", ...letters));

  const terminal = full.inTerminal(args);
  await see(terminal, "_");
  for (const key of ["q", "q", "7", "?", ...letters]) {
    const before = terminal.output().length;
    terminal.type(key);
    await expect.poll(() => terminal.output().length, { interval: 10 }).toBeGreaterThan(before);
  }
  await see(terminal, "You won!");

  const page = await open('<hangman-game seed="script" region="europe" storage-key="test"></hangman-game>');
  await page.locator("hangman-game").focus();
  await page.keyboard.type("qq7");
  await part(page, "hint").click();
  await page.keyboard.type(letters.join(""));

  const results = [stored(piped.home, "results"), stored(full.home, "results"), await storedInPage(page, "results")];
  const expected = { game: "hangman", won: true, level: "normal", misses: 1, hints: 1, score: 1700 };
  expect(results.flat().map(apartFromTime)).toEqual([expected, expected, expected]);
  expect(await events(page, /end/)).toMatchObject([{ won: true, score: results[2][0].score }]);
});

test.runIf(HAS_MOUSE)("Word Salad", async () => {
  const args = ["words.txt", "--seed", "7", "--size", "9", "--directions", "all"];
  const [piped, full] = [
    sandbox({ "words.txt": "otter, heron, newt" }),
    sandbox({ "words.txt": "otter, heron, newt" }),
  ];
  const puzzle = JSON.parse((await piped.run(["make", ...args, "--format", "json"])).stdout);
  const step = (direction, more, less) => Number(direction.includes(more)) - Number(direction.includes(less));
  const backwards = puzzle.words.map(({ row, column, direction, word: { length } }) => [
    [row + step(direction, "S", "N") * (length - 1), column + step(direction, "E", "W") * (length - 1)],
    [row, column],
  ]);
  const strokes = [
    [
      [0, 0],
      [0, 1],
    ],
    ...backwards,
  ];

  await piped.run(["salad", ...args], lines("/hint", ...strokes.map((ends) => ends.join(" "))));

  const terminal = full.inTerminal(["salad", ...args]);
  await see(terminal, "╰");
  expect(stored(full.home, "saves")[0].puzzle).toEqual(puzzle);
  const [first, last] = [find(terminal, "╭"), find(terminal, "╯")];
  const pointOf = ([row, column]) => ({
    x: first.x + 2 + (column * (last.x - first.x - 4)) / 8,
    y: first.y + 1 + (row * (last.y - first.y - 2)) / 8,
  });
  terminal.type("?");
  await see(terminal, "Hint:");
  for (const [from, to] of strokes.map((ends) => ends.map(pointOf)))
    terminal.type(mouse.press(from) + mouse.move(to) + mouse.release(to));
  await see(terminal, "You won!");

  const page = await open(
    '<word-salad-game words="otter, heron, newt" seed="7" size="9" directions="all" storage-key="test"></word-salad-game>',
  );
  expect((await storedInPage(page, "saves"))[0].puzzle).toEqual(puzzle);
  await part(page, "hint").click();
  for (const ends of strokes) await dragMouse(page, ends);

  const results = [stored(piped.home, "results"), stored(full.home, "results"), await storedInPage(page, "results")];
  const expected = { game: "salad", won: true, level: "normal", misses: 0, hints: 1, score: 1800 };
  expect(results.flat().map(apartFromTime)).toEqual([expected, expected, expected]);
});

test("a worksheet's HTML file plays from disk, and loads nothing", async () => {
  const { run, path } = sandbox({ "words.txt": "Löwe, Käse" });
  await run(["make", "words.txt", "--lang", "de", "--title", "</script><b>", "--out", "sheet.html"]);
  await run(["make", "words.txt", "--for", "hangman", "--out", "hangman.html"]);
  const page = await blank();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));

  await page.goto(pathToFileURL(path("sheet.html")).href);
  expect(await page.getByRole("heading").textContent()).toBe("</script><b>");
  await page.getByRole("grid").waitFor();
  for (const word of ["Löwe", "Käse"]) await dragMouse(page, await findWord(page, word));
  expect(await part(page, "status").textContent()).toContain("Du hast gewonnen!");

  await page.goto(pathToFileURL(path("hangman.html")).href);
  await settled(page);
  await type(page, "lowekas");
  expect(await events(page, /end/)).toMatchObject([{ won: true }]);
  expect(requests).toHaveLength(2);
});

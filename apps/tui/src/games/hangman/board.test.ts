import { expect, test } from "vitest";
import { cellAt, click, find, KEYS, pasted, see, stored } from "../../testing/player.ts";
import { HAS_MOUSE, sandbox } from "../../testing/program.ts";

async function play(list: string, args: string[] = [], name = "list.txt") {
  const { inTerminal, home } = sandbox({ [name]: `${list}\n` });
  const terminal = inTerminal(["hangman", name, ...args]);
  await see(terminal, "6 misses left");
  return { terminal, home };
}

test.each(["gallows", "balloons"])("six misses draw six steps of the %s, and lose", async (picture) => {
  const { terminal } = await play("Kabul, Afghanistan", ["--picture", picture]);
  const drawing = () =>
    terminal
      .screen()
      .split("\n")
      .slice(1)
      .join("\n")
      .split(/\d miss/)[0];
  const steps = new Set([drawing()]);
  for (const [index, letter] of ["q", "w", "e", "r", "z"].entries()) {
    terminal.type(letter);
    await see(terminal, `${5 - index} miss`);
    steps.add(drawing());
  }
  expect(steps.size).toBe(6);
  terminal.type("x");
  const screen = await see(terminal, "You lost!");
  expect(screen).toContain("K a b u l,   A f g h a n i s t a n");
  expect(screen).toMatch(/[⠁-⣿].*◉/);
});

test.runIf(HAS_MOUSE)("keys and clicks win, with a celebration, the score and another round", async () => {
  const { terminal, home } = await play("otter");
  click(terminal, " T ");
  await terminal.waitFor("_ t t _ _");
  terminal.type("xOer");
  await terminal.waitFor(/✦/);
  const [result] = stored(home, "results");
  expect(result).toMatchObject({ won: true, misses: 1 });
  expect(await see(terminal, "Play again")).toContain(`${result.score} points`);
  click(terminal, "Play again");
  await terminal.waitFor("_ _ _ _ _");
});

test("what is no guess gets its own message and costs nothing", async () => {
  const { terminal, home } = await play("otter");
  terminal.type("7");
  await terminal.waitFor('"7" is not a letter.');
  terminal.type(pasted("quiz"));
  await terminal.waitFor("One letter at a time");
  terminal.type(`\x1bq\x1bOP\t${KEYS.up}${KEYS.enter}${pasted("t")}t`);
  await terminal.waitFor("You have already guessed t.");
  expect(stored(home, "saves")[0].moves).toEqual([{ type: "hit", key: "T" }]);
});

test("hints show their facts, and the end shows the note, the map and the picture", async () => {
  const { terminal } = await play("Pretoria, South Africa");
  terminal.type("??");
  await terminal.waitFor("Region: Africa  ·  Country: South Africa");
  terminal.type("pretoia");
  expect(await see(terminal, "three capitals")).toMatch(/┃.*[⠁-⣿][^]*◉/);
});

test("giving up takes two keys", async () => {
  const { terminal } = await play("otter");
  terminal.type("!");
  await terminal.waitFor("Give up and see the answer?");
  terminal.type("!t");
  await terminal.waitFor("_ t t _ _");
  terminal.type(`!${KEYS.enter}`);
  expect(await see(terminal, "You lost!")).toContain("o t t e r");
});

test("a countdown ends the round by itself", async () => {
  const terminal = sandbox({ "list.txt": "otter\n" }).inTerminal(["hangman", "list.txt", "--time-limit", "1"]);
  expect(await see(terminal, /You lost!\s+Time is up/)).toContain("Time left 0:00");
});

test.runIf(HAS_MOUSE)("two players take turns at masked words, in any script and of any length", async () => {
  const terminal = sandbox().inTerminal(["hangman", "--secret"]);
  const pose = async (secret: string) => {
    await terminal.waitFor("It stays hidden");
    terminal.type(pasted(secret) + KEYS.enter);
    await see(terminal, "6 misses left");
  };
  let words = 0;
  const next = async () => {
    expect(await see(terminal, "Next word")).toContain(`A point for Player ${2 - (words++ % 2)}!`);
    terminal.type(KEYS.enter);
  };
  await terminal.waitFor("Secret word");
  terminal.type(`12${KEYS.enter}`);
  expect(await see(terminal, "at least one letter")).toContain("•• ");
  terminal.type(`${KEYS.backspace.repeat(2)}otter${KEYS.enter}/who?!${KEYS.enter}`);
  expect(await see(terminal, '"who?!" is not the answer')).toContain("5 misses left");
  expect(terminal.output()).not.toContain("otter");
  terminal.type(`/Otter${KEYS.enter}`);
  await next();

  const typing = { "São Tomé": "sa\u0303otmé", Москва: "москва", किताब: "कतब", 𠮷野: "𠮷野" };
  for (const [answer, letters] of Object.entries(typing)) {
    await pose(answer);
    terminal.type(letters);
    await next();
  }

  // A wide letter can be clicked, and moves no other blank.
  await pose("東京");
  const first = find(terminal, "__ __");
  click(terminal, "東");
  await see(terminal, "東✓");
  expect(find(terminal, "東 __")).toEqual(first);
  terminal.type("京");
  await next();

  // A right-to-left word starts at the right.
  await pose("שלום");
  terminal.type("ש");
  expect(await see(terminal, "ש✓")).toContain("_ _ _ ש");
  terminal.type("לומ");
  await next();

  await pose(`${"extraordinarily ".repeat(12)}${"a".repeat(64)}`);
  expect(terminal.screen().match(/_/g)).toHaveLength(12 * 15 + 64);
  expect(terminal.screen()).toContain("X   Y   Z");
  terminal.type(`!${KEYS.enter}${KEYS.escape}`);
  expect(await see(terminal, "Player 2 wins!")).toContain("Player 1: 3 · Player 2: 4");
});

test.runIf(HAS_MOUSE)("the picture, the letters and the keys grow with a large window", async () => {
  const terminal = sandbox({ "a.txt": "otter" }).inTerminal(["hangman", "a.txt", "--lowercase"], {
    columns: 160,
    rows: 50,
  });
  expect((await see(terminal, "6 misses left")).match(/┃/g)!.length).toBeGreaterThan(20);
  click(terminal, "│ t │");
  await terminal.waitFor("│ _ │ │ t │ │ t │");
});

test("a clue stays text", async () => {
  const { terminal } = await play(
    '[{"text":"otter","clue":"{red-fg}a\\u001b[2Jb{/}"}]',
    ["--level", "easy"],
    "list.json",
  );
  expect(terminal.screen()).toContain("Clue: {red-fg}a[2Jb{/}");
  expect(cellAt(terminal, find(terminal, "b{/}")).getFgColor()).toBe(
    cellAt(terminal, find(terminal, "Clue")).getFgColor(),
  );
});

test("a picture clue moves nothing beside it, and leaves nothing behind", async () => {
  const { terminal } = await play('[{"text":"cat","clue":"🐱 👩‍🚒 purrs"}]', ["--clues"], "list.json");
  const before = find(terminal, "purrs").x;
  expect(find(terminal, "🐱").x - find(terminal, "Clue: ").x).toBe(6);
  terminal.type("c");
  await see(terminal, "c _ _");
  expect(find(terminal, "purrs").x).toBe(before);
  terminal.type(KEYS.escape);
  expect(await see(terminal, "Continue")).not.toMatch(/🐱|🚒|purrs/u);
});

test("a daily result shows at the end, and is printed for pasting after quitting", async () => {
  const { terminal } = await play("otter", ["--daily"]);
  terminal.type("xoter");
  await see(terminal, /×■■■■[^]*Quit and print/);
  terminal.type(KEYS.enter);
  expect(await terminal.exited).toBe(0);
  expect(terminal.output()).toMatch(/\?1049l[^]*Wordnook · Hangman · [\d-]+\s+❌🟩🟩🟩🟩\s+\d+ points/u);
});

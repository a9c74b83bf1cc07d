// Sets and their card, the order of events, and loads that fail.
import { expect, test } from "vitest";
import { blanks, events, type Game, giveUp, part, settled, takeAllHints, type, usePages } from "../testing/elements.ts";

const { open, server } = usePages();

test("a set counts its words, outlasts a reload, and ends with a card to hand in", async () => {
  const page = await open(`<hangman-game words="ab\nabc\nabcd" rounds="all" storage-key="k"></hangman-game>`, {
    before: (page) =>
      page.addInitScript(() => (navigator.share = async (data) => void (document.body.dataset.shared = data?.text))),
  });
  const game = page.locator("hangman-game");
  const word = async () => "abcd".slice(0, (await blanks(page)).length);
  expect(await part(page, "progress").textContent()).toBe("1 of 3");
  await type(page, `x${await word()}`);
  await page.reload();
  await settled(page);
  expect(await part(page, "progress").textContent()).toBe("2 of 3");
  const hinted = await word();
  await takeAllHints(game);
  await part(page, "next").press("Enter");
  await settled(page, 2);
  const givenUp = await word();
  await giveUp(page);
  expect((await events(page)).slice(-2)).toEqual([
    expect.objectContaining({ name: "game-end" }),
    { name: "set-end", id: "", rounds: 3, solved: 1, hints: hinted.length, misses: 1, elapsedMs: expect.any(Number) },
  ]);

  await part(page, "name").pressSequentially("<b>Zoë");
  await part(page, "share").press("Enter");
  const card = await part(page, "summary").textContent();
  expect(card).toMatch(
    new RegExp(
      `^Hangman\nName: <b>Zoë\nSolved: 1 of 3\nHints: ${hinted.length} · Misses: 1 · Time: \\d:\\d\\d\nWords missed: ${hinted}; ${givenUp}$`,
    ),
  );
  expect(await page.locator("body").getAttribute("data-shared")).toBe(card);
  await part(page, "show-card").press("Enter");
  expect(await part(page, "card").count()).toBe(0);
});

test("no-hints takes the button away in both games, and hint() then does nothing", async () => {
  const page = await open(`<hangman-game no-hints></hangman-game><word-salad-game no-hints></word-salad-game>`);
  await page.locator("[no-hints]").evaluateAll((games: Game[]) => games.forEach((game) => game.hint()));
  expect([await part(page, "hint").count(), await events(page, /move/)]).toEqual([0, []]);
  expect(await page.getByText("played without hints").count()).toBe(2);
});

test("every listener hears a move before the end, also when one of them makes the next move", async () => {
  const page = await open(`<hangman-game words="ab"></hangman-game>`);
  await page.locator("hangman-game").evaluate((game: Game) => game.addEventListener("game-move", () => game.hint()));
  await type(page, "a");
  expect((await events(page)).map(({ name, type }) => type ?? name)).toEqual(["game-start", "hit", "hint", "game-end"]);
});

test("hidden hides a snippet that sets its own display, and a monospace face does not shrink the game", async () => {
  const page = await open(
    `<hangman-game words="ab" hidden style="display: block; min-height: 624px"></hangman-game>
    <hangman-game words="ab" style="--wordnook-font: monospace"></hangman-game>`,
  );
  expect(await page.locator("hangman-game[hidden]").boundingBox()).toBeNull();
  expect(
    await part(page, "game")
      .last()
      .evaluate((box) => getComputedStyle(box).fontSize),
  ).toBe("16px");
});

test("a src that never answers, a fault and a browser below the floor each end in a message", async () => {
  server().routes.set("/silent.txt", () => {});
  let requested: Promise<unknown>;
  const page = await open(`<hangman-game src="/silent.txt"></hangman-game>`, {
    ready: 0,
    before: (page) => ((requested = page.waitForRequest("**/silent.txt")), page.clock.install()),
  });
  await requested!;
  await page.clock.fastForward(20_000);
  await settled(page);
  const breakages = [
    () => void (String.prototype.normalize = () => ({}) as string),
    () => void Reflect.deleteProperty(Intl, "Segmenter"),
  ];
  for (const [index, breakage] of breakages.entries()) {
    await page.evaluate(breakage);
    await page
      .locator("hangman-game")
      .evaluate((game: Game, words) => (game.words = words), `Käse ${"x".repeat(index)}`);
    await settled(page, index + 2);
  }
  const messages = (await events(page, /error/)).map(({ message }) => message);
  expect(messages).toEqual([
    "Can't open /silent.txt: there was no answer in 20 seconds.",
    expect.stringContaining("a fault in Wordnook"),
    expect.stringContaining("This browser is too old"),
  ]);
  expect(await part(page, "error").textContent()).toBe(messages[2]);
});

test("a player who is offline is told so when a list can't be loaded", async () => {
  const page = await open(`<hangman-game></hangman-game>`, { before: async () => {} });
  await page.context().setOffline(true);
  await page.locator("hangman-game").evaluate((game: Game) => (game.list = "animals"));
  expect(await part(page, "error").textContent()).toContain("You are offline");
});

test("two scripts play under the Trusted Types policy that the manual names", async () => {
  const policy = "require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'";
  const page = await open(`<hangman-game></hangman-game><word-salad-game></word-salad-game>`, {
    headers: { "content-security-policy": policy },
  });
  expect(await events(page, /start/)).toHaveLength(2);
});

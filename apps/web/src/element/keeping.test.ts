// The clock, saves and the daily puzzle.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { blanks, events, giveUp, part, settled, tapTwice, type, usePages } from "../testing/elements.ts";

const { open } = usePages();
const KEPT = `<hangman-game words="cat" storage-key="k"></hangman-game>`;
const TALL = `<div style="height: 3000px"></div>`;

const before = (page: Page) => page.clock.install({ time: new Date(2030, 0, 15, 12) });
const stored = (page: Page, folder = "") =>
  page.evaluate((prefix) => Object.keys(localStorage).filter((name) => name.startsWith(prefix)), `k/${folder}`);
const minutes = async (page: Page) => (await part(page, "clock").textContent())!.split(":")[0];

/** A headless tab is never hidden, so the page is told that it is. */
function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

function scrollTo(page: Page, top: number) {
  return page.evaluate(async (top) => {
    window.scrollTo(0, top);
    await new Promise((resolve) => new IntersectionObserver(resolve).observe(document.body));
  }, top);
}

test("the clock runs only while the player has the game in front of them", async () => {
  const page = await open(`<hangman-game words="cat"></hangman-game>${TALL}`, { before });
  const game = await page.locator("hangman-game").elementHandle();
  const passMinute = () => page.clock.fastForward(60_000);
  await passMinute();
  expect(await part(page, "clock").textContent()).toBe("0:00");
  await type(page, "c");
  await passMinute();
  expect(await minutes(page)).toBe("1");
  const absences = [
    (away: boolean) => setHidden(page, away),
    (away: boolean) => scrollTo(page, away ? 2000 : 0),
    (away: boolean) =>
      game!.evaluate((element, away) => (away ? element.remove() : document.body.prepend(element)), away),
  ];
  for (const setAway of absences) {
    await setAway(true);
    await passMinute();
    await setAway(false);
  }
  await type(page, "at");
  expect(Math.floor((await events(page, /end/))[0]!.elapsedMs / 60_000)).toBe(1);
});

test("a clock runs only for the game being played, and the daily grid is covered while its own stands", async () => {
  const page = await open(
    `<hangman-game words="cat"></hangman-game><word-salad-game daily level="easy"></word-salad-game>`,
    {
      before,
      viewport: { width: 800, height: 1500 },
    },
  );
  const isGridShown = () => page.getByRole("grid").evaluate((grid) => grid.checkVisibility({ opacityProperty: true }));
  const clocks = async () => (await part(page, "clock").allTextContents()).map((time) => time.split(":")[0]);
  await type(page, "c");
  await page.clock.fastForward(60_000);
  expect([await clocks(), await isGridShown()]).toEqual([["1", "0"], false]);
  await page.getByRole("grid").click();
  await page.clock.fastForward(120_000);
  expect([await clocks(), await isGridShown()]).toEqual([["1", "2"], true]);
  await type(page, "a");
  expect(await isGridShown()).toBe(false);
});

test("a countdown starts when the puzzle is seen, and looking away does not stop it", async () => {
  const page = await open(`${TALL}<hangman-game words="cat" time-limit="60"></hangman-game>`, { before });
  await scrollTo(page, (await page.locator("hangman-game").boundingBox())!.y - 800 + 12);
  await page.clock.fastForward(90_000);
  expect(await part(page, "clock").textContent()).toBe("1:00");
  await scrollTo(page, 3000);
  await setHidden(page, true);
  await page.clock.fastForward(90_000);
  expect(await events(page, /end/)).toMatchObject([{ won: false, elapsedMs: 60_000 }]);
  expect(await page.getByRole("status").textContent()).toContain("Time is up.");
});

test("a removed element leaves no timer or listener behind", async () => {
  const page = await open(`<word-salad-game time-limit="60"></word-salad-game>`, { before });
  const tools = await page.context().newCDPSession(page);
  const listeners = async () => {
    const types = ["document", "window"].map(async (expression) => {
      const { result } = await tools.send("Runtime.evaluate", { expression });
      return (await tools.send("DOMDebugger.getEventListeners", { objectId: result.objectId! })).listeners;
    });
    return (await Promise.all(types)).flat().filter(({ type }) => /visibility|storage|wordnook/.test(type)).length;
  };
  await part(page, "hint").click();
  expect(await listeners()).toBe(3);
  const game = await page.locator("word-salad-game").elementHandle();
  await game!.evaluate(
    (element) => (element.addEventListener("game-end", () => (document.title = "ended")), element.remove()),
  );
  await page.clock.fastForward(90_000);
  expect([await listeners(), await page.title()]).toEqual([0, "Test"]);
});

test("a round continues after a reload, with the same list and options only", async () => {
  const page = await open(KEPT);
  await type(page, "cx");
  await page.reload();
  await settled(page);
  expect([await blanks(page), await part(page, "miss").allTextContents()]).toEqual(["c__", ["X"]]);
  await page.locator("hangman-game").evaluate((element) => element.setAttribute("level", "hard"));
  await settled(page, 2);
  expect(await blanks(page)).toBe("___");
});

test("nothing is stored without a key", async () => {
  const page = await open(`<hangman-game words="cat" daily></hangman-game>`);
  await type(page, "cat");
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length + document.cookie.length)).toBe(0);
});

test("a second tab catches up, never writes over the first, and the round counts once", async () => {
  const first = await open(KEPT);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await settled(second);
  await type(first, "c");
  await type(second, "a");
  await expect.poll(() => blanks(first)).toBe("ca_");
  await second.keyboard.type("t");
  await first.getByText("You won!").waitFor();
  await first.keyboard.type("t");
  expect([await events(first, /end/), await stored(first, "results"), await stored(first, "saves")]).toMatchObject([
    [],
    [expect.any(String)],
    [],
  ]);
});

test("two equal snippets are two games with two saves", async () => {
  const page = await open(KEPT + KEPT);
  const games = await page.locator("hangman-game").all();
  await type(page, "c", games[0]);
  await type(page, "at", games[1]);
  await page.reload();
  await settled(page, 2);
  expect(await Promise.all(games.map(blanks))).toEqual(["c__", "_at"]);
});

test("a round on the page's own words outlasts a change of the page's language", async () => {
  const page = await open(`<hangman-game words="cat"></hangman-game>`);
  await type(page, "c");
  await page.evaluate(() => (document.documentElement.lang = "de"));
  await page.getByText("Aufgeben").waitFor();
  expect([await blanks(page), await events(page, /start/)]).toMatchObject(["c__", [{}]]);
});

test("a damaged save is kept and reported", async () => {
  const page = await open(KEPT);
  const [name] = await stored(page, "saves");
  await page.evaluate((name) => localStorage.setItem(name!, '{"format":1,"ga'), name);
  await page.reload();
  await settled(page);
  expect(await page.getByRole("status").textContent()).toContain("was damaged");
  expect(await stored(page, "damaged")).toHaveLength(1);
});

test.each([
  [
    "blocked",
    `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError") } })`,
  ],
  [
    "full",
    `for (let size = 1 << 22, item = 0; size > 0; ) try { localStorage.setItem(item++, "x".repeat(size)) } catch { size >>= 1 }`,
  ],
])("with %s storage the game plays, and says at the start and the end that it can't save", async (_, script) => {
  const page = await open(KEPT, { before: (page) => page.addInitScript(script) });
  expect(await page.getByRole("status").textContent()).toContain("can't save");
  await type(page, "ca");
  expect(await page.getByRole("status").textContent()).not.toContain("can't save");
  await type(page, "t");
  expect(await page.getByRole("status").textContent()).toMatch(/You won!.*can't save this result/s);
});

test("a daily puzzle is scored once, reopens as its result, keeps a streak, changes overnight, and has a result to paste", async () => {
  const page = await open(`<hangman-game words="cat" daily storage-key="k"></hangman-game><textarea></textarea>`, {
    before,
  });
  await type(page, "cat");
  await page.reload();
  await settled(page);
  expect([await part(page, "summary").textContent(), await events(page, /end/)]).toEqual([
    expect.stringContaining("🟩🟩🟩"),
    [],
  ]);
  await part(page, "play-again").press("Enter");
  await settled(page, 2);
  expect(await page.getByRole("status").textContent()).toContain("not scored");
  await type(page, "cat");
  expect(await events(page, /end/)).toMatchObject([{ won: true, score: 0 }]);
  expect([await part(page, "summary").count(), await part(page, "copy").count()]).toEqual([0, 0]);

  await page.clock.fastForward(13 * 3_600_000);
  await setHidden(page, false);
  await settled(page, 3);
  await type(page, "cxat");
  await expect.poll(() => page.getByRole("status").textContent()).toContain("Streak: 2 days");
  // The next midnight passes, and leaves the result under the finger.
  await page.clock.fastForward(24 * 3_600_000);
  // As outside a secure context.
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await part(page, "copy").click();
  await page.getByText("Copied.").waitFor();
  await page.locator("textarea").press("ControlOrMeta+v");
  expect(await page.locator("textarea").inputValue()).toMatch(
    /^Wordnook · Hangman · 2030-01-16\n🟩❌🟩🟩\n.*\nStreak: 2 days$/u,
  );
  expect(await stored(page, "results")).toHaveLength(2);
});

test("giving up asks first, and the second half of a double tap lands on no new button", async () => {
  const page = await open(`<hangman-game words="cat"></hangman-game>`, { hasTouch: true });
  await tapTwice(page, "give-up");
  await page.getByText("Press again to give up").waitFor();
  expect(await events(page, /end/)).toEqual([]);
  await tapTwice(page, "give-up");
  await tapTwice(page, "play-again");
  await settled(page, 2);
  expect(await events(page)).toMatchObject([{ name: "game-start" }, { won: false }, { name: "game-start" }]);
  expect(await page.getByRole("status").textContent()).not.toContain("Press again");
  await giveUp(page);
  expect(await events(page, /end/)).toHaveLength(2);
});

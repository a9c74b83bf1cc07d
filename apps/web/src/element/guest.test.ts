// The elements as guests on somebody else's page.
import { expect, test } from "vitest";
import {
  blanks,
  events,
  type Game,
  heightOf,
  key,
  part,
  SCRIPTS,
  settled,
  takeAllHints,
  type,
  usePages,
} from "../testing/elements.ts";
import { serve } from "../testing/server.ts";

const { open, server } = usePages();
const BOTH = `<hangman-game words="Lima, Peru"></hangman-game><word-salad-game words="otter, heron"></word-salad-game>`;

test("keys reach only the game that has the focus, and shortcuts pass through", async () => {
  const page =
    await open(`<input id="form"><hangman-game id="a" words="cat"></hangman-game><hangman-game id="b" words="cat"></hangman-game>
    <script>passed = []; addEventListener("keydown", (event) => event.key.length === 1 && !event.defaultPrevented && passed.push(event.key))</script>`);
  await page.keyboard.type("c");
  await page.locator("#form").pressSequentially("at");
  await type(page, "c", page.locator("#b"));
  for (const shortcut of ["Control+a", "Alt+t", "Meta+x"]) await page.keyboard.press(shortcut);
  expect(await events(page, /move/)).toEqual([{ name: "game-move", id: "b", type: "hit" }]);
  expect(await page.evaluate("passed.join('')")).toBe("catatx");
});

test("starting, hinting and ending never take the focus or scroll", async () => {
  const page = await open(`<input id="form" autofocus><div style="height: 2000px"></div>${BOTH}`);
  for (const game of await page.locator("[words]").all()) {
    await takeAllHints(game);
    await game.evaluate((element: Game) => element.newGame());
  }
  await settled(page, 4);
  expect(await page.evaluate(() => [document.activeElement!.id, scrollY])).toEqual(["form", 0]);
});

test("no style leaks in or out, but for parts and custom properties", async () => {
  const page = await open(`${BOTH}<button id="own">Own</button>`);
  const looks = () =>
    page.locator(`[part~="key"], [part~="word"]`).evaluateAll((nodes) =>
      nodes.map((node) => {
        const { font, color, letterSpacing, textTransform, direction } = getComputedStyle(node);
        return [font, color, letterSpacing, textTransform, direction].join();
      }),
    );
  const before = await looks();
  await page.addStyleTag({
    content: `html { font-size: 10px; direction: rtl } * { font: italic 40px/3 cursive; color: red; letter-spacing: 9px; text-transform: lowercase }`,
  });
  expect(await looks()).toEqual(before);
  expect(await page.locator("#own").evaluate((button) => getComputedStyle(button).borderRadius)).toBe("0px");
  await page.addStyleTag({ content: `main { --wordnook-accent: rgb(1, 2, 3) } ::part(key) { color: rgb(4, 5, 6) }` });
  await type(page, "l");
  expect(
    await key(page, "L").evaluate((button) => [
      getComputedStyle(button).backgroundColor,
      getComputedStyle(button).color,
    ]),
  ).toEqual(["rgb(1, 2, 3)", "rgb(4, 5, 6)"]);
});

test("they follow the system's dark mode, unless a theme is set", async () => {
  const page = await open(`<hangman-game></hangman-game><word-salad-game theme="light"></word-salad-game>`, {
    colorScheme: "dark",
  });
  const areDark = () =>
    part(page, "game").evaluateAll((boxes) =>
      boxes.map((box) => Number(/\d+/.exec(getComputedStyle(box).backgroundColor)![0]) < 128),
    );
  expect(await areDark()).toEqual([true, false]);
  await page.locator("word-salad-game").evaluate((element) => Object.assign(element, { theme: "dark" }));
  expect(await areDark()).toEqual([true, true]);
  expect(await events(page)).toHaveLength(2);
});

test.each([320, 500, 640, 1280])(
  "at %i px they fit, and keep the reserved height from start to result",
  async (width) => {
    const page = await open(
      `<style>body { margin: 0 }</style><hangman-game lang="de" words="Kingstown, St. Vincent und die Grenadinen"></hangman-game>
    <word-salad-game lang="fr" seed="1"></word-salad-game>`,
      { viewport: { width, height: 800 } },
    );
    const games = await page.locator("main > [lang]").all();
    expect(await Promise.all(games.map(heightOf))).toEqual([624, 672]);
    for (const game of games) await takeAllHints(game);
    await part(page, "map").waitFor();
    expect(await Promise.all(games.map(heightOf))).toEqual([624, 672]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  },
);

test("words and clues are text, never markup", async () => {
  const words = JSON.stringify([{ text: "cat", clue: "<img src=x onerror=alert(1)>" }]);
  const page = await open(
    `<hangman-game level="easy" words='${words}'></hangman-game><word-salad-game clues words='${words}'></word-salad-game>
    <hangman-game level="<img src=x>"></hangman-game>`,
    { ready: 3 },
  );
  expect(await page.getByText("<img src=x").count()).toBe(3);
  expect(await page.locator("img").count()).toBe(0);
});

test("they work from another origin, under a strict policy, loaded twice, and contact no one else", async () => {
  const cdn = await serve();
  const scripts = (query: string) => SCRIPTS.replaceAll(/"\/([^"]+)/g, `"${cdn.origin}/$1${query}`);
  const [urls, complaints]: string[][] = [[], []];
  const page = await open(`<div lang="de">${BOTH}</div>`, {
    head: scripts("?v=2") + scripts(""),
    headers: { "content-security-policy": `default-src 'none'; img-src 'self'; script-src ${cdn.origin}` },
    before: async (page) =>
      page.on("request", (request) => urls!.push(request.url())).on("console", (line) => complaints!.push(line.text())),
  });
  for (const game of await page.locator("[words]").all()) await takeAllHints(game);
  await part(page, "map").waitFor();
  expect(await page.getByText("Nicht gelöst", { exact: true }).count()).toBe(2);
  expect((await page.getByRole("gridcell").first().boundingBox())!.width).toBeGreaterThan(30);
  expect(await events(page, /start/)).toHaveLength(2);
  expect(complaints).toEqual([]);
  expect(new Set(urls!.map((url) => new URL(url).origin))).toEqual(new Set([cdn.origin, server().origin]));
  await cdn.close();
});

test("with only their own scripts, English games play, hint and continue after a reload", async () => {
  const page = await open(
    `<hangman-game storage-key="k" level="easy" lang="de"></hangman-game><word-salad-game storage-key="k" level="hard"></word-salad-game>`,
    {
      before: (page) => page.route("**/parts/**", (route) => route.abort()),
    },
  );
  for (const hint of await part(page, "hint").all()) await hint.click();
  const shown = async () => [
    await blanks(page),
    await page.getByRole("grid").textContent(),
    await page.locator("circle").count(),
  ];
  const before = await shown();
  await page.reload();
  await settled(page, 2);
  expect(await shown()).toEqual(before);
  for (const game of await page.locator("[level]").all()) await takeAllHints(game);
  expect(await page.getByText("Not solved", { exact: true }).count()).toBe(2);
});

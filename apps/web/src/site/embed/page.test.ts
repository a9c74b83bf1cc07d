import { escaped } from "@wordnook/core/text";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../../testing/server.ts";
import { button, field, shows, useSite } from "../testing/site.ts";

const site = useSite();

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function copiedSnippet(page: Page) {
  await button(page, "Copy the snippet").click();
  await shows(page, "Copied.");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Opens a page on another origin, which declares no charset. */
async function paste(page: Page, snippet: string) {
  const blog = await serve();
  onTestFinished(() => blog.close());
  const text = `<!doctype html><title>Blog</title>${snippet}<p id="after">More</p>`;
  blog.routes.set("/", (response) => response.setHeader("content-type", "text/html").end(text));
  await page.goto(blog.origin);
}

test("the form reports and refuses in its own words, and its snippet plays what was read on another origin", async () => {
  const page = await site.open("#/embed", CLIPBOARD);
  await field(page, "Word Salad").check();
  await field(page, "My own").check();
  await field(page, "Your words").fill("otter\nR2D2");
  await shows(page, "has digits or symbols");
  await field(page, "Your words").fill("otter | swims");
  await shows(page, "0 of 1 found");
  await field(page, "Your words").fill("sea lion\nice cream\ntea");
  await shows(page, "3 entries read");
  await shows(page, "0 of 3 found");

  await field(page, "Your words").fill(`otter | says "><img src=x> &amp; Q&A\nKäse | it's </word-salad-game> 🧀`);
  await page.getByText("More puzzle options").click();
  await field(page, "Show clues instead of words").check();
  await field(page, "Grid size").fill("3");
  await shows(page, /could be placed[^]*It works with “Grid size: \d+”/);
  expect(await button(page, "Copy the snippet").isDisabled()).toBe(true);
  await field(page, "Grid size").fill("9");

  await field(page, "Address of the scripts").fill("C:\\games");
  await shows(page, "No page can load scripts from this.");
  expect(await button(page, "Copy the snippet").isDisabled()).toBe(true);
  await field(page, "Address of the scripts").fill("example.org/games/hangman-game.js");
  expect(await copiedSnippet(page)).toMatch(
    /^<script type="module" src="https:\/\/example.org\/games\/word-salad-game.js">/,
  );
  await field(page, "Address of the scripts").fill("");
  await shows(page, "This address works on this computer only.");

  const snippet = await copiedSnippet(page);
  expect(snippet).toMatch(/^[ -~]+\n[ -~]+$/);
  await paste(page, snippet);
  await shows(page, 'says "><img src=x> &amp; Q&A');
  await shows(page, "it's </word-salad-game> 🧀");
  expect(await page.getByRole("gridcell").count()).toBe(81);
  expect(await page.locator("img").count()).toBe(0);
});

test("a snippet reserves its game's height, unless it is hidden", async () => {
  const page = await site.open("#/embed", CLIPBOARD);
  await page.getByText("Advanced").click();
  await field(page, "Seed").fill("7");
  const snippets = new Map([[1280, await copiedSnippet(page)]]);
  await field(page, "Word Salad").check();
  snippets.set(360, await copiedSnippet(page));

  const room = async () => {
    const shown = await page.locator("#after").boundingBox();
    await page
      .locator("[lang]")
      .first()
      .evaluate((game: HTMLElement) => (game.hidden = true));
    return { shown, hidden: await page.locator("#after").boundingBox() };
  };
  for (const [width, snippet] of snippets) {
    await page.setViewportSize({ width, height: 800 });
    await paste(page, snippet.replace(/<script.*\n/, ""));
    const withoutGame = await room();
    expect(withoutGame.hidden!.y).toBeLessThan(50);
    await paste(page, snippet);
    await button(page, "Give up").waitFor();
    expect(await room()).toEqual(withoutGame);
  }
});

test("each way plays in a frame that allows only scripts, and the block fetches nothing", async () => {
  const page = await site.open("#/embed", { ...CLIPBOARD, colorScheme: "dark", serviceWorkers: "allow" });
  await page.evaluate(() => localStorage.setItem("wordnook-site/theme", "light"));
  await page.reload();
  await field(page, "My own").check();
  await field(page, "Your words").fill("Käse | <b>&");
  await field(page, "Heading").fill("Our quiz");
  await shows(page.getByRole("region", { name: "Preview" }), "Our quiz");
  expect(await page.locator("hangman-game .game").evaluate((game) => getComputedStyle(game).colorScheme)).toBe(
    "light dark",
  );
  const snippets: string[] = [];
  for (const way of ["My own website", "A blog or course page", "A site builder"]) {
    await page.getByLabel(way).check();
    snippets.push(await copiedSnippet(page));
  }
  await shows(page, `This block is ${Math.ceil((snippets[2]!.length - 1) / 1000)} kB`);
  await field(page, "Word Salad").check();
  await field(page, "A built-in list").check();
  await field(page, "List").click();
  await page.getByRole("button", { name: /^Animals/ }).click();
  const builtIn = await copiedSnippet(page);
  const found = await page
    .getByText(/^0 of \d+ found$/)
    .first()
    .innerText();

  const pasteInSandbox = (snippet: string) =>
    paste(page, `<iframe sandbox="allow-scripts" width="800" height="700" srcdoc="${escaped(snippet)}"></iframe>`);
  const sandbox = page.frameLocator("iframe");
  for (const snippet of snippets) {
    site.server().requests.length = 0;
    await pasteInSandbox(snippet);
    const game = snippet.startsWith("<iframe") ? sandbox.frameLocator("iframe") : sandbox;
    await game.getByText("Our quiz").first().waitFor();
    for (const name of "KASE") await game.getByRole("button", { name, exact: true }).click();
    await game.getByText("You won!").first().waitFor();
  }
  await pasteInSandbox(builtIn);
  await sandbox.getByText(found).first().waitFor();
  expect(site.server().requests).toEqual([]);
});

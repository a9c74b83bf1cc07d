import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../../testing/server.ts";
import { button, field, shows, useSite } from "../testing/site.ts";

const site = useSite();

/** Copies the snippet, and opens a page on another origin that holds it. */
async function paste(page: Page) {
  await button(page, "Copy the snippet").click();
  await shows(page, "Copied.");
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  const blog = await serve();
  onTestFinished(() => blog.close());
  blog.routes.set("/", `<!doctype html><title>Blog</title>${snippet}<p id="after">More</p>`);
  await page.goto(blog.origin);
  return snippet;
}

test("the snippet plays on another origin, with the user's text as text", async () => {
  const page = await site.open("#/embed", { permissions: ["clipboard-read", "clipboard-write"] });
  await field(page, "Word Salad").check();
  await field(page, "My own").check();
  await field(page, "Your words").fill(`otter | says "><img src=x> &amp; Q&A\nheron | it's </word-salad-game>`);
  await page.getByText("More puzzle options").click();
  await field(page, "Show clues instead of words").check();
  await field(page, "Grid size").fill("3");
  await shows(page, "could be placed");
  expect(await button(page, "Copy the snippet").isDisabled()).toBe(true);
  await field(page, "Grid size").fill("9");
  await shows(page, "This address works on this computer only.");

  expect((await paste(page)).split("\n")).toHaveLength(2);
  await shows(page, 'says "><img src=x> &amp; Q&A');
  await shows(page, "it's </word-salad-game>");
  expect(await page.getByRole("gridcell").count()).toBe(81);
  expect(await page.locator("img").count()).toBe(0);
});

test.each([
  ["Hangman", 1280],
  ["Word Salad", 360],
])("the snippet for %s reserves the game's height at %i px", async (game, width) => {
  const viewport = { width, height: 800 };
  const page = await site.open("#/embed", { permissions: ["clipboard-read", "clipboard-write"], viewport });
  await page.getByRole("radio", { name: game }).check();
  await page.getByText("More puzzle options").click();
  await page.locator("#seed").fill("7");
  await paste(page);
  await button(page, "Give up").waitFor();
  const withGame = await page.locator("#after").boundingBox();
  await page.route("**/*.js", (route) => route.abort());
  await page.reload();
  expect(await button(page, "Give up").count()).toBe(0);
  expect(await page.locator("#after").boundingBox()).toEqual(withGame);
});

test("it tells what was skipped, takes a lone word with its clue, and mends an address", async () => {
  const page = await site.open("#/embed");
  await field(page, "Word Salad").check();
  await field(page, "My own").check();
  await field(page, "Your words").fill("otter\nR2D2");
  await shows(page, "has digits or symbols");
  await field(page, "Your words").fill("otter | swims");
  await shows(page, "0 of 1 found");
  await page.locator("#address").fill("example.org/games/hangman-game.js");
  expect(await page.getByRole("group", { name: "snippet" }).textContent()).toMatch(
    /^<script type="module" src="https:\/\/example.org\/games\/word-salad-game.js">/,
  );
});

import { expect, test } from "vitest";
import { violations } from "../../testing/axe.ts";
import { blanks, part } from "../../testing/elements.ts";
import { button, field, shows, useSite } from "../testing/site.ts";

const { open } = useSite();

test("teams play masked words in turn, on a phone and on a projector, and nothing is saved", async () => {
  const page = await open("#/together", { viewport: { width: 320, height: 568 } });
  const teams = () =>
    page
      .locator(".teams li")
      .allInnerTexts()
      .then((all) => all.map((text) => text.at(-1)).join(":"));
  const atTurn = () => page.locator(".teams [aria-current]").textContent();
  const secret = field(page, "Secret word");
  await field(page, "Teams").selectOption("3");
  expect(await secret.getAttribute("type")).toBe("password");
  await button(page, "Start").click();
  await shows(page, "needs at least one letter");

  await secret.fill("Otter");
  await field(page, "Clue (optional)").fill("It swims");
  await page.keyboard.press("Enter");
  await shows(page, "Clue: It swims");
  expect(await page.content()).not.toMatch(/otter/i);
  const { y, height } = (await part(page, "hint").boundingBox())!;
  expect(y + height).toBeLessThanOrEqual(568);
  await page.keyboard.type("/");
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await page.keyboard.type("ox");
  expect([await blanks(page), await atTurn()]).toEqual(["O____", expect.stringContaining("Team 2")]);
  await page.keyboard.type("ter");
  await shows(page, "You won!");
  expect([await teams(), await part(page, "play-again").isVisible()]).toEqual(["0:1:0", false]);

  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.keyboard.press("Enter");
  expect(await secret.inputValue()).toBe("");
  await page.keyboard.type("heron\n");
  await button(page, "Full screen").click();
  await expect.poll(async () => (await part(page, "game").boundingBox())!.width).toBeGreaterThan(1700);
  expect((await part(page, "tile").first().boundingBox())!.height).toBeGreaterThan(120);
  await shows(page, "Guessed: 1 of 1");
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /saves|results/.test(key)))).toEqual([]);
});

test("a saved list brings its rules and its clues, and is played once through", async () => {
  const page = await open("#/make");
  await field(page, "Your words").fill("ox | pulls\nbee | hums");
  await field(page, "Lower-case letters").check();
  await page.getByRole("link", { name: "Hangman on the projector" }).click();
  await button(page, "Start").click();
  await shows(page, "1 of 2");
  await shows(page, /Clue: (pulls|hums)/);
  await button(page, "e").waitFor();
});

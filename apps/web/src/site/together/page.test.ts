import { expect, test } from "vitest";
import { violations } from "../../testing/axe.ts";
import { blanks, part } from "../../testing/elements.ts";
import { button, field, shows, useSite } from "../testing/site.ts";

const { open } = useSite();
const points = async (page) => (await page.locator(".teams b").allTextContents()).join(":");

test("teams play masked words in turn, on a phone and on a projector, and nothing is saved", async () => {
  const page = await open("#/together", { viewport: { width: 320, height: 568 } });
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
  expect([await points(page), await part(page, "play-again").isVisible()]).toEqual(["0:1:0", false]);

  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.keyboard.press("Enter");
  expect(await secret.inputValue()).toBe("");
  await page.keyboard.type("heron\n");
  await button(page, "Full screen").click();
  await expect.poll(async () => (await part(page, "game").boundingBox())!.width).toBeGreaterThan(1700);
  expect((await part(page, "tile").first().boundingBox())!.height).toBeGreaterThan(120);
  expect(await points(page)).toBe("0:1:0");
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /saves|results/.test(key)))).toEqual([]);
});

test("two players take turns to set a word, and a double tap on Start plays no letter", async () => {
  const page = await open("#/together", { viewport: { width: 360, height: 640 } });
  await shows(page, "Player 1 sets the word");
  await field(page, "Secret word").fill("ox");
  const { x, y } = (await button(page, "Start").boundingBox())!;
  await page.mouse.dblclick(x + 30, y + 10, { delay: 60 });
  await shows(page, "6 misses left");
  expect(await blanks(page)).toBe("__");
  await button(page, "Z").click();
  await shows(page, "Player 2 to guess.");
  await page.keyboard.type("ox");
  await shows(page, "A point for Player 2!");
  await button(page, "Next word").click();
  await shows(page, "Player 2 sets the word");
  await button(page, "End the match").click();
  await shows(page, "Player 2 wins!");
});

test("a match on a list outlasts Back, a reload and another language, ends with its winner, and starts anew", async () => {
  const page = await open("#/make");
  await field(page, "Your words").fill("ox | pulls\nxo | kisses");
  await page.getByText("More ways to hand it out").click();
  await page.getByRole("link", { name: "Hangman on the projector" }).click();
  await field(page, "Teams").selectOption("3");
  await button(page, "Start").click();
  await shows(page, /Clue: (pulls|kisses)/);
  await page.keyboard.type("abox");
  await shows(page, "A point for Team 3!");
  await page.reload();
  await button(page, "Next word").click();
  await shows(page, "Team 2 to guess.");
  await page.keyboard.type("ao");
  await button(page, "Back").click();
  await button(page, "Continue").click();
  await field(page, "Language").selectOption("Deutsch");
  await shows(page, "2 von 2");
  await page.goBack();
  await page.goForward();
  await shows(page, "Team 3 ist dran.");
  await button(page, "X").click();
  await shows(page, "Team 3 gewinnt!");
  expect([await points(page), await part(page, "card").count()]).toEqual(["0:0:2", 0]);
  expect(await violations(page)).toEqual([]);
  await page.locator(".standings .primary").click();
  await shows(page, "1 von 2");
  expect(await points(page)).toBe("0:0:0");

  await field(page, "Sprache").selectOption("English");
  await page.goBack();
  await field(page, "Your words").fill("ant\nbee\ncat");
  await page.getByText("More ways to hand it out").click();
  await page.getByRole("link", { name: "Hangman on the projector" }).click();
  await button(page, "Start").click();
  await shows(page, "1 of 3");
});

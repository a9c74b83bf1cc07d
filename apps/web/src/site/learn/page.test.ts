import { loadAtlas } from "@wordnook/core/atlas";
import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { button, field, link, shows, useSite } from "../testing/site.ts";

const site = useSite();
const atlas = Effect.runSync(loadAtlas("en"));

async function asked(page) {
  const question = await page.getByRole("heading", { name: /^What is/ }).textContent();
  return atlas.find(({ country }) => question.replace("of the ", "of ") === `What is the capital of ${country}?`)!;
}

test("a lesson takes a mended slip, names a mix-up, plays it as Hangman, and scores no game", async () => {
  const page = await site.open("#/learn?region=AFRICA");
  await page.locator("#answer:focus").waitFor();
  expect(await field(page, "Region").inputValue()).toBe("africa");
  await page.getByText("More options").click();
  await field(page, "New each day").fill("many");
  await shows(page, "“New each day” must be a whole number");
  await field(page, "New each day").fill("2");
  await field(page, "Region").selectOption("europe");
  await page.reload();
  await shows(page, "Known: 0 of 45");
  await shows(page, "2 to go");

  const first = await asked(page);
  await page.locator("#answer:focus").waitFor();
  await page.keyboard.type(`  \n${first.capital.toUpperCase()}x\n\n`);
  await shows(page, "Check the spelling");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  await shows(page, `Right! It is ${first.capital}.`);
  expect(await page.getByRole("img", { name: first.capital }).locator("text").count()).toBeGreaterThan(2);
  await page.keyboard.press("Space");
  await shows(page, "1 to go");

  const second = await asked(page);
  await page.keyboard.type("Bamako\n");
  await shows(page, "Bamako is the capital of Mali.");
  await button(page, "Play it as Hangman").press("Space");
  await page.locator("hangman-game:focus").waitFor();
  for (const letter of "qxzjwyfbhgmp"
    .split("")
    .filter((key) => !second.capital.toLowerCase().includes(key))
    .slice(0, 6))
    await page.keyboard.press(letter);
  await shows(page, `It is ${second.capital}.`);
  expect(await page.getByText(/You lost|Play again/).count()).toBe(0);
  await page.keyboard.press("Enter");
  await shows(page, "Once more · 1 to go");

  await page.reload();
  await button(page, "I don't know").click();
  await button(page, second.capital).press("Enter");
  await shows(page, "It will come back");
  await page.keyboard.press("Space");
  await page.keyboard.type(`${second.capital}\n\n`);
  await button(page, "Next").press("Space");
  await shows(page, "Lesson done: 1 of 2");
  await button(page, "Five more").waitFor();

  await page.reload();
  await shows(page, "Learning: 2");
  await button(page, "Practise the weakest").dblclick();
  await shows(page, "2 to go");
  await link(page, "Progress").click();
  await page.getByRole("row", { name: `${first.country} ${first.capital} learning in 2 days` }).waitFor();
  await page.getByRole("row", { name: `${second.country} ${second.capital} missed` }).waitFor();
  expect(
    await Promise.all(["new", "learning", "missed"].map((mark) => page.locator(`.map g.${mark}`).count())),
  ).toEqual([43, 1, 1]);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /results|saves/.test(key)))).toEqual([]);
});

test("a list saved in Make can be sat as an exam, which outlasts a reload", async () => {
  const page = await site.open("#/make");
  await page.locator("textarea").first().fill("Käse | cheese\nHund | dog");
  await shows(page.locator("main"), /2 (words|entries)/);
  await link(page, "Learn").click();
  await field(page, "What to learn").selectOption({ index: 1 });
  await shows(page, "Learn your list");
  await link(page, "Exam").click();
  await shows(page, "Every question once");
  await page.locator("#answer:focus").waitFor();
  for (const _ of [1, 2]) {
    const clue = await page.locator("#question").textContent();
    await page.keyboard.type(clue === "dog" ? "hund\n" : "Kase\n");
    await page.reload();
    await page.locator("#answer:focus, table").waitFor();
  }
  await shows(page, "1 of 2");
  await page.getByRole("row", { name: "cheese Käse Kase" }).waitFor();
  await button(page, "Retry the misses").click();
  await page.keyboard.type("Käse\n");
  await shows(page, "Your mark for the retry: 1 of 1");

  await link(page, "Wordnook").click();
  await link(page, "Learn").click();
  await link(page, "Progress").click();
  await shows(page, "Missed: cheese");
  await page.goto(site.address("#/learn?list=deleted"));
  await shows(page, "so here are the capitals");
  await shows(page, "5 to go");
});

test("on a phone, a date sets the pace, and a short exam by choices can be started again", async () => {
  const page = await site.newPage({ viewport: { width: 360, height: 640 } });
  await page.clock.setFixedTime(new Date(2027, 2, 1, 10));
  await page.goto(site.address("#/learn?by=2027-02-01"));
  await shows(page, "2027-02-01 has passed");
  await field(page, "Day of my exam").fill("2027-03-15");
  await shows(page, "17 to go");
  await page.reload();
  await shows(page, "it takes 17 new a day");
  const [region, answer] = [await field(page, "Region").boundingBox(), await page.locator("#answer").boundingBox()];
  expect([region.y < answer.y, answer.y + answer.height < 640]).toEqual([true, true]);

  await page.goto(site.address("#/learn?region=eu&exam&pick=2&choices"));
  await page.locator(".choices:focus").waitFor();
  await page.keyboard.press("1");
  await shows(page, "1 to go");
  const choices = await page.locator(".choices").innerText();
  await page.reload();
  expect(await page.locator(".choices").innerText()).toBe(choices);
  await button(page, "Start again").press("Enter");
  await shows(page, "2 to go");
  expect(await page.locator("storage-warning").count()).toBe(0);
  for (const _ of [1, 2]) await button(page, (await asked(page)).capital).press("Space");
  await shows(page, "Your mark: 2 of 2");
});

test("a lesson follows what another tab has answered, and the front page says what is due", async () => {
  const page = await site.open("#/learn");
  await shows(page, "5 to go");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.locator("#answer").fill((await asked(other)).capital);
  await other.keyboard.press("Enter");
  await shows(page, "4 to go");
  await other.clock.setFixedTime(Date.now() + 5 * 24 * 3600_000);
  await link(other, "Wordnook").click();
  await other.getByRole("link", { name: "Learn the capitals Due: 1" }).waitFor();
});

test("a tab that was left open overnight has the new day's lesson", async () => {
  const page = await site.newPage();
  await page.clock.setFixedTime(new Date(2027, 2, 1, 18));
  await page.goto(site.address("#/learn?new=1"));
  await page.locator("#answer").fill((await asked(page)).capital);
  await page.keyboard.press("Enter");
  await button(page, "Next").press("Space");
  await shows(page, "Come back tomorrow.");
  await page.clock.setFixedTime(new Date(2027, 2, 6, 9));
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await shows(page, "2 to go");
});

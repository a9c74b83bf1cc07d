// The files that a teacher hands out, made by the command and played in a browser.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { sandbox } from "../../apps/tui/src/testing/program.ts";
import { blanks, dragMouse, findWord, giveUp, part, usePages } from "../../apps/web/src/testing/elements.ts";

const { blank, server } = usePages();
const RUN_TIME = readFileSync(createRequire(import.meta.url).resolve("scorm-again/scorm12/min"), "utf8");

async function made(file, ...options) {
  const { run, path } = sandbox({ "list.txt": "ox\nyak\nnewt\nheron\n" });
  expect(await run(["make", "list.txt", "--out", file, ...options])).toMatchObject({ status: 0 });
  return path(file);
}

/** Opens a package two frames below the run-time, as Moodle does. */
async function launch(files, cmi = {}) {
  const start = `window.API = new Scorm12API({ logLevel: 5 }); API.loadFromJSON(${JSON.stringify(cmi)}, "cmi");
    window.refused = []; window.calls = [];
    const set = API.LMSSetValue;
    API.LMSSetValue = (name, value) => (set.call(API, name, value) === "true" || refused.push(name));
    API.on("LMSCommit", () => calls.push("commit"));
    API.on("LMSFinish", () => calls.push("finish"));`;
  server()
    .routes.set("/sco.html", strFromU8(files["index.html"]))
    .set("/player.html", '<iframe src="sco.html" width="950" height="680"></iframe>')
    .set(
      "/lms.html",
      `<script>${RUN_TIME}</script><script>${start}</script><p style="height: 250px"></p><iframe src="player.html" width="1000" height="700"></iframe>`,
    );
  const page = await blank({ viewport: { width: 1366, height: 657 } });
  await page.goto(`${server().origin}/lms.html`);
  const frame = page.frame({ url: /sco/ });
  await part(frame, "status").waitFor();
  const record = () => page.evaluate(() => ({ ...API.renderCMIToJSONObject().cmi, refused, calls }));
  return { page, frame, record };
}

async function solveHangman(frame) {
  const word = { 2: "ox", 3: "yak", 4: "newt", 5: "heron" }[(await blanks(frame)).length];
  for (const letter of word) await frame.locator("hangman-game").press(letter);
}

async function nextWord(frame, position) {
  await part(frame, "next").press("Enter");
  await frame.getByText(position).waitFor();
}

test("a SCORM package of Hangman reports its set, and resumes in the middle of a word", async () => {
  const files = unzipSync(readFileSync(await made("homework.zip", "--for", "hangman", "--title", "R&D <1>")));
  const first = await launch(files);
  const manifest = await first.page.evaluate((xml) => {
    const found = new DOMParser().parseFromString(xml, "text/xml");
    const resource = found.querySelector("resource");
    return [
      found.querySelector("parsererror"),
      found.querySelector("title").textContent,
      resource.getAttribute("href"),
    ];
  }, strFromU8(files["imsmanifest.xml"]));
  expect(manifest).toEqual([null, "R&D <1>", "index.html"]);

  await first.page.keyboard.press("q");
  expect(await part(first.frame, "miss").allTextContents()).toEqual(["Q"]);
  expect((await first.record()).calls).toEqual([]);
  const { y, height } = await part(first.frame, "toolbar").boundingBox();
  expect(y + height).toBeLessThanOrEqual(657);

  await solveHangman(first.frame);
  await expect.poll(first.record).toMatchObject({ calls: ["commit"], core: { score: { raw: "25" } } });
  await nextWord(first.frame, "2 of 4");
  await first.frame.locator("hangman-game").press("z");
  const shown = await blanks(first.frame);
  await first.page.locator("iframe").evaluate((player) => player.remove());
  const { suspend_data, core, refused, calls } = await first.record();
  expect([core, refused, calls.at(-1)]).toMatchObject([
    { lesson_status: "incomplete", exit: "suspend", score: { raw: "25" } },
    [],
    "finish",
  ]);

  const { frame, record } = await launch(files, { suspend_data });
  await frame.getByText("2 of 4").waitFor();
  expect([await blanks(frame), await part(frame, "miss").allTextContents()]).toEqual([shown, ["Z"]]);
  await giveUp(frame);
  for (const position of ["3 of 4", "4 of 4"]) {
    await nextWord(frame, position);
    await solveHangman(frame);
  }
  await expect.poll(record).toMatchObject({
    core: { lesson_status: "completed", score: { raw: "75" }, session_time: expect.stringMatching(/^\d\d:\d\d:\d\d/) },
    refused: [],
  });
  await part(frame, "play-again").press("Enter");
  await frame.getByText("your first result counts").waitFor();
});

test("a SCORM package of Word Salad counts no word that a hint revealed", async () => {
  const { frame, record } = await launch(unzipSync(readFileSync(await made("homework.zip"))));
  for (let hint = 0; hint < 3; hint++) await part(frame, "hint").press("Enter");
  for (const [row, column] of await findWord(frame, "heron"))
    await frame.locator(`[aria-rowindex="${row + 1}"] > [aria-colindex="${column + 1}"]`).click();
  await frame.getByText("2 of 4 found").waitFor();
  expect(await record()).toMatchObject({ core: { score: { raw: "25" } }, refused: [] });
});

test("a one-file game keeps each puzzle over a reload, and shows its worksheet without scripts", async () => {
  const address = pathToFileURL(await made("class.html", "--count", "2")).href;
  const page = await blank();
  await page.goto(address);
  await page.getByText("0 of 4 found").waitFor();
  expect(await page.locator(".sheet").first().isVisible()).toBe(false);
  await dragMouse(page, await findWord(page, "newt"));
  await page.getByLabel("Choose a puzzle").selectOption({ index: 1 });
  await page.getByText("0 of 4 found").waitFor();
  await giveUp(page);
  await part(page, "card").waitFor();
  await page.reload();
  await part(page, "card").waitFor();
  await page.getByLabel("Choose a puzzle").selectOption({ index: 0 });
  await page.getByText("1 of 4 found").waitFor();
  await giveUp(page);
  await page.getByRole("button", { name: "2 of 2 →" }).press("Enter");
  await page.getByText("Solved: 0 of 4").waitFor();
  await page.emulateMedia({ media: "print" });
  expect([await page.locator(".screen").isVisible(), await page.locator(".sheet:visible").count()]).toEqual([false, 2]);

  const preview = await blank({ javaScriptEnabled: false });
  await preview.goto(address);
  await preview.getByText("open the file in a web browser").waitFor();
  expect(await preview.locator(".sheet svg").first().isVisible()).toBe(true);
});

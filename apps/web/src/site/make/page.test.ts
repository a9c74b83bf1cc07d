import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { openCode } from "@wordnook/core/engine";
import { ALL_GAMES } from "@wordnook/core/games";
import { MAKE_MESSAGES } from "@wordnook/core/make";
import * as Effect from "effect/Effect";
import jsQR from "jsqr";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { dragOver } from "../testing/games.ts";
import { button, CLASSROOM, downloadBy, field, shows, upload, useSite } from "../testing/site.ts";

const site = useSite();
const preview = (page: Page) => page.locator(".preview[aria-busy=false]");
const unfold = (page: Page) =>
  page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));

async function copiedLink(page: Page) {
  await button(page, "Copy link").click();
  await shows(page, "Copied.");
  return (await field(page, "Link to this puzzle").textContent())!;
}

const linkedPuzzle = async (page: Page) =>
  (await Effect.runPromise(openCode(ALL_GAMES, await copiedLink(page)))).puzzle;

async function downloaded(page: Page, format: string) {
  await unfold(page);
  return downloadBy(page, format === "pdf" ? "Download" : MAKE_MESSAGES.en.options.format.choices[format]);
}

test("a typed list is previewed and reported, survives a reload, and plays", async () => {
  const page = await site.open("#/make");
  await field(page, "Title").fill("</svg><b>Q&A");
  await shows(preview(page), "</svg><b>Q&A");
  const controls = page.locator(".workbench").locator(".segments, input:not([type=radio]), select, textarea, button");
  expect(await controls.filter({ visible: true }).count()).toBe(8);
  expect(await page.locator(".printout svg").count()).toBe(0);
  await field(page, "Your words").fill("otter\nR2D2\nheron\nOtter");
  await shows(page, "2 entries read, 2 skipped");
  await shows(page, "Line 2: R2D2 – has digits or symbols");
  await shows(page, 'Line 4: Otter – merged with "otter" on line 1');
  const address = await copiedLink(page);
  await shows(page, "This link works on this computer only.");

  await page.reload();
  expect(await copiedLink(page)).toBe(address);
  await button(page, "Shuffle").click();
  await expect.poll(() => copiedLink(page)).not.toBe(address);
  const rows = async () => (await linkedPuzzle(page)).grid.map((row) => row.join(""));
  const [firstRow] = await rows();
  await unfold(page);
  await field(page, "Words to keep out").fill(firstRow!);
  expect(await rows()).not.toContain(firstRow);
  const puzzle = await linkedPuzzle(page);
  await button(page, "Play").click();
  await page.getByRole("heading", { name: "</svg><b>Q&A" }).waitFor();
  for (const word of puzzle.words) await dragOver(page, puzzle, word);
  await shows(page, "You won!");
  expect(site.server().requests.join()).not.toMatch(/otter|wn\d-/);
});

test("a dropped workbook offers its sheets and columns, survives a reload, and makes a book", async () => {
  const rows = (...lines: string[]) => lines.map((line) => line.split(",").map((value) => ({ value })));
  const bytes = await writeExcelFile([
    { sheet: "Birds", data: rows("Word,Clue", "heron,wades", "swan,glides") },
    { sheet: "Weeks", data: rows("Week 1,Week 2", "apple,cedar", "grape,birch") },
  ]).toBuffer();
  const page = await site.open("#/make");
  await preview(page).waitFor();
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], "class.xlsx"));
    return transfer;
  }, Array.from(bytes));
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await shows(preview(page), "heron");
  await shows(page, "Use “Sheet” for another");
  await field(page, "Sheet").selectOption("Weeks");
  await field(page, "Column").selectOption("Week 2");
  await shows(preview(page), "cedar");

  await page.reload();
  await shows(page, "class.xlsx");
  expect(await field(page, "Column").inputValue()).toBe("Week 2");
  await shows(preview(page), "cedar");

  await unfold(page);
  await field(page, "Column").selectOption("All columns");
  await field(page, "Make a book").check();
  await field(page, "Paper").selectOption("custom");
  await shows(page.getByRole("row", { name: "birch" }), "Week 2");
  await field(page, "Author").fill("A. Teacher");
  await upload(page.locator("[role=group]:has(#front) input[type=file]"), "front.md", "# Foreword\n\nFor my class.");
  await shows(preview(page), "A. Teacher");
  await shows(preview(page), "For my class.");
  expect((await downloadBy(page, "Download")).bytes.toString("latin1")).toContain("/MediaBox [0 0 432 648]");
  await field(page, "Make a book").uncheck();

  await upload(field(page, "Choose a file"), "list.pdf", "%PDF-1.7");
  await shows(page, "list.pdf is a PDF, not a list.");
  expect(await field(page, "Column").inputValue()).toBe("all");
  await upload(field(page, "Choose a file"), "czech.txt", Buffer.from("ko\xe8ka\npes", "latin1"));
  await field(page, "Encoding").selectOption("windows-1250");
  await shows(preview(page), "kočka");
  await button(page, "Remove").click();
  await shows(preview(page), "kingfisher");
});

test("a refusal names the form's labels beside its cause, a slow search is never shown late, and Hangman becomes a set in a file", async () => {
  const page = await site.open("#/make", { viewport: { width: 360, height: 640 } });
  await field(page, "Your words").fill("kingfisher");
  await unfold(page);
  await field(page, "Grid size").fill("banana");
  await shows(preview(page), "“Grid size” must be a size such as 15");
  await field(page, "Grid size").fill("4");
  await shows(preview(page), /It works with “Grid size: \d+”/);
  await shows(page.locator("[data-name=size] + .problem"), "It works with");
  expect(await button(page, "Download").isDisabled()).toBe(true);

  const letters = (index: number) =>
    [1, 3, 7, 11, 17].map((step) => "bcdfghjklmnpqrstvwxz"[(index * step + (index >> (step % 5))) % 20]);
  await field(page, "Your words").fill(Array.from({ length: 150 }, (_, index) => letters(index).join("")).join(" "));
  await unfold(page);
  await field(page, "Thorough").check();
  await field(page, "Grid size").fill("22");
  await shows(page.locator(".easel:has(.preview[inert])"), "Placing words");
  await field(page, "Your words").fill("otter heron");
  await shows(preview(page), "Find the 2 words.");
  await expect.poll(() => page.workers().length).toBe(1);

  await field(page, "Grid size").fill("banana");
  await field(page, "Hangman").check();
  await field(page, "Your words").fill("sea lion | barks");
  await field(page, "Exercise on paper").selectOption("scramble");
  await shows(preview(page), "barks");
  expect((await downloaded(page, "pdf")).name).toBe("hangman.pdf");
  expect((await Effect.runPromise(openCode(ALL_GAMES, await copiedLink(page)))).deck).toMatchObject({
    seed: expect.any(String),
  });
  expect((await downloaded(page, "scorm")).name).toBe("hangman.zip");
  const { name, download } = await downloaded(page, "html");
  const folder = mkdtempSync(join(tmpdir(), "wordnook-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  expect(name).toBe("hangman.html");
  await download.saveAs(join(folder, name));
  await page.goto(pathToFileURL(join(folder, name)).href);
  await shows(page, "barks");
  await button(page, "S").click();
  await page.keyboard.type("ealion");
  await shows(page, "You won!");
});

test("the options reach every format, and printing gives just the worksheets", async () => {
  const page = await site.open("#/make", { locale: "en-GB" });
  await field(page, "Your words").fill("Éclair | a cake\ncrêpe | a pancake\ntart | a pie");
  await field(page, "Title").fill("Sweet things");
  await unfold(page);
  await field(page, "Shape").selectOption("Draw my own");
  await upload(page.getByLabel("Load from a file").first(), "mask.txt", `.#######\n${"########\n".repeat(6)}`);
  await expect.poll(() => page.locator("#mask").inputValue()).toMatch(/^\.#{7}\n/);
  await upload(page.getByLabel("Load from a file").first(), "photo.jpg", Buffer.alloc(300_000));
  await shows(page, "photo.jpg is too large for this field");
  await field(page, "Directions").selectOption("Let me choose");
  await field(page, "left").check();
  await field(page, "Add the answer key").check();
  const typed = { "Hidden message": "yum", Seed: "7", "Number of words": "2", "Number of puzzles": "2" };
  for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
  await field(page, "What is listed").selectOption("clues");
  for (const label of ["Lower-case letters", "Remove accents"]) await field(page, label).check();

  await field(page, "Language of the puzzle").selectOption("Français");

  await shows(preview(page), "The link opens the first of the 2 puzzles");

  const puzzles = (await downloaded(page, "json")).bytes
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const expected = {
    width: 8,
    height: 7,
    language: "fr",
    message: "yum",
    directions: ["E", "S", "W"],
    clues: true,
    lowercase: true,
  };
  expect(puzzles).toMatchObject([
    { ...expected, seed: "7" },
    { ...expected, seed: "7-2" },
  ]);
  expect(puzzles[0].grid[0][0]).toBeNull();
  expect(puzzles[0].words.map(({ word }) => word).join()).toMatch(/^[A-Z]+,[A-Z]+$/);
  expect(await linkedPuzzle(page)).toEqual(puzzles[0]);
  const marks = {
    pdf: /^%PDF-/,
    svg: /^<svg[^]*Solution 2/,
    csv: /Solution 2/,
    text: /Solution 2/,
    code: /^(wn\d-\S+\n){2}$/,
  };
  for (const [format, mark] of Object.entries(marks)) {
    const { name, bytes } = await downloaded(page, format);
    expect(name).toBe(`sweet-things.${format === "text" ? "txt" : format}`);
    expect(bytes.toString()).toMatch(mark);
  }

  await downloaded(page, "html");
  await shows(page, "This file holds the answer key");
  const [picture] = await Promise.all([page.waitForEvent("download"), button(page, "Download as PNG").first().click()]);
  expect(readFileSync(await picture.path()).readUInt32BE(16)).toBe(1654);

  await page.evaluate(() => (window.print = () => document.body.setAttribute("data-printed", "")));
  await button(page, "Print").click();
  await page.locator("[data-printed]").waitFor();
  const printed = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(printed.match(/\/MediaBox \[0 0 59\d[\d.]* 84\d/g)).toHaveLength(4);
  expect(printed.match(/\/MediaBox/g)).toHaveLength(4);
  await page.emulateMedia({ media: "print" });
  expect(await page.locator("body").innerText()).not.toMatch(/Make a puzzle|Scores|Credits/);
});

test("on a classroom's network the link is copied and scanned, unless it is too long for a QR code", async () => {
  const page = await site.newPage();
  await page.goto(site.address("#/make").replace("127.0.0.1", CLASSROOM));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await field(page, "Your words").fill("otter heron beaver newt swan");
  const address = await copiedLink(page);
  expect(await page.getByText("this computer only").count()).toBe(0);

  await unfold(page);
  await button(page, "QR code").click();
  const qr = page.getByRole("img", { name: "QR code" });
  expect((await qr.boundingBox())!.height).toBeGreaterThan(page.viewportSize()!.height * 0.8);
  const { pixels, width, height } = await page.evaluate(
    async (png) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
      const { width, height } = picture;
      const canvas = new OffscreenCanvas(width, height).getContext("2d")!;
      canvas.drawImage(picture, 0, 0);
      return { pixels: new Uint8Array(canvas.getImageData(0, 0, width, height).data), width, height };
    },
    (await qr.screenshot()).toString("base64"),
  );
  expect(jsQR(new Uint8ClampedArray(pixels), width, height)?.data).toBe(address);
  await page.keyboard.press("Escape");

  await field(page, "Title").press("ControlOrMeta+V");
  expect(await field(page, "Title").inputValue()).toBe(address);
  await field(page, "Title").fill("");
  await field(page, "A built-in list").check();
  await field(page, "Grid size").fill("70");
  await field(page, "Number of words").fill("80");
  await button(page, "QR code").click();
  await shows(page, "This puzzle is too long for a QR code.");
  expect((await downloadBy(page, "Download as a file for computers")).name).toBe("word-search.html");

  await page.goto(address);
  const { puzzle } = await Effect.runPromise(openCode(ALL_GAMES, address));
  await dragOver(page, puzzle, puzzle.words[0]);
  await shows(page, "1 of 5 found");
});

import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { openCode } from "../engine/code.ts";
import { ALL_GAMES } from "../games/index.ts";
import { madeUpWords } from "../games/salad/print/testing/puzzles.ts";
import { faultsOf, linesOf } from "../print/testing/pages.ts";
import { pagesOf, refusal, world, written } from "./testing/making.ts";

const RIVER = "otter | Floats on its back\nsea lion | A sea lion barks\nkingfisher | A blue flash\n";
const SHEET = { for: "hangman", seed: "1" };
const EXERCISES = ["hangman", "gaps", "scramble"];

/** The lines of each task, without its number. */
async function tasksOf(options, words = RIVER) {
  const { text } = await written({ ...SHEET, format: "text", ...options }, words);
  const blocks = text.split("\n\n").filter((block) => /^ *\d+\. /.test(block));
  return blocks.map((block) =>
    block
      .replace(/^ *\d+\./, "")
      .trim()
      .split(/\n */),
  );
}

describe("the exercise", () => {
  it("hangman has each entry's clue, blanks, alphabet and picture, and its key is the partner's", async () => {
    expect(await tasksOf({ picture: "balloons", misses: "3" })).toContainEqual([
      "A ___ barks",
      "_ _ _   _ _ _ _",
      Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ").join(" "),
      "(_) (_) (_)",
    ]);
    const [sheet, key] = (await pagesOf({ ...SHEET, solution: true }, RIVER)).map((page) => linesOf(page).join(" "));
    expect(sheet).toMatch(/Name.*Hangman.*A blue flash/);
    expect(sheet).not.toMatch(/otter|kingfisher/);
    expect(key).toMatch(/Answer key.*kingfisher.*Keep this sheet hidden/);
  });

  it("gaps leaves out more letters at a higher level, but never the first", async () => {
    const gapped = async (level) =>
      (await tasksOf({ exercise: "gaps", level }, "kingfisher"))[0][0].replaceAll(" ", "");
    const words = await Promise.all(["easy", "normal", "hard"].map(gapped));
    expect(words.map((word) => word.split("_").length - 1)).toEqual([3, 5, 7]);
    for (const word of words) expect("kingfisher").toMatch(new RegExp(`^k${word.slice(1).replaceAll("_", ".")}$`));
  });

  it("scramble never shows the word itself, another entry or a rude word", async () => {
    const tasks = await tasksOf({ exercise: "scramble", count: "200" }, "this\nhits\ntea\neat\n");
    const scrambles = new Set(tasks.map(([letters]) => letters.replaceAll(" ", "")));
    expect(
      new Set(
        Array.from(scrambles, (word) =>
          Array.from(word)
            .sort((a, b) => a.localeCompare(b))
            .join(""),
        ),
      ),
    ).toEqual(new Set(["HIST", "AET"]));
    expect(scrambles.size).toBeGreaterThan(20);
    expect(["THIS", "HITS", "SHIT", "TEA", "EAT"].filter((word) => scrambles.has(word))).toEqual([]);
  });

  it("asks for the first form of an entry that has several", async () => {
    expect(await tasksOf({ level: "easy" }, "street / road (n.)")).toMatchObject([{ 0: "s _ _ _ _ _" }]);
  });

  it("scramble asks with a gap for a word that has no other order", async () => {
    expect((await tasksOf({ exercise: "scramble" }, "no\non\n")).flat().sort()).toEqual(["N _", "O _"]);
  });
});

describe("clues", () => {
  const settingsOf = async (options, words) =>
    (await world.run(openCode(ALL_GAMES, (await written({ ...SHEET, ...options }, words)).text))).deck.settings;

  it("are shown in homework too, unless something else is to be listed", async () => {
    expect(await settingsOf({}, RIVER)).toMatchObject({ clues: true });
    expect(await settingsOf({ "word-list": "none" }, RIVER)).not.toHaveProperty("clues");
    expect(await settingsOf({}, "otter\nheron")).not.toHaveProperty("clues");
  });

  it("can give way to a word bank", async () => {
    const { text } = await written({ ...SHEET, exercise: "gaps", "word-list": "words" }, RIVER);
    expect(text).toMatch(/Choose from these words:\nkingfisher\s· otter\s· sea lion\n$/);
    expect(text).not.toContain("Floats");
  });

  it("and that bank stands first on a sheet of several pages, which all have its title", async () => {
    const options = { ...SHEET, "word-list": "both", title: "Zoo" };
    const [first, second] = (await pagesOf(options, madeUpWords(20).join("\n"))).map(linesOf);
    expect([first.includes("Choose from these words:"), second[0]]).toEqual([true, "Zoo (continued)"]);
  });

  it("of the capitals are their countries, ten to a sheet unless more are asked for", async () => {
    expect(await tasksOf({ exercise: "gaps" }, null)).toHaveLength(10);
    expect(await tasksOf({ exercise: "gaps", pick: "4" }, null)).toHaveLength(4);
    const all = await tasksOf({ exercise: "gaps", region: "oceania", rounds: "all" }, null);
    expect(all).toContainEqual(["Fiji", expect.stringMatching(/^S( .){3}$/)]);
  });
});

it("a class set has an order for each pupil, which its seed reprints", async () => {
  const list = madeUpWords(8).join("\n");
  const set = await tasksOf({ exercise: "gaps", count: "2" }, list);
  expect(set.slice(8)).not.toEqual(set.slice(0, 8));
  expect(await tasksOf({ exercise: "gaps", seed: "1-2" }, list)).toEqual(set.slice(8));
});

it.each(["pdf", "scorm"])("a list of more than 1,000 words is refused as %s, not cut short", async (format) => {
  expect(await refusal({ ...SHEET, format }, madeUpWords(1001).join("\n"))).toMatchObject({ _tag: "SetTooLong" });
});

it("a graded package holds one deck, and a sheet that gives nothing away", async () => {
  const options = { ...SHEET, format: "scorm", count: "25", exercise: "scramble", "word-list": "both" };
  const page = strFromU8(unzipSync((await written(options, RIVER)).bytes)["index.html"]);
  expect(page).toContain("Your partner has the answers");
  expect(page).not.toMatch(/<select|kingfisher/);
});

it("a list of one group gives an untitled sheet its title", async () => {
  expect(linesOf((await pagesOf(SHEET, "## Pond life\n- newt\n- frog\n"))[0])).toContain("Pond life");
});

it.each(EXERCISES)("nothing of %s is cut off or overlapped, in any size of paper or type", async (exercise) => {
  const list = `${RIVER}apple | 🍎\n${"pneumono".repeat(9)} | ${"It goes on and on. ".repeat(40)}\nwell-known, isn't it?\n`;
  for (const options of [
    {},
    { "large-print": true, picture: "balloons", misses: "12" },
    { paper: "a5", font: "school" },
  ]) {
    const pages = await pagesOf({ ...SHEET, exercise, solution: true, "word-list": "both", ...options }, list);
    expect(faultsOf(pages, options["large-print"] ? 18 : 7)).toEqual([]);
  }
});

it("a book has a sheet for each group, and their answers on one page", async () => {
  const list = "## Birds\n- heron\n- robin\n\n## Trees\n- oak\n- elm\n";
  const pages = (await pagesOf({ ...SHEET, book: true, solution: true, exercise: "scramble" }, list)).map(linesOf);
  expect([pages[0], pages[3][0], pages[4][0]]).toEqual([["Word Scramble"], "Birds", "Trees"]);
  expect(pages[7]).toEqual(expect.arrayContaining(["Puzzle 1 · Birds", "heron", "Puzzle 2 · Trees", "elm"]));
});

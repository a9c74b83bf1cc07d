import { describe, expect, test } from "vitest";
import { read, summary } from "./testing/reading.ts";

describe("text for Hangman", () => {
  test.each([
    ["one entry a line", "otter\nsea lion\n", "otter / sea lion"],
    ["places", "KABUL, AFGHANISTAN\r\nLA PAZ, BOLIVIA\r\n", "KABUL, AFGHANISTAN / LA PAZ, BOLIVIA"],
    ["one place", "Oslo, Norway", "Oslo, Norway"],
    ["one line of three", "otter, heron; sea lion", "otter / heron / sea lion"],
    ["a shipped capital with two commas", "Washington, D.C., United States", "Washington, D.C., United States"],
    ["its German form", "Washington, D.C., Vereinigte Staaten\n", "Washington, D.C., Vereinigte Staaten"],
    ["Washington among other items", "Washington, D.C., Paris", "Washington / D.C. / Paris"],
    ["lines of four", "a, b, c, d\ne; f; g; h\ni", "a / b / c / d / e / f / g / h / i"],
    ["a quoted item", 'otter, "Oslo, Norway", newt', "otter / Oslo, Norway / newt"],
    ["two quoted items", "“Oslo, Norway”, „Bern, Schweiz“", "Oslo, Norway / Bern, Schweiz"],
    ["a quoted line", '"red, white, green, blue"', "red, white, green, blue"],
    ["quotes within a line", '"Jaws" and "Up"\n\'tis the season', '"Jaws" and "Up" / \'tis the season'],
    ["a comma after each line", "otter,\nheron,\nnewt", "otter / heron / newt"],
    ["one pasted row", "otter\tsea lion", "otter / sea lion"],
    ["brackets", "Bern (Europa)\nApia (Oseania)", "Bern (Europa) / Apia (Oseania)"],
    [
      "bullets and numbers",
      "- otter\n• heron\n3. newt\n4) toad\n5.\tfrog\n•eel",
      "otter / heron / newt / toad / frog / eel",
    ],
    [
      "what only looks like a bullet",
      "-ing\n3.5 inches\n7 dwarfs\nA. Lincoln",
      "-ing / 3.5 inches / 7 dwarfs / A. Lincoln",
    ],
    ["indented lines", "\totter\n\theron", "otter / heron"],
    ["a title with a colon", "Alien: Earth", "Alien: Earth"],
    ["a fence from a chat", "```text\notter\nheron\n```", "otter / heron"],
    ["colours from a terminal", "\x1b[1;32motter\x1b[0m\nheron", "otter / heron"],
    ["markup", "<img src=x>\n<script>x</script>", "<img src=x> / <script>x</script>"],
    ["lines of three", "a, b, c\nd, e, f", "a, b, c / d, e, f / !LinesKeptWhole"],
    ["pairs that look like cells", "Peru,Lima\nItaly,Rome", "Peru,Lima / Italy,Rome / !LinesKeptWhole"],
    ["typed clues", "otter - swims\nheron - wades", "otter - swims / heron - wades / !LinesKeptWhole"],
    ["one clue among many lines", "otter\tswims\nheron\nnewt", "otter swims / heron / newt / !LinesKeptWhole"],
  ])("%s", async (_, text, expected) => {
    expect(await summary(text)).toBe(expected);
  });
});

describe("text for Word Salad", () => {
  test.each([
    ["commas", "otter,heron, newt", "otter / heron / newt"],
    ["semicolons", "otter;heron; newt;", "otter / heron / newt"],
    ["spaces", "otter heron  newt", "otter / heron / newt"],
    ["tabs", "otter\theron\tnewt", "otter / heron / newt"],
    ["line ends", "otter\nheron\r\nnewt\rtoad", "otter / heron / newt / toad"],
    ["lines of words", "ant bee cow doe\neel fox gnu hen", "ant / bee / cow / doe / eel / fox / gnu / hen"],
    ["Japanese commas", "東京、大阪、京都", "東京 / 大阪 / 京都"],
    [
      "quotes of every kind",
      `"sea lion" “red fox” „blue tit“ « ice bear » 'old cat'`,
      "sea lion / red fox / blue tit / ice bear / old cat",
    ],
    ["apostrophes", "N'Djamena, o’clock, dogs'", "N'Djamena / o’clock / dogs'"],
    [
      "a clue",
      'otter (swims, dives)\n"sea lion" [barks]\nnewt(tiny (very))',
      "otter=swims, dives / sea lion=barks / newt=tiny (very)",
    ],
    ["a clue for each item", "otter (swims), heron (wades), newt", "otter=swims / heron=wades / newt"],
    ["one phrase a line", "otter\nsea lion\nnewt", "otter / sea / lion / newt / !PhrasesSplit"],
    ["a phrase between commas", "otter, sea lion, newt", "otter / sea / lion / newt / !PhrasesSplit"],
    ["pairs", "Oslo, Norway\nLima, Peru", "Oslo / Norway / Lima / Peru / !PairsSplit"],
    ["Word's second bullets", "o\totter\no\theron", "otter / heron"],
    ["a quoted e-mail", "> otter\n>\n> > - heron", "otter / heron"],
    ["a week a line", "Week 1: ant, bee, cow\nWeek 2: doe, eel, fox", "ant / bee / cow / doe / eel / fox"],
    [
      "cells with a title and a gap",
      "# A\nant\nbee\tis busy\ncow\tmoos\ndoe",
      "ant / bee / is / busy / cow / moos / doe / !PairsSplit",
    ],
    ["uneven tabs", "ant\tbee\ncow\tdoe\teel", "ant / bee / cow / doe / eel / !PairsSplit"],
  ])("%s", async (_, text, expected) => {
    expect(await summary(text, { for: "salad" })).toBe(expected);
  });

  test("with phrases, spaces never part entries", async () => {
    const text = "sea lion (barks)\nred fox, blue tit; newt";
    expect(await summary(text, { for: "salad", phrases: true })).toBe("sea lion=barks / red fox / blue tit / newt");
  });

  test("with phrases, pairs still get their notice", async () => {
    const text = "La Paz, Bolivia\nLima, Peru";
    expect(await summary(text, { for: "salad", phrases: true })).toBe("La Paz / Bolivia / Lima / Peru / !PairsSplit");
  });

  test("clues can be turned off", async () => {
    expect(await summary("otter (swims)", { for: "salad", clueColumn: "None" })).toBe("otter");
  });
});

test("headings are passed over and named with their lines", async () => {
  const list = await read("# Rivers\n\n4 letters:\nnewt\r\rtoad");
  expect(list.entries).toEqual([{ text: "newt" }, { text: "toad" }]);
  expect(list.passedOver).toEqual([
    { _tag: "Heading", line: 1, text: "# Rivers" },
    { _tag: "Heading", line: 3, text: "4 letters:" },
  ]);
});

test.each([
  ["a week", "Week 1\nant\nbee\nWeek 2\ncow", "Week 1"],
  ["a line above bullets", "Farm animals\n- cow\n- hen", "Farm animals"],
  ["an underlined line", "Animals\n-------\nCow\nHen", "Animals"],
  ["the only line with a capital", "Spellings\nant\nbee\ncow", "Spellings"],
])("%s gets a notice that it may be a heading", async (_, text, heading) => {
  for (const game of ["hangman", "salad"] as const) {
    expect((await read(text, { for: game })).notices).toEqual([{ _tag: "MaybeHeading", text: heading }]);
    expect((await read(text.replace(/^(Week \d|[A-Z].{4,})$/gm, "$1:"), { for: game })).notices).toEqual([]);
  }
});

test("a list of numbered names holds no heading", async () => {
  expect(await summary("Apollo 11\nApollo 13\nGemini 4")).toBe("Apollo 11 / Apollo 13 / Gemini 4");
});

test("a text's first line is a header only when asked", async () => {
  expect(await summary("word\notter")).toBe("word / otter");
  const list = await read("My animals\notter, heron, newt", { header: true });
  expect(list.entries).toHaveLength(3);
  expect(list.passedOver).toEqual([{ _tag: "Header", line: 1, text: "My animals" }]);
});

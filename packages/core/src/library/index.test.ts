import { readFileSync } from "node:fs";
import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { newWorld } from "../testing/world.ts";
import {
  builtInList,
  effects,
  generate,
  make,
  playHangman,
  playSalad,
  readList,
  toText,
  WordnookError,
} from "./index.ts";
import { MAKING } from "./make.ts";
import { GENERATING, GUESSING, LIST_READING } from "./rows.ts";

test("a list becomes the puzzle that the games make from the same seed", async () => {
  const { entries } = await readList("otter, heron; newt");
  const puzzle = await generate(entries, { size: 9, directions: "all", seed: 7 });
  expect(puzzle).toEqual(
    (await newWorld().salad("otter, heron; newt", { size: "9", directions: "all", seed: "7" })).round.puzzle,
  );
  expect(toText(puzzle)).toMatch(/^(?:[A-Z](?: [A-Z]){8}\n?){9}$/);
});

test("a shape may be drawn, and directions listed", async () => {
  const { grid, words } = await generate(["wasp"], { shape: ["####", "#  #"], directions: ["W"] });
  expect([grid[0].join(""), grid[1][1], words[0].direction]).toEqual(["PSAW", null, "W"]);
});

test("a refusal is a sentence, with the tagged error as its cause", async () => {
  const error = await generate(["cat", "elephant"], { size: 4 }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(WordnookError);
  expect(error.message).toMatch(/^Only 1 out of 2 words[^]*\{ size: 8 \}/);
  expect(error.cause).toMatchObject({ _tag: "WordsUnplaced", tooLong: ["elephant"] });
  await expect(generate(["R2D2"])).rejects.toThrow("R2D2");
  await expect(playHangman({ language: "pt" })).rejects.toThrow("one of en, de, fr, es");
});

test("Hangman is played with promises", async () => {
  const game = await playHangman({ words: ["Oslo, Norway"], level: "easy" });
  expect(await game.play("o")).toEqual({ type: "hit", key: "O" });
  await expect(game.play("7")).rejects.toThrow('"7" is not a letter.');
  expect(game.view()).toMatchObject({
    outcome: "playing",
    blanks: "O _ _ o",
    missesLeft: 6,
    facts: [{ text: "Norway" }],
  });
  await game.hint();
  await game.play("l");
  expect(game.view()).toMatchObject({ outcome: "won", blanks: "O s l o" });
  expect(game.view().score).toBeGreaterThan(0);
});

test("Word Salad is played with promises", async () => {
  const game = await playSalad(await generate(["wasp"], { size: { width: 4, height: 1 } }));
  await game.play({ from: { row: 0, column: 3 }, to: { row: 0, column: 0 } });
  expect(game.view()).toMatchObject({ outcome: "won", words: [{ label: "wasp", isFound: true }] });
  await expect(game.hint()).rejects.toThrow("The round is over.");
});

test("from Effect, randomness is a service and errors are tagged", async () => {
  const scripted = (effect) => Effect.runPromise(Effect.provideService(effect, effects.Rng, { below: () => 0 }));
  expect((await scripted(effects.generate(["otter"]))).seed).toBe("222222");
  const game = await scripted(effects.playHangman());
  expect((await scripted(Effect.flip(game.play(""))))._tag).toBe("EmptyGuess");
});

test.each([
  [{ size: 200 }, "at most 150x150"],
  [{ size: { width: 0, height: 3 } }, "size must be"],
  [{ size: 2.5 }, "size must be"],
  [{ level: "x" }, "one of easy, normal, hard"],
  [{ effort: "x" }, "one of quick, normal, max"],
  [{ shape: "x" }, "one of circle"],
  [{ pick: 0 }, "from 1 to 2000"],
  [{ directions: [] }, "compass points"],
  [{ directions: ["UP"] }, "compass points"],
])("%j is refused with what is allowed", async (options, allowed) => {
  await expect(generate(["otter"], options)).rejects.toThrow(allowed);
});

test("a list is read from a buffer, with columns by number", async () => {
  const { buffer } = new TextEncoder().encode("swims,otter\nwades,heron");
  expect((await readList(buffer, { column: 2, clueColumn: 1 })).entries[1]).toEqual({ text: "heron", clue: "wades" });
  await expect(readList("otter", { for: "chess" })).rejects.toThrow("one of hangman, salad");
});

test("a puzzle from untidy words opens again", async () => {
  const puzzle = await generate(["otter ", { text: "newt", clue: " " }], { title: " My  list" });
  expect(puzzle).toMatchObject({ title: "My list", words: [{ text: "otter" }, { text: "newt" }] });
  expect((await playSalad(puzzle)).view().words).toHaveLength(2);
});

test("a puzzle from elsewhere is checked, and scores without a level", async () => {
  const words = [{ text: "ox", word: "OX", row: 0, column: 0, direction: "E" }];
  const puzzle = { format: 1, seed: "7", width: 2, height: 1, grid: [["O", "X"]], words };
  const game = await playSalad(puzzle);
  await game.play({ from: { row: 0, column: 0 }, to: { row: 0, column: 1 } });
  expect(game.view().score).toBeGreaterThan(1000);
  await expect(playSalad({ ...puzzle, words: [] })).rejects.toThrow("damaged");
  await expect(playSalad({})).rejects.toBeInstanceOf(WordnookError);
});

test.each([
  [() => generate(["otter"], { width: 20 }), /no option "width".*"size"/],
  [() => generate(["otter"], { direction: "all" }), /no option "direction".*"directions"/],
  [() => make(["otter"], { "large-print": true }), /no option "large-print".*"largePrint"/],
  [() => playHangman({ lists: "animals" }), /no option "lists".*"list"/],
  [() => readList("otter", { colum: 1 }), /no option "colum".*"column"/],
  [() => builtInList("animals", { lang: "de" }), /no option "lang".*"language"/],
  [() => builtInList("animls"), /not "animls".*Did you mean "animals"/],
  [() => builtInList("animals", "de"), /^options can't be the string "de"/],
  [() => builtInList(), /^name can't be undefined/],
  [() => generate("animals"), /^words can't be the string "animals".*builtInList/],
  [() => generate(builtInList("animals")), /^words can't be a promise/],
  [() => generate(["otter", { word: "newt" }]), /^words can't be an array with \{ word \} at index 1/],
  [() => generate(["otter"], null), /^options can't be null/],
  [() => generate(["otter"], { lowercase: "no" }), /^lowercase .* true or false/],
  [() => make("animals"), /^words .* "list"/],
  [() => make(["otter"], { title: {} }), /^title /],
  [() => make(["otter"], { font: "fonts/mine.ttf" }), /^font can't be the path/],
  [() => builtInList("animals", { language: "it" }), /not "it"\.$/],
  [() => make(["otter"], { wordList: "clue" }), /^wordList must be .* Did you mean "clues"/],
  [() => make(["otter"], { for: "hangman", size: 9 }), /^size and \{ for: "hangman" \}/],
  [() => readList(7), /^source can't be 7/],
  [() => playHangman({ words: ["otter"], list: "animals" }), /^list names a built-in list/],
  [() => playHangman({ list: "animals", region: "europe" }), /^region works only/],
  [async () => (await playHangman()).play(7), /^move /],
  [async () => (await playSalad(await generate(["otter"]))).play("otter"), /^move .* from, to/],
  [async () => toText("otter"), /^puzzle /],
])("the mistake in %s is named", async (call, sentence) => {
  const error = await call().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(WordnookError);
  expect(error.message).toMatch(sentence);
});

test("Hangman plays a built-in list, or the capitals of a region", async () => {
  async function answer(options) {
    const game = await playHangman(options);
    await game.giveUp();
    return game.view().blanks.replaceAll(" ", "");
  }
  const animals = await builtInList("animals", { language: "de" });
  expect(animals.map(({ text }) => text.replaceAll(" ", ""))).toContain(
    await answer({ list: "animals", language: "de" }),
  );
  expect(await answer({ region: "oceania", seed: 1 })).toMatch(
    /,(Australia|Fiji|Kiribati|Micronesia|Nauru|Palau|Samoa|Tonga|Tuvalu|Vanuatu|.*Islands|.*New.*)$/,
  );
});

test("make gives the puzzle of generate, from content where the command takes files", async () => {
  const options = { seed: 3, shape: ["######", "######", "##  ##"], block: ["xyz"], directions: ["E", "W"] };
  const file = await make("otter, wren", { ...options, format: "json", phrases: false });
  expect(JSON.parse(new TextDecoder().decode(file))).toEqual(await generate(["otter", "wren"], options));
});

test("make tells what it skipped", async () => {
  const told = [];
  await make(["otter", "R2D2"], { onNotice: (sentence) => told.push(sentence) });
  expect(told).toEqual(['Skipped line 2, "R2D2": has digits or symbols.']);
});

test("the published types have the options of the rows, and no others", () => {
  const source = readFileSync(new URL("options.ts", import.meta.url), "utf8");
  const published = new Set(Array.from(source.matchAll(/readonly (\w+)\?:/g), ([, name]) => name));
  const rows = Object.keys({ ...MAKING, ...GENERATING, ...GUESSING, ...LIST_READING });
  expect(published).toEqual(new Set([...rows, "name", "words", "onNotice"]));
});

import { expect, test } from "vitest";
import { makeCode } from "../../engine/code.ts";
import { prepareCode, prepareGame } from "../../engine/definition.ts";
import { openSeries, Series } from "../../engine/series.ts";
import { LANGUAGES } from "../../locales/language.ts";
import { newWorld } from "../../testing/world.ts";
import { hangman } from "./definition.ts";

const files = {
  "my-Capitals.txt": "Oslo\nRome",
  "pairs.txt": "Leeds, England\nCork, Ireland",
  "pets.txt": "cat\ndog",
  "empty.txt": "",
};
const world = newWorld({ files });
const prepare = (request) => prepareGame(hangman, { language: "en", options: {}, ...request });

test.each([2, 3, 5])(
  "playing again on %i entries repeats none until all are used, and never twice running",
  async (count) => {
    const source = await world.run(prepare({ words: ["ant", "bee", "cat", "dog", "eel"].slice(0, count) }));
    const answers = [];
    for (let after; answers.length < count * 12; answers.push(after.round.puzzle.answer)) {
      after = (await world.run(after ? new Series(after, source).advance() : openSeries(source))).session;
    }
    for (let start = 0; start < answers.length; start += count)
      expect(new Set(answers.slice(start, start + count)).size).toBe(count);
    expect(answers.filter((answer, index) => answer === answers[index - 1])).toEqual([]);
  },
);

test.each([
  [undefined, "place"],
  ["my-Capitals.txt", "place"],
  ["pairs.txt", "place"],
  ["pets.txt", "word"],
])("%s asks for a %s", async (file, subject) => {
  expect((await world.run(prepare({ file }))).settings.subject).toBe(subject);
});

test.each(LANGUAGES)("every capital in %s knows its place, and easy never gives it away", async (language) => {
  const source = await world.run(prepare({ language, options: { level: "easy" } }));
  const codes = new Set();
  for (let turn = 0; turn < 195; turn++) {
    const { place, answer, given } = await world.run(source.deal("all", turn));
    codes.add(place.code);
    expect(answer).toBe(place.capital);
    expect(given.text ?? "").not.toContain(answer);
  }
  expect(codes.size).toBe(195);
});

test.each([
  ["2", 2],
  ["ALL", 3],
  ["10", 3],
])("a set of %s rounds on three words has %i, and is shared with its rules and order", async (rounds, length) => {
  const options = { rounds, misses: "8", lowercase: true, "no-hints": true };
  const source = await world.run(prepare({ words: ["ant", "bee", "cat"], options }));
  const code = await world.run(makeCode(await world.run(source.share("7"))));
  const opened = await world.run(prepareCode(hangman, code, {}));
  expect([source.rounds, opened.rounds, opened.playOptions.seed]).toEqual([length, length, "7"]);
  expect(await world.run(opened.deal("", 0))).toMatchObject({ misses: 8, lowercase: true, noHints: true });
});

test("words that differ by more than case are not merged", async () => {
  const { reading } = await world.run(prepare({ words: ["Maße", "Masse", "MASSE"] }));
  expect(reading.entries.map(({ text }) => text)).toEqual(["Maße", "Masse"]);
});

test("a region narrows the capitals", async () => {
  const source = await world.run(prepare({ options: { region: "oceania" } }));
  const { deck } = await world.run(source.share(""));
  expect(deck.entries).toHaveLength(14);
  expect(deck.entries).toContainEqual({ text: "Suva, Fiji" });
});

test.each([
  [{ file: "nowhere.txt" }, { _tag: "FileUnreadable", name: "nowhere.txt" }],
  [{ file: "empty.txt" }, { _tag: "EmptyList", file: "empty.txt" }],
  [{ file: "pets.txt", options: { list: "food" } }, { _tag: "TwoLists" }],
  [{ options: { list: "food", region: "asia" } }, { _tag: "NeedsCapitals" }],
  [{ options: { list: "cars" } }, { _tag: "BadOption", expected: { choices: expect.arrayContaining(["animals"]) } }],
  [{ options: { daily: true, seed: "7" } }, { _tag: "OptionClash" }],
  [{ options: { misses: "2" } }, { _tag: "BadOption", option: "misses" }],
  [{ options: { misses: "13" } }, { _tag: "BadOption", option: "misses" }],
  [{ options: { rounds: "0" } }, { _tag: "BadOption", option: "rounds" }],
  [{ options: { "time-limit": "0" } }, { _tag: "BadOption", option: "time-limit" }],
])("%j is refused", async (request, error) => {
  expect(await world.fail(prepare(request))).toMatchObject(error);
});

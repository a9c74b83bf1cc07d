import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { makeCode, openCode } from "../engine/code.ts";
import { prepareGame } from "../engine/definition.ts";
import { hangman } from "../games/hangman/definition.ts";
import { ALL_GAMES } from "../games/index.ts";
import { fingerprint } from "../services/rng.ts";
import { newWorld } from "../testing/world.ts";
import { openPuzzleFile } from "./read.ts";

const world = newWorld();
const source = await world.run(
  prepareGame(hangman, { language: "es", options: { level: "easy" }, words: "murciélago" }),
);
const { deck } = await world.run(source.share("", 0));
const { puzzle } = (await world.salad("otter, heron, किताब", { shape: "heart", message: "Well done!", title: "Q&A" }))
  .round;
const code = await world.run(makeCode({ game: "hangman", deck }));
const reason = async (opening) => (await world.fail(opening)).reason;
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

test("a code holds the whole puzzle and does not show it", async () => {
  expect(await world.run(openCode(ALL_GAMES, await world.run(makeCode({ game: "salad", puzzle }))))).toEqual({
    game: "salad",
    puzzle,
  });
  expect(code).toMatch(/^[\w-]+$/);
  expect(code.toLowerCase()).not.toContain("murci");
});

test("a code opens inside a link, in quotes, and after a mail program has wrapped it", async () => {
  for (const text of [`https://example.org/wn1/#${code}`, `"${code}".`, `${code.slice(0, 30)}\r\n ${code.slice(30)}`]) {
    expect(await world.run(openCode(ALL_GAMES, text))).toEqual({ game: "hangman", deck });
  }
});

test("a code that was cut short anywhere says so", async () => {
  for (let end = 3; end < code.length - 1; end++)
    expect(await reason(openCode(ALL_GAMES, code.slice(0, end)))).toBe("cutShort");
});

test("other faults are told apart", async () => {
  expect(await reason(openCode(ALL_GAMES, "hello"))).toBe("notShared");
  expect(await reason(openCode(ALL_GAMES, code.replace("wn1", "wn2")))).toBe("newer");
  expect(await reason(openCode(ALL_GAMES, `${code.slice(0, 30)}AAAA${code.slice(34)}`))).toBe("damaged");
  const steering = { game: "hangman", deck: { ...deck, entries: [{ text: "a\u001b[2J" }] } };
  expect(await reason(openCode(ALL_GAMES, await world.run(makeCode(steering))))).toBe("damaged");
});

test("more than 1 MB is neither packed nor unpacked", async () => {
  expect(await reason(makeCode("a".repeat(1_000_001)))).toBe("tooLarge");
  const body = deflateRawSync(Buffer.alloc(50_000_000)).toString("base64url");
  expect(
    await reason(openCode(ALL_GAMES, `wn1-${body.length.toString(36)}-${fingerprint(body).slice(-4)}-${body}z`)),
  ).toBe("tooLarge");
});

test("a puzzle file holds one puzzle a line, or one over many lines, and its key must be right", async () => {
  const line = JSON.stringify(puzzle);
  expect(await world.run(openPuzzleFile(`${line}\r\n${line}\r\n`))).toHaveLength(2);
  expect(await world.run(openPuzzleFile(JSON.stringify(puzzle, null, 2)))).toEqual([{ game: "salad", puzzle }]);
  expect(await reason(openPuzzleFile(line.replace("OTTER", "OTHER")))).toBe("damaged");
  expect(await reason(openPuzzleFile(line.slice(0, 200)))).toBe("cutShort");
  expect(await reason(openPuzzleFile(line.replace('"format":1', '"format":2')))).toBe("newer");
});

test("the frozen codes and puzzle files of format 1 open whole", async () => {
  const [search, words] = await world.run(openPuzzleFile(fixture("codes-1.txt")));
  const [whole, least] = await world.run(openPuzzleFile(fixture("puzzles-1.jsonl")));
  expect(whole.puzzle).toEqual(JSON.parse(fixture("puzzles-1.jsonl").split("\n")[0]));
  expect(search).toEqual(whole);
  expect(least.puzzle).toMatchObject({ language: "en", words: [{ word: "CAT" }] });
  expect(words.deck).toEqual({
    settings: { subject: "word", language: "es", level: "easy", picture: "balloons", strictAccents: true },
    entries: [{ text: "murciélago", clue: "vuela" }, { text: "año" }],
    isCapitals: false,
    seed: "7",
  });
});

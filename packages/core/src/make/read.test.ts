import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import * as Effect from "effect/Effect";
import fc from "fast-check";
import { expect, test } from "vitest";
import { codeIn, makeCode, openCode } from "../engine/code.ts";
import { prepareGame } from "../engine/definition.ts";
import { hangman } from "../games/hangman/definition.ts";
import { ALL_GAMES, GAMES } from "../games/index.ts";
import { pack } from "../games/salad/packing.ts";
import { fingerprint } from "../services/rng.ts";
import { newWorld } from "../testing/world.ts";
import { codeOf, openPuzzleFile } from "./read.ts";

const world = newWorld();
const source = await world.run(
  prepareGame(hangman, { language: "es", options: { level: "easy" }, words: "murciélago" }),
);
const { deck } = await world.run(source.share(""));
const { puzzle } = (await world.salad("otter, heron, किताब", { shape: "heart", message: "Well done!", title: "Q&A" }))
  .round;
const code = await world.run(makeCode({ game: "hangman", deck }));
const reason = async (opening) => (await world.fail(opening)).reason;
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

test("a code holds the whole puzzle and does not show it", async () => {
  expect(await world.run(openCode(ALL_GAMES, await world.run(codeOf({ game: "salad", puzzle }))))).toEqual({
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

test("a code is found in a pasted message", () => {
  const messages = [
    `Code: ${code}`,
    `Hi all, the code ${code} is due Friday. Thanks`,
    `See https://example.org/#${code} Due Friday. Thanks, Ms Brown/4b`,
    `> ${code.slice(0, 6)}\n> ${code.slice(6, 40)}\n> ${code.slice(40)}`,
    `https://safe.example/?url=https%3A%2F%2Fexample.org%2F%23${code}&data=1`,
    `Not ${code.slice(0, 40)}, but: ${code}`,
    `${"=wn1".repeat(50_000)}.x ${"wn2-zz-aaaa-".repeat(20_000)}. ${code}`,
  ];
  expect(messages.map(codeIn)).toEqual(messages.map(() => code));
});

test("a plain puzzle of 15 words has a short code", async () => {
  const words =
    "hippopotamus rhinoceros caterpillar squirrel hedgehog dolphin penguin giraffe leopard octopus ostrich peacock raccoon sparrow buffalo";
  const { round } = await world.salad(words, { size: "16", level: "hard" });
  expect((await world.run(codeOf({ game: "salad", puzzle: round.puzzle }))).length).toBeLessThan(420);
});

test.each([
  ["Otter, HERON, newt, McCoy", { level: "easy", "no-hints": true, shape: "ring" }],
  [[{ text: "le chat", clue: "miaule" }, "σκύλος", "straße"], { lowercase: true, clues: true, "skip-articles": true }],
  ["כלב, חתול", { message: "כל הכבוד", "list-lang": "he" }],
  ["𠮷野, 東京", { size: "150x2", directions: "all" }],
])("packing loses nothing of %j", async (words, options) => {
  const shared = { game: "salad", puzzle: (await world.salad(words, options)).round.puzzle };
  expect(await world.run(openCode(ALL_GAMES, await world.run(codeOf(shared))))).toEqual(shared);
  expect(shared.puzzle.noHints).toBe(options["no-hints"]);
});

test("a damaged code is refused, or opens as a puzzle that can be played", async () => {
  const packed = pack({ puzzle: (await world.salad("otter, heron, newt")).round.puzzle });
  const good = await world.run(makeCode(packed));
  const spliced = (text) =>
    fc
      .tuple(fc.nat(text.length), fc.nat(3), fc.stringMatching(/^[\w-]{0,3}$/))
      .map(([at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));
  const signed = (body) => `wn2-${body.length.toString(36)}-${fingerprint(body).slice(-4)}-${body}z`;
  const repacked = (changes) => Effect.runSync(makeCode({ ...packed, packed: { ...packed.packed, ...changes } }));
  const codes = fc.oneof(
    spliced(good),
    // With a right checksum, the damage reaches the inflater and the unpacking.
    spliced(good.split("-").slice(3).join("-").slice(0, -1)).map(signed),
    fc
      .record({ grid: spliced(packed.packed.grid), places: spliced(packed.packed.places) }, { requiredKeys: [] })
      .map(repacked),
    fc.dictionary(fc.constantFrom(...Object.keys(packed.packed)), fc.jsonValue(), { maxKeys: 2 }).map(repacked),
  );
  const opening = async (damaged) => {
    const { success, failure } = await world.run(Effect.result(openCode(ALL_GAMES, damaged)));
    const outcome = success ? GAMES.salad.outcome(GAMES.salad.start(success.puzzle)) : failure._tag;
    expect(["playing", "BadShare", "OtherGame"]).toContain(outcome);
  };
  await fc.assert(fc.asyncProperty(codes, opening), { seed: 2, numRuns: 250 });
});

test("a code that was cut short anywhere says so", async () => {
  for (let end = 3; end < code.length - 1; end++)
    expect(await reason(openCode(ALL_GAMES, code.slice(0, end)))).toBe("cutShort");
});

test("other faults are told apart", async () => {
  expect(await reason(openCode(ALL_GAMES, "hello"))).toBe("notShared");
  expect(await reason(openCode(ALL_GAMES, code.replace("wn2", "wn3")))).toBe("newer");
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

test("the frozen codes of version 2 open whole", async () => {
  const expected = fixture("codes-2.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(await world.run(openPuzzleFile(fixture("codes-2.txt")))).toEqual(expected);
});

test("a game whose JSON has no form of its own is opened by its name", async () => {
  const shared = await world.run(
    Effect.flatMap(prepareGame(hangman, { language: "en", options: {}, words: "otter" }), ({ share }) => share("1")),
  );
  expect(await world.run(openPuzzleFile(JSON.stringify(shared)))).toEqual([shared]);
});

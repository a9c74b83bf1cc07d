import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { type Random, seededRandom } from "../../../services/rng.ts";
import type { Effort } from "../options.ts";
import { indexBlocked } from "./blocked.ts";
import { poolOf } from "./draw.ts";
import { placerFor } from "./place.ts";
import { withPauses } from "./search.ts";

async function place(texts: string[], random: Random, effort: Effort = "quick") {
  const blocked = await Effect.runPromise(indexBlocked("bum", [], { language: "en" }));
  const placeWords = placerFor({
    directions: ["E", "S"],
    spelling: { language: "en" },
    blocked,
    effort,
    message: [],
    rightToLeft: false,
    camouflage: false,
  });
  const placing = placeWords(
    {
      words: texts.map((text) => poolOf([{ text }], { language: "en" }).at(0)),
      outline: { width: 5, height: 5, cellCount: 25, longestLine: 5 },
      briefly: true,
      apart: false,
    },
    random,
  );
  return Effect.runPromise(withPauses(placing));
}

/** A classic try draws a direction, a row and a column. */
function scripted(...tries: number[][]): Random {
  const draws = tries.flat();
  const rest = seededRandom("filler");
  return { below: (limit) => draws.shift() ?? rest.below(limit) };
}

const failedTries = (count: number) => Array.from({ length: count }, () => [0, 0, 0]);

test("words go where the random draws say, and share a cell where they agree", async () => {
  expect(await place(["OTTER", "NEWT"], scripted([0, 3, 0], [1, 0, 1]))).toMatchObject({
    words: [
      { word: "OTTER", row: 3, column: 0, direction: "E" },
      { word: "NEWT", row: 0, column: 1, direction: "S" },
    ],
  });
});

test("the classic placement gives a word ten tries and no more", async () => {
  const tenth = await place(["OTTER", "NEWT"], scripted([0, 0, 0], ...failedTries(9), [0, 4, 0]));
  expect(tenth).toMatchObject({ words: [{ row: 0 }, { row: 4 }] });
  const eleventh = await place(["OTTER", "NEWT"], scripted([0, 0, 0], ...failedTries(10), [0, 4, 0]));
  expect(eleventh).toMatchObject({ _tag: "WordsUnplaced", placed: ["OTTER"], noRoom: ["NEWT"], tooLong: [] });
});

test("a try that would spell a blocked word has failed", async () => {
  const placement = await place(["BEAR", "URUS", "MOLE"], scripted([0, 0, 0], [0, 1, 0], [0, 2, 0], [0, 4, 0]));
  expect(placement).toMatchObject({ words: [{ row: 0 }, { row: 1 }, { row: 4 }] });
});

test("the search ends even if the random numbers never change", async () => {
  const result = await place(["AAA", "BBB"], { below: () => 0 }, "normal");
  expect(result).toHaveProperty("_tag");
});

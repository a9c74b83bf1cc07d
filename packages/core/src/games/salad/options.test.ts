import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { parseOptions } from "../../options.ts";
import { DIRECTIONS } from "./grid.ts";
import { directionsOf, formatSize, parseMask, SALAD_OPTIONS } from "./options.ts";

const parseSize = (size) => Effect.map(parseOptions(SALAD_OPTIONS, { size }), (values) => values.size);
const parseDirections = (directions) =>
  Effect.map(parseOptions(SALAD_OPTIONS, { directions }), (values) => values.directions);

test.each([
  ["12", 12, 12],
  ["12x7", 12, 7],
  [" 150 × 1 ", 150, 1],
  ["20X1", 20, 1],
])("the size %s", (value, width, height) => {
  expect(Effect.runSync(parseSize(value))).toEqual({ width, height });
  expect(Effect.runSync(parseSize(formatSize({ width, height })))).toEqual({ width, height });
});

test.each(["banana", "", "0", "151", "12x", "12x0", "-3", "1.5", "2x3x4"])("%j is no size", (value) => {
  expect(Effect.runSync(Effect.flip(parseSize(value)))).toMatchObject({ option: "size", value });
});

test.each([
  ["straight", ["E", "S"]],
  ["Forward", ["E", "SE", "S", "NE"]],
  ["all", DIRECTIONS],
  ["s, e,SE,e", ["E", "SE", "S"]],
  ["straight,NE", ["E", "S", "NE"]],
])("the directions %s", (value, directions) => {
  expect(directionsOf(Effect.runSync(parseDirections(value)), false)).toEqual(directions);
});

test.each(["", ",", "up", "E,X", "constructor"])("%j names no directions", (value) => {
  expect(Effect.runSync(Effect.flip(parseDirections(value)))).toMatchObject({ option: "directions", value });
});

test("absent values pass through", () => {
  expect(Effect.runSync(Effect.all([parseSize(undefined), parseDirections(undefined)]))).toEqual([
    undefined,
    undefined,
  ]);
});

test("a mask loses its margin, and its short lines are padded", () => {
  expect(Effect.runSync(parseMask("\ufeff\r\n ..#\r\n\r\n  ###..\r\n....\r\n", "m.txt"))).toEqual({
    width: 3,
    height: 3,
    cells: [
      [false, true, false],
      [false, false, false],
      [true, true, true],
    ],
  });
});

test.each([
  ["empty", ""],
  ["empty", "xx\nxx"],
  ["tooLarge", "#".repeat(151)],
  ["tooLarge", "#\n".repeat(151)],
])("a mask that is %s is refused by name", (reason, text) => {
  expect(Effect.runSync(Effect.flip(parseMask(text, "m.txt")))).toMatchObject({ name: "m.txt", reason });
});

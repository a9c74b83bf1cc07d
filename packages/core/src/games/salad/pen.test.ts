import { expect, test } from "vitest";
import { Pen } from "./pen.ts";
import { saladRules } from "./rules.ts";

const at = (row, column) => ({ row, column });
const newPen = () => new Pen(["ABCD", "EFGH", "IJKL"].map((row) => row.split("")));

test("a wobbly drag gives a straight line", () => {
  const pen = newPen();
  pen.press(at(0.1, 0));
  pen.move(at(0.6, 1.5));
  expect(pen.release(at(0.4, 3))).toEqual({ from: at(0, 0), to: at(0, 3) });
  expect(pen.line).toBeUndefined();
});

test("two taps give a line, although the finger slides a little", () => {
  const pen = newPen();
  pen.press(at(0, 0.2));
  expect(pen.release(at(0, 0.7))).toBeUndefined();
  pen.press(at(2, 2));
  expect(pen.release(at(2, 2))).toEqual({ from: at(0, 0), to: at(2, 2) });
});

test("a drag out and back marks nothing", () => {
  const pen = newPen();
  pen.press(at(1, 1));
  pen.move(at(1, 3));
  expect([pen.release(at(1, 1)), pen.anchor]).toEqual([undefined, undefined]);
});

test("the line follows the cursor where it is straight, and the same letter takes the mark back", () => {
  const pen = newPen();
  pen.pick(at(0, 0));
  pen.steer(at(0, 2));
  expect(pen.line?.to).toEqual(at(0, 2));
  pen.steer(at(1, 2));
  expect(pen.line?.to).toEqual(at(0, 0));
  expect([pen.pick(at(0, 0)), pen.anchor]).toEqual([undefined, undefined]);
});

/** Types keys on a grid of RAINBOW, RAIN, SEA LION and ÉTÉ. `<` is Backspace. Gives the lines that they complete. */
function typing(keys: string) {
  const grid = ["RAINBOW", "AXXXÉTÉ", "IXRXXXX", "NXXXXXX", "SEALION"].map((row) => row.split(""));
  const words = [
    { word: "RAINBOW", ...at(0, 0), direction: "E" },
    { word: "RAIN", ...at(0, 0), direction: "S" },
    { word: "SEALION", ...at(4, 0), direction: "E" },
    { word: "ÉTÉ", ...at(1, 4), direction: "E" },
  ];
  const [pen, state] = [new Pen(grid), saladRules.start({ grid, words })];
  const lines = keys.split("").flatMap((key) => (key === "<" ? pen.erase() : pen.type(key, state)) ?? []);
  return { pen, lines };
}

test("a letter jumps to its next cell, and round to the first", () => {
  expect(["r", "rr", "e", "q", "7"].map((keys) => typing(keys).pen.cursor)).toEqual([
    at(2, 2),
    at(0, 0),
    at(1, 4),
    at(0, 0),
    at(0, 0),
  ]);
});

test.each([
  [" rainbow", at(0, 0), at(0, 6)],
  [" AINBOW", at(0, 0), at(0, 6)],
  ["s sea lion", at(4, 0), at(4, 6)],
  ["e ete", at(1, 4), at(1, 6)],
  [" rxq<ainbow", at(0, 0), at(0, 6)],
])("typing '%s' draws a word", (keys, from, to) => {
  expect(typing(keys).lines).toEqual([{ from, to }]);
});

test("a word that another goes on from waits to be confirmed", () => {
  const { pen, lines } = typing(" rain");
  expect([lines, pen.pick(pen.cursor)]).toEqual([[], { from: at(0, 0), to: at(0, 3) }]);
});

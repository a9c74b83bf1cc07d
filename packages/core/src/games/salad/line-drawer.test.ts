import { expect, test } from "vitest";
import { LineDrawer } from "./line-drawer.ts";
import { saladRules } from "./rules.ts";

const at = (row, column) => ({ row, column });
const newDrawer = () => new LineDrawer(["ABCD", "EFGH", "IJKL"].map((row) => row.split("")));

test("a wobbly drag gives a straight line", () => {
  const drawer = newDrawer();
  drawer.press(at(0.1, 0));
  drawer.move(at(0.6, 1.5));
  expect(drawer.release(at(0.4, 3))).toEqual({ from: at(0, 0), to: at(0, 3) });
  expect(drawer.line).toBeUndefined();
});

test("two taps give a line, although the finger slides a little", () => {
  const drawer = newDrawer();
  drawer.press(at(0, 0.2));
  expect(drawer.release(at(0, 0.7))).toBeUndefined();
  drawer.press(at(2, 2));
  expect(drawer.release(at(2, 2))).toEqual({ from: at(0, 0), to: at(2, 2) });
});

test("a drag out and back marks nothing", () => {
  const drawer = newDrawer();
  drawer.press(at(1, 1));
  drawer.move(at(1, 3));
  expect([drawer.release(at(1, 1)), drawer.anchor]).toEqual([undefined, undefined]);
});

test("the line follows the cursor where it is straight, and the same letter takes the mark back", () => {
  const drawer = newDrawer();
  drawer.pick(at(0, 0));
  drawer.steer(at(0, 2));
  expect(drawer.line?.to).toEqual(at(0, 2));
  drawer.steer(at(1, 2));
  expect(drawer.line?.to).toEqual(at(0, 0));
  expect([drawer.pick(at(0, 0)), drawer.anchor]).toEqual([undefined, undefined]);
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
  const [drawer, state] = [new LineDrawer(grid), saladRules.start({ grid, words })];
  const lines = keys.split("").flatMap((key) => (key === "<" ? drawer.erase() : drawer.type(key, state)) ?? []);
  return { drawer, lines };
}

test("a letter jumps to its next cell, and round to the first", () => {
  expect(["r", "rr", "e", "q", "7"].map((keys) => typing(keys).drawer.cursor)).toEqual([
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
  const { drawer, lines } = typing(" rain");
  expect([lines, drawer.pick(drawer.cursor)]).toEqual([[], { from: at(0, 0), to: at(0, 3) }]);
});

import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { loadAtlas } from "./atlas.ts";
import { frameAround, labelsAround, positionOf } from "./frame.ts";
import { mapAsSvg, mapAsText, overviewAsSvg } from "./map.ts";

const atlas = Effect.runSync(loadAtlas("en"));
const SIZE = { width: 60, height: 12 };
const linesOf = (cells) => cells.map((row) => row.map(({ text }) => text).join(""));

test("has no map for an unknown state, or without room", () => {
  expect(mapAsSvg("XX")).toBeUndefined();
  expect(mapAsText("XX", atlas, SIZE)).toBeUndefined();
  expect(mapAsText("FR", atlas, { width: 0, height: 14 })).toBeUndefined();
  expect(mapAsText("FR", atlas, { width: 60, height: Number.NaN })).toBeUndefined();
});

test("keeps every capital clear of the picture's edge, and names it and at least two neighbours", () => {
  const size = { width: 50, height: 13 };
  const faulty = atlas.filter(({ code, capital }) => {
    // A letter is about twice as high as it is wide.
    const frame = frameAround(positionOf(code), { ...size, height: 2 * size.height });
    const labels = labelsAround(code, atlas, (point) => ({ x: frame(point).x, y: frame(point).y / 2 }), size);
    const { x, y } = labels[0].dot;
    return Math.min(x, y, size.width - x, size.height - y) < 1 || labels[0].text !== capital || labels.length < 3;
  });
  expect(faulty).toEqual([]);
});

test("sets Europe's capitals well apart", () => {
  const { marker, labels, width } = mapAsSvg("CZ", atlas);
  const { dot } = labels.find(({ text }) => text === "Berlin");
  expect(marker.y - dot.y).toBeGreaterThan(width / 15);
});

test("orders capitals as the globe does, with Samoa at the eastern end", () => {
  for (const [axis, codes] of [
    ["x", ["MX", "BR", "SN", "EG", "IN", "JP", "FJ", "WS"]],
    ["y", ["IS", "FR", "EG", "KE", "ZA", "NZ"]],
  ]) {
    const along = overviewAsSvg(codes).dots.map((dot) => dot[axis]);
    expect(along).toEqual(along.toSorted((first, second) => first - second));
  }
});

test("gives the land as closed paths", () => {
  expect(mapAsSvg("FR").land).toMatch(/^(M[-\d. ]+z){10,}$/);
});

test.each([
  [1, 1],
  [30, 7],
  [72, 7],
  [30, 16],
  [72, 16],
])("fills %i × %i with Braille and one marker, and without an atlas names nothing", (width, height) => {
  for (const code of ["IS", "MX", "NZ", "WS"]) {
    const lines = linesOf(mapAsText(code, [], { width, height }));
    expect(lines.map((line) => line.length)).toEqual(Array(height).fill(width));
    expect(lines.join("").replace(/[ \u2801-\u28ff]/g, "")).toBe("◉");
  }
});

test.each(["ML", "AT", "VA", "LC", "LK", "TO"])("writes whole names around %s", (code) => {
  const text = linesOf(mapAsText(code, atlas, SIZE)).join("\n");
  const named = atlas.filter(({ capital }) => text.includes(capital));
  expect(named.map((place) => place.code)).toContain(code);
  expect(named).toHaveLength(text.match(/[●◉]/g).length);
  expect(named.length).toBeGreaterThan(2);
});

test("draws land beside inland capitals and sea beside remote islands", () => {
  const beside = (code) => /◉(.)/.exec(linesOf(mapAsText(code, [], SIZE)).join(""))[1];
  expect(["TD", "MN", "KZ", "PY"].map(beside)).toEqual(["⣿", "⣿", "⣿", "⣿"]);
  expect(["KI", "MH", "TO"].map(beside)).toEqual([" ", " ", " "]);
});

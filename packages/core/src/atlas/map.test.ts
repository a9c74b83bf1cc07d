import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { loadAtlas } from "./atlas.ts";
import { mapAsSvg, mapAsText } from "./map.ts";

const places = Effect.runSync(loadAtlas("en"));

test("has no map for an unknown state, or without room", () => {
  expect(mapAsSvg("XX")).toBeUndefined();
  expect(mapAsText("XX", 60, 14)).toBeUndefined();
  expect(mapAsText("FR", 0, 14)).toBeUndefined();
  expect(mapAsText("FR", 60, Number.NaN)).toBeUndefined();
});

test("keeps every capital clear of the picture's edge", () => {
  const clipped = places.filter(({ code }) => {
    const { width, height, marker } = mapAsSvg(code);
    return Math.min(marker.x, marker.y, width - marker.x, height - marker.y) < 10;
  });
  expect(clipped).toEqual([]);
});

test("orders capitals as the globe does, with Samoa at the eastern end", () => {
  const along = (axis, codes) => codes.toSorted((a, b) => mapAsSvg(a).marker[axis] - mapAsSvg(b).marker[axis]);
  const eastwards = ["MX", "BR", "SN", "EG", "IN", "JP", "FJ", "WS"];
  const southwards = ["IS", "FR", "EG", "KE", "ZA", "NZ"];
  expect(along("x", eastwards.toReversed())).toEqual(eastwards);
  expect(along("y", southwards.toReversed())).toEqual(southwards);
});

test("gives the land as closed paths", () => {
  expect(mapAsSvg("FR").land).toMatch(/^(M\d+ \d+l-?\d+ -?\d+( -?\d+ -?\d+)+z){50,}$/);
});

test.each([
  [1, 1],
  [30, 7],
  [72, 7],
  [30, 16],
  [72, 16],
])("fills %i × %i with Braille and one marker", (columns, rows) => {
  for (const code of ["IS", "MX", "NZ", "WS"]) {
    const { lines, marker } = mapAsText(code, columns, rows);
    expect(lines.map((line) => line.length)).toEqual(Array(rows).fill(columns));
    expect(lines[marker.row][marker.column]).toBe("◉");
    expect(lines.join("").replace(/[ \u2801-\u28ff]/g, "")).toBe("◉");
  }
});

test("draws land under inland capitals and sea under remote islands", () => {
  const { lines } = mapAsText("IS", 72, 16);
  const under = (code) => {
    const { row, column } = mapAsText(code, 72, 16).marker;
    return lines[row][column];
  };
  expect(["TD", "MN", "KZ", "PY"].map(under)).toEqual(["⣿", "⣿", "⣿", "⣿"]);
  expect(["KI", "MH", "TO"].map(under)).toEqual([" ", " ", " "]);
});

import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { LANGUAGES } from "../locales/language.ts";
import { loadAtlas } from "./atlas.ts";
import { mapAsSvg, mapAsText, overviewAsSvg, worldAsText } from "./map.ts";

const atlas = Effect.runSync(loadAtlas("en"));
const SIZE = { width: 60, height: 12 };
const linesOf = (cells) => cells.map((row) => row.map(({ text }) => text).join(""));

test("has no map for an unknown state, or without room", () => {
  expect(mapAsSvg("XX")).toBeUndefined();
  expect(mapAsText("XX", atlas, SIZE)).toBeUndefined();
  expect(mapAsText("FR", atlas, { width: 0, height: 14 })).toBeUndefined();
  expect(mapAsText("FR", atlas, { width: 60, height: Number.NaN })).toBeUndefined();
});

test.each(LANGUAGES)(
  "in %s every map names its capital, and no name touches another or is cut off",
  async (language) => {
    const places = await Effect.runPromise(loadAtlas(language));
    const size = { width: 340, height: 170 };
    const touch = (a, b) =>
      Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
    const isCutOff = ({ x, y, width, height }) =>
      Math.min(x, size.width - x) < width / 2 || Math.min(y, size.height - y) < height / 2;
    const faulty = places.filter(({ code, capital }) => {
      const { labels } = mapAsSvg(code, places, size);
      const boxes = labels.flatMap(({ box, dot }) => [box, dot]);
      const isTouched = (box) => boxes.some((other) => other !== box && touch(box, other));
      return labels[0].text !== capital || labels.length < 2 || boxes.some((box) => isCutOff(box) || isTouched(box));
    });
    expect(faulty).toEqual([]);
  },
);

test("every state but Monaco and the Vatican has a shape to fill", () => {
  const { countries } = overviewAsSvg(atlas.map(({ code }) => code));
  expect(atlas.filter((_, index) => countries[index].path === "").map(({ code }) => code)).toEqual(["MC", "VA"]);
});

test.each(["RU", "CL", "AU", "ID"])("shows the whole breadth of %s", (code) => {
  const { country, width } = mapAsSvg(code);
  const mainland = country.path.split("z").toSorted((first, second) => second.length - first.length)[0];
  const xs = mainland
    .slice(1)
    .split(" ")
    .filter((_, index) => index % 2 === 0);
  expect(xs.map(Number).filter((x) => x < 0 || x > width)).toEqual([]);
});

test("sets Europe's capitals well apart", () => {
  const { country, labels, width } = mapAsSvg("CZ", atlas);
  const { dot } = labels.find(({ text }) => text === "Berlin");
  expect(country.capital.y - dot.y).toBeGreaterThan(width / 15);
});

test("orders capitals as the globe does, with Samoa at the eastern end", () => {
  for (const [axis, codes] of [
    ["x", ["MX", "BR", "SN", "EG", "IN", "JP", "FJ", "WS"]],
    ["y", ["IS", "FR", "EG", "KE", "ZA", "NZ"]],
  ]) {
    const along = overviewAsSvg(codes).countries.map(({ capital }) => capital[axis]);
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

test("fills the state, and leaves its neighbours and the sea open", () => {
  const cells = mapAsText("DZ", [], SIZE).flat();
  const solid = cells.filter(({ text }) => text === "⣿");
  expect(solid.filter(({ kind }) => kind === "country").length).toBeGreaterThan(40);
  expect(solid.filter(({ kind }) => kind === "land").length).toBeLessThan(3);
  expect(cells.filter(({ text, kind }) => kind === "land" && text !== " ").length).toBeGreaterThan(40);
});

test("the world shows each filled state, the smallest too", () => {
  const filled = (codes) =>
    worldAsText(codes, { width: 72, height: 14 })
      .flat()
      .filter(({ kind }) => kind === "country");
  expect(filled([])).toEqual([]);
  expect(filled(["TV"])).toEqual([{ text: "•", kind: "country" }]);
  expect(filled(["BR"]).length).toBeGreaterThan(10);
});

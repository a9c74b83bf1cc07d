// Maps of the countries and their capitals, as the shapes of an SVG picture.
import {
  boundsOf,
  frameAround,
  frameOf,
  type Outline,
  outlinesIn,
  type Point,
  positionOf,
  type Size,
} from "./frame.ts";
import { UNITS_PER_DEGREE } from "./generated/world.ts";
import { type Label, labelsAround, type Lettering } from "./map-labels.ts";
import type { Place } from "./place.ts";

export { mapAsText, type TextCell, worldAsText } from "./map-text.ts";

/** A state in a picture. */
export interface SvgCountry {
  /** Path data. It is empty for a state that is too small to have a shape. */
  readonly path: string;
  readonly capital: Point;
}

interface SvgPicture extends Size {
  /** Path data for every country. It runs on past the edges, so it fills a box of any shape. */
  readonly land: string;
}

export interface SvgMap extends SvgPicture {
  readonly country: SvgCountry;
  readonly fontSize: number;
  /** Each text must be drawn just as wide as its box, whatever the font. Then none touches another. */
  readonly labels: readonly Label[];
}

export interface SvgOverview extends SvgPicture {
  /** In the order of the codes. */
  readonly countries: readonly SvgCountry[];
}

const MAP_SIZE = { width: 400, height: 240 };
const REGION_SIZE = { width: 400, height: 340 };
const WORLD_SIZE = { width: 900, height: 400 };
const FONT_SIZE = 14;

/** In ems, about as in the usual sans-serif fonts. */
function letterWidth(letter: string): number {
  if (/[fijlrtIíï .,'’-]/.test(letter)) return 0.32;
  if (/[mwMW]/.test(letter)) return 0.88;
  return /\p{Lu}/u.test(letter) ? 0.68 : 0.57;
}

const LETTERING: Lettering = {
  widthOf(text, isOwn) {
    const ems = text.split("").reduce((sum, letter) => sum + letterWidth(letter), 0);
    return Math.ceil(ems * FONT_SIZE * (isOwn ? 1.1 : 1));
  },
  lineHeight: 20,
  dotSize: (isOwn) => (isOwn ? 16 : 8),
  space: 3,
};

/** A state among its neighbours, with names from the atlas if one is given. `undefined` for an unknown state. */
export function mapAsSvg(code: string, atlas: readonly Place[] = [], size: Size = MAP_SIZE): SvgMap | undefined {
  const capital = positionOf(code);
  if (!capital) return undefined;
  const exact = frameAround(code, size);
  // Whole numbers keep the labels' arithmetic exact.
  const frame = (point: Point): Point => {
    const { x, y } = exact(point);
    return { x: Math.round(x), y: Math.round(y) };
  };
  const outlines = outlinesIn(exact, size);
  return {
    ...size,
    land: pathOf(outlines),
    country: countryIn(outlines, code, frame(capital)),
    fontSize: FONT_SIZE,
    labels: labelsAround(code, atlas, frame, size, LETTERING),
  };
}

/** The part of the world that holds these states' capitals: a region, or all of it. */
export function overviewAsSvg(codes: readonly string[]): SvgOverview {
  const capitals = codes.map((code) => positionOf(code)!);
  const size = boundsOf(capitals).width > 180 * UNITS_PER_DEGREE ? WORLD_SIZE : REGION_SIZE;
  const frame = frameOf(capitals, size);
  const outlines = outlinesIn(frame, size);
  const countries = codes.map((code, index) => countryIn(outlines, code, frame(capitals[index]!)));
  return { ...size, land: pathOf(outlines), countries };
}

function countryIn(outlines: readonly Outline[], code: string, capital: Point): SvgCountry {
  return { path: pathOf(outlines.filter((outline) => outline.code === code)), capital };
}

function pathOf(outlines: readonly Outline[]): string {
  const rounded = (value: number): number => Math.round(value * 10) / 10;
  return outlines
    .flatMap(({ rings }) => rings)
    .map((ring) => `M${ring.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join(" ")}z`)
    .join("");
}

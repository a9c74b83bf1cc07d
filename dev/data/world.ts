import { createRequire } from "node:module";
import { geoCentroid, type GeoGeometryObjects, geoNaturalEarth1, geoPath, geoStream } from "d3-geo";
import { merge } from "topojson-client";
import type { Position } from "./positions.ts";

type Point = [x: number, y: number];

export interface World {
  readonly width: number;
  readonly height: number;
  /** Each coast as x, y, x, y and so on: its first point, then the steps to the others. */
  readonly coasts: readonly (readonly number[])[];
  readonly project: (position: Position) => Point;
}

const WIDTH = 1000;
/** Room for a marker on the outermost capitals. */
const MARGIN = 12;
/** The map's edge runs through the Bering Strait, so Samoa and Tonga stay beside the rest of Oceania. */
const CENTRAL_MERIDIAN = 11.3;
const ANTARCTIC_LATITUDE = -60;

/** The land without Antarctica, projected and rounded to whole units. */
export function projectWorld(): World {
  const land = inhabitedLand();
  const projection = geoNaturalEarth1().rotate([-CENTRAL_MERIDIAN, 0]).fitWidth(WIDTH, { type: "Sphere" });
  const [[, top], [, bottom]] = geoPath(projection).bounds(land);
  const [middle, equator] = projection.translate();
  projection.translate([middle, equator - top + MARGIN]);

  const rings: Point[][] = [];
  const ignore = (): void => {};
  geoStream(
    land,
    projection.stream({
      lineStart: () => rings.push([]),
      point: (x, y) => rings.at(-1)?.push(rounded([x, y])),
      lineEnd: ignore,
      polygonStart: ignore,
      polygonEnd: ignore,
    }),
  );

  return {
    width: WIDTH,
    height: Math.round(bottom - top) + 2 * MARGIN,
    coasts: rings
      .map(stepsAlong)
      .filter((steps) => steps.length >= 3)
      .map((steps) => steps.flat()),
    project: (position) => {
      const point = projection(position);
      if (point === null) throw new Error(`${position.join(", ")} is not on the map.`);
      return rounded(point);
    },
  };
}

function inhabitedLand(): GeoGeometryObjects {
  const topology = createRequire(import.meta.url)("world-atlas/land-110m.json");
  const coordinates = merge(topology, topology.objects.land.geometries).coordinates.filter(
    (polygon) => geoCentroid({ type: "Polygon", coordinates: polygon })[1] > ANTARCTIC_LATITUDE,
  );
  return { type: "MultiPolygon", coordinates };
}

function rounded([x, y]: Point): Point {
  return [Math.round(x), Math.round(y)];
}

/** Small steps compress far better than positions. */
function stepsAlong(ring: readonly Point[]): Point[] {
  return ring
    .map(([x, y], index): Point => {
      const [fromX, fromY] = ring[index - 1] ?? [0, 0];
      return [x - fromX, y - fromY];
    })
    .filter(([across, down]) => across !== 0 || down !== 0);
}

import { createRequire } from "node:module";
import { geoCentroid, geoEquirectangular, type GeoGeometryObjects, geoStream } from "d3-geo";
import simplify from "simplify-js";
import { merge } from "topojson-client";
import type { Position } from "./positions.ts";

interface Point {
  readonly x: number;
  readonly y: number;
}

export const UNITS_PER_DEGREE = 20;
/** The map's edge runs through the Bering Strait, so Samoa and Tonga stay beside the rest of Oceania. */
const CENTRAL_MERIDIAN = 11.3;
const ANTARCTIC_LATITUDE = -60;
/** How far a thinned coast may stray from the true one. No map looks closely at the far north. */
const TOLERANCE = { nearCapital: 0.09 * UNITS_PER_DEGREE, farNorth: 0.3 * UNITS_PER_DEGREE };
const FAR_NORTH = -66 * UNITS_PER_DEGREE;
/** A smaller island is left out, unless a capital lies as near as this. */
const SMALL_ISLAND = 0.6 * UNITS_PER_DEGREE;

/** Plain longitude and latitude, so that each map can narrow them to suit its own latitude. */
const projection = geoEquirectangular()
  .rotate([-CENTRAL_MERIDIAN, 0])
  .scale((UNITS_PER_DEGREE * 180) / Math.PI)
  .translate([UNITS_PER_DEGREE * 180, 0]);

export function project(position: Position): [x: number, y: number] {
  const [x, y] = projection(position)!;
  return [Math.round(x), Math.round(y)];
}

/** The land without Antarctica. Each coast is x, y, x, y and so on: its first point, then the steps to the others. */
export function coasts(capitals: readonly Point[]): number[][] {
  const isByCapital = ({ x, y }: Point): boolean =>
    capitals.some((capital) => Math.hypot(capital.x - x, capital.y - y) < SMALL_ISLAND);
  return rings()
    .filter((ring) => extentOf(ring) > SMALL_ISLAND || isByCapital(ring[0]!))
    .map((ring) => {
      const tolerance = ring.every(({ y }) => y < FAR_NORTH) ? TOLERANCE.farNorth : TOLERANCE.nearCapital;
      return stepsAlong(simplify(ring, Math.min(tolerance, extentOf(ring) / 8), true));
    })
    .filter((steps) => steps.length >= 3)
    .map((steps) => steps.flat());
}

function rings(): Point[][] {
  const found: Point[][] = [];
  const ignore = (): void => {};
  geoStream(
    inhabitedLand(),
    projection.stream({
      lineStart: () => found.push([]),
      point: (x, y) => found.at(-1)?.push({ x: Math.round(x), y: Math.round(y) }),
      lineEnd: ignore,
      polygonStart: ignore,
      polygonEnd: ignore,
    }),
  );
  return found;
}

function inhabitedLand(): GeoGeometryObjects {
  const topology = createRequire(import.meta.url)("world-atlas/land-50m.json");
  const coordinates = merge(topology, topology.objects.land.geometries).coordinates.filter(
    (polygon) => geoCentroid({ type: "Polygon", coordinates: polygon })[1] > ANTARCTIC_LATITUDE,
  );
  return { type: "MultiPolygon", coordinates };
}

function extentOf(ring: readonly Point[]): number {
  const spread = (values: number[]): number => Math.max(...values) - Math.min(...values);
  return Math.max(spread(ring.map(({ x }) => x)), spread(ring.map(({ y }) => y)));
}

/** Small steps compress far better than positions. */
function stepsAlong(ring: readonly Point[]): [across: number, down: number][] {
  return ring
    .map(({ x, y }, index): [number, number] => [x - (ring[index - 1]?.x ?? 0), y - (ring[index - 1]?.y ?? 0)])
    .filter(([across, down]) => across !== 0 || down !== 0);
}

import { expect, test } from "vitest";
import { capitalPositions } from "./positions.ts";

const positions = new Map(capitalPositions());

test.each([
  ["CR", -84.1, 9.9],
  ["US", -77.0, 38.9],
  ["VN", 105.8, 21.0],
  ["MM", 96.1, 19.7],
  ["KI", 173.0, 1.3],
  ["GQ", 10.8, 1.6],
])("the capital of %s is not taken for another city", (code, longitude, latitude) => {
  expect(positions.get(code)).toEqual([expect.closeTo(longitude, 1), expect.closeTo(latitude, 1)]);
});

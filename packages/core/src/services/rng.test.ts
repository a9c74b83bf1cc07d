import { expect, test } from "vitest";
import { fingerprint, seededRandom, shuffled } from "./rng.ts";

test("a seed's stream and a fingerprint never change, since puzzles and stored names depend on them", () => {
  const random = seededRandom("7");
  expect(Array.from({ length: 5 }, () => random.below(1000))).toMatchInlineSnapshot(`
    [
      928,
      289,
      493,
      502,
      681,
    ]
  `);
  expect(fingerprint("otter")).toMatchInlineSnapshot(`"3r8lqlrd42i9"`);
});

test("neighbouring seeds pick evenly from their first draw on", () => {
  const counts = Array.from({ length: 10 }, () => 0);
  for (let seed = 0; seed < 10_000; seed++) counts[seededRandom(String(seed)).below(10)]++;
  expect(Math.min(...counts)).toBeGreaterThan(900);
  expect(Math.max(...counts)).toBeLessThan(1100);
});

test("a shuffle follows the randomness that it is given", () => {
  expect(shuffled(["a", "b", "c"], { below: () => 0 })).toEqual(["b", "c", "a"]);
});

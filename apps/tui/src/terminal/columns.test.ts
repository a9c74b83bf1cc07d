import { expect, test } from "vitest";
import { wrap } from "./columns.ts";

test.each([
  ["sea lion and otter", 8, ["sea lion", "and", "otter"]],
  ["a hippopotamus", 5, ["a", "hippo", "potam", "us"]],
  ["東京と大阪", 4, ["東京", "と大", "阪"]],
  ["one\n\ntwo", 20, ["one", "", "two"]],
  ["a pipe has no edge", Infinity, ["a pipe has no edge"]],
])("%j wraps at %d columns", (text, width, lines) => {
  expect(wrap(text, width)).toEqual(lines);
});

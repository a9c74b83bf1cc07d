import { toggle, wholeNumber } from "@wordnook/core/options";
import { expect, test } from "vitest";
import { changed, typedOptions } from "./values.ts";

test.each([
  ["cat,Katze\ndog,Hund\nhen,Huhn", "1"],
  ["cat,Kater\ndog,Hund", "1"],
  ["English,German\ncat,Katze\ndog,Hund", "1"],
  ["cat, dog, hen, fox, owl", ""],
  ["cat", ""],
  ["", ""],
])("the column stays with its list, so after typing %j it is %j", (words, column) => {
  expect(changed({ words: "cat,Katze\ndog,Hund", column: "1" }, { words }).column).toBe(column);
});

test("of two options that clash, the later takes the other back", () => {
  expect(changed({ clues: "on" }, { "word-list": "both" })).toEqual({ clues: "", "word-list": "both" });
  expect(changed({ seed: "7" }, { daily: "" })).toEqual({ seed: "7", daily: "" });
});

test("any row of a table is read from the form, and nothing else is", () => {
  const table = { newSwitch: toggle(), newNumber: wholeNumber(1, 9), unused: toggle() };
  const values = { "new-switch": "on", "new-number": " 3", unused: "", size: "9" };
  expect(typedOptions(table, values)).toEqual({ "new-switch": true, "new-number": "3" });
});

import { oneOf, toggle, wholeNumber } from "@wordnook/core/options";
import { expect, test } from "vitest";
import { typedOptions } from "./values.ts";

test("any row of a table is read from the form, and nothing else is", () => {
  const table = { newSwitch: toggle(), newNumber: wholeNumber(1, 9), unused: toggle() };
  const values = { "new-switch": "on", "new-number": " 3", unused: "", size: "9" };
  expect(typedOptions(table, values)).toEqual({ "new-switch": true, "new-number": "3" });
});

test("what the form does not show is not given: another game's choice, and a row that needs another", () => {
  const table = { level: oneOf(["easy"]), book: toggle(), pages: wholeNumber(1, 9, { onlyWith: { book: true } }) };
  expect(typedOptions(table, { level: "all", pages: "3" })).toEqual({});
  expect(typedOptions(table, { book: "on", pages: "3" })).toEqual({ book: true, pages: "3" });
});

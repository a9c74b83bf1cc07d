import { expect, test } from "vitest";
import { contentOf } from "./content.ts";

test("a text can't steer the terminal, or colour what follows it", () => {
  expect(contentOf([[{ text: "a\x1b]0;title\x07\x9b31m\r\nb\x1b[31m" }]])).toBe(
    "a\ufffd]0;title\ufffd\ufffd31m\ufffd b\ufffd[31m",
  );
});

test("right-to-left words are laid out from the right", () => {
  expect(contentOf([[{ text: "Found אב גד!" }]])).toBe("Found דג בא!");
});

import { expect, test } from "vitest";
import { encodeLine } from "./encode.ts";

test("a text can't steer the terminal", () => {
  const encoded = encodeLine([{ text: "a\x1b]0;title\x07\x9b31m\r\nb" }], true);
  expect(encoded).toContain("a\ufffd]0;title\ufffd\ufffd31m\ufffd b");
});

test("right-to-left words are laid out from the right", () => {
  expect(encodeLine([{ text: "Found אב גד!" }], true)).toContain("Found דג בא!");
});

test("what follows a wide letter is sent to its own column", () => {
  expect(encodeLine([{ text: "猫" }, { text: "x" }], true)).toContain("猫\x1b[3Gx");
});

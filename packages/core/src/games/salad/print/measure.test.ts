import { jsPDF } from "jspdf";
import { expect, it } from "vitest";
import { isMeasured, textWidth, wrap } from "./measure.ts";
import { embedFont } from "./pdf-font.ts";
import { FONTS } from "./testing/fonts.ts";

it("agrees with DejaVu Sans on every character in its table", () => {
  const font = embedFont(new jsPDF(), "regular", FONTS.regular);
  const known = Array.from({ length: 0x2100 }, (_, code) => String.fromCharCode(code)).filter(isMeasured);
  expect(known.length).toBeGreaterThan(500);
  const spare = known.map(
    (character) => Math.round(textWidth(character, { size: 1000 })) - font.shape(character, 1).width,
  );
  expect(spare.filter((thousandths) => thousandths < 0 || thousandths >= 20)).toEqual([]);
});

it.each([
  ["the quick brown fox", ["the quick", "brown fox"]],
  ["north-westerly", ["north-", "westerly"]],
  ["it barks (3, 4)", ["it", "barks (3, 4)"]],
  ["mmmmmmmm", ["mmmmmm", "mm"]],
  ["猫猫猫猫猫猫猫", ["猫猫猫猫猫猫", "猫"]],
])("wraps %s", (text, lines) => {
  expect(wrap(text, { size: 10 }, 62)).toEqual(lines);
});

import { expect, test } from "vitest";
import { Pen } from "./pen.ts";

const at = (row, column) => ({ row, column });
const newPen = () => new Pen(["ABCD", "EFGH", "IJKL"].map((row) => row.split("")));

test("a wobbly drag gives a straight line", () => {
  const pen = newPen();
  pen.press(at(0.1, 0));
  pen.move(at(0.6, 1.5));
  expect(pen.release(at(0.4, 3))).toEqual({ from: at(0, 0), to: at(0, 3) });
  expect(pen.line).toBeUndefined();
});

test("two taps give a line, although the finger slides a little", () => {
  const pen = newPen();
  pen.press(at(0, 0.2));
  expect(pen.release(at(0, 0.7))).toBeUndefined();
  pen.press(at(2, 2));
  expect(pen.release(at(2, 2))).toEqual({ from: at(0, 0), to: at(2, 2) });
});

test("a drag out and back marks nothing", () => {
  const pen = newPen();
  pen.press(at(1, 1));
  pen.move(at(1, 3));
  expect([pen.release(at(1, 1)), pen.anchor]).toEqual([undefined, undefined]);
});

test("the line follows the cursor where it is straight, and the same letter takes the mark back", () => {
  const pen = newPen();
  pen.pick(at(0, 0));
  pen.steer(at(0, 2));
  expect(pen.line?.to).toEqual(at(0, 2));
  pen.steer(at(1, 2));
  expect(pen.line?.to).toEqual(at(0, 0));
  expect([pen.pick(at(0, 0)), pen.anchor]).toEqual([undefined, undefined]);
});

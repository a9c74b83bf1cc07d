import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Splitter } from "./splitter.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function split(...chunks: (string | number)[]) {
  const pieces: string[] = [];
  const splitter = new Splitter(({ kind, text }) => pieces.push(`${kind} ${text}`));
  for (const chunk of chunks) {
    if (typeof chunk === "number") vi.advanceTimersByTime(chunk);
    else splitter.feed(chunk);
  }
  return pieces;
}

test("gives the same pieces wherever a chunk ends", () => {
  const input = "é\x1b[<0;12;3M\x1b[<0;12;3m\x1bOA\r\x1b[200~a\x1b[b\x1b[201~\x1b[M !!\x1b[6~";
  for (let cut = 0; cut <= input.length; cut++) {
    expect(split(input.slice(0, cut), input.slice(cut))).toEqual([
      "text é",
      "control \x1b[<0;12;3M",
      "control \x1b[<0;12;3m",
      "control \x1bOA",
      "control \r",
      "paste a\x1b[b",
      "control \x1b[M !!",
      "control \x1b[6~",
    ]);
  }
});

test("tells Esc from Alt and from the start of a sequence", () => {
  expect(split("\x1b", 100)).toEqual(["control \x1b"]);
  expect(split("\x1b", "a")).toEqual(["control \x1b", "text a"]);
  expect(split("\x1b\x1b", 100)).toEqual(["control \x1b", "control \x1b"]);
  expect(split("\x1ba")).toEqual(["control \x1ba"]);
});

test("a paste that never ends does not lock the keys", () => {
  expect(split("\x1b[200~abc", 5000, "\x03")).toEqual(["control \x03"]);
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { RunningTerminal } from "@wordnook/dev/testkit/terminal";

export const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  home: "\x1b[H",
  end: "\x1b[F",
  pageDown: "\x1b[6~",
  enter: "\r",
  escape: "\x1b",
  backspace: "\x7f",
  ctrlC: "\x03",
  ctrlZ: "\x1a",
  focusIn: "\x1b[I",
  focusOut: "\x1b[O",
};

export interface Point {
  x: number;
  y: number;
}

const report = (code: number, { x, y }: Point, end = "M") => `\x1b[<${code};${x + 1};${y + 1}${end}`;

/** SGR mouse reports. */
export const mouse = {
  press: (point: Point) => report(0, point),
  move: (point: Point) => report(32, point),
  release: (point: Point) => report(0, point, "m"),
  click: (point: Point) => report(0, point) + report(0, point, "m"),
  wheelDown: (point: Point) => report(65, point),
  wheelRight: (point: Point) => report(67, point),
};

export const pasted = (text: string) => `\x1b[200~${text}\x1b[201~`;

export function cellAt({ emulator }: RunningTerminal, { x, y }: Point) {
  return emulator.buffer.active.getLine(y)!.getCell(x)!;
}

/** Where a text last stands on the screen, in the terminal's own columns. */
export function find(terminal: RunningTerminal, text: string): Point {
  const { buffer, rows, cols } = terminal.emulator;
  for (let y = rows - 1; y >= 0; y--) {
    for (let x = 0; x < cols; x++) {
      const isThere = buffer.active.getLine(y)!.translateToString(false, x).startsWith(text);
      if (isThere && cellAt(terminal, { x, y }).getWidth() > 0) return { x, y };
    }
  }
  throw new Error(`"${text}" is not on:\n${terminal.screen()}`);
}

export function click(terminal: RunningTerminal, text: string) {
  terminal.type(mouse.click(find(terminal, text)));
}

/** The records in one of the data folder's folders. */
export function stored(home: string, folder: "saves" | "results" | "reviews") {
  const names = readdirSync(join(home, folder)).filter((name) => name.endsWith(".json"));
  return names.toSorted().map((name) => JSON.parse(readFileSync(join(home, folder, name), "utf8")));
}

/** Resolves once the screen shows this and the frame is whole: a frame may arrive in several chunks. */
export async function see(terminal: RunningTerminal, expected: string | RegExp) {
  await terminal.waitFor(expected);
  for (let length = 0; length !== terminal.output().length;) {
    length = terminal.output().length;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  return terminal.screen();
}

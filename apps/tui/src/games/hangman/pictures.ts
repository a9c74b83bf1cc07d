import type { Outcome } from "@wordnook/core/engine";
import { type HangmanState, missesAllowed, missesLeft, strokesDrawn } from "@wordnook/core/games/hangman";
import { type StyledLine, type Size, type Span, widest } from "../../terminal/lines.ts";
import { BAD, festive, GOOD, QUIET, STRONG, type Style } from "../../terminal/style.ts";

/** A text at a column and a row. */
type Mark = readonly [x: number, y: number, text: string];

interface Shape {
  readonly marks: readonly Mark[];
  readonly style: Style;
}

/** The picture at a whole multiple of its smallest size, or at the largest below that which fits, if any does. */
export function pictureLines(state: HangmanState, outcome: Outcome, scale: number, room: Size): StyledLine[] {
  if (scale < 1) return [];
  const shapes =
    state.puzzle.picture === "gallows" ? gallows(state, outcome, scale) : balloons(state, scale, room.width);
  const lines = painted(shapes, 7 * scale + 2);
  const fits = lines.length <= room.height && widest(lines) <= room.width;
  return fits ? lines : pictureLines(state, outcome, scale - 1, room);
}

function painted(shapes: readonly Shape[], height: number): StyledLine[] {
  const rows = Array.from({ length: height }, (): (Span | undefined)[] => []);
  for (const { marks, style } of shapes) {
    for (const [x, y, text] of marks) {
      for (const [offset, character] of text.split("").entries()) rows[y]![x + offset] = { text: character, style };
    }
  }
  return rows.map((row) => Array.from(row, (cell) => cell ?? { text: " " }));
}

/** A line downwards, which moves by `slant` columns in each row. */
function down(x: number, y: number, length: number, text: string, slant = 0): Mark[] {
  return Array.from({ length }, (_, step) => [x + step * slant, y + step, text]);
}

function gallows(state: HangmanState, outcome: Outcome, scale: number): Shape[] {
  const post = 2 * scale;
  const rope = 12 * scale;
  const ground = 7 * scale + 1;
  const limb = 2 * scale;
  const neck = 2 * scale + 1;
  const radius = scale + 1;
  // After a win the figure stands beside the gallows with its arms up, and the noose is empty.
  const isFreed = outcome === "won";
  const middle = isFreed ? 18 * scale : rope;
  const eye = outcome === "lost" ? "×" : "•";
  const brow = "─".repeat(radius - 1);
  const frame: Mark[][] = [
    [...down(post, ground - limb, limb, "┃"), [post, ground, "┻"]],
    down(post, ground - 2 * limb, limb, "┃"),
    down(post, 0, ground - 2 * limb, "┃"),
    [[post, 0, `┏${"━".repeat(rope - post)}`]],
    down(post + limb, 1, limb, "╱", -1),
    [[rope, 0, "┑"], ...down(rope, 1, scale, "│"), ...down(rope, scale + 1, Number(isFreed), "◯")],
  ];
  const figure: Mark[][] = [
    [
      [middle - radius, scale, `╭${brow}${isFreed ? "─" : "┴"}${brow}╮`],
      ...down(middle - radius, scale + 1, scale, `│${" ".repeat(2 * radius - 1)}│`),
      [middle - 1, scale + Math.ceil(scale / 2), isFreed ? "^‿^" : `${eye} ${eye}`],
      [middle - radius, neck, `╰${brow}┬${brow}╯`],
    ],
    down(middle, neck + 1, limb, "│"),
    isFreed ? [[middle - limb, neck + 1, `╲${"_".repeat(limb - 1)}`]] : down(middle - 1, neck + 1, limb, "╱", -1),
    isFreed ? [[middle + 1, neck + 1, `${"_".repeat(limb - 1)}╱`]] : down(middle + 1, neck + 1, limb, "╲", 1),
    down(middle - 1, neck + limb + 1, limb, "╱", -1),
    down(middle + 1, neck + limb + 1, limb, "╲", 1),
  ];
  const drawn = isFreed ? Infinity : strokesDrawn(state);
  return [
    {
      marks: [[0, ground, "━".repeat(middle + (isFreed ? 3 : 5) * scale)], ...frame.slice(0, drawn).flat()],
      style: QUIET,
    },
    {
      marks: figure.slice(0, Math.max(0, drawn - frame.length)).flat(),
      style: { playing: STRONG, won: GOOD, lost: BAD }[outcome],
    },
  ];
}

/** Every second balloon hangs lower, so that they can move together where the window is narrow. */
function balloons(state: HangmanState, scale: number, room: number): Shape[] {
  const count = missesAllowed(state);
  const [width, height] = [6 * scale - 1, 3 * scale];
  const pitch = Math.max(3 * scale, Math.min(width, Math.floor((room - width) / (count - 1))));
  return Array.from({ length: count }, (_, index): Shape[] => {
    const [left, top] = [index * pitch, (index % 2) * height];
    const middle = left + (width - 1) / 2;
    const knot = top + height;
    if (index >= missesLeft(state)) {
      const burst = [" ╲ ╱ ", "─   ─", " ╱ ╲ "].map((text, y): Mark => [middle - 2, top + scale - 1 + y, text]);
      return [{ marks: burst, style: QUIET }];
    }
    const skin = oval(width, height).map((text, y): Mark => [left, top + y, text]);
    const string = Array.from({ length: 7 * scale + 1 - knot }, (_, y): Mark => [middle, knot + 1 + y, ")("[y % 2]!]);
    return [
      { marks: [...skin, [middle, knot, "▲"]], style: festive(index) },
      { marks: string, style: QUIET },
    ];
  }).flat();
}

/** Drawn in half blocks, two to a row. */
function oval(width: number, height: number): string[] {
  const isInside = (x: number, y: number): boolean => Math.hypot((x + 0.5) / width - 0.5, y / height - 0.5) < 0.52;
  return Array.from({ length: height }, (_, y) =>
    Array.from(
      { length: width },
      (_, x) => " ▀▄█"[Number(isInside(x, y + 0.25)) + 2 * Number(isInside(x, y + 0.75))],
    ).join(""),
  );
}

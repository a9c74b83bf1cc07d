import type { Outcome } from "@wordnook/core/engine";
import { MAX_MISSES, type Picture } from "@wordnook/core/games/hangman";
import { beside, blankLines, type Line } from "../../terminal/lines.ts";
import { BAD, festive, GOOD, QUIET, STRONG } from "../../terminal/style.ts";

const GALLOWS = [
  "  ┏━━━━━━━━━┑    ",
  "  ┃ ╱       ",
  "  ┃╱        ",
  "  ┃         ",
  "  ┃         ",
  "  ┃         ",
  "  ┃         ",
  "  ┃         ",
  "━━┻━━━━━━━━━━━━━━",
];
/** Where the figure's left edge is. */
const FIGURE_COLUMN = 10;
/** Each row of the figure, and the miss that draws each of its strokes. */
const FIGURE = [
  ["╭─┴─╮", "11111"],
  ["│• •│", "11111"],
  ["╰─┬─╯", "11111"],
  [" ╱│╲ ", " 324 "],
  ["╱ │ ╲", "3 2 4"],
  [" ╱ ╲ ", " 5 6 "],
  ["╱   ╲", "5   6"],
] as const;
const FREED = ["╭───╮", "│^‿^│", "╰─┬─╯", "╲_│_╱", "  │  ", " ╱ ╲ ", "╱   ╲"];
const ROPE = "  │  ";

const BALLOON = ["▄███▄", "█████", "▀███▀", "  ▲  "];
const POPPED = [" ╲ ╱ ", "─   ─", " ╱ ╲ ", "     "];
const STRING = ["  )  ", "  (  "];

/** The picture after so many misses. Its size never changes. */
export function pictureLines(picture: Picture, misses: number, outcome: Outcome): Line[] {
  return picture === "gallows" ? gallows(misses, outcome) : balloons(misses);
}

function gallows(misses: number, outcome: Outcome): Line[] {
  const hanged = FIGURE.map(([strokes, steps]) =>
    strokes.replace(/./g, (stroke, x: number) => (Number(steps[x]) <= misses ? stroke : " ")),
  );
  const figure = outcome === "won" ? FREED : hanged.map((row) => (outcome === "lost" ? row.replaceAll("•", "×") : row));
  const style = { playing: STRONG, won: GOOD, lost: BAD }[outcome];
  return GALLOWS.map((frame, y) => {
    const row = figure[y - 1];
    if (row === undefined) return [{ text: frame, style: QUIET }];
    const isBareRope = y === 1 && row.trim() === "";
    return [
      { text: frame.slice(0, FIGURE_COLUMN), style: QUIET },
      isBareRope ? { text: ROPE, style: QUIET } : { text: row, style },
    ];
  });
}

function balloons(misses: number): Line[] {
  const columns = Array.from({ length: MAX_MISSES }, (_, index) => {
    const isWhole = index < MAX_MISSES - misses;
    const top = [
      ...blankLines(index % 2 === 0 ? 0 : 3),
      ...(isWhole ? BALLOON : POPPED).map((text) => [{ text, style: isWhole ? festive(index) : QUIET }]),
    ];
    const string = Array.from({ length: GALLOWS.length - top.length }, (_, y) =>
      isWhole ? [{ text: STRING[y % 2]!, style: QUIET }] : [],
    );
    return [...top, ...string];
  });
  return beside(columns, 0);
}

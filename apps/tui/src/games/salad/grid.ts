import {
  ARROWS,
  type Cell,
  cellsUnder,
  type Direction,
  directionOf,
  type Grid,
  letterAt,
  type Line,
  type SaladView,
  sameCell,
} from "@wordnook/core/games/salad";
import { displayWidth } from "@wordnook/core/text";
import type { Input } from "../../terminal/input.ts";
import { type StyledLine, space, type Span } from "../../terminal/lines.ts";
import { ACCENT, CHOSEN, NOTICE, QUIET, strokeStyle, type Style } from "../../terminal/style.ts";
import type { Layout } from "./layout.ts";

interface GridScene {
  readonly grid: Grid;
  readonly view: SaladView;
  readonly layout: Layout;
  /** The first cell in view. */
  readonly corner: Cell;
  /** The line that is being drawn. */
  readonly drawing: Line | undefined;
  readonly cursor: Cell | undefined;
}

const LINKS: Readonly<Record<Direction, string>> = {
  E: "─",
  SE: "╲",
  S: "│",
  SW: "╱",
  W: "─",
  NW: "╲",
  N: "│",
  NE: "╱",
};

/** What lies on the grid: a style on a cell, and a link halfway between two cells of a line. */
type Marks = Map<string, Span>;

const keyOf = ({ row, column }: Cell): string => `${row},${column}`;

/** The cells in view, in a border whose arrows show where there are more. */
export function gridLines(scene: GridScene): StyledLine[] {
  const { grid, layout, corner } = scene;
  const { window, pitch, frame } = layout;
  const marks = marksOf(scene);
  const inner = Array.from({ length: frame.height - 2 }, (_, y) => {
    const row = corner.row + y / pitch.height;
    return Array.from({ length: window.width }, (_, x) =>
      cellSpans(scene, marks, { row, column: corner.column + x }, x),
    );
  });

  const edge = (isMore: boolean, arrow: string, across: number, down: number, plain: string): Span => {
    const press: Input = { type: "wheel", x: 0, y: 0, across, down };
    return isMore ? { text: arrow, style: ACCENT, press } : { text: plain, style: QUIET };
  };
  const rule = (left: string, middle: Span, right: string): StyledLine => [
    { text: left + "─".repeat(Math.floor((frame.width - 5) / 2)), style: QUIET },
    middle,
    { text: "─".repeat(Math.ceil((frame.width - 5) / 2)) + right, style: QUIET },
  ];
  const isMoreRight = corner.column + window.width < (grid[0]?.length ?? 0);
  const isMiddle = (y: number): boolean => Math.abs(y - (inner.length - 1) / 2) <= 1;
  return [
    rule("╭", edge(corner.row > 0, "▲▲▲", 0, -1, "───"), "╮"),
    ...inner.map((cells, y) => [
      edge(corner.column > 0 && isMiddle(y), "◀", -1, 0, "│"),
      ...cells.flat(),
      edge(isMoreRight && isMiddle(y), "▶", 1, 0, "│"),
    ]),
    rule("╰", edge(corner.row + window.height < grid.length, "▼▼▼", 0, 1, "───"), "╯"),
  ];
}

function marksOf({ view, drawing }: GridScene): Marks {
  const marks: Marks = new Map();
  const draw = (line: Line, style: Style): void => {
    const direction = directionOf(line);
    const cells = cellsUnder(line);
    for (const [index, cell] of cells.entries()) {
      marks.set(keyOf(cell), { text: " ", style });
      const next = cells[index + 1];
      if (!next || !direction) continue;
      const halfway = { row: (cell.row + next.row) / 2, column: (cell.column + next.column) / 2 };
      marks.set(keyOf(halfway), { text: LINKS[direction], style: { ...style, underline: false } });
    }
  };
  for (const [index, stroke] of view.strokes.entries()) {
    draw(stroke, { ...strokeStyle(index, stroke.isFound), bold: true, underline: stroke.isFound });
  }
  for (const cell of view.firstLetters ?? []) {
    marks.set(keyOf(cell), { text: "·", style: marks.get(keyOf(cell))?.style ?? ACCENT });
  }
  for (const cell of view.message?.cells ?? []) marks.set(keyOf(cell), { text: " ", style: CHOSEN });
  if (drawing) draw(drawing, CHOSEN);
  if (view.hint)
    marks.set(keyOf(view.hint), { text: view.hint.direction ? ARROWS[view.hint.direction] : "?", style: NOTICE });
  return marks;
}

/** One cell with the columns around it. In a row between two rows of letters, it holds a link or nothing. */
function cellSpans({ grid, layout, cursor }: GridScene, marks: Marks, cell: Cell, x: number): Span[] {
  const { letterWidth, pitch, window } = layout;
  const gap = pitch.width - letterWidth;
  const mark = marks.get(keyOf(cell));
  const isBetween = !Number.isInteger(cell.row);
  const isCursor = cursor !== undefined && sameCell(cursor, cell);
  const style = isCursor ? { ...(mark?.style ?? CHOSEN), bold: true } : mark?.style;
  const around = style && { ...style, underline: false };
  const letter = (isBetween ? mark?.text : letterAt(grid, cell)) ?? " ";
  const face = { text: letter, style: isCursor && gap === 1 ? { bold: true, inverse: true } : style };
  const sign = isBetween ? " " : (mark?.text ?? " ");
  const after = space(letterWidth - displayWidth(letter)).text + (isCursor && gap > 1 && sign === " " ? "]" : sign);

  // At the closest pitch, neighbours share the column between them.
  if (gap === 1) return [space(x === 0 ? 1 : 0), face, { text: after, style: isCursor ? face.style : around }];
  const padded = [{ text: isCursor ? "[" : " ", style: around }, face, { text: after, style: around }];
  if (gap === 2 || x === window.width - 1) return padded;
  return [...padded, marks.get(keyOf({ row: cell.row, column: cell.column + 0.5 })) ?? space(1)];
}

import type { ListedWord, SaladView } from "@wordnook/core/games/salad";
import { packed, widest } from "../../terminal/columns.ts";
import { beside, type StyledLine, type Size, type Span, wrap } from "../../terminal/lines.ts";
import { ACCENT, QUIET, strokeStyle } from "../../terminal/style.ts";

const MARK_WIDTH = 2;
const COLUMN_GAP = 1;
/** A column of the list may have this many rows even if the grid has fewer. */
const LEAST_ROWS = 16;
/** Clues that wrap any narrower are hard to read. */
const LEAST_WRAPPING_WIDTH = 30;

export function wordLabel({ label, answer }: ListedWord): string {
  return answer === undefined ? label : `${label} → ${answer}`;
}

/** What one column of these labels takes. */
export function columnWidth(labels: readonly string[]): number {
  return MARK_WIDTH + widest(labels);
}

/** The size at which the list shows whole in the room, if there is one. It keeps to the grid's rows if it can. */
export function wholeList(labels: readonly string[], room: Size, gridRows: number): Size | undefined {
  const inRows = [Math.min(room.height, Math.max(gridRows, LEAST_ROWS)), room.height].map((rows) =>
    sizeIn(labels, rows),
  );
  const unwrapped = inRows.find(({ width }) => width <= room.width);
  if (unwrapped || room.width < LEAST_WRAPPING_WIDTH || labels.length > room.height) return unwrapped;
  const height = labels.flatMap((label) => wrap(label, room.width - MARK_WIDTH)).length;
  return height <= room.height ? { width: room.width, height } : undefined;
}

function sizeIn(labels: readonly string[], rows: number): Size {
  const columns = inColumns(labels, rows);
  const width = columns.reduce((sum, column) => sum + columnWidth(column) + COLUMN_GAP, -COLUMN_GAP);
  return { width, height: columns[0]?.length ?? 0 };
}

function inColumns<Item>(items: readonly Item[], rows: number): Item[][] {
  const count = Math.max(1, Math.ceil(items.length / rows));
  return packed(items, Math.ceil(items.length / count), 0, () => 1);
}

export interface WordPanel {
  /** There may be more of them than the room has rows. */
  readonly lines: readonly StyledLine[];
  /** The line of the word that hints are about. */
  readonly hintedLine: number | undefined;
}

/** The words in as many columns as there is room for. A label that is wider than the room wraps. */
export function wordList({ words, strokes }: SaladView, isOver: boolean, room: Size): WordPanel {
  const colours = new Map(strokes.map(({ word }, index) => [word, index]));
  const items = words.map((listed): StyledLine[] => {
    const look = lookOf(listed, colours.get(listed.word) ?? 0, isOver);
    return wrap(wordLabel(listed), room.width - MARK_WIDTH, look.style).map((line, y) => [
      y === 0 ? look.mark : { text: " " },
      { text: " " },
      ...line,
    ]);
  });
  const labels = words.map(wordLabel);
  const abreast = Math.floor((room.width + COLUMN_GAP) / (columnWidth(labels) + COLUMN_GAP));
  const isWhole = sizeIn(labels, room.height).width <= room.width;
  const rows = isWhole ? room.height : Math.ceil(words.length / Math.max(1, abreast));
  const columns = inColumns(items, rows).map((column) => column.flat());
  const hinted = items[words.findIndex(({ isHinted }) => isHinted)]?.[0];
  return {
    lines: beside(columns, COLUMN_GAP),
    hintedLine: hinted && Math.max(...columns.map((column) => column.indexOf(hinted))),
  };
}

function lookOf(
  { isFound, isHinted }: ListedWord,
  colour: number,
  isOver: boolean,
): { mark: Span } & Pick<Span, "style"> {
  if (isFound) return { mark: { text: "✓", style: strokeStyle(colour, true) }, style: QUIET };
  if (isOver) return { mark: { text: "×", style: strokeStyle(colour, false) } };
  return isHinted ? { mark: { text: "?", style: ACCENT }, style: ACCENT } : { mark: { text: "·", style: QUIET } };
}

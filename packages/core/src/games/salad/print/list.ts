// The words or clues below the grid, in balanced columns.
import type { Listed } from "./content.ts";
import type { Setting } from "./furniture.ts";
import {
  type Band,
  gap,
  HAIRLINE,
  heightOf,
  LEADING,
  line,
  type Mark,
  moved,
  paragraph,
  stacked,
  text,
} from "./page.ts";
import type { ListStep } from "./paper.ts";
import { unbreakable } from "./typeface.ts";

/** A list set in one font size. No column parts an item. */
export interface Columns {
  readonly items: readonly Band[];
  readonly count: number;
  /** From one column's left edge to the next. */
  readonly pitch: number;
}

/** These three are in font sizes. */
const GUTTER = 1.2;
const NARROWEST_COLUMN = 6.5;
const HANDWRITTEN_LETTER = 0.95;

/** One column of clues is the tidier. Two are for more than this, and must save a good deal of height. */
const FEW_CLUES = 10;

/** A clue longer than this may go on in the next column. */
const LINES_KEPT_TOGETHER = 8;

/**
 * Sets a list in as many columns as suit it. A key lists the answers; a puzzle, what there is to find. The scale's last
 * step is the last chance of one page, so it takes whichever columns are shortest.
 */
export function columnsOf(list: readonly Listed[], setting: Setting, step: ListStep): Columns {
  const {
    sheet: { isKey },
    scale,
    room,
    typeface,
  } = setting;
  const { size, spacing } = step;
  const isTight = step === scale.lists.at(-1);
  const widthOf = (part: string, bold = false): number => typeface.widthOf(part, { size, bold });
  const numbered = list[0]?.number !== undefined;
  const indent = numbered ? widthOf(`${list.length}. `, true) : isKey ? 0 : size * 1.2;
  const widthIn = (count: number): number => (room + GUTTER * size) / count - GUTTER * size - indent;
  const shown = list.map(({ prompt, answer }) => (isKey ? answer : prompt));

  const set = (count: number): Columns => {
    const items = list.flatMap(({ number, isRiddle, placed }, index) => {
      const lines = paragraph(typeface, shown[index]!, { size }, widthIn(count));
      const writing = isRiddle && !isKey && !isTight;
      const body = writing ? withAnswerLine(lines, placed.word.length, size, widthIn(count)) : lines;
      const lead = number !== undefined ? [label(setting, number, size, indent)] : isKey ? [] : [tickBox(size)];
      return item(lead, [...body, gap(size * (spacing - LEADING + (writing ? 0.3 : 0)))], indent);
    });
    return { items, count, pitch: (room + GUTTER * size) / count };
  };
  const depthOf = ({ items, count }: Columns): number => heightOf(items) / count;

  // No word is broken that a wider column would hold.
  const longestWord = shown
    .flatMap(unbreakable)
    .map((run) => widthOf(run.trimEnd()))
    .reduce((longest, width) => (width <= widthIn(1) ? Math.max(longest, width) : longest), 0);
  const narrowest = size * (isTight ? NARROWEST_COLUMN / 2 : NARROWEST_COLUMN);
  let count = Math.max(1, Math.min(Math.floor(room / narrowest), Math.ceil(list.length / 2)));
  while (count > 1 && widthIn(count) < longestWord) count--;

  if (isTight) {
    const all = Array.from({ length: count }, (_, fewer) => set(fewer + 1));
    return all.reduce((best, other) => (depthOf(other) < depthOf(best) ? other : best));
  }
  if (numbered && !isKey) {
    if (list.length <= FEW_CLUES) return set(1);
    const [one, two] = [set(1), set(Math.min(count, 2))];
    return depthOf(two) < depthOf(one) * 0.75 ? two : one;
  }
  const widths = shown.map((entry) => widthOf(entry)).sort((a, b) => a - b);
  const usual = widths[Math.ceil(widths.length * 0.9) - 1] ?? 0;
  while (count > 1 && widthIn(count) < usual) count--;
  // Twelve words make four columns of three, not five ragged ones.
  return set(Math.ceil(list.length / Math.ceil(list.length / count)) || 1);
}

function item(lead: readonly Mark[], lines: readonly Band[], indent: number): Band[] {
  const parts = lines.length > LINES_KEPT_TOGETHER ? lines.map((part) => [part]) : [lines];
  return parts.map(stacked).map(({ height, marks }, index) => ({
    height,
    marks: [...(index === 0 ? lead : []), ...moved(marks, indent, 0)],
  }));
}

function label({ sheet, typeface }: Setting, number: number, size: number, indent: number): Mark {
  const style = { size, bold: true, rightToLeft: sheet.puzzle.rightToLeft === true };
  return text(typeface, `${number}.`, indent - typeface.widthOf(`${number}. `, style), size, style);
}

function tickBox(size: number): Mark {
  const side = size * 0.7;
  // prettier-ignore
  return { kind: "stroke", x: 0, y: size - side, weight: HAIRLINE, steps: [[side, 0], [side, side], [0, side], [0, 0]] };
}

/** Room to write the answer: after the clue if it fits there, or else on a line of its own. */
function withAnswerLine(lines: readonly Band[], letters: number, size: number, room: number): Band[] {
  const last = lines.at(-1)!;
  const [clue] = last.marks;
  const start = (clue?.kind === "text" ? clue.width : 0) + size / 2;
  if (room - start < Math.max(letters, 6) * HANDWRITTEN_LETTER * size) {
    return [...lines, { height: size * 1.6, marks: [line(0, size * 1.5, room, 0, HAIRLINE)] }];
  }
  return [
    ...lines.slice(0, -1),
    { ...last, marks: [...last.marks, line(start, size * 1.15, room - start, 0, HAIRLINE)] },
  ];
}

/** A band for each page that the list takes, given the height that is left on this page and that of a new one. */
export function flow({ items, count, pitch }: Columns, left: number, whole: number): Band[] {
  const bands: Band[] = [];
  // A line or two at the foot of a page would be overlooked.
  const startsHere = filling(items, count, left) >= Math.min(items.length, 3 * count);
  let rest = items;
  for (let room = startsHere ? left : whole; rest.length > 0; room = whole) {
    const taken = Math.max(1, filling(rest, count, room));
    const columns = balanced(rest.slice(0, taken), count, room).map(stacked);
    const height = Math.max(...columns.map((column) => column.height));
    bands.push({ height, marks: columns.flatMap(({ marks }, index) => moved(marks, index * pitch, 0)) });
    rest = rest.slice(taken);
  }
  return bands;
}

/** The height of a list that stays on one page, or infinity if it is taller than `room`. */
export function heightWithin({ items, count }: Columns, room: number): number {
  if (filling(items, count, room) < items.length) return Infinity;
  return Math.max(0, ...balanced(items, count, room).map(heightOf));
}

/** How many items fit in so many columns of a height. */
function filling(items: readonly Band[], count: number, height: number): number {
  let next = 0;
  for (let column = 0; column < count; column++) {
    // The allowance is for rounding: equal columns must count as equal.
    for (let left = height + 1e-6; next < items.length && items[next]!.height <= left; next++) {
      left -= items[next]!.height;
    }
  }
  return next;
}

/** Each column takes as few items as leave the later ones no taller than itself. */
function balanced(items: readonly Band[], count: number, room: number): (readonly Band[])[] {
  if (count === 1 || items.length === 0) return [items];
  const most = filling(items, 1, room);
  let taken = 1;
  for (let height = items[0]!.height; taken < most; height += items[taken++]!.height) {
    if (filling(items.slice(taken), count - 1, height) === items.length - taken) break;
  }
  return [items.slice(0, taken), ...balanced(items.slice(taken), count - 1, room)];
}

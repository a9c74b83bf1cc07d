// Words, clues or pictures, set in columns.

import { unbreakable } from "../fonts/typeface.ts";
import type { ListStyle } from "../paper.ts";
import { gap, heightOf, LEADING, paragraph, stacked, widthOf } from "./bands.ts";
import type { Columns } from "./columns.ts";
import { type Band, box, line, type Mark, moved, text } from "./marks.ts";
import type { Setting } from "./setting.ts";

export interface ListItem {
  readonly text: string;
  /** What stands before it: its number, or a box to tick. */
  readonly lead?: number | "box" | undefined;
  /** A clue that is only emoji, to be drawn large before the text. */
  readonly picture?: string | undefined;
  /** Asks for a line on which to write so many letters. */
  readonly answerLength?: number | undefined;
}

/** These four are in font sizes. */
const GUTTER = 1.2;
const NARROWEST_COLUMN = 6.5;
const HANDWRITTEN_LETTER = 0.95;
const PICTURE = 2.6;

/** One column of clues is the tidier. Two are for more than this, and must save a good deal of height. */
const FEW_CLUES = 10;

/** An item longer than this may go on in the next column. */
const LINES_KEPT_TOGETHER = 8;

/** A picture beside text of this size, from its top left corner. */
export function pictureBand({ typeface }: Setting, picture: string, textSize: number): Band {
  // Large print has large text already, and its pictures need not grow with it.
  const size = Math.min(PICTURE * textSize, 40);
  return { height: size * 1.1, marks: [text(typeface, picture, 0, size * 0.88, { size })] };
}

/** A number that ends at `indent`. */
export function numberMark({ typeface, rightToLeft }: Setting, number: number, size: number, indent: number): Mark {
  const style = { size, bold: true, rightToLeft };
  return text(typeface, `${number}.`, indent - typeface.widthOf(`${number}. `, style), size, style);
}

/** Takes as many columns as suit the list. The scale's last style is the last chance of one page, so it takes the shortest. */
export function wordColumns(list: readonly ListItem[], setting: Setting, style: ListStyle): Columns {
  const { scale, room, typeface } = setting;
  const { size, spacing, mostColumns = Infinity } = style;
  const isTight = style === scale.lists.at(-1);
  const measure = (part: string, bold = false): number => typeface.widthOf(part, { size, bold });
  const lead = list[0]?.lead;
  const indent = lead === "box" ? size * 1.2 : lead ? measure(`${list.length}. `, true) : 0;
  const widthIn = (count: number): number => (room + GUTTER * size) / count - GUTTER * size - indent;
  const pictures = list.map(({ picture }) => (picture ? pictureBand(setting, picture, size) : undefined));
  const insets = pictures.map((band) => (band ? widthOf(band) + size / 3 : 0));

  const set = (count: number): Columns => {
    const items = list.flatMap((item, index) => {
      const width = widthIn(count) - insets[index]!;
      const lines = paragraph(setting, item.text, { size }, width);
      const letters = isTight ? undefined : item.answerLength;
      const body = letters ? withAnswerLine(lines, letters, size, width) : lines;
      const leads: Mark[] = item.lead === "box" ? [box(0, size * 0.3, size * 0.7, size * 0.7)] : [];
      if (typeof item.lead === "number") leads.push(numberMark(setting, item.lead, size, indent));
      const below = gap(size * (spacing - LEADING + (letters ? 0.3 : 0)));
      const picture = pictures[index];
      if (picture) return stacked([besidePicture(leads, picture, stacked(body), indent, insets[index]!), below]);
      return indented(leads, [...body, below], indent);
    });
    return { items, count, pitch: (room + GUTTER * size) / count };
  };
  const depthOf = ({ items, count }: Columns): number => heightOf(items) / count;

  // No word is broken that a wider column would hold.
  const longestWord = list
    .flatMap((item, index) => unbreakable(item.text).map((run) => insets[index]! + measure(run.trimEnd())))
    .reduce((longest, width) => (width <= widthIn(1) ? Math.max(longest, width) : longest), 0);
  const narrowest = size * (isTight ? NARROWEST_COLUMN / 2 : NARROWEST_COLUMN);
  let count = Math.max(1, Math.min(Math.floor(room / narrowest), Math.ceil(list.length / 2), mostColumns));
  while (count > 1 && widthIn(count) < longestWord) count--;

  if (isTight) {
    const all = Array.from({ length: count }, (_, fewer) => set(fewer + 1));
    return all.reduce((best, other) => (depthOf(other) < depthOf(best) ? other : best));
  }
  if (list.some(({ answerLength, picture }) => answerLength && !picture)) {
    if (list.length <= FEW_CLUES) return set(1);
    const one = set(1);
    const two = set(Math.min(count, 2));
    return depthOf(two) < depthOf(one) * 0.75 ? two : one;
  }
  const widths = list
    .map((item, index) => insets[index]! + measure(item.text) + writingRoom(item.answerLength, size))
    .sort((a, b) => a - b);
  const usual = widths[Math.ceil(widths.length * 0.9) - 1] ?? 0;
  while (count > 1 && widthIn(count) < usual) count--;
  // Twelve words make four columns of three, not five ragged ones.
  return set(Math.ceil(list.length / Math.ceil(list.length / count)) || 1);
}

function indented(leads: readonly Mark[], lines: readonly Band[], indent: number): Band[] {
  const parts = lines.length > LINES_KEPT_TOGETHER ? lines.map((part) => [part]) : [lines];
  return parts.map(stacked).map(({ height, marks }, index) => ({
    height,
    marks: [...(index === 0 ? leads : []), ...moved(marks, indent, 0)],
  }));
}

/** The lead and the text stand level with the middle of the picture. */
function besidePicture(leads: readonly Mark[], picture: Band, body: Band, indent: number, inset: number): Band {
  const down = Math.max(0, (picture.height - body.height) / 2);
  return {
    height: Math.max(picture.height, body.height),
    marks: [...moved(leads, 0, down), ...moved(picture.marks, indent, 0), ...moved(body.marks, indent + inset, down)],
  };
}

function writingRoom(letters: number | undefined, size: number): number {
  return letters ? (Math.max(letters, 6) * HANDWRITTEN_LETTER + 0.5) * size : 0;
}

/** Room to write the answer: after the clue if it fits there, or else on a line of its own. */
function withAnswerLine(lines: readonly Band[], letters: number, size: number, room: number): Band[] {
  const last = lines.at(-1)!;
  if (room - widthOf(last) < writingRoom(letters, size)) {
    return [...lines, { height: size * 1.6, marks: [line(0, size * 1.5, room, 0)] }];
  }
  const start = widthOf(last) + size / 2;
  return [...lines.slice(0, -1), { ...last, marks: [...last.marks, line(start, size * 1.15, room - start, 0)] }];
}

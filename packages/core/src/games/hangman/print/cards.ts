// Draws each task as a card: its number and clue, a blank or a box for each letter, and for Hangman the alphabet and picture.
import { gap, heightOf, paragraph, stacked, widthOf } from "../../../print/layout/bands.ts";
import type { Columns } from "../../../print/layout/columns.ts";
import { type Band, box, letterGrid, line, loop, type Mark, moved } from "../../../print/layout/marks.ts";
import type { Setting } from "../../../print/layout/setting.ts";
import { numberMark, pictureBand } from "../../../print/layout/word-list.ts";
import type { ListStyle } from "../../../print/paper.ts";
import { isPicture } from "../../../text/display.ts";
import type { HangmanSettings } from "../puzzle.ts";
import type { Character, Task } from "./tasks.ts";
import type { Exercise } from "./types.ts";

export interface Cards {
  readonly exercise: Exercise;
  readonly tasks: readonly Task[];
  readonly picture: HangmanSettings["picture"];
  readonly misses: number;
}

/** The sizes of one list of cards, in points. */
interface Measures {
  readonly size: number;
  /** From one blank to the next. */
  readonly pitch: number;
  /** What a card's number and picture clue take at its left, and the gallows or balloons at its right. */
  readonly indent: number;
  readonly inset: number;
  readonly art: number;
  readonly width: number;
  /** Whether the blanks need the whole width, so that the picture stands below them. */
  readonly isNarrow: boolean;
}

const BETWEEN_COLUMNS = 22;

/** A card that is taller than this may go on in the next column. */
const TALLEST_WHOLE_CARD = 200;

/** Two columns if no word has to be broken for that. */
export function cardColumns(cards: Cards, isKey: boolean, setting: Setting, { size }: ListStyle): Columns {
  const { tasks, exercise } = cards;
  const { room, typeface } = setting;
  const pictures = tasks.flatMap(({ clue = "" }) => (isPicture(clue) ? clue : []));
  const sizes = {
    size,
    pitch: Math.max(18, size * 1.5),
    indent: typeface.widthOf(`${tasks.length}. `, { size, bold: true }) + 2,
    inset: Math.min(
      room / 4,
      Math.max(0, ...pictures.map((one) => widthOf(pictureBand(setting, one, size)) + size / 2)),
    ),
    art: exercise === "hangman" && !isKey ? Math.min(4.4 * size, 72) : 0,
  };
  const longest = Math.max(...tasks.flatMap(({ words }) => words.map(({ length }) => length)));
  const needed = sizes.indent + sizes.inset + Math.max(longest * sizes.pitch, sizes.art && sizes.art + 9 * size);
  const half = (room - BETWEEN_COLUMNS) / 2;
  const count = needed <= half && tasks.length > 4 ? 2 : 1;
  const measures = { ...sizes, width: count === 2 ? half : room, isNarrow: count === 2 || needed + sizes.art > room };

  const drawn = tasks.map((task, index) => cardOf(task, index + 1, cards, isKey, setting, measures));
  // Cards of one height stand level with their neighbours.
  const tallest = count === 2 ? Math.max(...drawn.map((parts) => Math.min(heightOf(parts), TALLEST_WHOLE_CARD))) : 0;
  const below = (parts: readonly Band[]): Band => {
    const air = Math.max(0, tallest - heightOf(parts)) + size * 0.55;
    const rule = { ...line(0, air, measures.width, 0, 1), isDotted: true };
    return { height: air + size * 0.6, marks: sizes.art ? [rule] : [] };
  };
  const items = drawn.flatMap((parts) => [...parts.slice(0, -1), stacked([parts.at(-1)!, below(parts)])]);
  return { items, count, pitch: half + BETWEEN_COLUMNS };
}

/** One band, or several if it is very tall. */
function cardOf(
  task: Task,
  number: number,
  cards: Cards,
  isKey: boolean,
  setting: Setting,
  measures: Measures,
): Band[] {
  const { size, pitch, indent, inset, art, width, isNarrow } = measures;
  const { clue = "" } = task;
  const text = isPicture(clue) ? "" : clue;
  const besideArt = width - indent - inset - art;
  const room = isNarrow ? besideArt + art : besideArt;
  const clueSize = Math.max(size - 2, setting.scale.body);
  const lines = [
    ...(text ? [...paragraph(setting, text, { size: clueSize }, room), gap(2)] : []),
    ...(task.scrambled ? scrambledLines(task.scrambled, room, measures) : []),
    ...wrapped(task.words, room / pitch).map((row) => blankLine(row, cards.exercise === "scramble", isKey, measures)),
  ];
  const drawing = art ? DRAWINGS[cards.picture](art - size, cards.misses) : gap(0);
  const drawn = { ...drawing, marks: moved(drawing.marks, besideArt + size, 4), height: drawing.height + 3 };
  const alphabet = stacked(art ? [gap(size * 0.3), ...alphabetLines(task.alphabet!, besideArt, setting, size)] : []);
  lines.push(isNarrow ? overlaid(alphabet, drawn) : alphabet);

  const [first, ...others] = heightOf(lines) > TALLEST_WHOLE_CARD ? lines : [stacked(lines)];
  const shifted = (band: Band, right: number): Band => ({ ...band, marks: moved(band.marks, right, 0) });
  // The number stands on the baseline of the first line, be that the clue or a row of letters.
  const down = text ? clueSize - size : pitch / 2 - size * 0.63;
  const top = overlaid(
    { height: 0, marks: moved([numberMark(setting, number, size, indent - 2)], 0, down) },
    shifted(isPicture(clue) ? pictureBand(setting, clue, size) : gap(0), indent),
    shifted(isNarrow ? first! : overlaid(first!, drawn), indent + inset),
  );
  return [top, ...others.map((band) => shifted(band, indent + inset))];
}

/** Bands that start at the same height, as one. */
function overlaid(...bands: readonly Band[]): Band {
  return { height: Math.max(...bands.map(({ height }) => height)), marks: bands.flatMap(({ marks }) => marks) };
}

/** Rows of at most `most` cells, with an empty cell between two words. A word is broken only if no row holds it. */
function wrapped<Cell>(words: readonly (readonly Cell[])[], most: number): (Cell | null)[][] {
  const length = Math.max(1, Math.floor(most));
  const rows: (Cell | null)[][] = [];
  for (const word of words) {
    const last = rows.at(-1);
    if (last && last.length + 1 + word.length <= length) last.push(null, ...word);
    else for (let from = 0; from < word.length; from += length) rows.push(word.slice(from, from + length));
  }
  return rows;
}

function scrambledLines(words: readonly (readonly string[])[], room: number, { size, pitch }: Measures): Band[] {
  return wrapped(words, room / pitch).map((row) => ({
    height: pitch,
    marks: [letterGrid([row], { x: 0, y: 0 }, { pitch, size, bold: true })],
  }));
}

/** A key fills in what is missing, in bold. */
function blankLine(
  row: readonly (Character | null)[],
  hasBoxes: boolean,
  isKey: boolean,
  { size, pitch }: Measures,
): Band {
  const letters = letterGrid([row.map((cell) => cell?.text ?? null)], { x: 0, y: 1 }, { pitch, size });
  const only = (isGiven: boolean): (string | null)[][] => [
    row.map((cell) => (cell?.isGiven === isGiven ? cell.text : null)),
  ];
  const blanks = row.flatMap((cell, index): Mark[] => {
    if (hasBoxes) return cell?.isLetter ? [box(index * pitch, 1, pitch, pitch)] : [];
    return cell && !cell.isGiven ? [line(index * pitch + 2, letters.y + size * 0.27, pitch - 4, 0, 1)] : [];
  });
  const filled = isKey ? [{ ...letters, rows: only(false), bold: true }] : [];
  return { height: pitch + 4, marks: [{ ...letters, rows: only(true) }, ...filled, ...blanks] };
}

/** In rows of equal length. */
function alphabetLines(alphabet: readonly string[], room: number, { scale }: Setting, listSize: number): Band[] {
  const size = Math.max(scale.smallestLetter, Math.round(listSize * 0.72));
  const lines = Math.ceil((alphabet.length * size * 1.2) / room);
  const perLine = Math.ceil(alphabet.length / lines);
  const pitch = Math.min(size * 1.6, room / perLine);
  return wrapped([alphabet], perLine).map((row) => ({
    height: size * 1.45,
    marks: [letterGrid([row], { x: 0, y: (size * 1.45 - pitch) / 2 }, { pitch, size })],
  }));
}

const DRAWINGS = { gallows, balloons };

/** Empty, with room below its rope for the figure. */
function gallows(width: number): Band {
  const height = width * 1.12;
  const post = width * 0.2;
  const rope = width * 0.72;
  const marks = [
    line(0, height, width, 0, 1.6),
    line(post, height, 0, -height, 1.6),
    line(post, 0, rope - post, 0, 1.6),
    line(post, width * 0.2, width * 0.2, -width * 0.2, 1),
    line(rope, 0, 0, height * 0.14, 1),
  ];
  return { height: height + 4, marks };
}

/** One for each miss, on strings, in rows of three or four. */
function balloons(width: number, count: number): Band {
  const perRow = count > 9 ? 4 : 3;
  const step = width / perRow;
  const radius = step * 0.42;
  const marks = Array.from({ length: count }, (_, index): Mark[] => {
    const x = ((index % perRow) + 0.5) * step;
    const y = Math.floor(index / perRow) * step * 1.8 + radius;
    const tail = [[-0.5, 0.5, 0.5, 0.9, 0, 1.5].map((offset) => offset * radius)];
    return [
      loop({ x, y }, { x, y: y + radius * 0.25 }, radius, 1),
      { ...line(x, y + radius * 1.25, 0, 0), steps: tail },
    ];
  });
  return { height: Math.ceil(count / perRow) * step * 1.8, marks: marks.flat() };
}

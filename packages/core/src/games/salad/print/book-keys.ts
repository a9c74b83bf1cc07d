// The keys at the back of a book, as many to a page as stay legible.
import type { Size } from "../grid.ts";
import { board } from "./board.ts";
import { keyHeading, listOf, showsClues, titleOf } from "./content.ts";
import { type Design, directed, hiddenMessage, type Setting, tagged } from "./furniture.ts";
import { type Band, gap, heightOf, type Mark, moved, paragraph, stacked } from "./page.ts";
import { smallestCell } from "./paper.ts";
import { bodiesOf, LARGEST_CELL } from "./sheet.ts";

/** What the pages of a book share. `room` and `height` are what the margins and the page number leave. */
export interface Book extends Design {
  readonly paper: Size;
  readonly room: number;
  readonly height: number;
}

/** A puzzle with its first page, counted from 1. */
export interface Chapter {
  readonly setting: Setting;
  readonly page: number;
}

/** A way to share a page among keys. */
type Tiling = readonly [columns: number, rows: number];

const TILINGS: readonly Tiling[] = [
  [2, 2],
  [1, 2],
  [1, 1],
];
const BETWEEN_KEYS = 14;

/** A tiling is used only if it suits this share of the keys, so that the layout does not change from page to page. */
const MOST = 0.8;

/** Each page, or run of pages, with the number of keys that it holds. */
export function* keyPages(book: Book, chapters: readonly Chapter[]): Iterable<{ bodies: Band[]; count: number }> {
  const keys = chapters.map(({ setting, page }) => ({
    page,
    setting: { ...setting, sheet: { ...setting.sheet, isKey: true } },
  }));
  const suits = (tiling: Tiling): boolean => keys.filter((key) => tile(book, key, tiling)).length >= MOST * keys.length;
  const tilings = TILINGS.slice(TILINGS.findIndex(suits));
  for (let done = 0; done < keys.length;) {
    const pages = nextPages(book, keys.slice(done, done + 4), tilings);
    done += pages.count;
    yield pages;
  }
}

/** The first tiling that holds the next keys. A key that none holds is set as a sheet, which may run on. */
function nextPages(
  book: Book,
  keys: readonly Chapter[],
  tilings: readonly Tiling[],
): { bodies: Band[]; count: number } {
  const { setting, page } = keys[0]!;
  for (const [columns, rows] of tilings) {
    const tiles = keys.slice(0, columns * rows).map((key) => tile(book, key, [columns, rows]));
    if (!tiles.every((draw) => draw !== undefined)) continue;
    const [across, down] = pitchOf(book, [columns, rows]);
    const marks = tiles.flatMap((draw, index) => {
      const column = setting.sheet.puzzle.rightToLeft ? columns - 1 - (index % columns) : index % columns;
      return moved(draw(), column * across, Math.floor(index / columns) * down);
    });
    return { bodies: [{ height: book.height, marks }], count: tiles.length };
  }
  return { bodies: bodiesOf(setting, book.height, `${nameOf(setting)} · ${book.messages.onPage(page)}`), count: 1 };
}

/** From one key to the next. */
function pitchOf({ room, height }: Book, [columns, rows]: Tiling): [across: number, down: number] {
  return [(room + BETWEEN_KEYS) / columns, (height + BETWEEN_KEYS / 2) / rows];
}

function nameOf({ sheet, options, messages }: Setting): string {
  return keyHeading(sheet, options, messages, messages.puzzle(sheet.number!));
}

function answersOf({ sheet, options }: Setting): string {
  return listOf(sheet, options)
    .map(({ number, answer }) => (number ? `${number}\u00a0${answer}` : answer))
    .join(", ");
}

/** Draws a key in its tile, unless it would be too small. The answers are spelled out only where the puzzle kept them back. */
function tile(book: Book, key: Chapter, tiling: Tiling): (() => readonly Mark[]) | undefined {
  const [across, down] = pitchOf(book, tiling);
  const [setting, height] = [{ ...key.setting, room: across - BETWEEN_KEYS }, down - BETWEEN_KEYS / 2];
  const { options, scale, room, messages, typeface } = setting;
  const { puzzle } = setting.sheet;
  const size = scale.lists.at(-1)!.size;
  const small = { ...setting, scale: { ...scale, body: size } };
  const isKeptBack = showsClues(puzzle, options) || options.wordList === "none";
  const spelled = isKeptBack ? [gap(4), ...paragraph(typeface, answersOf(setting), { size }, room)] : [];
  const notes = directed(setting, [...spelled, ...hiddenMessage(small)]);
  const gutter = options.numbers ? 1 : 0;
  const cellBelow = (caption: readonly Band[]): number =>
    Math.min(
      LARGEST_CELL,
      room / (puzzle.width + gutter),
      (height - heightOf([...caption, ...notes])) / (puzzle.height + gutter),
    );

  const captionOf = (heading: string): Band[] => [
    ...tagged(small, heading, size, messages.onPage(key.page), size),
    gap(3),
  ];
  const [name, title] = [nameOf(setting), titleOf(puzzle)];
  const bare = captionOf(name);
  const cell = cellBelow(bare);
  if (cell < smallestCell(options)) return undefined;
  return () => {
    // The title joins the caption where it takes nothing from the grid: on a line of its own, or else beside the number.
    const titled = title
      ? [
          [...paragraph(typeface, title, { size: size + 2, bold: true }, room), ...bare],
          captionOf(`${name} · ${title}`),
        ]
      : [];
    const caption = titled.find((bands) => cellBelow(bands) === cell) ?? bare;
    return stacked([...directed(setting, caption), board(setting, cell), ...notes]).marks;
  };
}

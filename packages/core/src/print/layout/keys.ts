// Several keys to a page, all in one size.
import { keyName } from "../naming.ts";
import { NORMAL_PRINT } from "../paper.ts";
import { directed, gap, heightOf, paragraph, stacked, textSize } from "./bands.ts";
import { flow, heightWithin } from "./columns.ts";
import { tagged } from "./heading.ts";
import { type Band, line, moved, rounded } from "./marks.ts";
import type { Design, Setting } from "./setting.ts";
import { boardBand, LARGEST_CELL, type Layout, type LayoutListener, type PlannedSheet } from "./sheet.ts";
import { wordColumns } from "./word-list.ts";

/** In a book, a key names the page of its puzzle. */
type Key = PlannedSheet & { readonly page?: number };

/** What the margins leave of a page, and how many keys it should hold. */
interface KeyArea {
  readonly room: number;
  readonly height: number;
  readonly perPage: number;
  /** That of the puzzles, which no key outgrows. */
  readonly largest?: Pick<Layout, "cell" | "letterSize">;
}

/** One key in its share of a page, before the size of its board is chosen. */
interface Tile {
  readonly setting: Setting;
  readonly key: Key;
  readonly above: readonly Band[];
  readonly below: readonly Band[];
}

const TILINGS = [
  { columns: 2, rows: 3 },
  { columns: 2, rows: 2 },
  { columns: 1, rows: 2 },
  { columns: 1, rows: 1 },
];
const BETWEEN = { columns: 20, rows: 12 };

/** In cells: the most that a letter is enlarged to, to come near the smallest size of large print. */
const CROWDED_FILL = 0.7;

/** As many keys to a page as were asked for, or as all stay legible. Nothing if one of them needs more than a page. */
export function tiledKeys(
  keys: readonly Key[],
  design: Design,
  area: KeyArea,
  { onSheet, onNotice }: LayoutListener,
): { readonly pages: number; readonly bodies: Iterable<Band> } | undefined {
  const report = (fitting: number): void => {
    const asked = Number(design.options.keysPerPage ?? 0);
    if (fitting < asked) onNotice?.({ _tag: "FewerKeys", asked, fitting });
  };
  for (const { columns, rows } of TILINGS.filter((tiling) => tiling.columns * tiling.rows <= area.perPage)) {
    const across = (area.room + BETWEEN.columns) / columns;
    const down = (area.height + BETWEEN.rows) / rows;
    // Large print is kept as far as half a page allows it.
    const scale = columns > 1 ? NORMAL_PRINT : design.scale;
    const height = down - BETWEEN.rows;
    const tiles = keys.map((key) =>
      tileOf(key, { ...design, scale, room: across - BETWEEN.columns, rightToLeft: key.sheet.rightToLeft }, height),
    );
    const cell = tiles.reduce(
      (least, tile) => Math.min(least, cellIn(tile, height)),
      area.largest?.cell || LARGEST_CELL,
    );
    if (cell < NORMAL_PRINT.smallestCell) continue;

    const fill = tiles.reduce((least, { key, setting }) => Math.min(least, key.sheet.key.board?.fill(setting) ?? 1), 1);
    const legible = Math.min(design.scale.smallestLetter, CROWDED_FILL * cell);
    const letterSize = rounded(Math.min(Math.max(fill * cell, legible), area.largest?.letterSize || Infinity));
    const perPage = columns * rows;
    function* bodies(): Iterable<Band> {
      for (let first = 0; first < tiles.length; first += perPage) {
        const onPage = tiles.slice(first, first + perPage);
        const marks = onPage.flatMap(({ setting, key, above, below }, index) => {
          const { board } = key.sheet.key;
          const drawn = stacked([...above, ...(board ? [boardBand(setting, board, cell, letterSize)] : []), ...below]);
          const column = setting.rightToLeft ? columns - 1 - (index % columns) : index % columns;
          return moved(drawn.marks, column * across, Math.floor(index / columns) * down);
        });
        yield { height: area.height, marks };
        onPage.forEach(onSheet);
      }
    }
    report(perPage);
    return { pages: Math.ceil(tiles.length / perPage), bodies: bodies() };
  }
  report(1);
  return undefined;
}

/** The largest cell that the tile has room for. A tile without a board either fits or does not. */
function cellIn({ setting, key, above, below }: Tile, height: number): number {
  const left = height - heightOf([...above, ...below]);
  const { board } = key.sheet.key;
  if (board) return Math.min(setting.room / board.width, left / board.height);
  return left >= -0.01 ? Infinity : 0;
}

function tileOf(key: Key, given: Setting, height: number): Tile {
  const { plan, sheet, page } = key;
  const { messages, room } = given;
  const size = Math.max(given.scale.lists.at(-1)!.size, 10);
  const setting = { ...given, scale: { ...given.scale, body: size } };
  const name = keyName(plan, messages, page === undefined ? undefined : messages.puzzle(plan.number!));
  const tag = page === undefined ? undefined : messages.onPage(page);
  // The title joins the caption where both stay on one line.
  const captions = [plan.title && `${name} · ${plan.title}`, name].flatMap((title) =>
    title ? [tagged(setting, { title, tag }, size, size)] : [],
  );
  const caption = captions.find((lines) => lines.length === 1) ?? captions.at(-1)!;
  const above = [...caption, { height: 9, marks: [line(0, 2, room, 0)] }];
  const notes = sheet.key.notes?.(setting) ?? [];
  const below = [...answerBands(key, setting, height - heightOf([...above, ...notes])), ...notes];
  return { setting, key, above: directed(setting, above), below: directed(setting, below) };
}

/** Below a board the answers run on in one paragraph. Without one they are all of the key, and stand in columns. */
function answerBands({ sheet }: Key, setting: Setting, height: number): Band[] {
  const { answers } = sheet;
  if (answers.length === 0) return [];
  if (sheet.key.board) {
    const all = answers.map(({ lead, text }) => (typeof lead === "number" ? `${lead}\u00a0${text}` : text));
    return [gap(4), ...paragraph(setting, all.join(", "), { size: Math.min(setting.scale.body - 1, 14) })];
  }
  const styles = setting.scale.lists.filter(({ size }) => size <= textSize(setting));
  for (const style of styles) {
    const columns = wordColumns(answers, setting, style);
    if (heightWithin(columns, height) < Infinity) return flow(columns, { left: height, whole: height });
  }
  return [gap(Infinity)];
}

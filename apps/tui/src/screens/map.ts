import { mapAsText, type Place, placeName } from "@wordnook/core/atlas";
import { wrap } from "../terminal/columns.ts";
import type { Line, Size } from "../terminal/lines.ts";
import { ACCENT, BAD } from "../terminal/style.ts";

/** The world is about this many columns wide for each row of its height. */
const COLUMNS_PER_ROW = 4.4;
const LEAST_ROWS = 5;
const MOST_ROWS = 18;

/** The world with the capital marked, as large as the room allows. Nothing where it would be too small to read. */
export function worldMap({ code }: Place, room: Size): Line[] {
  const rows = Math.min(room.height, Math.round(room.width / COLUMNS_PER_ROW), MOST_ROWS);
  const columns = Math.min(room.width, Math.round(rows * COLUMNS_PER_ROW));
  const map = rows >= LEAST_ROWS ? mapAsText(code, columns, rows) : undefined;
  if (!map) return [];
  const style = { ...ACCENT, bold: false };
  const { row, column } = map.marker;
  return map.lines.map((text, y) =>
    y === row
      ? [
          { text: text.slice(0, column), style },
          { text: text.charAt(column), style: { ...BAD, inverse: true } },
          { text: text.slice(column + 1), style },
        ]
      : [{ text, style }],
  );
}

/** With the gallows and the verdict below it, this fills a terminal of 24 rows. */
const MAP = { columns: 48, rows: 10 };
const PIPED_MAP = { columns: 30, rows: 6 };

/** For line mode: a map with the place on it, its name, and its note. */
export function whereIs(place: Place): string[] {
  const { columns, rows } = process.stdout.isTTY && process.stdout.columns >= MAP.columns ? MAP : PIPED_MAP;
  const map = mapAsText(place.code, columns, rows)?.lines.map((line) => line.trimEnd()) ?? [];
  const note = place.note ? wrap(place.note, process.stdout.columns || Infinity) : [];
  return [...map.filter(Boolean), `◉ ${placeName(place)}`, ...note];
}

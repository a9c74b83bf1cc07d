import { mapAsText } from "@wordnook/core/atlas/map";
import type { Place } from "@wordnook/core/atlas/place";
import type { Line, Size } from "./lines.ts";
import { ACCENT, BAD } from "./style.ts";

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

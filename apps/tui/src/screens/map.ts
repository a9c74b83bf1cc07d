import { mapAsText, type Place, placeName, type TextCell, worldAsText } from "@wordnook/core/atlas";
import { wrap } from "../terminal/columns.ts";
import type { StyledLine, Size } from "../terminal/lines.ts";
import { ACCENT, BAD, QUIET, STRONG, type Style } from "../terminal/style.ts";

const MOST_COLUMNS_PER_ROW = 5.5;
const LEAST: Size = { width: 22, height: 5 };
const MOST_ROWS = 22;
/** With the gallows and the verdict below it, this fills a terminal of 24 rows. */
const IN_LINES: Size = { width: 52, height: 10 };

const STYLES: Readonly<Record<TextCell["kind"], Style | undefined>> = {
  land: QUIET,
  country: ACCENT,
  marker: { ...BAD, inverse: true },
  name: STRONG,
  neighbour: undefined,
};

/** A screen asks for the same map after every key. */
let last: { readonly asked: readonly unknown[]; readonly lines: StyledLine[] } | undefined;

/**
 * The capital's part of the world, as large as the room allows, with names from the atlas if one is given.
 * Nothing where it would be too small to read.
 */
export function worldMap({ code }: Place, room: Size, atlas?: readonly Place[]): StyledLine[] {
  const size = sizeIn(room);
  if (!size) return [];
  const asked = [code, size.width, size.height, atlas];
  if (!last?.asked.every((value, index) => value === asked[index]))
    last = { asked, lines: mapAsText(code, atlas ?? [], size)?.map(styled) ?? [] };
  return last.lines;
}

/** The whole world with these states filled, as large as the room allows. Nothing where it would be too small to read. */
export function wonMap(codes: readonly string[], room: Size): StyledLine[] {
  const size = sizeIn(room);
  return size ? worldAsText(codes, size).map(styled) : [];
}

function sizeIn(room: Size): Size | undefined {
  const height = Math.min(room.height, Math.floor(room.width / 3), MOST_ROWS);
  const width = Math.min(room.width, Math.round(height * MOST_COLUMNS_PER_ROW));
  return width >= LEAST.width && height >= LEAST.height ? { width, height } : undefined;
}

function styled(cells: readonly TextCell[]): StyledLine {
  const runs: { text: string; style: Style | undefined }[] = [];
  for (const { text, kind } of cells) {
    const run = runs.at(-1);
    if (run && run.style === STYLES[kind]) run.text += text;
    else runs.push({ text, style: STYLES[kind] });
  }
  return runs;
}

/** For line mode: a map with the place on it, its name, and its note. */
export function whereIs(place: Place, atlas: readonly Place[] = []): string[] {
  const columns = process.stdout.columns || Infinity;
  const cells = mapAsText(place.code, atlas, { ...IN_LINES, width: Math.min(IN_LINES.width, columns) }) ?? [];
  const map = cells.map((row) =>
    row
      .map(({ text }) => text)
      .join("")
      .trimEnd(),
  );
  return [...map, `◉ ${placeName(place)}`, ...(place.note ? wrap(place.note, columns) : [])];
}

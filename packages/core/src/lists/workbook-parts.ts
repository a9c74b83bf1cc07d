// Unpacks a workbook within the limits, so that its parser meets nothing that could exhaust memory.
import { strFromU8, strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import { MAX_FILE_BYTES } from "../services/files.ts";
import { BadWorkbook, ListTooLarge, StrayCell } from "./list.ts";

export interface SafeWorkbook {
  /** Not compressed, which also keeps the parser from starting workers. */
  readonly zip: ArrayBuffer;
  /** For each sheet in turn. */
  readonly hidden: readonly boolean[];
}

/** Deflate packs at most about 1,000 to 1, so one slice can't unpack to much. */
const SLICE_BYTES = 4096;
/** The parser fills each sheet's whole rectangle from A1. This many cells take about 100 MB. */
const MAX_CELLS = 8_000_000;
/** An empty row costs as much as this many cells. */
const ROW_COST = 6;
const MAX_PARTS = 2000;

const EMPTY_CELL = /<(?:\w{1,9}:)?c\s[^<>]*\/>/g;
const EMPTY_ROW = /<(?:\w{1,9}:)?row\s[^<>]*(?:\/>|>\s*<\/(?:\w{1,9}:)?row>)/g;
const PREFIX_DECLARATION = /\sxmlns:r=["'][^"'<>]*["']/g;
/** Any attribute `r`, in whatever tag, so that no spelling of a cell or row escapes the count. */
const ADDRESS = /\br\s*=\s*["']([^"']*)/g;

/** Throws one of the list's errors, or whatever the zip's reader throws at a damaged file. */
export function makeSafe(bytes: Uint8Array, file: string | undefined): SafeWorkbook {
  const parts = unpack(bytes, file);
  let cells = 0;
  for (const [path, part] of parts) {
    const xml = strFromU8(part);
    if (!xml.includes("sheetData")) continue;
    // Formatting a whole row or column leaves empty cells up to the sheet's edge.
    const trimmed = xml.replace(PREFIX_DECLARATION, "").replace(EMPTY_CELL, "").replace(EMPTY_ROW, "");
    const { area, furthest } = extentOf(trimmed, file);
    cells += area;
    if (cells > MAX_CELLS) throw new StrayCell({ file, cell: furthest });
    parts.set(path, strToU8(trimmed));
  }
  const textOf = (path: string): string => strFromU8(parts.get(path) ?? new Uint8Array());
  const sheets = textOf("xl/workbook.xml").match(/<(?:\w{1,9}:)?sheet\s[^<]*/g) ?? [];
  const links = textOf("xl/_rels/workbook.xml.rels").split("<", MAX_PARTS + 1);
  if (Math.max(sheets.length, links.length) > MAX_PARTS) throw new BadWorkbook({ file });
  return {
    zip: zipSync(Object.fromEntries(parts), { level: 0, mtime: "2000-01-01" }).buffer,
    hidden: sheets.map((tag) => /\sstate=["'](veryH|h)idden/.test(tag)),
  };
}

/** The sizes that a zip claims allow a quick refusal, but only the bytes that come out are trusted. */
function unpack(bytes: Uint8Array, file: string | undefined): Map<string, Uint8Array> {
  let [claimed, unpacked, listed, found] = [0, 0, 0, 0];
  unzipSync(bytes, {
    filter: ({ originalSize }) => {
      claimed += originalSize;
      if (claimed > MAX_FILE_BYTES) throw new ListTooLarge({ file });
      if (++listed > MAX_PARTS) throw new BadWorkbook({ file });
      return false;
    },
  });

  const chunksByPath = new Map<string, Uint8Array[]>();
  let isDamaged = false;
  const unzip = new Unzip((part) => {
    if (++found > MAX_PARTS) throw new BadWorkbook({ file });
    if (!/\.(xml|rels)$/.test(part.name)) return;
    const chunks: Uint8Array[] = [];
    chunksByPath.set(part.name, chunks);
    part.ondata = (error, chunk) => {
      if (error) isDamaged = true;
      else {
        chunks.push(chunk);
        unpacked += chunk.length;
      }
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    unzip.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
    if (unpacked > MAX_FILE_BYTES) throw new ListTooLarge({ file });
    if (isDamaged) throw new BadWorkbook({ file });
  }
  return new Map(Array.from(chunksByPath, ([path, chunks]) => [path, joined(chunks)]));
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** What a sheet's rectangle costs, in cells, and the address that stretched it the most. */
function extentOf(xml: string, file: string | undefined): { area: number; furthest: string } {
  // Rows need no number, and the parser counts those without one too.
  let height = xml.match(/<(?:[^\s</>]*:)?row[\s/>]/g)?.length ?? 0;
  let [width, area, widestStep, furthest] = [0, 0, 0, ""];
  for (const [, address = ""] of xml.matchAll(ADDRESS)) {
    const [, letters = "", digits] = /^([A-Z]{0,3})(\d{1,9})$/.exec(address) ?? [];
    if (!digits) throw new BadWorkbook({ file });
    const column = letters.split("").reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
    height = Math.max(height, Number(digits));
    width = Math.max(width, column);
    const step = height * (width + ROW_COST) - area;
    // A row's number comes before its cells, so the step is credited to the first of them.
    if (step > widestStep || /^\d+$/.test(furthest)) [widestStep, furthest] = [Math.max(step, widestStep), address];
    area += step;
  }
  return { area, furthest };
}

// Tells an earlier output of `make`, of this release or any before it, from a file that must not be overwritten.
import * as Effect from "effect/Effect";
import { GAME_KINDS } from "../games/index.ts";
import { printableOf } from "../games/printables.ts";
import { lazily, type LoadFailed } from "../services/files.ts";
import { openPuzzleFile } from "./read.ts";

/** So many bytes from each end of a file are enough. The largest puzzle takes a third of it as a line of JSON. */
export const SAMPLE_BYTES = 4_000_000;

const SVG =
  /^<svg xmlns="[^"]+" width="[\d.]+pt" height="[\d.]+pt" viewBox="[^"]+" font-family="'[^"]*', Verdana, sans-serif" fill="#000" direction="ltr"/;
const HTML = /^<!doctype html>\n<html lang="\w+">\n[^]{0,9000}<body class="handout"/;
const CODE = /^wn\d+-\w+-\w{4}-[\w-]*\r?$/;

/** `start` and `end` are the file's first and last `SAMPLE_BYTES`. */
export const isOwnFile = Effect.fnUntraced(function* (
  start: Uint8Array,
  end: Uint8Array,
): Effect.fn.Return<boolean, LoadFailed> {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const text = decoder.decode(start);
  if (text.startsWith("%PDF-")) return isOwnPdf(text, decoder.decode(end));
  if (text.startsWith("PK")) return yield* lazily(() => isOwnPackage(start));
  if (SVG.test(text) || HTML.test(text)) return true;

  const lines = text.trimEnd().split("\n");
  if (start.length === SAMPLE_BYTES && lines.length > 1) lines.pop();
  if (lines.every((line) => CODE.test(line))) return true;
  if (lines.every((line) => line.startsWith("{"))) return yield* Effect.isSuccess(openPuzzleFile(lines[0]!));
  const printables = GAME_KINDS.flatMap((kind) => printableOf(kind) ?? []);
  const printers = yield* Effect.forEach(printables, (printable) => lazily(() => printable.load()));
  return printers.some((printer) => printer.isOwnText(text));
});

/** Ours are dated 1 January 2000. One that was annotated or signed since has a second end marker. */
function isOwnPdf(start: string, end: string): boolean {
  const isDated = [start, end].some((part) => part.includes("(D:20000101000000Z)") && part.includes("(PDFKit)"));
  return isDated && end.indexOf("%%EOF") === end.lastIndexOf("%%EOF");
}

/** The manifest is the first file of a package. */
async function isOwnPackage(start: Uint8Array): Promise<boolean> {
  const { strFromU8, Unzip, UnzipInflate } = await import("fflate");
  let manifest = "";
  const unzip = new Unzip((file) => {
    if (file.name !== "imsmanifest.xml") return;
    file.ondata = (error, bytes) => (manifest += error ? "" : strFromU8(bytes));
    file.start();
  });
  unzip.register(UnzipInflate);
  unzip.push(start.subarray(0, 4096));
  return manifest.includes('<manifest identifier="wordnook-');
}

// Pages as SVG. Only presentation attributes are used, so a strict Content Security Policy lets them through.
import * as Effect from "effect/Effect";
import { escaped } from "../../../text/display.ts";
import type { Size } from "../grid.ts";
import type { SaladPuzzle } from "../schema.ts";
import { drawPages } from "./layout.ts";
import { isMeasured, textWidth } from "./measure.ts";
import type { PrintMessages } from "./messages/en.ts";
import type { PrintError, PrintOptions } from "./options.ts";
import { FAINT, LETTER_ROOM, type Letters, type Mark, type Page, rounded, type Stroke, type Text } from "./page.ts";

/** Verdana has nearly the widths of DejaVu Sans, which the layout measures. */
const FONTS = "'DejaVu Sans', Verdana, sans-serif";

const BETWEEN_PAGES = 12;

interface Drawing extends Size {
  readonly label: string;
  readonly body: string;
}

/** One SVG document for each page, in the paper's own size. */
export function asSvgPages(
  puzzles: readonly SaladPuzzle[],
  options: PrintOptions,
  messages: PrintMessages,
  onProgress?: (done: number, total: number) => void,
): Effect.Effect<string[], PrintError> {
  return Effect.map(drawings(puzzles, options, messages, onProgress), (pages) => pages.map(svgDocument));
}

/** One SVG file, with the pages one below the other. */
export function asSvg(
  puzzles: readonly SaladPuzzle[],
  options: PrintOptions,
  messages: PrintMessages,
  onProgress?: (done: number, total: number) => void,
): Effect.Effect<string, PrintError> {
  return Effect.map(drawings(puzzles, options, messages, onProgress), (pages) => {
    const groups: string[] = [];
    let width = 0;
    let height = 0;
    for (const page of pages) {
      if (height > 0) height += BETWEEN_PAGES;
      groups.push(`<g transform="translate(0 ${rounded(height)})">\n${page.body}\n</g>`);
      width = Math.max(width, page.width);
      height += page.height;
    }
    return svgDocument({ width, height: rounded(height), label: pages[0]?.label ?? "", body: groups.join("\n") });
  });
}

const drawings = Effect.fnUntraced(function* (
  puzzles: readonly SaladPuzzle[],
  options: PrintOptions,
  messages: PrintMessages,
  onProgress: ((done: number, total: number) => void) | undefined,
): Effect.fn.Return<Drawing[], PrintError> {
  const pages: Drawing[] = [];
  const draw = ({ marks, ...page }: Page): Effect.Effect<number> => {
    const paper = `<rect width="${page.width}" height="${page.height}" fill="#fff"/>`;
    const body = [paper, ...marks.map(element)].join("\n");
    pages.push({ ...page, body });
    return Effect.succeed(body.length);
  };
  yield* drawPages(puzzles, options, messages, draw, onProgress);
  return pages;
});

function svgDocument({ width, height, label, body }: Drawing): string {
  const size = `width="${width}pt" height="${height}pt" viewBox="0 0 ${width} ${height}"`;
  const pen = `font-family="${FONTS}" fill="#000" direction="ltr" stroke-linecap="round" stroke-linejoin="round"`;
  const root = `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${pen} text-rendering="geometricPrecision">`;
  return `${root}\n<title>${escaped(label)}</title>\n${body}\n</svg>\n`;
}

function element(mark: Mark): string {
  if (mark.kind === "text") return textElement(mark);
  return mark.kind === "letters" ? rowElement(mark) : pathElement(mark);
}

function textElement({ text, x, y, size, bold, width }: Text): string {
  // A guessed width is generous, and stretching to it would distort the script.
  const fit = isMeasured(text) ? heldTo(width) : "";
  const weight = bold ? ' font-weight="bold"' : "";
  return `<text x="${rounded(x)}" y="${rounded(y)}" font-size="${size}"${weight}${fit}>${escaped(text)}</text>`;
}

/** An element for each letter, so that no script joins or reorders its neighbours. */
function rowElement({ letters, x, y, pitch, size, faint }: Letters): string {
  const room = pitch * LETTER_ROOM;
  const cells = letters.map((letter, column) => {
    if (!letter) return "";
    const fit = textWidth(letter, { size }) > room ? heldTo(room) : "";
    return `<text x="${rounded(x + column * pitch)}"${fit}>${escaped(letter)}</text>`;
  });
  const ink = faint ? ` fill-opacity="${1 - FAINT}"` : "";
  const row = `transform="translate(0 ${rounded(y)})" font-size="${rounded(size)}" text-anchor="middle"${ink}`;
  return `<g ${row}>${cells.join("")}</g>`;
}

function pathElement({ x, y, steps, weight }: Stroke): string {
  const path = steps.map((step) => {
    const points = step.map((offset, index) => rounded(offset + (index % 2 === 0 ? x : y)));
    return (step.length === 2 ? "L" : "C") + points.join(" ");
  });
  const pen = `fill="none" stroke="#000" stroke-width="${rounded(weight)}"`;
  return `<path d="M${rounded(x)} ${rounded(y)}${path.join("")}" ${pen}/>`;
}

function heldTo(width: number): string {
  return ` textLength="${rounded(width)}" lengthAdjust="spacingAndGlyphs"`;
}

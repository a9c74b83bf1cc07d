// Pages as SVG. Letters are outlines from the PDF's own fonts, so a page looks the same wherever it is shown, and unseen
// text lies over them to be searched, copied and read aloud. There are no styles, which a Content Security Policy may ban.
import * as Effect from "effect/Effect";
import type { Glyph, PathCommand } from "fontkit";
import type { MakeHost, PageUse, SvgPage } from "../../../engine/documents.ts";
import { escaped } from "../../../text/display.ts";
import type { SaladPuzzle } from "../schema.ts";
import { type Font, THICKENING } from "./font.ts";
import type { Design } from "./furniture.ts";
import { BookTooLarge, type PrintError } from "./options.ts";
import {
  DOT_PITCH,
  FAINT,
  glyphsOf,
  type Letters,
  type Mark,
  type Page,
  pointsOf,
  rounded,
  type Text,
} from "./page.ts";
import { eachPage } from "./pages.ts";
import type { TextStyle, Typeface } from "./typeface.ts";

const BETWEEN_PAGES = 12;

/** In characters. A file is put together as one string, and V8 allows 536 million. */
const LARGEST_FILE = 400_000_000;

/** The font size that outlines are drawn at, so that whole numbers are fine enough. */
const EM = 1000;

const COMMANDS: Readonly<Record<PathCommand["command"], string>> = {
  moveTo: "M",
  lineTo: "L",
  quadraticCurveTo: "Q",
  bezierCurveTo: "C",
  closePath: "Z",
};

/** One SVG document for each page, in the paper's own size. */
export function asSvgPages(
  puzzles: readonly SaladPuzzle[],
  design: Design,
  host: MakeHost,
  use: PageUse,
): Effect.Effect<SvgPage[], PrintError> {
  return Effect.map(drawings(puzzles, design, host, use), (pages) =>
    pages.map((page) => ({ ...page, svg: svgDocument(page, design.typeface) })),
  );
}

/** One SVG file, with the pages one below the other. */
export function asSvg(
  puzzles: readonly SaladPuzzle[],
  design: Design,
  host: MakeHost,
): Effect.Effect<string, PrintError> {
  return Effect.map(drawings(puzzles, design, host, "gameFile"), (pages) => {
    const groups: string[] = [];
    let width = 0;
    let height = 0;
    for (const page of pages) {
      if (height > 0) height += BETWEEN_PAGES;
      groups.push(`<g transform="translate(0 ${rounded(height)})">\n${page.svg}\n</g>`);
      width = Math.max(width, page.width);
      height += page.height;
    }
    return svgDocument({ ...pages[0]!, width, height: rounded(height), svg: groups.join("\n") }, design.typeface);
  });
}

/** Each page's elements, without a root around them. */
const drawings = Effect.fnUntraced(function* (
  puzzles: readonly SaladPuzzle[],
  design: Design,
  host: MakeHost,
  use: PageUse,
): Effect.fn.Return<SvgPage[], PrintError> {
  const { options, typeface } = design;
  const pages: SvgPage[] = [];
  const shared = new Pen(typeface);
  let length = 0;
  yield* eachPage(puzzles, design, host, ({ marks, ...page }, share) => {
    const shown = pages.length;
    if (use === "preview" && options.book && !isWorthShowing(page, pages)) return Effect.void;
    pages.push({ ...page, svg: (use === "gameFile" ? shared : new Pen(typeface)).draw({ ...page, marks }) });
    length += pages[shown]!.svg.length;
    if (length <= LARGEST_FILE) return Effect.void;
    // Keys come last and are larger than puzzles, hence the margin.
    return Effect.fail(new BookTooLarge({ most: Math.floor(0.8 * share * (options.count ?? 1)) }));
  });
  return pages;
});

/** Of a book: the title, the contents, the first puzzle with all its pages, and the heading and first page of the keys. */
function isWorthShowing({ kind, label }: Omit<Page, "marks">, shown: readonly SvgPage[]): boolean {
  const alike = shown.filter((page) => page.kind === kind);
  if (kind === "puzzle") return alike.every((page) => page.label === label);
  return kind !== "blank" && alike.length < (kind === "key" ? 2 : 1);
}

function svgDocument({ width, height, label, svg }: SvgPage, { family }: Typeface): string {
  const spaces = 'xmlns="http://www.w3.org/2000/svg"';
  const size = `width="${width}pt" height="${height}pt" viewBox="0 0 ${width} ${height}"`;
  const fonts = `font-family="'${escaped(family)}', Verdana, sans-serif"`;
  const pen = 'fill="#000" direction="ltr" stroke-linecap="round" stroke-linejoin="round"';
  // Office programs know only the older form of a link.
  const links = 'xmlns:xlink="http://www.w3.org/1999/xlink"';
  return `<svg ${spaces} ${size} ${fonts} ${pen} ${links}>\n<title>${escaped(label)}</title>\n${svg}\n</svg>\n`;
}

/** Draws pages, and defines each glyph on the first that uses it. */
class Pen {
  readonly #typeface: Typeface;
  readonly #defined = new Set<string>();
  #definitions = "";

  constructor(typeface: Typeface) {
    this.#typeface = typeface;
  }

  draw({ width, height, marks }: Page): string {
    this.#definitions = "";
    const elements = marks.map((mark) => this.#element(mark));
    const paper = `<rect width="${width}" height="${height}" fill="#fff"/>`;
    return [paper, `<defs>${this.#definitions}</defs>`, ...elements].join("\n");
  }

  #element(mark: Mark): string {
    if (mark.kind === "text") return this.#line(mark);
    if (mark.kind === "letters") return this.#row(mark);
    const dots = mark.isDotted ? ` stroke-dasharray="0.01 ${DOT_PITCH}"` : "";
    const steps = pointsOf(mark).map((step) => (step.length === 2 ? "L" : "C") + step.join(" "));
    return `<path d="M${rounded(mark.x)} ${rounded(mark.y)}${steps.join("")}" fill="none" stroke="#000" stroke-width="${rounded(mark.weight)}"${dots}/>`;
  }

  /** A line with a letter that no font has is left to the viewer's fonts as a whole. */
  #line(mark: Text): string {
    const { text, x, y, width, rightToLeft } = mark;
    const outlines = this.#outlines(mark, 1, 1);
    const start = rightToLeft ? `x="${rounded(x + width)}" direction="rtl"` : `x="${rounded(x)}"`;
    const unseen = outlines && ` fill-opacity="0" textLength="${rounded(width)}" lengthAdjust="spacingAndGlyphs"`;
    return `${outlines}<text ${start} y="${rounded(y)}" ${fontOf(mark)}${unseen}>${escaped(text)}</text>`;
  }

  /** An element for each letter, so that no script joins or reorders its neighbours. */
  #row(mark: Letters): string {
    const { letters, x, y, pitch, faint, narrowing } = mark;
    const ink = faint ? FAINT : 1;
    const cells = letters.map((letter, column) => {
      if (!letter) return "";
      const isDrawn = this.#typeface.shape(letter, mark).glyphs.length > 0;
      return `<text x="${rounded(x + column * pitch)}"${isDrawn ? "" : ` fill-opacity="${ink}"`}>${escaped(letter)}</text>`;
    });
    const row = `transform="translate(0 ${rounded(y)})" ${fontOf(mark)} text-anchor="middle" fill-opacity="0"`;
    return `${this.#outlines(mark, narrowing, ink)}<g ${row}>${cells.join("")}</g>`;
  }

  #outlines(mark: Text | Letters, narrowing: number, ink: number): string {
    const uses = glyphsOf(mark, this.#typeface).map(({ font, glyph, x, y }) => {
      if (glyph.path.commands.length === 0) return "";
      const place = `x="${Math.round(x * EM)}"${y === 0 ? "" : ` y="${Math.round(-y * EM)}"`}`;
      const thickened = font.traits.isThickened ? ` stroke="#000" stroke-width="${Math.round(THICKENING * EM)}"` : "";
      return `<use xlink:href="#${this.#idOf(glyph, font)}" ${place}${thickened}/>`;
    });
    if (uses.length === 0) return "";
    const scale = [narrowing, 1].map((factor) => Number(((factor * mark.size) / EM).toFixed(6))).join(" ");
    const transform = `translate(${rounded(mark.x)} ${rounded(mark.y)}) scale(${scale})`;
    return `<g transform="${transform}"${ink < 1 ? ` fill-opacity="${ink}"` : ""}>${uses.join("")}</g>`;
  }

  /** The same on every page, so that pages can stand in one document. */
  #idOf(glyph: Glyph, font: Font): string {
    const id = `${font.id}-${glyph.id}`;
    if (this.#defined.has(id)) return id;
    const unit = EM / font.file.unitsPerEm;
    const path = glyph.path.commands.map(
      ({ command, args }) =>
        COMMANDS[command] + args.map((value, index) => Math.round(value * (index % 2 === 0 ? unit : -unit))).join(" "),
    );
    this.#defined.add(id);
    this.#definitions += `<path id="${id}" d="${path.join("")}"/>`;
    return id;
  }
}

function fontOf({ size, bold }: TextStyle): string {
  return `font-size="${size}"${bold ? ' font-weight="bold"' : ""}`;
}

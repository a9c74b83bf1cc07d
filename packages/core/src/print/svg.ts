// Pages as SVG. Letters are outlines from the PDF's own fonts, so a page looks the same wherever it is shown, and unseen
// text lies over them to be searched, copied and read aloud. There are no styles, which a Content Security Policy may ban.
import * as Effect from "effect/Effect";
import type { Glyph, PathCommand } from "fontkit";
import { fingerprint } from "../services/rng.ts";
import { escaped } from "../text/display.ts";
import { BookTooLarge } from "./errors.ts";
import { type Font, THICKENING } from "./fonts/font.ts";
import type { ShapedLine, Typeface } from "./fonts/typeface.ts";
import type { EncodedPage, PageFacts, SvgPage } from "./host.ts";
import {
  DOT_PITCH,
  FAINT,
  fitted,
  type LetterGrid,
  type Page,
  rounded,
  type Stroke,
  type Text,
} from "./layout/marks.ts";
import type { Design } from "./layout/setting.ts";

const BETWEEN_PAGES = 12;

/** In bytes. No browser opens much more. */
const LARGEST_FILE = 300_000_000;

/** The font size that outlines are drawn at, so that whole numbers are fine enough. */
const EM = 1000;

const COMMANDS: Readonly<Record<PathCommand["command"], string>> = {
  moveTo: "M",
  lineTo: "L",
  quadraticCurveTo: "Q",
  bezierCurveTo: "C",
  closePath: "Z",
};

/** Hands each page to `draw`, with the share of the job that is done. */
type EachPage = (
  draw: (page: Page, share: number) => Effect.Effect<void, BookTooLarge>,
) => Effect.Effect<void, BookTooLarge>;

/** A document that needs no other. It may share a web page with others, so its ids are made from its content. */
export function svgPage({ marks, ...facts }: Page, { typeface }: Design): SvgPage {
  const prefix = `s${fingerprint(typeface.family + JSON.stringify(marks)).slice(0, 6)}`;
  const drawing = new SvgDrawer(typeface, "xlink:href", prefix).draw({ ...facts, marks });
  return { ...facts, svg: `${opening(facts, typeface)}${drawing}</svg>\n` };
}

/** Pages to stand in one HTML file, where later ones use the shapes of earlier ones. */
export function inlinePages(design: Design, eachPage: EachPage): Effect.Effect<EncodedPage[], BookTooLarge> {
  const drawer = new SvgDrawer(design.typeface, "href");
  return encodeAll(design, eachPage, (page) => `${opening(page, design.typeface)}${drawer.draw(page)}</svg>`);
}

/** The pieces of one file, with the pages one below the other. */
export function svgFile(design: Design, eachPage: EachPage): Effect.Effect<(string | Uint8Array)[], BookTooLarge> {
  // Office programs know only the older form of a link.
  const drawer = new SvgDrawer(design.typeface, "xlink:href");
  let width = 0;
  let height = -BETWEEN_PAGES;
  const drawn = encodeAll(design, eachPage, (page) => {
    const top = height + BETWEEN_PAGES;
    width = Math.max(width, page.width);
    height = top + page.height;
    return `<g transform="translate(0 ${rounded(top)})">\n${drawer.draw(page)}</g>\n`;
  });
  return Effect.map(drawn, (pages) => [
    opening({ ...pages[0]!, width, height: rounded(height) }, design.typeface),
    ...pages.map(({ bytes }) => bytes),
    "</svg>\n",
  ]);
}

function encodeAll(
  { options }: Design,
  eachPage: EachPage,
  markup: (page: Page) => string,
): Effect.Effect<EncodedPage[], BookTooLarge> {
  const encoder = new TextEncoder();
  const pages: EncodedPage[] = [];
  let length = 0;
  const work = eachPage((page, share) => {
    const { width, height, label, kind } = page;
    const bytes = encoder.encode(markup(page));
    pages.push({ width, height, label, kind, bytes });
    length += bytes.length;
    // A tenth of the limit is enough to tell how large the whole would be.
    if (length < LARGEST_FILE / 10 || length < LARGEST_FILE * share) return Effect.void;
    // Keys come last and are larger than puzzles, hence the margin.
    return Effect.fail(
      new BookTooLarge({ most: Math.floor((0.8 * share * (options.count ?? 1) * LARGEST_FILE) / length) }),
    );
  });
  return Effect.as(work, pages);
}

/** `make/own-file.ts` knows an SVG of ours by these attributes. */
function opening({ width, height, label }: PageFacts, { family }: Typeface): string {
  const size = `width="${width}pt" height="${height}pt" viewBox="0 0 ${width} ${height}"`;
  const fonts = `font-family="'${escaped(family)}', Verdana, sans-serif"`;
  const ink = 'fill="#000" direction="ltr" stroke-linecap="round" stroke-linejoin="round"';
  const links = 'xmlns:xlink="http://www.w3.org/1999/xlink"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${fonts} ${ink} ${links}>\n<title>${escaped(label)}</title>\n`;
}

/** Draws pages. Each glyph, word and stroke is defined on the first page that has it, and only referred to after that. */
class SvgDrawer {
  readonly #typeface: Typeface;
  readonly #link: string;
  readonly #ids = new Map<string, string>();
  readonly #prefix: string;
  #definitions: string[] = [];

  /** Every id starts with `prefix`. */
  constructor(typeface: Typeface, link: "href" | "xlink:href", prefix = "s") {
    this.#typeface = typeface;
    this.#link = link;
    this.#prefix = prefix;
  }

  draw({ width, height, marks }: Page): string {
    this.#definitions = [];
    const seen: string[] = [];
    const unseen: string[] = [];
    for (const mark of marks) {
      if (mark.kind === "stroke") seen.push(this.#stroke(mark));
      else if (mark.kind === "text") this.#line(mark, seen, unseen);
      else this.#grid(mark, seen, unseen);
    }
    const paper = `<rect width="${width}" height="${height}" fill="#fff"/>`;
    const texts = `<g fill-opacity="0">${unseen.join("")}</g>`;
    return [paper, `<defs>${this.#definitions.join("")}</defs>`, seen.join(""), texts, ""].join("\n");
  }

  #stroke({ x, y, steps, weight, isDotted }: Stroke): string {
    const path = steps.map((step) => (step.length === 2 ? "L" : "C") + step.map(rounded).join(" ")).join("");
    const dots = isDotted ? ` stroke-dasharray="0.01 ${DOT_PITCH}"` : "";
    const attributes = `d="M0 0${path}" fill="none" stroke="#000" stroke-width="${rounded(weight)}"${dots}`;
    return this.#use(
      this.#define(attributes, (id) => `<path id="${id}" ${attributes}/>`),
      x,
      y,
    );
  }

  /** A line with a letter that no font has is left to the viewer's fonts as a whole. */
  #line(mark: Text, seen: string[], unseen: string[]): void {
    const { text, x, y, width, size, bold, rightToLeft } = mark;
    const shaped = this.#typeface.shape(text, mark);
    const start = rightToLeft ? `x="${rounded(x + width)}" direction="rtl"` : `x="${rounded(x)}"`;
    const element = (more: string): string =>
      `<text ${start} y="${rounded(y)}" font-size="${size}"${more}>${escaped(text)}</text>`;
    if (shaped.words.length === 0) {
      seen.push(element(bold ? ' font-weight="bold"' : ""));
      return;
    }
    const id = this.#define(`${size} ${bold} ${rightToLeft} ${text}`, (id) =>
      this.#outlines(id, shaped, `scale(${size / EM})`),
    );
    seen.push(this.#use(id, x, y));
    unseen.push(element(` textLength="${rounded(width)}"`));
  }

  /** It is drawn in units of one cell, so that a letter's place is its column. */
  #grid(grid: LetterGrid, seen: string[], unseen: string[]): void {
    const { rows, x, y, pitch, size, bold, faint } = grid;
    const fill = Number((size / pitch).toFixed(3));
    const letterAt = (letter: string | null, column: number): string => {
      if (!letter) return "";
      const { shaped, left, narrowing } = fitted(letter, grid, this.#typeface);
      const font = `font-size="${fill}"${bold ? ' font-weight="bold"' : ""}`;
      if (shaped.words.length === 0)
        return `<text x="${column}" ${font} text-anchor="middle">${escaped(letter)}</text>`;
      const id = this.#define(`cell ${fill} ${bold} ${letter}`, (id) => {
        const scale = [narrowing, 1].map((factor) => Number(((factor * fill) / EM).toPrecision(4))).join(" ");
        return this.#outlines(id, shaped, `translate(${(left / pitch).toFixed(3)}) scale(${scale})`);
      });
      return `<use ${this.#link}="#${id}" x="${column}"/>`;
    };
    const lines = rows.map(
      (letters, row) => `<g transform="translate(0 ${row})">${letters.map(letterAt).join("")}</g>`,
    );
    const place = `translate(${rounded(x)} ${rounded(y)}) scale(${Number(pitch.toFixed(3))})`;
    seen.push(`<g transform="${place}"${faint ? ` fill-opacity="${FAINT}"` : ""}>${lines.join("")}</g>`);
    if (faint) return;
    const texts = rows.map((letters, row) => {
      const text = escaped(letters.map((letter) => letter ?? "\u00a0").join(" "));
      return letters.some(Boolean) ? `<text y="${row}" textLength="${letters.length}">${text}</text>` : "";
    });
    const order = 'unicode-bidi="bidi-override"';
    unseen.push(`<g transform="${place} translate(-.5)" font-size="${fill}" ${order}>${texts.join("")}</g>`);
  }

  #outlines(id: string, { words }: ShapedLine, transform: string): string {
    const uses = words.flatMap(({ font, glyphs, x: start }) =>
      glyphs.map(({ glyph, x, y }) =>
        glyph.path.commands.length === 0
          ? ""
          : this.#use(this.#glyph(glyph, font), Math.round((start + x) * EM), Math.round(-y * EM)),
      ),
    );
    return `<g id="${id}" transform="${transform}">${uses.join("")}</g>`;
  }

  #glyph(glyph: Glyph, font: Font): string {
    return this.#define(`glyph ${font.id} ${glyph.id}`, (id) => {
      const unit = EM / font.file.unitsPerEm;
      const path = glyph.path.commands.map(
        ({ command, args }) =>
          COMMANDS[command] +
          args.map((value, index) => Math.round(value * (index % 2 === 0 ? unit : -unit))).join(" "),
      );
      const thickened = font.isThickened ? ` stroke="#000" stroke-width="${Math.round(THICKENING * EM)}"` : "";
      return `<path id="${id}" d="${path.join("")}"${thickened}/>`;
    });
  }

  /** The id of a shape, which `markup` defines if this is its first use. */
  #define(key: string, markup: (id: string) => string): string {
    let id = this.#ids.get(key);
    if (id === undefined) {
      id = this.#prefix + this.#ids.size.toString(36);
      this.#ids.set(key, id);
      this.#definitions.push(markup(id));
    }
    return id;
  }

  #use(id: string, x: number, y: number): string {
    return `<use ${this.#link}="#${id}" x="${rounded(x)}"${y === 0 ? "" : ` y="${rounded(y)}"`}/>`;
  }
}

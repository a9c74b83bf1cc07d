// The marks of a page as SVG elements. Letters are outlines from the PDF's own fonts, so a page looks the same wherever it
// is shown, and unseen text lies over them to be searched, copied and read aloud. There are no styles, which a Content
// Security Policy may ban.
import type { Glyph, PathCommand } from "fontkit";
import { escaped } from "../text/display.ts";
import { type Font, type Shaped, THICKENING } from "./fonts/font.ts";
import type { Typeface } from "./fonts/typeface.ts";
import {
  DOT_PITCH,
  eachMark,
  FAINT,
  fitterFor,
  type LetterGrid,
  type Page,
  rounded,
  type Stroke,
  type Text,
} from "./layout/marks.ts";

const BOLD = ' font-weight="bold"';

/** The font size that outlines are drawn at, so that whole numbers are fine enough. */
const EM = 1000;

const COMMANDS: Readonly<Record<PathCommand["command"], string>> = {
  moveTo: "M",
  lineTo: "L",
  quadraticCurveTo: "Q",
  bezierCurveTo: "C",
  closePath: "Z",
};

/** Draws pages. Each glyph, word and stroke is defined on the first page that has it, and only referred to after that. */
export class SvgDrawer {
  readonly #typeface: Typeface;
  readonly #link: string;
  readonly #ids = new Map<string, string>();
  /** The ids of pairs of letters by their style, where they are quicker to find. */
  readonly #pairs = new Map<string, Map<string, string>>();
  readonly #prefix: string;
  #definitions = "";

  /** Every id starts with `prefix`. */
  constructor(typeface: Typeface, link: "href" | "xlink:href", prefix = "s") {
    this.#typeface = typeface;
    this.#link = link;
    this.#prefix = prefix;
  }

  draw({ width, height, marks }: Page): string {
    this.#definitions = "";
    let seen = "";
    let unseen = "";
    eachMark(marks, (mark, x, y) => {
      if (mark.kind === "stroke") {
        seen += this.#use(this.#stroke(mark), x, y);
      } else if (mark.kind === "grid") {
        seen += this.#grid(mark, x, y);
        if (!mark.faint) unseen += gridText(mark, x, y);
      } else {
        const id = this.#line(mark);
        // A line with a letter that no font has is left to the viewer's fonts as a whole.
        seen += id ? this.#use(id, x, y) : lineText(mark, x, y, mark.bold ? BOLD : "");
        // A viewer may paint an emoji in colour whatever the fill is.
        if (id) unseen += lineText(mark, x, y, /\p{Emoji_Presentation}|\ufe0f/u.test(mark.text) ? ' opacity="0"' : "");
      }
    });
    const paper = `<rect width="${width}" height="${height}" fill="#fff"/>`;
    return `${paper}\n<defs>${this.#definitions}</defs>\n${seen}\n<g fill-opacity="0">${unseen}</g>\n`;
  }

  #stroke({ steps, weight, isDotted }: Stroke): string {
    let key = `stroke ${weight} ${isDotted}`;
    for (const step of steps) key += ` ${Math.round(step.at(-2)! * 20)} ${Math.round(step.at(-1)! * 20)}`;
    return this.#define(key, (id) => {
      const path = steps.map((step) => (step.length === 2 ? "L" : "C") + step.map(rounded).join(" ")).join("");
      const dots = isDotted ? ` stroke-dasharray="0.01 ${DOT_PITCH}"` : "";
      return `<path id="${id}" d="M0 0${path}" fill="none" stroke="#000" stroke-width="${rounded(weight)}"${dots}/>`;
    });
  }

  #line(mark: Text): string | undefined {
    const { text, size, bold, rightToLeft } = mark;
    const shaped = this.#typeface.shape(text, mark);
    if (shaped.glyphs.length === 0) return undefined;
    return this.#define(`${size} ${bold} ${rightToLeft} ${text}`, (id) =>
      this.#outlines(id, shaped, `scale(${rounded(size) / EM})`),
    );
  }

  /** It is drawn in units of one cell. Letters are most of a file, so each two neighbours are one shape. */
  #grid(grid: LetterGrid, x: number, y: number): string {
    const { rows, pitch, size, bold, faint } = grid;
    const fill = (size / pitch).toFixed(3);
    const style = `cell ${fill} ${bold}`;
    const fitted = fitterFor(grid, this.#typeface);
    const cell = (letter: string | null | undefined, column: number): string => {
      if (!letter) return "";
      const { shaped, left, narrowing } = fitted(letter);
      if (shaped.glyphs.length === 0) {
        return `<text x="${column}" font-size="${fill}"${bold ? BOLD : ""} text-anchor="middle">${escaped(letter)}</text>`;
      }
      const scale = [narrowing, 1].map((factor) => ((factor * size) / pitch / EM).toPrecision(4)).join(" ");
      const transform = `translate(${(left / pitch).toFixed(3)}) scale(${scale})`;
      return this.#use(
        this.#define(`${style} ${letter}`, (id) => this.#outlines(id, shaped, transform)),
        column,
        0,
      );
    };
    const pairs = this.#pairs.get(style) ?? new Map<string, string>();
    this.#pairs.set(style, pairs);
    let lines = "";
    for (const [row, letters] of rows.entries()) {
      lines += `<g transform="translate(0 ${row})">`;
      for (let column = 0; column < letters.length; column += 2) {
        const first = letters[column];
        const second = letters[column + 1];
        if (!first && !second) continue;
        const key = `${first ?? ""} ${second ?? ""}`;
        let pair = pairs.get(key);
        if (!pair) {
          pair = this.#define(`${style}:${key}`, (id) => `<g id="${id}">${cell(first, 0)}${cell(second, 1)}</g>`);
          pairs.set(key, pair);
        }
        lines += this.#use(pair, column, 0);
      }
      lines += "</g>";
    }
    const place = `translate(${rounded(x)} ${rounded(y)}) scale(${Number(pitch.toFixed(3))})`;
    return `<g transform="${place}"${faint ? ` fill-opacity="${FAINT}"` : ""}>${lines}</g>`;
  }

  #outlines(id: string, { glyphs }: Shaped, transform: string): string {
    const uses = glyphs
      .filter(({ glyph }) => glyph.path.commands.length > 0)
      .map(({ font, glyph, x, y }) => this.#use(this.#glyph(glyph, font), Math.round(x * EM), Math.round(-y * EM)));
    return `<g id="${id}" transform="${transform}">${uses.join("")}</g>`;
  }

  #glyph(glyph: Glyph, font: Font): string {
    return this.#define(`glyph ${font.id} ${glyph.id}`, (id) => {
      const unit = EM / font.unitsPerEm;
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
      // The markup may define further shapes, so it is made before it is added.
      const definition = markup(id);
      this.#definitions += definition;
    }
    return id;
  }

  #use(id: string, x: number, y: number): string {
    const tenths = (points: number): number => Math.round(points * 10) / 10;
    return `<use ${this.#link}="#${id}"${x === 0 ? "" : ` x="${tenths(x)}"`}${y === 0 ? "" : ` y="${tenths(y)}"`}/>`;
  }
}

function lineText({ text, width, size, rightToLeft }: Text, x: number, y: number, attributes: string): string {
  const start = rightToLeft ? `x="${Math.round(x + width)}" direction="rtl"` : `x="${Math.round(x)}"`;
  return `<text ${start} y="${Math.round(y)}" font-size="${rounded(size)}"${attributes}>${escaped(text)}</text>`;
}

/** Each row with spaces between its letters, so that no script joins them. */
function gridText({ rows, pitch, size }: LetterGrid, x: number, y: number): string {
  const lines = rows.map((letters, row) => {
    const text = escaped(letters.filter(Boolean).join(" "));
    return text && `<text y="${Math.round(y + row * pitch)}">${text}</text>`;
  });
  return `<g transform="translate(${Math.round(x - size / 2)})" font-size="${rounded(size)}">${lines.join("")}</g>`;
}

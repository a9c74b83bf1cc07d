// Pages as PDF. PDFKit builds the file, and embeds the part of each font that is used.
// oxlint-disable-next-line typescript/triple-slash-reference -- The apps compile this file too, and must find the types.
/// <reference path="./pdfkit.d.ts" />
import * as Effect from "effect/Effect";
import type * as fontkit from "fontkit";
import { PDFDocument } from "pdfkit";
import { toBytes } from "pdfkit/output";
import type { MakeHost } from "../../../engine/documents.ts";
import type { SaladPuzzle } from "../schema.ts";
import { type PlacedGlyph, THICKENING } from "./font.ts";
import type { Design } from "./furniture.ts";
import type { PrintError } from "./options.ts";
import {
  DOT_PITCH,
  FAINT,
  glyphsOf,
  type Letters,
  type Page,
  pointsOf,
  rounded,
  type Stroke,
  type Text,
} from "./page.ts";
import { eachPage } from "./pages.ts";
import type { Typeface } from "./typeface.ts";

/** PDFKit measures each text twice, for links, underlines and a cursor, none of which a laid-out page has. */
class MeasuredDocument extends PDFDocument {
  override widthOfString(): number {
    return 0;
  }
}

/** The same puzzles give the same bytes. */
export const asPdf = Effect.fnUntraced(function* (
  puzzles: readonly SaladPuzzle[],
  design: Design,
  host: MakeHost,
): Effect.fn.Return<Uint8Array, PrintError> {
  const { options, messages, typeface } = design;
  const pdf = new MeasuredDocument({
    autoFirstPage: false,
    font: null,
    lang: puzzles[0]!.language,
    pageLayout: options.book ? "twoPageRight" : undefined,
    pdfVersion: "1.5",
    info: {
      Title: options.title ?? messages.wordSearch,
      Creator: options.book ? "" : "Wordnook",
      CreationDate: new Date(Date.UTC(2000, 0)),
    },
  });
  const bytes = toBytes(pdf);
  const painter = new Painter(pdf, typeface);
  yield* eachPage(puzzles, design, host, (page) => Effect.sync(() => painter.draw(page)));
  pdf.end();
  return yield* Effect.promise(() => bytes);
});

class Painter {
  readonly #pdf: PDFDocument;
  readonly #typeface: Typeface;
  readonly #fonts = new Map<fontkit.Font, fontkit.Font>();
  /** The glyphs that are being drawn. */
  #run: readonly PlacedGlyph[] = [];

  constructor(pdf: PDFDocument, typeface: Typeface) {
    this.#pdf = pdf;
    this.#typeface = typeface;
  }

  draw({ width, height, marks }: Page): void {
    this.#pdf
      .addPage({ size: [width, height], margin: 0 })
      .lineCap("round")
      .lineJoin("round");
    const texts = marks.filter((mark) => mark.kind !== "stroke");
    for (const alike of inRuns(texts, isFaint)) {
      // A tint of black alone, which a printer does not charge as colour.
      if (isFaint(alike[0]!)) this.#pdf.save().fillColor([0, 0, 0, Math.round(100 * FAINT)]);
      for (const mark of alike) this.#write(mark);
      if (isFaint(alike[0]!)) this.#pdf.restore();
    }
    const strokes = marks.filter((mark) => mark.kind === "stroke");
    for (const alike of inRuns(strokes, ({ weight, isDotted }) => `${weight} ${isDotted}`)) this.#stroke(alike);
  }

  #stroke(alike: readonly Stroke[]): void {
    const pdf = this.#pdf;
    const { weight, isDotted } = alike[0]!;
    if (isDotted) pdf.dash(0.01, { space: DOT_PITCH });
    pdf.lineWidth(rounded(weight));
    for (const stroke of alike) {
      pdf.moveTo(rounded(stroke.x), rounded(stroke.y));
      for (const step of pointsOf(stroke)) pdf[step.length === 2 ? "lineTo" : "bezierCurveTo"](...step);
    }
    pdf.stroke();
    if (isDotted) pdf.undash();
  }

  #write(mark: Text | Letters): void {
    const pdf = this.#pdf;
    const narrowing = mark.kind === "letters" ? mark.narrowing : 1;
    for (const run of inRuns(glyphsOf(mark, this.#typeface), ({ font }) => font)) {
      const { font, x } = run[0]!;
      if (font.traits.isThickened) pdf.lineWidth(mark.size * THICKENING);
      this.#run = run;
      pdf
        .font(this.#presetFont(font.file), mark.size)
        .text("run", rounded(mark.x + x * mark.size * narrowing), rounded(mark.y), {
          lineBreak: false,
          baseline: "alphabetic",
          // With features, PDFKit asks the font each time and remembers nothing.
          features: [],
          horizontalScaling: Math.round(100 * narrowing),
          fill: true,
          stroke: font.traits.isThickened,
        });
    }
  }

  /**
   * PDFKit takes any fontkit font, and draws what its `layout` answers. This one answers with the glyphs in hand, so that
   * nothing is shaped twice, PDF and SVG agree, and a whole row of a grid is one piece of text.
   */
  #presetFont(file: fontkit.Font): fontkit.Font {
    if (this.#fonts.has(file)) return this.#fonts.get(file)!;
    const { unitsPerEm } = file;
    const layout = (): Pick<fontkit.GlyphRun, "glyphs" | "positions"> => ({
      glyphs: this.#run.map(({ glyph }) => glyph),
      positions: this.#run.map(({ x, y }, index, run) => ({
        xAdvance: ((run[index + 1]?.x ?? x) - x) * unitsPerEm,
        yAdvance: 0,
        xOffset: 0,
        yOffset: y * unitsPerEm,
      })),
    });
    const preset: fontkit.Font = Object.create(file, { layout: { value: layout } });
    this.#fonts.set(file, preset);
    return preset;
  }
}

function isFaint(mark: Text | Letters): boolean {
  return mark.kind === "letters" && mark.faint;
}

/** Neighbours with the same key stay together. */
function inRuns<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (last && keyOf(last[0]!) === keyOf(item)) last.push(item);
    else runs.push([item]);
  }
  return runs;
}

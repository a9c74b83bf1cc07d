// Pages as PDF. PDFKit builds the file, and embeds the part of each font that is used.
// oxlint-disable-next-line typescript/triple-slash-reference -- The apps compile this file too, and must find the types.
/// <reference path="./pdfkit.d.ts" />
import { PDFDocument } from "pdfkit";
import { toBytes } from "pdfkit/output";
import type { Language } from "../locales/language.ts";
import { THICKENING } from "./fonts/font.ts";
import type { ShapedLine, Typeface } from "./fonts/typeface.ts";
import { DOT_PITCH, FAINT, fitted, type LetterGrid, type Page, rounded, type Stroke } from "./layout/marks.ts";
import type { Design } from "./layout/setting.ts";

/** The same pages give the same bytes. `make/own-file.ts` knows a PDF of ours by its date. */
export class PdfFile {
  readonly #pdf: PDFDocument;
  readonly #bytes: Promise<Uint8Array>;
  readonly #typeface: Typeface;

  constructor({ options, heading, typeface }: Design, language: Language) {
    this.#typeface = typeface;
    this.#pdf = new PDFDocument({
      autoFirstPage: false,
      font: null,
      lang: language,
      pageLayout: options.book ? "twoPageRight" : undefined,
      pdfVersion: "1.5",
      info: {
        Title: options.title ?? heading,
        ...(options.author && { Author: options.author }),
        Creator: options.book ? "" : "Wordnook",
        CreationDate: new Date(Date.UTC(2000, 0)),
      },
    });
    this.#bytes = toBytes(this.#pdf);
  }

  draw({ width, height, marks }: Page): void {
    this.#pdf
      .addPage({ size: [width, height], margin: 0 })
      .lineCap("round")
      .lineJoin("round");
    for (const mark of marks) {
      if (mark.kind === "stroke") this.#stroke(mark);
      else if (mark.kind === "grid") this.#grid(mark);
      else this.#write(this.#typeface.shape(mark.text, mark), mark.x, mark.y, mark.size, 1);
    }
  }

  end(): Promise<Uint8Array> {
    this.#pdf.end();
    return this.#bytes;
  }

  #stroke({ x, y, steps, weight, isDotted }: Stroke): void {
    const pdf = this.#pdf;
    if (isDotted) pdf.dash(0.01, { space: DOT_PITCH });
    pdf.lineWidth(rounded(weight)).moveTo(rounded(x), rounded(y));
    for (const step of steps) {
      const points = step.map((offset, index) => rounded(offset + (index % 2 === 0 ? x : y)));
      pdf[step.length === 2 ? "lineTo" : "bezierCurveTo"](...points);
    }
    pdf.stroke();
    if (isDotted) pdf.undash();
  }

  #grid(grid: LetterGrid): void {
    const { rows, x, y, pitch, size, faint } = grid;
    // A tint of black alone, which a printer does not charge as colour.
    if (faint) this.#pdf.save().fillColor([0, 0, 0, Math.round(100 * FAINT)]);
    for (const [row, letters] of rows.entries()) {
      for (const [column, letter] of letters.entries()) {
        if (!letter) continue;
        const { shaped, left, narrowing } = fitted(letter, grid, this.#typeface);
        this.#write(shaped, x + column * pitch + left, y + row * pitch, size, narrowing);
      }
    }
    if (faint) this.#pdf.restore();
  }

  /** PDFKit shapes each word as the typeface did, since both ask the same font. */
  #write({ words }: ShapedLine, left: number, baseline: number, size: number, narrowing: number): void {
    for (const { font, text, x, features } of words) {
      if (font.isThickened) this.#pdf.lineWidth(size * THICKENING);
      this.#pdf.font(font.file, size).text(text, rounded(left + x * size * narrowing), rounded(baseline), {
        lineBreak: false,
        baseline: "alphabetic",
        features,
        horizontalScaling: Math.round(100 * narrowing),
        fill: true,
        stroke: font.isThickened,
      });
    }
  }
}

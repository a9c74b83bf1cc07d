// Pages as PDF. PDFKit builds the file, and each page is drawn in PDF's own operators.
// oxlint-disable-next-line typescript/triple-slash-reference -- The apps compile this file too, and must find the types.
/// <reference path="./pdfkit.d.ts" />
import { PDFDocument } from "pdfkit";
import { toBytes } from "pdfkit/output";
import type { Language } from "../locales/language.ts";
import { type Font, THICKENING } from "./fonts/font.ts";
import type { Typeface } from "./fonts/typeface.ts";
import {
  DOT_PITCH,
  eachMark,
  FAINT,
  type Fitted,
  fitterFor,
  type LetterGrid,
  type Page,
  rounded,
  type Stroke,
} from "./layout/marks.ts";
import type { Design } from "./layout/setting.ts";
import { PdfFont } from "./pdf-font.ts";

/** The same pages give the same bytes. `make/own-file.ts` knows a PDF of ours by its date. */
export class PdfFile {
  readonly #pdf: PDFDocument;
  readonly #bytes: Promise<Uint8Array>;
  readonly #typeface: Typeface;
  readonly #fonts = new Map<Font["file"], PdfFont>();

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
    const pdf = this.#pdf.addPage({ size: [width, height], margin: 0 });
    // Lines have round ends and corners.
    const operators = ["1 J 1 j"];
    eachMark(marks, (mark, x, y) => {
      if (mark.kind === "stroke") operators.push(stroked(mark, x, y));
      else if (mark.kind === "grid") operators.push(this.#grid(mark, x, y));
      else
        operators.push(
          this.#text([{ shaped: this.#typeface.shape(mark.text, mark), left: x, narrowing: 1 }], y, mark.size),
        );
    });
    pdf.addContent(operators.join("\n"));
  }

  end(): Promise<Uint8Array> {
    for (const font of this.#fonts.values()) font.end();
    this.#pdf.end();
    return this.#bytes;
  }

  #grid(grid: LetterGrid, x: number, y: number): string {
    const { rows, pitch, size, faint } = grid;
    const fitted = fitterFor(grid, this.#typeface);
    const lines = rows.map((letters, row) => {
      const pieces: Fitted[] = [];
      letters.forEach((letter, column) => {
        if (!letter) return;
        const { shaped, left, narrowing } = fitted(letter);
        pieces.push({ shaped, left: x + column * pitch + left, narrowing });
      });
      return this.#text(pieces, y + row * pitch, size);
    });
    // A tint of black alone, which a printer does not charge as colour.
    return faint ? `q 0 0 0 ${FAINT} k\n${lines.join("\n")}\nQ` : lines.join("\n");
  }

  /** One line. Its glyphs are shown in runs, each as long as font, height and narrowing stay the same. */
  #text(pieces: readonly Fitted[], baseline: number, size: number): string {
    let operators = "";
    let run: { font: Font; y: number; narrowing: number; end: number } | undefined;
    for (const { shaped, left, narrowing } of pieces) {
      const unit = size * narrowing;
      for (const { font, glyph, x, y } of shaped.glyphs) {
        const start = left + x * unit;
        const embedded = this.#embedded(font);
        if (run?.font === font && run.y === y && run.narrowing === narrowing) {
          // The gap to the glyph before, in thousandths of the font size.
          const back = Math.round((1000 * (run.end - start)) / unit);
          if (back !== 0) operators += `>${back}<`;
          run.end -= (back * unit) / 1000;
        } else {
          this.#pdf.page.fonts[embedded.name] = embedded.reference;
          const mode = font.isThickened ? `${rounded(size * THICKENING)} w 2 Tr` : "0 Tr";
          const place = `${narrowing} 0 0 -1 ${rounded(start)} ${rounded(baseline - y * size)} Tm`;
          operators += `${run ? ">] TJ" : "BT"} /${embedded.name} ${rounded(size)} Tf ${mode} ${place} [<`;
          run = { font, y, narrowing, end: start };
        }
        operators += embedded.codeOf(glyph);
        run.end += (glyph.advanceWidth * unit) / font.unitsPerEm;
      }
    }
    return run ? `${operators}>] TJ ET` : "";
  }

  #embedded({ file }: Font): PdfFont {
    if (!this.#fonts.has(file)) this.#fonts.set(file, new PdfFont(this.#pdf, file, this.#fonts.size));
    return this.#fonts.get(file)!;
  }
}

function stroked({ steps, weight, isDotted }: Stroke, x: number, y: number): string {
  const path = steps.map((step) => {
    const points = step.map((offset, index) => rounded(offset + (index % 2 === 0 ? x : y)));
    return `${points.join(" ")} ${step.length === 2 ? "l" : "c"}`;
  });
  const drawn = `${rounded(weight)} w ${rounded(x)} ${rounded(y)} m ${path.join(" ")} S`;
  return isDotted ? `q [0.01 ${DOT_PITCH}] 0 d ${drawn} Q` : drawn;
}

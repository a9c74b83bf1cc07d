// Turns text into the glyphs of a font that jspdf embeds. jspdf's own `text` drops what the font lacks without a
// word, sets accents on top of capitals, and is too slow for the millions of letters in a large book.
import type { jsPDF } from "jspdf";
import { graphemes } from "../../../text/letters.ts";

/** The part of jspdf's parsed font that is used here. Its type declarations leave it out. */
interface ParsedFont {
  readonly head: { readonly unitsPerEm: number };
  readonly glyf: { glyphFor(id: number): Record<"xMin" | "xMax" | "yMin" | "yMax", number> | null };
  characterToGlyph(code: number): number;
  widthOfGlyph(id: number): number;
}

/** Gives a text's glyph numbers in hexadecimal, and notes them for the embedded subset. */
interface Encoder {
  pdfEscape16(text: string, font: unknown): string;
}

/** Lengths here are in thousandths of the font size. */
interface Glyph {
  readonly code: string;
  readonly advance: number;
  readonly middle: number;
  readonly bottom: number;
  readonly top: number;
}

interface Shaped {
  /** What stands inside the brackets of a PDF `TJ` operator. */
  readonly glyphs: string;
  /** In thousandths of the font size. */
  readonly width: number;
}

export interface PdfFont {
  /** The font's name in a page's content. */
  readonly id: string;
  /** The first letter of a text that can't be set, if there is one. */
  lacking(text: string): string | undefined;
  shape(text: string, size: number): Shaped;
}

/** Scripts that run from left to right with one glyph for each character, and the usual combining accents. */
const SIMPLE = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Armenian}\p{sc=Georgian}\p{sc=Common}\u0300-\u0333]/u;
/** Joiners and variation selectors, which have no shape of their own. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const X_HEIGHT = 560;

/** Leaves a space on the current page, which the caller throws away. */
export function embedFont(pdf: jsPDF, name: string, bytes: Uint8Array): PdfFont {
  pdf.addFileToVFS(name, binaryString(bytes));
  pdf.addFont(name, name, "normal", undefined, "Identity-H");
  const font = pdf.setFont(name, "normal").getFont();
  // jspdf embeds only a font that it has written with itself.
  pdf.text(" ", 0, 0);
  const parsed = font.metadata as ParsedFont;
  const known = new Map<string, Glyph>();

  const glyphOf = (character: string): Glyph | undefined => {
    if (known.has(character)) return known.get(character);
    const id = character.length === 1 && SIMPLE.test(character) && parsed.characterToGlyph(character.charCodeAt(0));
    if (!id) return undefined;
    const { xMin, xMax, yMin, yMax } = parsed.glyf.glyphFor(id) ?? { xMin: 0, xMax: 0, yMin: 0, yMax: 0 };
    const unit = 1000 / parsed.head.unitsPerEm;
    known.set(character, {
      code: (pdf as unknown as Encoder).pdfEscape16(character, font),
      advance: Math.trunc(parsed.widthOfGlyph(id)),
      middle: ((xMin + xMax) / 2) * unit,
      bottom: yMin * unit,
      top: yMax * unit,
    });
    return known.get(character);
  };
  const lacks = (text: string): boolean => Array.from(text).some((part) => !glyphOf(part) && !INVISIBLE.test(part));

  return {
    id: String(font.id),
    lacking: (text) => (lacks(text) ? graphemes(text).find(lacks) : undefined),
    shape: (text, size) =>
      shaped(
        Array.from(text).flatMap((part) => glyphOf(part) ?? []),
        size,
      ),
  };
}

/** An accent with no precomposed form, as on Yoruba Ẹ́, is centred on its letter and lifted clear of it. */
function shaped(run: readonly Glyph[], size: number): Shaped {
  let glyphs = "";
  let width = 0;
  let base = { advance: 0, top: 0 };
  for (const glyph of run) {
    if (glyph.advance > 0) {
      glyphs += glyph.code;
      width += glyph.advance;
      base = glyph;
      continue;
    }
    const back = Math.round(base.advance / 2 + glyph.middle);
    const lift = glyph.bottom > 0 ? Math.max(0, base.top - X_HEIGHT) : 0;
    glyphs += `>] TJ ${((lift * size) / 1000).toFixed(2)} Ts [${back}<${glyph.code}>${-back}] TJ 0 Ts [<`;
    base = { advance: base.advance, top: Math.max(base.top, glyph.top + lift) };
  }
  return { glyphs: `<${glyphs}>`, width };
}

/** A character for each byte, which is how jspdf takes a file. */
function binaryString(bytes: Uint8Array): string {
  const chunks: string[] = [];
  for (let start = 0; start < bytes.length; start += 8192) {
    chunks.push(String.fromCharCode(...bytes.subarray(start, start + 8192)));
  }
  return chunks.join("");
}

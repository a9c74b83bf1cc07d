// A font inside a PDF. PDFKit's own `text` can't be told where each glyph stands, so a grid would take a call for every
// letter, and twice the time. This embeds the glyphs that the typeface has placed, as PDFKit's objects.
import type { Glyph, Subset } from "fontkit";
import type { PDFDocument, PDFReference } from "pdfkit";
import type { Font } from "./fonts/font.ts";

/** The PDF standard's limit for one block of a character map. */
const CODES_PER_BLOCK = 100;

export class PdfFont {
  /** What a page calls it. */
  readonly name: string;
  readonly reference: PDFReference;
  readonly #pdf: PDFDocument;
  readonly #file: Font["file"];
  readonly #subset: Subset;
  /** By their number in the subset. */
  readonly #glyphs: Glyph[];
  readonly #codes = new Map<Glyph, string>();

  /** `index` tells it from the file's other fonts. */
  constructor(pdf: PDFDocument, file: Font["file"], index: number) {
    this.name = `F${index}`;
    this.reference = pdf.ref({});
    this.#pdf = pdf;
    this.#file = file;
    this.#subset = file.createSubset();
    this.#glyphs = [file.getGlyph(0)];
  }

  /** How a page's text names a glyph, which is from then on part of the file. */
  codeOf(glyph: Glyph): string {
    if (!this.#codes.has(glyph)) {
      const number = this.#subset.includeGlyph(glyph);
      this.#glyphs[number] = glyph;
      this.#codes.set(glyph, hex(number));
    }
    return this.#codes.get(glyph)!;
  }

  /** Writes the font, once no page will use more of it. */
  end(): void {
    const file = this.#file;
    const scaled = (units: number): number => (units * 1000) / file.unitsPerEm;
    const isCff = "CFF " in file;
    // The name of a subset starts with any six capitals.
    const tag = this.name.padStart(6, "A").replace(/\d/g, (digit) => "ABCDEFGHIJ"[Number(digit)]!);
    const name = `${tag}+${(file.postscriptName ?? "").replace(/[^\w-]/g, "")}`;
    const { minX, minY, maxX, maxY } = file.bbox;
    const descriptor = this.#object({
      Type: "FontDescriptor",
      FontName: name,
      Flags: 4,
      FontBBox: [minX, minY, maxX, maxY].map(scaled),
      ItalicAngle: file.italicAngle,
      Ascent: scaled(file.ascent),
      Descent: scaled(file.descent),
      CapHeight: scaled(file.capHeight || file.ascent),
      StemV: 0,
      [isCff ? "FontFile3" : "FontFile2"]: this.#object(
        isCff ? { Subtype: "CIDFontType0C" } : {},
        this.#subset.encode(),
      ),
    });
    const glyphs = this.#object({
      Type: "Font",
      BaseFont: name,
      ...(isCff ? { Subtype: "CIDFontType0" } : { Subtype: "CIDFontType2", CIDToGIDMap: "Identity" }),
      // PDFKit writes a string as a name, and a `String` as a text.
      CIDSystemInfo: { Registry: new String("Adobe"), Ordering: new String("Identity"), Supplement: 0 },
      FontDescriptor: descriptor,
      W: [0, this.#glyphs.map(({ advanceWidth }) => scaled(advanceWidth))],
    });
    const parts = { DescendantFonts: [glyphs], ToUnicode: this.#object({}, this.#characterMap()) };
    this.reference.data = { Type: "Font", Subtype: "Type0", BaseFont: name, Encoding: "Identity-H", ...parts };
    this.reference.end();
  }

  #object(data: object, stream?: string | Uint8Array): PDFReference {
    const reference = this.#pdf.ref(data);
    reference.end(stream);
    return reference;
  }

  /** Tells a reader which characters each glyph stands for, so that the text can be searched and copied. */
  #characterMap(): string {
    const lines = this.#glyphs.flatMap(({ codePoints }, number) => {
      const units = String.fromCodePoint(...codePoints).split("");
      return units.length > 0 ? `<${hex(number)}> <${units.map((unit) => hex(unit.charCodeAt(0))).join("")}>` : [];
    });
    const blocks = Array.from({ length: Math.ceil(lines.length / CODES_PER_BLOCK) }, (_, index) => {
      const block = lines.slice(index * CODES_PER_BLOCK, (index + 1) * CODES_PER_BLOCK);
      return `${block.length} beginbfchar\n${block.join("\n")}\nendbfchar`;
    });
    return `/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
${blocks.join("\n")}
endcmap CMapName currentdict /CMap defineresource pop end end`;
  }
}

function hex(number: number): string {
  return number.toString(16).padStart(4, "0");
}

// One font file: which letters it has, and the glyphs that it makes of a text.
import * as Effect from "effect/Effect";
import * as fontkit from "fontkit";
import { BadFont } from "../errors.ts";

/** Joiners and variation selectors, which have no shape of their own. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

/** In font sizes: the width of the line around each glyph that makes a bold of a font that has none. */
export const THICKENING = 0.035;

/** Latin, Greek, Cyrillic and punctuation without combining marks: one glyph for each character will do. */
const SIMPLE = /^[ -\u02af\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u2027]*$/;

/** A glyph with its place in font sizes, to the right of a text's start and above its baseline. */
interface PlacedGlyph {
  readonly font: Font;
  readonly glyph: fontkit.Glyph;
  readonly x: number;
  readonly y: number;
}

export interface Shaped {
  /** From left to right. */
  readonly glyphs: readonly PlacedGlyph[];
  /** In font sizes. */
  readonly width: number;
}

interface Traits {
  /** Whether simple words get its kerning and alternates too. Shaping is slow, and body text gains little by it. */
  readonly shapesAll?: boolean;
  /** Whether it stands in for a bold. */
  readonly isThickened?: boolean;
}

export class Font {
  /** Tells it from every other font. */
  readonly id: string;
  readonly file: fontkit.Font;
  readonly unitsPerEm: number;
  readonly isThickened: boolean;
  readonly #shapesAll: boolean;
  readonly #words = new Map<string, Shaped>();

  constructor(id: string, file: fontkit.Font, { shapesAll = false, isThickened = false }: Traits) {
    this.id = id;
    this.file = file;
    this.unitsPerEm = file.unitsPerEm;
    this.isThickened = isThickened;
    this.#shapesAll = shapesAll;
  }

  has(letter: string): boolean {
    return Array.from(letter).every(
      (part) => this.file.hasGlyphForCodePoint(part.codePointAt(0)!) || INVISIBLE.test(part),
    );
  }

  shape(word: string): Shaped {
    if (!this.#words.has(word)) this.#words.set(word, this.#shape(word));
    return this.#words.get(word)!;
  }

  #shape(word: string): Shaped {
    const { file, unitsPerEm } = this;
    const isSimple = SIMPLE.test(word);
    const needsShaping = !isSimple || (this.#shapesAll && /\p{L}{2}/u.test(word));
    // In a simple script, a ligature would hide a letter that the solver must find.
    const run = needsShaping ? file.layout(word, { liga: !isSimple }) : undefined;
    let advance = 0;
    const glyphs = (run?.glyphs ?? file.glyphsForString(word)).map((glyph, index) => {
      const { xAdvance = glyph.advanceWidth, xOffset = 0, yOffset = 0 } = run?.positions[index] ?? {};
      const x = advance + xOffset;
      advance += xAdvance;
      return { font: this, glyph, x: x / unitsPerEm, y: yOffset / unitsPerEm };
    });
    return { glyphs, width: advance / unitsPerEm };
  }
}

/** Of a collection, the first. */
export function openFont(bytes: Uint8Array): fontkit.Font {
  const opened = fontkit.create(bytes);
  return "fonts" in opened ? opened.fonts[0]! : opened;
}

/** A user's font as a regular and a bold. It is tried out here, since fontkit reads each table only on first use. */
export function openOwnFont(name: string, bytes: Uint8Array): Effect.Effect<readonly [Font, Font], BadFont> {
  const opening = Effect.try({
    try() {
      const opened = openFont(bytes);
      // fontkit reads WOFF2, but the subset that it makes of one is empty.
      if (opened.type === "WOFF2") throw new Error("WOFF2 can't be embedded.");
      const file = opened.variationAxes.wght ? opened.getVariation({ wght: 400 }) : opened;
      const { glyphs } = file.layout(String.fromCodePoint(...file.characterSet.slice(0, 100)));
      const subset = file.createSubset();
      for (const glyph of glyphs) subset.includeGlyph(glyph);
      subset.encode();
      if (!glyphs.some(({ path }) => path.commands.length > 0)) throw new Error("The font has no outlines.");
      return file;
    },
    catch: () => new BadFont({ name, reason: "unreadable" }),
  });
  return Effect.flatMap(opening, (file) => {
    // An old font may lack this table.
    const { fsType, usWeightClass }: Partial<fontkit.Os2Table> = file["OS/2"] ?? {};
    if (fsType?.noEmbedding && !fsType.viewOnly && !fsType.editable) {
      return Effect.fail(new BadFont({ name, reason: "locked" }));
    }
    const bold = new Font("own bold", file, { shapesAll: true, isThickened: (usWeightClass ?? 400) < 600 });
    return Effect.succeed([new Font("own", file, { shapesAll: true }), bold] as const);
  });
}

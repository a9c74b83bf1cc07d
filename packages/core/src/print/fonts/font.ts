// One font file: which letters it has, and the glyphs that it makes of a text.
import * as Effect from "effect/Effect";
import * as fontkit from "fontkit";
import { BadFont } from "../errors.ts";

/** Joiners and variation selectors, which have no shape of their own. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

/** In font sizes: the width of the line around each glyph that makes a bold of a font that has none. */
export const THICKENING = 0.035;

/** Latin, Greek, Cyrillic and punctuation, where a ligature would hide a letter that the solver must find. */
const ALPHABETIC = /^[ -\u02af\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u2027]*$/;

/** A text in one font, with no space but at its end. Lengths are in font sizes. */
export interface ShapedWord {
  readonly font: Font;
  readonly text: string;
  /** The OpenType features that it was shaped with, where they are not the font's usual ones. */
  readonly features: Readonly<Record<string, boolean>> | undefined;
  /** From left to right, each to the right of the word's start and above its baseline. */
  readonly glyphs: readonly { readonly glyph: fontkit.Glyph; readonly x: number; readonly y: number }[];
  readonly width: number;
}

export class Font {
  /** Tells it from every other font. */
  readonly id: string;
  readonly file: fontkit.Font;
  /** Whether it stands in for a bold. */
  readonly isThickened: boolean;
  readonly #words = new Map<string, ShapedWord>();

  constructor(id: string, file: fontkit.Font, isThickened = false) {
    this.id = id;
    this.file = file;
    this.isThickened = isThickened;
  }

  has(letter: string): boolean {
    return Array.from(letter).every(
      (part) => this.file.hasGlyphForCodePoint(part.codePointAt(0)!) || INVISIBLE.test(part),
    );
  }

  shape(text: string): ShapedWord {
    if (!this.#words.has(text)) {
      const usual = this.#shape(text, undefined);
      const hasLigature = usual.glyphs.length < text.length && ALPHABETIC.test(text);
      this.#words.set(text, hasLigature ? this.#shape(text, { liga: false }) : usual);
    }
    return this.#words.get(text)!;
  }

  #shape(text: string, features: ShapedWord["features"]): ShapedWord {
    const { unitsPerEm } = this.file;
    const run = this.file.layout(text, { ...features });
    let advance = 0;
    const glyphs = run.glyphs.map((glyph, index) => {
      const { xAdvance, xOffset, yOffset } = run.positions[index]!;
      const x = advance + xOffset;
      advance += xAdvance;
      return { glyph, x: x / unitsPerEm, y: yOffset / unitsPerEm };
    });
    return { font: this, text, features, glyphs, width: advance / unitsPerEm };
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
    return Effect.succeed([new Font("own", file), new Font("own bold", file, (usWeightClass ?? 400) < 600)] as const);
  });
}

// Sets a line of text: a font for each letter, the order of mixed directions, widths and line breaks.
import bidiFactory, { type Bidi } from "bidi-js";
import * as Effect from "effect/Effect";
import { displayWidth } from "../../text/display.ts";
import { graphemes } from "../../text/letters.ts";
import { type BadFont, FontNotLoaded } from "../errors.ts";
import type { Host } from "../host.ts";
import type { PrintOptions } from "../options.ts";
import { SHIPPED_FONTS, type ShippedFont } from "./files.ts";
import { Font, openFont, openOwnFont, type Shaped } from "./font.ts";

export interface TextStyle {
  /** In points. */
  readonly size: number;
  readonly bold?: boolean;
  /** The direction of the paragraph that the text is a line of. */
  readonly rightToLeft?: boolean;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Generous widths for a letter that an SVG leaves to the viewer's fonts. The first match counts. */
const GUESSES: readonly (readonly [RegExp, number])[] = [
  [/[\p{Mn}\p{Me}\p{Cf}]/u, 0],
  [/[\p{sc=Tamil}\p{sc=Malayalam}\p{sc=Myanmar}\p{sc=Sinhala}\p{sc=Khmer}\p{Extended_Pictographic}]/u, 1.3],
  [/[\p{Mc}\p{sc=Thai}]/u, 0.7],
];

/** So many lines are remembered, since a long book has ever new ones. */
const MOST_REMEMBERED = 5000;

// Made on first use, since most pages run one way.
let bidi: Bidi | undefined;

/** A face with the fonts that stand behind it. */
export class Typeface {
  readonly #host: Host;
  /** A book's headings are large enough to need kerning. */
  readonly #isBook: boolean;
  readonly #own: readonly [regular: Font, bold: Font] | undefined;
  readonly #shipped: readonly ShippedFont[];
  readonly #loaded = new Map<ShippedFont, readonly [regular: Font, bold: Font]>();
  readonly #letters = new Map<string, readonly [regular: Font | undefined, bold: Font | undefined]>();
  /** By weight and direction, and then by text. */
  readonly #lines = Array.from({ length: 4 }, () => new Map<string, Shaped>());

  static open(
    { font: face, book = false }: Pick<PrintOptions, "font" | "book">,
    host: Host,
  ): Effect.Effect<Typeface, BadFont> {
    const own = typeof face === "object" ? openOwnFont(face.name, face.bytes) : Effect.undefined;
    return Effect.map(own, (fonts) => new Typeface(host, fonts, face === "school", book));
  }

  private constructor(host: Host, own: readonly [Font, Font] | undefined, isSchool: boolean, isBook: boolean) {
    this.#isBook = isBook;
    this.#host = host;
    this.#own = own;
    this.#shipped = SHIPPED_FONTS.filter(({ role }) => isSchool || role !== "school");
  }

  /** The name of the face, for a viewer that lays text out itself. */
  get family(): string {
    return (this.#fontFor("a", false)?.file.familyName ?? "").replace(/['\\\p{Cc}]/gu, "");
  }

  /** Loads the fonts that a text needs. Call it before the text is set. */
  load(text: string): Effect.Effect<void, FontNotLoaded> {
    const wanted = this.#shipped.filter((font) => !this.#loaded.has(font) && font.serves.test(text));
    return Effect.forEach(wanted, (font) => this.#load(font), { concurrency: "unbounded", discard: true });
  }

  #load(font: ShippedFont): Effect.Effect<void, FontNotLoaded> {
    const opening = Effect.forEach(
      font.files,
      ({ path }, weight) =>
        Effect.map(
          this.#host.asset(path),
          (bytes) => new Font(path, openFont(bytes), { shapesAll: this.#isBook && weight > 0 }),
        ),
      { concurrency: "unbounded" },
    );
    return Effect.mapBoth(opening, {
      onSuccess: (fonts) => this.#loaded.set(font, [fonts[0]!, fonts.at(-1)!]),
      onFailure: () => new FontNotLoaded({ role: font.role }),
    });
  }

  /** The first letter of a text that no font has. */
  lacking(text: string): string | undefined {
    return graphemes(text).find((letter) => !this.#fontFor(letter, false));
  }

  /** A text with a letter that no font has gets no glyphs, and its width is a guess. */
  shape(text: string, { bold = false, rightToLeft = false }: Omit<TextStyle, "size">): Shaped {
    const known = this.#lines[Number(bold) + 2 * Number(rightToLeft)]!;
    const remembered = known.get(text);
    if (remembered) return remembered;
    if (known.size >= MOST_REMEMBERED) known.clear();
    const shaped = this.#shape(text, bold, rightToLeft);
    known.set(text, shaped);
    return shaped;
  }

  /** In points. */
  widthOf(text: string, style: TextStyle): number {
    return this.shape(text, style).width * style.size;
  }

  /** Breaks a text into lines no wider than `room`: between words if it can, between letters if it must. */
  wrap(text: string, style: TextStyle, room: number): string[] {
    const widthOf = (part: string): number => this.widthOf(part, style);
    if (widthOf(text) <= room) return [text];
    const pieces = unbreakable(text).flatMap((run) => (widthOf(run.trimEnd()) > room ? graphemes(run) : [run]));
    const lines = [""];
    let taken = 0;
    for (const piece of pieces) {
      if (taken > 0 && piece !== " " && taken + widthOf(piece.trimEnd()) > room) {
        lines.push("");
        taken = 0;
      }
      lines[lines.length - 1] += piece;
      taken += widthOf(piece);
    }
    return lines.map((line) => line.trimEnd());
  }

  #shape(text: string, bold: boolean, rightToLeft: boolean): Shaped {
    const pieces = rightToLeft || RIGHT_TO_LEFT.test(text) ? inVisualOrder(text, rightToLeft) : [text];
    const words = pieces.flatMap((piece) =>
      RIGHT_TO_LEFT.test(piece) ? this.#wordsOf(piece, bold).toReversed() : this.#wordsOf(piece, bold),
    );
    const glyphs: Shaped["glyphs"][number][] = [];
    let width = 0;
    for (const { text, font } of words) {
      const word = font?.shape(text) ?? { glyphs: [], width: guessedWidth(text) };
      for (const { font, glyph, x, y } of word.glyphs) glyphs.push({ font, glyph, x: x + width, y });
      width += word.width;
    }
    return { glyphs: words.every(({ font }) => font) ? glyphs : [], width };
  }

  /** Parts a text after each space, and wherever the font changes. */
  #wordsOf(text: string, bold: boolean): { text: string; font: Font | undefined }[] {
    const words: { text: string; font: Font | undefined }[] = [];
    for (const letter of graphemes(text)) {
      const font = this.#fontFor(letter, bold);
      const last = words.at(-1);
      if (last && last.font === font && !last.text.endsWith(" ")) last.text += letter;
      else words.push({ text: letter, font });
    }
    return words;
  }

  /** A bold may lack a letter that its regular has. */
  #fontFor(letter: string, bold: boolean): Font | undefined {
    let fonts = this.#letters.get(letter);
    if (!fonts) {
      const shipped = this.#shipped.filter(({ serves }) => serves.test(letter)).map((font) => this.#loaded.get(font));
      const [regular, heavy] = [this.#own, ...shipped].find((family) => family?.[0].has(letter)) ?? [];
      fonts = [regular, heavy?.has(letter) ? heavy : regular];
      this.#letters.set(letter, fonts);
    }
    return fonts[Number(bold)];
  }
}

/**
 * A line's pieces from left to right. A word that runs from right to left stays as it is written, because fontkit
 * joins and reverses its letters. Whatever else that direction touches goes letter by letter, with brackets turned.
 */
function inVisualOrder(text: string, rightToLeft: boolean): string[] {
  bidi ??= bidiFactory();
  const embedding = bidi.getEmbeddingLevels(text, rightToLeft ? "rtl" : "ltr");
  const placeOf = new Map(bidi.getReorderedIndices(text, embedding).map((index, place) => [index, place]));
  const pieces: { text: string; place: number; joins: string | undefined }[] = [];
  let index = 0;
  for (const letter of graphemes(text)) {
    const level = embedding.levels[index]!;
    const isPlain = level % 2 === 0 && !RIGHT_TO_LEFT.test(letter);
    const isOfWord = level % 2 === 1 && /^\p{L}/u.test(letter);
    const joins = isPlain || isOfWord ? String(level) : undefined;
    const shown = (level % 2 === 1 && bidi.getMirroredCharacter(letter)) || letter;
    const last = pieces.at(-1);
    if (joins !== undefined && last?.joins === joins) last.text += shown;
    else pieces.push({ text: shown, place: placeOf.get(index)!, joins });
    index += letter.length;
  }
  return pieces.sort((first, second) => first.place - second.place).map((piece) => piece.text);
}

function guessedWidth(text: string): number {
  return Array.from(text).reduce(
    (sum, part) => sum + (GUESSES.find(([kind]) => kind.test(part))?.[1] ?? (displayWidth(part) === 2 ? 1.02 : 0.95)),
    0,
  );
}

/** The runs that a line should not part: words with their space, and the halves of a hyphenated word. */
export function unbreakable(text: string): string[] {
  // A clue's lengths, as in `(3, 4)`, a dash and French punctuation stay with what comes before them.
  return text.split(/(?<= )(?![:;!?»–]|\(?\d+[,)])|(?<=\p{L}-)(?=\p{L})/u);
}

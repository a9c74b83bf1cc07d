import * as Effect from "effect/Effect";
import { describe, expect, it } from "vitest";
import { asFlag, sentenceFor } from "../../../locales/wording.ts";
import { Typeface } from "../../../print/fonts/typeface.ts";
import { print as en } from "../../../print/messages/en.ts";
import { fontBytes, HOST } from "../../../print/testing/fonts.ts";
import { linesOf, printed, refusal } from "./testing/printing.ts";
import { puzzleOf, TINY, withList } from "./testing/puzzles.ts";

const typeface = await Effect.runPromise(Typeface.open({ book: true }, HOST));
await Effect.runPromise(typeface.load("aעعक"));
const glyphsOf = (text: string, rightToLeft = false) =>
  typeface.shape(text, { rightToLeft }).glyphs.map(({ glyph }) => glyph);
const fromLeft = (text: string, rightToLeft = false) =>
  String.fromCodePoint(...glyphsOf(text, rightToLeft).flatMap(({ codePoints }) => codePoints));
const fontsOf = (pages) => new Set(pages.flatMap(({ lines }) => lines.flat().map(({ font }) => font)));

it.each([
  ["the quick brown fox", ["the quick", "brown fox"]],
  ["north-westerly", ["north-", "westerly"]],
  ["it barks (3, 4)", ["it", "barks (3, 4)"]],
  ["mmmmmmmm", ["mmmmmm", "mm"]],
  ["猫猫猫猫猫猫猫", ["猫猫猫猫猫猫", "猫"]],
])("wraps %s", (text, lines) => {
  expect(typeface.wrap(text, { size: 10 }, 62)).toEqual(lines);
});

describe("scripts", () => {
  it.each([
    ["cat – חתול טוב", false, "cat – בוט לותח"],
    ["ספר (a book) 12", true, "12 (a book) רפס"],
    ["דף ١٢٣!", true, "!١٢٣ ףד"],
  ])("orders %s", (text, rightToLeft, expected) => {
    expect(fromLeft(text, rightToLeft)).toBe(expected);
  });

  it("joins Arabic letters, and sets a Devanagari vowel before its consonant", () => {
    const [alone] = glyphsOf("ه");
    expect(new Set([alone, ...glyphsOf("ههه", true)].map(({ id }) => id)).size).toBe(4);
    expect(fromLeft("कि")).toBe("िक");
    expect(glyphsOf("क्ष")).toHaveLength(1);
  });

  it("lifts an accent clear of a capital", () => {
    expect(typeface.shape("Ю́", {}).glyphs[1]!.y).toBeGreaterThan(0.15);
  });

  it("never joins an f to the next letter", () => {
    expect(typeface.shape("fish", { bold: true }).glyphs).toHaveLength(4);
  });

  it.each(["Łódź Việt İş Ærø ẞ", "Ελληνικά Ώ ΐ", "Ёжик Їжак молоко́", "Ẹ́kọ́", "Հայ ქართული"])(
    "%s is real text",
    async (title) => {
      expect(linesOf((await printed([{ ...TINY, title }]))[0]!)).toContain(title);
    },
  );

  it("lays a right-to-left list out from the right, and loads only its own script's font", async () => {
    const asked: string[] = [];
    const asset = (path: string) => (asked.push(path), HOST.asset(path));
    const [page] = await printed([await puzzleOf(["אבא", "ספר", "כלב", "שלום"], { title: "מילים" })], {}, "en", {
      asset,
    });
    const rightEnd = (text: string) => page!.lines[linesOf(page!).indexOf(text)]!.at(-1)!.right;
    expect(rightEnd("םילימ")).toBeCloseTo(page!.width - 36, 0);
    expect(rightEnd("אבא")).toBeGreaterThan(rightEnd("םולש"));
    expect(asked.filter((path) => path.includes("more"))).toEqual(
      [400, 700].map((weight) => `fonts/more/noto-sans-hebrew-hebrew-${weight}.woff`),
    );
  });

  it.each([
    ["猫", "--font"],
    ["ก", "--font"],
  ])("refuses %s wherever it stands", async (letter, remedy) => {
    const inGrid = { ...TINY, grid: TINY.grid.with(2, ["Q", letter, "W", "E"]) };
    const everywhere = [
      [[inGrid]],
      [[{ ...TINY, title: `a ${letter}` }]],
      [[withList(TINY, [{ text: letter }])]],
      [[TINY], { instruction: letter }],
    ];
    for (const asked of everywhere) {
      const error = await refusal(...asked);
      expect(error).toMatchObject({ _tag: "LetterNotInPdf", letter });
      expect(sentenceFor(en.errors, error, asFlag)).toMatch(new RegExp(`"${letter}" \\(U\\+[\\dA-F]+\\).*${remedy}`));
    }
  });
});

describe("faces", () => {
  const own = { name: "house.ttf", bytes: fontBytes("dejavu-fonts-ttf/ttf/DejaVuSerif.ttf") };

  it("the school face sets Latin and Cyrillic, and leaves the rest to the standard one", async () => {
    const title = "Łódź Việt кіт";
    const pages = await printed([{ ...TINY, title }], { font: "school" });
    expect(fontsOf(pages)).toEqual(new Set(["Andika", "Andika-Bold"]));
    expect(linesOf(pages[0]!).join("")).toContain(title);
    expect(fontsOf(await printed([{ ...TINY, title: "γάτα" }], { font: "school" }))).toContain("DejaVuSans-Bold");
  });

  it("one that can't be fetched is named in plain words, and the school face is not among those fetched late", async () => {
    const asset = (path) => (path.includes("more/") ? Effect.fail({ _tag: "LoadFailed" }) : HOST.asset(path));
    const error = await refusal([{ ...TINY, title: "שלום" }], {}, "en", { asset });
    expect(sentenceFor(en.errors, error, asFlag)).toMatch(/^The font for Hebrew could not be loaded/);
    expect(await printed([{ ...TINY, title: "Łódź кіт" }], { font: "school" }, "en", { asset })).toHaveLength(1);
  });

  it("the user's own sets all that it can", async () => {
    expect(fontsOf(await printed([TINY], { font: own }))).toEqual(new Set(["DejaVuSerif"]));
    expect(fontsOf(await printed([{ ...TINY, title: "שלום" }], { font: own }))).toContain("NotoSansHebrew-Bold");
  });

  it.each([
    new Uint8Array(),
    new TextEncoder().encode("otter heron newt"),
    own.bytes.subarray(0, 30_000),
    fontBytes("@fontsource/andika/files/andika-latin-400-normal.woff2"),
  ])("a file that is no whole font, or can't be embedded, is refused", async (bytes) => {
    expect(await refusal([TINY], { font: { ...own, bytes } })).toMatchObject({ _tag: "BadFont", name: "house.ttf" });
  });
});

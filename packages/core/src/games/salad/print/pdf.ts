// Pages as PDF. jspdf builds the file and embeds the fonts; each page's drawing operators are written here.
import * as Effect from "effect/Effect";
import { jsPDF } from "jspdf";
import type { SaladPuzzle } from "../schema.ts";
import { titleOf } from "./content.ts";
import { drawPages } from "./layout.ts";
import type { PrintMessages } from "./messages/en.ts";
import { LetterNotInPdf, type PrintError, type PrintOptions } from "./options.ts";
import { FAINT, LETTER_ROOM, type Letters, type Page, rounded, type Stroke, type Text } from "./page.ts";
import { embedFont, type PdfFont } from "./pdf-font.ts";

/** DejaVuSans.ttf and DejaVuSans-Bold.ttf. */
export interface PdfFonts {
  readonly regular: Uint8Array;
  readonly bold: Uint8Array;
}

/** jspdf compresses all pages in one step that can't be interrupted, and needs 30 times their size to do it. */
const MOST_COMPRESSED_CELLS = 150_000;

/** The same puzzles give the same bytes. Progress counts puzzles and keys. */
export const asPdf = Effect.fnUntraced(function* (
  puzzles: readonly SaladPuzzle[],
  options: PrintOptions,
  messages: PrintMessages,
  fonts: PdfFonts,
  onProgress?: (done: number, total: number) => void,
): Effect.fn.Return<Uint8Array, PrintError> {
  const pdf = newPdf(puzzles, messages);
  const regular = embedFont(pdf, "DejaVuSans", fonts.regular);
  const bold = embedFont(pdf, "DejaVuSans-Bold", fonts.bold);
  pdf.deletePage(1);

  const draw = (page: Page): Effect.Effect<number, LetterNotInPdf> => {
    const operators = ["1 J 1 j"];
    for (const mark of page.marks) {
      if (mark.kind === "stroke") {
        operators.push(strokeOperators(mark, page.height));
        continue;
      }
      const font = mark.kind === "text" && mark.bold ? bold : regular;
      const text = mark.kind === "text" ? mark.text : mark.letters.join(" ");
      const letter = font.lacking(text);
      if (letter !== undefined) return Effect.fail(new LetterNotInPdf({ letter, text, isEmoji: false }));
      operators.push(
        mark.kind === "text" ? textOperators(mark, font, page.height) : rowOperators(mark, font, page.height),
      );
    }
    const content = operators.join("\n");
    pdf.addPage([page.width, page.height], page.width > page.height ? "landscape" : "portrait");
    (pdf.internal as unknown as { write(content: string): void }).write(content);
    return Effect.succeed(content.length);
  };

  yield* drawPages(puzzles, options, messages, draw, onProgress);
  return new Uint8Array(pdf.output("arraybuffer"));
});

function newPdf(puzzles: readonly SaladPuzzle[], messages: PrintMessages): jsPDF {
  const cells = puzzles.reduce((sum, { width, height }) => sum + width * height, 0);
  const pdf = new jsPDF({ unit: "pt", compress: cells <= MOST_COMPRESSED_CELLS, putOnlyUsedFonts: true });
  // Left alone, jspdf reads the clock and draws a random number for these two.
  pdf.setCreationDate("D:20000101000000+00'00'");
  pdf.setFileId("0".repeat(32));
  const title = (puzzles[0] && titleOf(puzzles[0])) ?? messages.wordSearch;
  pdf.setProperties({ title, creator: "Wordnook" });
  // Its plug-in for links, of which there are none, searches all pages for each page.
  const { events } = pdf.internal;
  for (const token of Object.keys(events.getTopics()["putPage"] ?? {})) events.unsubscribe(token);
  return pdf;
}

/** PDF counts upward from the foot of the page, so each of these takes the page's height. */
function textOperators({ text, x, y, size, width }: Text, font: PdfFont, height: number): string {
  const run = font.shape(text, size);
  const narrowed = percentToFit((run.width * size) / 1000, width);
  return `BT /${font.id} ${size} Tf 0 g ${narrowed} Tz ${rounded(x)} ${rounded(height - y)} Td [${run.glyphs}] TJ ET`;
}

function rowOperators({ letters, x, y, pitch, size, faint }: Letters, font: PdfFont, height: number): string {
  const runs = letters.map((letter) => (letter ? font.shape(letter, size) : undefined));
  const widest = Math.max(...runs.map((run) => run?.width ?? 0));
  const narrowed = percentToFit((widest * size) / 1000, pitch * LETTER_ROOM);
  const step = (pitch / rounded(size)) * (100_000 / narrowed);
  let pen = 0;
  const cells = runs.map((run, column) => {
    if (!run) return "";
    const start = Math.round(column * step - run.width / 2);
    const back = pen - start;
    pen = start + run.width;
    return `${back}${run.glyphs}`;
  });
  const ink = `${rounded(size)} Tf ${faint ? FAINT : 0} g ${narrowed} Tz`;
  return `BT /${font.id} ${ink} ${rounded(x)} ${rounded(height - y)} Td [${cells.join("")}] TJ ET`;
}

function strokeOperators({ x, y, steps, weight }: Stroke, height: number): string {
  const path = steps.map((step) => {
    const points = step.map((offset, index) => rounded(index % 2 === 0 ? x + offset : height - y - offset));
    return `${points.join(" ")} ${step.length === 2 ? "l" : "c"}`;
  });
  return `${rounded(weight)} w ${rounded(x)} ${rounded(height - y)} m ${path.join(" ")} S`;
}

function percentToFit(width: number, room: number): number {
  return width > room ? Math.floor((100 * room) / width) : 100;
}

// Puzzles as pages, loose or bound: the one layout that SVG and PDF both draw.
import * as Effect from "effect/Effect";
import type { MakeHost } from "../../../engine/documents.ts";
import type { LoadFailed } from "../../../services/files.ts";
import { cleanText } from "../../../text/letters.ts";
import type { SaladPuzzle } from "../schema.ts";
import { shownGrid } from "../view.ts";
import { bookPages } from "./book.ts";
import { sheetsOf } from "./content.ts";
import type { Design } from "./furniture.ts";
import type { PrintMessages } from "./messages/en.ts";
import { type BadFont, type GridTooLarge, LetterNotInPdf, type PrintError, type PrintOptions } from "./options.ts";
import type { Page } from "./page.ts";
import { pageFor, scaleFor } from "./paper.ts";
import { sheetPages } from "./sheet.ts";
import { Typeface } from "./typeface.ts";

/** Opens the face, with the fonts for what every page says. */
export const designFor = Effect.fnUntraced(function* (
  options: PrintOptions,
  messages: PrintMessages,
  host: MakeHost,
): Effect.fn.Return<Design, BadFont | LoadFailed> {
  const typeface = yield* Typeface.open(options, host);
  yield* typeface.load(`${messages.wordSearch}${options.title ?? ""}${options.instruction ?? ""}`);
  return { options, scale: scaleFor(options), messages, typeface };
});

/** All of a user's text that stands on a puzzle's pages. */
function textsOf(puzzle: SaladPuzzle, options: PrintOptions): string[] {
  const { wordList = puzzle.clues ? "clues" : "words", solution } = options;
  return [
    puzzle.title ?? "",
    ...(wordList !== "none" || solution ? puzzle.words.map(({ text }) => text) : []),
    ...(wordList === "clues" || wordList === "both" ? puzzle.words.map(({ clue = "" }) => clue) : []),
    [...new Set(shownGrid(puzzle).flat())].join(" "),
    solution ? (puzzle.message ?? "") : (puzzle.message ?? "").replace(/[\p{L}\p{M}]/gu, ""),
    options.book || options.noFooter ? "" : puzzle.seed,
  ].map(cleanText);
}

/** Loads a puzzle's fonts, and refuses it if it does not fit the paper, or for a PDF if no font has one of its letters. */
export const checkPuzzle = Effect.fnUntraced(function* (
  puzzle: SaladPuzzle,
  { options, typeface }: Design,
  isPdf: boolean,
): Effect.fn.Return<void, GridTooLarge | LetterNotInPdf | LoadFailed> {
  yield* pageFor(puzzle, options);
  const texts = textsOf(puzzle, options);
  yield* typeface.load(texts.join(""));
  if (isPdf) yield* requireLetters(texts, typeface);
});

/** An SVG can leave a letter to its viewer's fonts. A PDF must hold them all. */
export function requireLetters(texts: readonly string[], typeface: Typeface): Effect.Effect<void, LetterNotInPdf> {
  for (const text of texts) {
    const letter = typeface.lacking(text);
    if (letter === undefined) continue;
    const isEmoji = /[\p{Extended_Pictographic}\p{Regional_Indicator}\u20e3]/u.test(letter);
    return Effect.fail(new LetterNotInPdf({ letter, text, isEmoji }));
  }
  return Effect.void;
}

/**
 * Hands each page of puzzles that have passed `checkPuzzle` to `draw`. Only one sheet is laid out at a time, and the work
 * can be interrupted between pages. Progress counts puzzles and keys.
 */
export function eachPage(
  puzzles: readonly SaladPuzzle[],
  design: Design,
  host: MakeHost,
  draw: (page: Page, share: number) => Effect.Effect<void, PrintError>,
): Effect.Effect<void, PrintError> {
  const { options } = design;
  const sheets = sheetsOf(puzzles, options.solution);
  let done = 0;
  function onSheet(): void {
    done++;
    host.onProgress?.({ stage: "pages", done, total: sheets.length });
  }
  const drawAll = Effect.fnUntraced(function* (pages: Iterable<Page>) {
    for (const page of pages) {
      yield* draw(page, done / sheets.length);
      yield* Effect.yieldNow;
    }
  });
  if (options.book) return Effect.flatMap(bookPages(puzzles, design, onSheet), drawAll);
  return Effect.gen(function* () {
    for (const sheet of sheets) {
      yield* drawAll(sheetPages(sheet, yield* pageFor(sheet.puzzle, options), design));
      onSheet();
    }
  });
}

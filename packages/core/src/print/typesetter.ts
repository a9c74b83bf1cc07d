// Collects sheets, and lays them out as the pages that SVG and PDF both draw. PDFKit loads only for a PDF.
import * as Effect from "effect/Effect";
import { lazily, type LoadFailed } from "../services/files.ts";
import { cleanText } from "../text/letters.ts";
import { BadFont, type BookTooLarge, type FontNotLoaded, LetterNotInPdf } from "./errors.ts";
import { Typeface } from "./fonts/typeface.ts";
import type { Host, PageFacts, PageUse, Sink, SvgPage } from "./host.ts";
import { type Book, bookPages } from "./layout/book.ts";
import { loosePages } from "./layout/loose.ts";
import type { Page } from "./layout/marks.ts";
import type { Prose } from "./layout/prose.ts";
import type { Design } from "./layout/setting.ts";
import type { PlannedSheet } from "./layout/sheet.ts";
import { scaleFor } from "./paper.ts";
import type { Job } from "./printable.ts";
import { inlinePages, svgFile, svgPage } from "./svg.ts";

/** A job, with what is to become of its pages. */
interface Order extends Job {
  /** How many puzzles the whole job has. A preview adds fewer. */
  readonly count: number;
  readonly purpose: "pdf" | "svg" | PageUse;
}

type FontFailure = BadFont | FontNotLoaded | LetterNotInPdf | LoadFailed;

/** Lends `work` a typesetter that has the fonts for what every page says. */
export function withTypesetter<Value, Failure>(
  order: Order,
  host: Host,
  work: (typesetter: Typesetter) => Effect.Effect<Value, Failure>,
): Effect.Effect<Value, Failure | FontFailure> {
  const { options, messages, heading } = order;
  const { font, title, subtitle, author, instruction } = options;
  const done = Effect.gen(function* () {
    const typeface = yield* Typeface.open(options, host);
    const front = yield* readProse(options.front);
    const back = yield* readProse(options.back);
    const design = { options, scale: scaleFor(options), messages, heading, typeface };
    const typesetter = new Typesetter(order, design, { front, back }, host);
    const prose = [...front, ...back].flat().flatMap(({ lines }) => lines);
    yield* typesetter.loadFonts([heading, title, subtitle, author, instruction, ...prose]);
    return yield* work(typesetter);
  });
  if (typeof font !== "object") return done;
  // fontkit throws when it meets damage deep in a font, which only the user's own can have.
  return Effect.catchDefect(done, () => Effect.fail(new BadFont({ name: font.name, reason: "unreadable" })));
}

function readProse(markdown: string | undefined): Effect.Effect<Prose, LoadFailed> {
  return markdown ? lazily(async () => (await import("./markdown.ts")).proseOf(markdown)) : Effect.succeed([]);
}

export class Typesetter {
  readonly #order: Order;
  readonly #design: Design;
  readonly #prose: Omit<Book, "sheets">;
  readonly #host: Host;
  readonly #sheets: PlannedSheet[] = [];
  #hasWarned = false;

  constructor(order: Order, design: Design, prose: Omit<Book, "sheets">, host: Host) {
    this.#order = order;
    this.#design = design;
    this.#prose = prose;
    this.#host = host;
  }

  add(sheets: readonly PlannedSheet[]): Effect.Effect<void, FontFailure> {
    const { book, noFooter } = this.#order.options;
    return Effect.forEach(sheets, ({ plan, sheet }) => {
      this.#sheets.push({ plan, sheet });
      return this.loadFonts([plan.title, plan.motto, book || noFooter ? "" : plan.seed, ...sheet.texts()]);
    });
  }

  /** A PDF must hold all its letters. An SVG can leave one to its viewer's fonts, and a preview warns of that. */
  loadFonts(given: readonly (string | undefined)[]): Effect.Effect<void, FontFailure> {
    const { typeface } = this.#design;
    const { purpose } = this.#order;
    const texts = given.map((text) => cleanText(text ?? ""));
    return Effect.flatMap(typeface.load(texts.join(" ")), () => {
      const text = purpose === "pdf" || purpose === "preview" ? texts.find((one) => typeface.lacking(one)) : undefined;
      if (text === undefined || this.#hasWarned) return Effect.void;
      const found = { letter: typeface.lacking(text)!, text };
      if (purpose === "pdf") return Effect.fail(new LetterNotInPdf(found));
      this.#hasWarned = true;
      return Effect.sync(() => this.#host.onNotice?.({ _tag: "LetterWontPrint", ...found }));
    });
  }

  /** The pieces of a PDF, or of one SVG with the pages one below the other. */
  asFile(): Effect.Effect<(string | Uint8Array)[], BookTooLarge | LoadFailed> {
    if (this.#order.purpose !== "pdf") return svgFile(this.#design, (draw) => this.#eachPage(draw));
    return Effect.gen({ self: this }, function* () {
      const { PdfFile } = yield* lazily(() => import("./pdf.ts"));
      const pdf = new PdfFile(this.#design, this.#order.request.language);
      yield* this.#eachPage((page) => Effect.sync(() => pdf.draw(page)));
      return [yield* Effect.promise(() => pdf.end())];
    });
  }

  drawInline<Stop>(take: Sink<SvgPage, Stop>): Effect.Effect<void, BookTooLarge | Stop> {
    return inlinePages(this.#design, (draw) => this.#eachPage(draw), take);
  }

  asSvgPages(): Effect.Effect<SvgPage[]> {
    const isSample = this.#order.purpose === "preview" && this.#order.options.book;
    const pages: SvgPage[] = [];
    const keep = (page: Page): void => {
      if (!isSample || isWorthShowing(page, pages)) pages.push(svgPage(page, this.#design));
    };
    return Effect.as(
      this.#eachPage((page) => Effect.sync(() => keep(page))),
      pages,
    );
  }

  /**
   * Only one sheet is laid out at a time, and the work can be interrupted between pages. `draw` is also told what share
   * of the puzzles and keys is done.
   */
  #eachPage<Stop>(draw: (page: Page, share: number) => Effect.Effect<void, Stop>): Effect.Effect<void, Stop> {
    return Effect.gen({ self: this }, function* () {
      const { options, count } = this.#order;
      const { onProgress, onNotice } = this.#host;
      const total = this.#sheets.length * (options.solution ? 2 : 1);
      let done = 0;
      const listener = {
        onSheet(): void {
          done++;
          onProgress?.({ stage: "pages", done, total });
        },
        // The pages of a sample say nothing about those of the whole.
        onNotice: this.#sheets.length === count ? onNotice : undefined,
      };
      const pages = options.book
        ? yield* bookPages({ sheets: this.#sheets, ...this.#prose }, this.#design, listener)
        : loosePages(this.#sheets, this.#design, listener);
      for (const page of pages) {
        yield* draw(page, done / total);
        yield* Effect.yieldNow;
      }
    });
  }
}

/** Of a book: the first puzzle with all its pages, two pages of keys and of text, and one of each other kind. */
function isWorthShowing({ kind, label }: PageFacts, shown: readonly PageFacts[]): boolean {
  const alike = shown.filter((page) => page.kind === kind);
  if (kind === "puzzle") return alike.every((page) => page.label === label);
  return kind !== "blank" && alike.length < (kind === "key" || kind === "text" ? 2 : 1);
}

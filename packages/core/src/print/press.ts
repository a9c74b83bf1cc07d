// Turns a game's puzzles into files and pages. What only pages need is loaded when they are asked for.
import * as Effect from "effect/Effect";
import type { BuiltInLists } from "../lists/built-in.ts";
import type { Notice } from "../lists/list.ts";
import { loadMessages } from "../locales/wording.ts";
import { type Files, lazily } from "../services/files.ts";
import type { PuzzlePlan, SetRequest } from "./class-set.ts";
import type { Host, PageUse, Sink, SvgPage } from "./host.ts";
import type { PlannedSheet } from "./layout/sheet.ts";
import { PRINT_MESSAGES } from "./messages/index.ts";
import { type PrintOptions, readPrintOptions } from "./options.ts";
import { paperFor } from "./paper.ts";
import type { Job, Printable, Printer, PrintFailure, PrintFormat, PrintTypes } from "./printable.ts";
import type { Typesetter } from "./typesetter.ts";

/** A preview of a book makes all of it up to here, so that its contents are true and its failures show. */
const LONGEST_SAMPLE = 100;

/** Lines of JSON go out in pieces of about so many characters, since each piece costs a call to the system. */
const PIECE_LENGTH = 60_000;

type Shared<Of extends PrintTypes> = Of["game"]["shared"];

/** The puzzles that one request asks for. Making them again gives the same. */
export class Press<Of extends PrintTypes> {
  readonly #printable: Printable<Of>;
  readonly #printer: Printer<Of>;
  readonly #job: Job;

  /** Checks the options. `locale` is a tag such as `en-US`, and gives the default paper. */
  static open<Of extends PrintTypes>(
    printable: Printable<Of>,
    request: SetRequest,
    { locale, ...circumstances }: { readonly locale: string } & Pick<Job, "heading" | "format">,
  ): Effect.Effect<Press<Of>, PrintFailure<Of>, Files | BuiltInLists> {
    return Effect.gen(function* () {
      const options = yield* readPrintOptions(request.options, {
        wordList: printable.wordList,
        paper: paperFor(locale),
      });
      const { print: messages } = yield* loadMessages({ print: PRINT_MESSAGES }, request.language);
      const job = { request, options, messages, ...circumstances };
      const module = yield* lazily(() => printable.load());
      return new Press(printable, yield* module.openPrinter(job), job);
    });
  }

  private constructor(printable: Printable<Of>, printer: Printer<Of>, job: Job) {
    this.#printable = printable;
    this.#printer = printer;
    this.#job = job;
  }

  get options(): PrintOptions {
    return this.#job.options;
  }

  get count(): number {
    return this.#printer.plans.length;
  }

  /** How many of the puzzles a preview needs. */
  get sampleCount(): number {
    const { book, level } = this.options;
    return Math.min(this.count, book ? LONGEST_SAMPLE : level === "all" ? 3 : 1);
  }

  /** What the game has to add about the list. */
  get notices(): readonly Notice[] {
    return this.#printer.notices;
  }

  /** Makes the first `count`, and hands over each at once, so that memory stays flat however many there are. */
  make<Stop>(
    count: number,
    host: Host<Of["notice"]>,
    take: (shared: Shared<Of>, plan: PuzzlePlan) => Effect.Effect<void, Stop>,
  ): Effect.Effect<void, PrintFailure<Of> | Stop> {
    return Effect.suspend(() => {
      const plans = this.#printer.plans.slice(0, count);
      if (plans[0]!.isLevelMarked) host.onNotice?.({ _tag: "LevelsMarked" });
      let taken = 0;
      return this.#printer.deal(plans, host, (shared) => take(shared, plans[taken++]!));
    });
  }

  /** Makes all the puzzles and writes them. */
  write<Stop>(
    format: PrintFormat,
    host: Host<Of["notice"]>,
    emit: Sink<string | Uint8Array, Stop>,
  ): Effect.Effect<void, PrintFailure<Of> | Stop> {
    if (format === "json") return this.#writeJson(host, emit);
    if (format === "text" || format === "csv") return Effect.flatMap(this.#text(format, host), emit);
    return this.#typeset(format, host, (typesetter) =>
      this.make(this.count, host, (shared, plan) =>
        Effect.flatMap(this.#sheetsOf([shared], [plan]), (sheets) => typesetter.add(sheets)),
      ).pipe(
        Effect.andThen(typesetter.asFile()),
        Effect.flatMap((pieces) => Effect.forEach(pieces, emit, { discard: true })),
      ),
    );
  }

  /** An SVG document for each page of the first puzzles. */
  draw(made: readonly Shared<Of>[], host: Host, use: PageUse): Effect.Effect<SvgPage[], PrintFailure<Of>> {
    return Effect.flatMap(this.#sheetsOf(made), (sheets) =>
      this.#typeset(use, host, (typesetter) => Effect.andThen(typesetter.add(sheets), typesetter.asSvgPages())),
    );
  }

  /** Hands over pages to stand in one HTML file: none if the game has no sheet for one of the puzzles, such as a huge grid. */
  drawInline<Stop>(
    made: readonly Shared<Of>[],
    host: Host,
    take: Sink<SvgPage, Stop>,
  ): Effect.Effect<void, PrintFailure<Of> | Stop> {
    return Effect.matchEffect(this.#sheetsOf(made), {
      onFailure: () => Effect.void,
      onSuccess: (sheets) =>
        this.#typeset("svg", host, (typesetter) => Effect.andThen(typesetter.add(sheets), typesetter.drawInline(take))),
    });
  }

  #typeset<Value, Failure>(
    purpose: "pdf" | "svg" | PageUse,
    host: Host,
    work: (typesetter: Typesetter) => Effect.Effect<Value, Failure>,
  ): Effect.Effect<Value, Failure | PrintFailure<Of>> {
    const order = { ...this.#job, heading: this.#printer.heading ?? this.#job.heading, count: this.count, purpose };
    return Effect.flatMap(
      lazily(() => import("./typesetter.ts")),
      ({ withTypesetter }) => withTypesetter(order, host, work),
    );
  }

  #sheetsOf(made: readonly Shared<Of>[], plans = this.#printer.plans): Effect.Effect<PlannedSheet[], PrintFailure<Of>> {
    return Effect.forEach(made, (shared, index) =>
      Effect.map(this.#printer.sheetOf(shared, plans[index]!), (sheet) => ({ plan: plans[index]!, sheet })),
    );
  }

  /** All the puzzles and then their keys, with an empty line between them. */
  #text(format: "text" | "csv", host: Host<Of["notice"]>): Effect.Effect<string, PrintFailure<Of>> {
    return Effect.gen({ self: this }, function* () {
      const puzzles: string[] = [];
      const keys: string[] = [];
      yield* this.make(this.count, host, (shared, plan) =>
        Effect.forEach(this.options.solution ? [false, true] : [false], (isKey) =>
          Effect.map(this.#printer.textOf(shared, plan, { format, isKey }), (text) =>
            (isKey ? keys : puzzles).push(text),
          ),
        ),
      );
      const parts = [...puzzles, ...keys];
      // Without a byte-order mark, Excel reads UTF-8 as Windows-1252.
      return format === "csv" ? `\ufeff${parts.join("\r\n")}` : parts.join("\n");
    });
  }

  /** One puzzle a line. They go out as they are made, but a book goes out whole or not at all. */
  #writeJson<Stop>(host: Host<Of["notice"]>, emit: Sink<string, Stop>): Effect.Effect<void, PrintFailure<Of> | Stop> {
    return Effect.gen({ self: this }, function* () {
      let piece = "";
      yield* this.make(this.count, host, (shared) => {
        piece += `${JSON.stringify(this.#printable.puzzleFile?.write(shared) ?? shared)}\n`;
        if (this.options.book || piece.length < PIECE_LENGTH) return Effect.void;
        const full = piece;
        piece = "";
        return emit(full);
      });
      if (piece) yield* emit(piece);
    });
  }
}

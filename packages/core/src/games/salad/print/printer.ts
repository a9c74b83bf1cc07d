// From a request to its documents.
import * as Effect from "effect/Effect";
import { type PrepareFailure, PUZZLE_OPTIONS } from "../../../engine/definition.ts";
import type { MakeHost, Printer, PuzzleSet, SetRequest, Sink } from "../../../engine/documents.ts";
import type { BuiltInLists } from "../../../lists/built-in.ts";
import { OptionClash, readOptions } from "../../../options.ts";
import { type Files, lazily } from "../../../services/files.ts";
import type { Salad } from "../rules.ts";
import type { SaladPuzzle } from "../schema.ts";
import { asCsv } from "./csv.ts";
import type { PrintMessages } from "./messages/en.ts";
import { paperFor, PRINT_OPTIONS, type PrintOptions } from "./options.ts";
import { pageFor } from "./paper.ts";
import { type Check, checkAll, planSeries, type Series, type SeriesFailure } from "./series.ts";
import { asText } from "./text.ts";

/** A preview of a book makes all of it up to here, so that its contents are true and its failures show. */
const LONGEST_SAMPLE = 100;

/** Lines of JSON go out in pieces of about so many characters, since each piece costs a call to the system. */
const PIECE_LENGTH = 60_000;

const typesetter = lazily(() => import("./typesetter.ts"));

export const planDocuments = Effect.fnUntraced(function* (
  request: SetRequest,
  messages: PrintMessages,
): Effect.fn.Return<PuzzleSet<Salad, SeriesFailure>, PrepareFailure<Salad> | SeriesFailure, Files | BuiltInLists> {
  const asked = yield* readOptions({ ...PRINT_OPTIONS, title: PUZZLE_OPTIONS.title }, request.options);
  const options = { ...asked, paper: asked.paper ?? paperFor(request.locale) };
  const { wordList, title } = options;
  if (request.options.clues && wordList && wordList !== "clues") {
    return yield* new OptionClash({ option: "clues", other: "word-list", value: wordList });
  }
  const typed = { ...request.options, ...(wordList === "clues" && { clues: true }) };
  const series = yield* planSeries({ ...request, options: typed }, options);
  const lacksClues = wordList === "both" && !request.list.entries.some(({ clue }) => clue);
  return {
    count: series.count,
    sampleCount: options.book ? Math.min(series.count, LONGEST_SAMPLE) : options.level === "all" ? 3 : 1,
    title,
    notices: lacksClues ? [...series.notices, { _tag: "NoClues" }] : series.notices,
    make: (count, host, take) => series.make(count, host, (puzzle) => take({ game: "salad", puzzle })),
    printer: printerOf(series, options, messages),
  };
});

function printerOf(series: Series, options: PrintOptions, messages: PrintMessages): Printer<Salad, SeriesFailure> {
  const makeAll = Effect.fnUntraced(function* (host: MakeHost, check?: Check) {
    const puzzles: SaladPuzzle[] = [];
    yield* series.make(series.count, host, (puzzle) => Effect.sync(() => puzzles.push(puzzle)), check);
    return puzzles;
  });

  return {
    hasKeys: options.solution === true,
    write: Effect.fnUntraced(function* (format, host, emit) {
      if (format === "json") return yield* writeLines(series, host, emit, options.book ? Infinity : PIECE_LENGTH);
      if (format === "text") return yield* emit(asText(yield* makeAll(host), options, messages));
      if (format === "csv") return yield* emit(asCsv(yield* makeAll(host), options, messages));
      const { typesetFile } = yield* typesetter;
      return yield* emit(yield* typesetFile(format, (check) => makeAll(host, check), options, messages, host));
    }),
    draw: Effect.fnUntraced(function* (made, host, use) {
      const puzzles = made.map(({ puzzle }) => puzzle);
      if (
        use === "gameFile" &&
        !(yield* Effect.isSuccess(Effect.forEach(puzzles, (puzzle) => pageFor(puzzle, options))))
      ) {
        host.onNotice?.({ _tag: "NotPrintable" });
        return [];
      }
      const { typesetPages } = yield* typesetter;
      return yield* typesetPages(use, (check) => checkAll(puzzles, check, options), options, messages, host);
    }),
  };
}

/** One puzzle a line. They go out as they are made, so that memory stays flat, but a book goes out whole or not at all. */
const writeLines = Effect.fnUntraced(function* <Stop>(
  series: Series,
  host: MakeHost,
  emit: Sink<string, Stop>,
  longest: number,
): Effect.fn.Return<void, SeriesFailure | Stop> {
  let piece = "";
  yield* series.make(series.count, host, (puzzle) => {
    piece += `${JSON.stringify(puzzle)}\n`;
    if (piece.length < longest) return Effect.void;
    const full = piece;
    piece = "";
    return emit(full);
  });
  if (piece) yield* emit(piece);
});

import { existsSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { MAX_FONT_BYTES } from "@wordnook/core/games/salad/print";
import { asFlag, sentenceFor } from "@wordnook/core/locales";
import {
  type BatchProgress,
  ENDINGS,
  type Format,
  formatOfFile,
  formatsOf,
  gameAsked,
  MAKE_OPTIONS,
  optionsOfMake,
  planBatch,
  writeBatch,
} from "@wordnook/core/make";
import { flagOf, OptionClash, readOptions, type TypedOptions } from "@wordnook/core/options";
import { Files, LoadFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import { CannotWrite, PdfToTerminal, UnknownEnding } from "../errors.ts";
import type { Failure } from "../failures.ts";
import type { Messages } from "../messages/index.ts";
import { isSameFile, isStandardOutput, writeTo } from "../platform/destination.ts";
import { BUILT_IN_LISTS, localeFor, SITE } from "../platform/environment.ts";
import { orStandardInput, readFile, STANDARD_INPUT } from "../platform/files.ts";
import type { Services } from "../platform/layer.ts";
import { withProgress } from "../platform/progress.ts";
import { reportReading } from "./reading.ts";

export const make = Effect.fnUntraced(function* (
  app: App,
  operand: string | undefined,
  options: TypedOptions,
): Effect.fn.Return<void, Failure, Services> {
  const { language, messages } = app;
  const file = operand && orStandardInput(operand);
  const out = String(options.out ?? "-");
  const isToFile = !isStandardOutput(out);
  const isToTerminal = !isToFile && process.stdout.isTTY;
  const format = yield* formatAsked(options, out === "-" ? undefined : out);
  if (isBinary(format) && isToTerminal) return yield* new PdfToTerminal();
  // Only a row that can read a file may name an input.
  const named = Object.entries(optionsOfMake())
    .map(([key, row]) => "read" in row && options[flagOf(key)])
    .filter((input) => typeof input === "string");
  if (isToFile && isInput(out, [file === STANDARD_INPUT ? 0 : file, ...named])) {
    return yield* new CannotWrite({ file: out, reason: "isInput" });
  }

  const batch = yield* planBatch({ language, file, options: { ...options, format } }, localeFor("LC_PAPER")).pipe(
    Effect.provideService(Files, {
      read: (name) => readFile(name, name === options.font ? MAX_FONT_BYTES : undefined),
    }),
  );
  const notices: string[] = [];
  yield* writeTo(out, (write) => {
    reportReading(app, batch.reading);
    return withProgress(({ show, clear }) =>
      writeBatch(batch, {
        messages,
        asset,
        emit(piece) {
          if (!isToFile) clear();
          return write(piece);
        },
        onProgress(progress) {
          // In a set, the count of puzzles says more than the words of each.
          if (progress.stage !== "placing" || batch.count === 1) show(sayProgress(progress, messages));
        },
        onNotice: (notice) => notices.push(sentenceFor(messages.make.notices, notice, asFlag)),
      }),
    );
  });
  for (const notice of notices) app.notify(notice);
  if (isToFile && process.stderr.isTTY) app.notify(messages.cli.make.wrote(out));
});

/** The format that is named or that the file's ending implies. None leaves it to the game. */
export const formatAsked = Effect.fnUntraced(function* (
  options: TypedOptions,
  out: string | undefined,
): Effect.fn.Return<Format | undefined, Failure, Files> {
  const { format: named } = yield* readOptions({ format: MAKE_OPTIONS.format }, options);
  if (out === undefined) return named;
  const implied = formatOfFile(out);
  if (!named) {
    if (!implied) return yield* new UnknownEnding({ file: out, endings: Object.values(ENDINGS) });
    const game = yield* gameAsked(options);
    if (formatsOf(game).includes(implied)) return implied;
    // A .txt takes the game's default.
    return implied === "text" ? undefined : yield* new OptionClash({ option: `for ${game}`, other: "out", value: out });
  }
  // JSON or a code may well be kept in a .txt, but a .pdf that holds CSV opens nowhere. A .zip takes any
  // format, as it did before there was one of that ending.
  const fits = !implied || implied === named || implied === "scorm" || (implied === "text" && !isBinary(named));
  return fits ? named : yield* new OptionClash({ option: `format ${named}`, other: "out", value: out });
});

function isBinary(format: Format | undefined): boolean {
  return format === "pdf" || format === "scorm";
}

function isInput(out: string, inputs: readonly (string | number | undefined)[]): boolean {
  if (!existsSync(out)) return false;
  const isBuiltIn = realpathSync(out).startsWith(realpathSync(BUILT_IN_LISTS) + sep);
  return isBuiltIn || inputs.some((input) => input !== undefined && isSameFile(out, input));
}

function asset(path: string): Effect.Effect<Uint8Array, LoadFailed> {
  return Effect.mapError(readFile(join(SITE, path)), (error) => new LoadFailed({ detail: error.name }));
}

function sayProgress({ stage, done, total }: BatchProgress, { common, cli }: Messages): string {
  return (stage === "placing" ? common.placing : cli.make[stage])(done, total);
}

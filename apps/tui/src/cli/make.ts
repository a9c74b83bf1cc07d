import { existsSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { asFlag, sentenceFor } from "@wordnook/core/locales";
import {
  type BatchProgress,
  formatAsked,
  isBinary,
  isOwnFile,
  type MakeHost,
  optionsOfMake,
  planBatch,
  SAMPLE_BYTES,
  writeBatch,
} from "@wordnook/core/make";
import { flagOf, type TypedOptions } from "@wordnook/core/options";
import { MAX_FONT_BYTES } from "@wordnook/core/print";
import { Files, LoadFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import { CannotWrite, PdfToTerminal } from "../errors.ts";
import type { Failure } from "../failures.ts";
import type { Messages } from "../messages/index.ts";
import { endsOf, isSameFile, isStandardOutput, writeTo } from "../platform/destination.ts";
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
  const existing = isToFile && !options.force ? yield* endsOf(out, SAMPLE_BYTES) : undefined;
  if (existing && !(yield* isOwnFile(...existing))) return yield* new CannotWrite({ file: out, reason: "notOwn" });

  const batch = yield* planBatch({ language, file, options: { ...options, format } }, localeFor("LC_PAPER")).pipe(
    Effect.provideService(Files, {
      read: (name) => readFile(name, name === options.font ? MAX_FONT_BYTES : undefined),
    }),
  );
  const notices: string[] = [];
  yield* writeTo(out, (write) => {
    reportReading(app, batch.reading);
    return withProgress(({ show, clear }) => {
      const host: MakeHost = {
        asset,
        onProgress(progress) {
          // In a set, the count of puzzles says more than the words of each.
          if (progress.stage !== "placing" || batch.count === 1) show(sayProgress(progress, messages));
        },
        onNotice: (notice) => notices.push(sentenceFor(messages.make.notices, notice, asFlag)),
      };
      return writeBatch(batch, host, (piece) => {
        if (!isToFile) clear();
        return write(piece);
      });
    });
  });
  for (const notice of notices) app.notify(notice);
  if (isToFile && process.stderr.isTTY) app.notify(messages.cli.make.wrote(out));
});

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

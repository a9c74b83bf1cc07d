import { existsSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { TAGS } from "@wordnook/core/kinds";
import { FORMATS_OF, gameAsked, planJob } from "@wordnook/core/make/job";
import { type JobProgress, writeJob } from "@wordnook/core/make/write";
import type { Messages } from "@wordnook/core/messages/catalogue";
import { OptionClash, parseChoice } from "@wordnook/core/options";
import { PartMissing } from "@wordnook/core/ports";
import { ENDINGS, type Format, formatOfFile, FORMATS } from "@wordnook/core/print/options";
import * as Effect from "effect/Effect";
import type { App, Services } from "../app.ts";
import type { Options } from "../arguments/table.ts";
import { CannotWrite, PdfToTerminal, UnknownEnding } from "../errors.ts";
import type { Failure } from "../explain.ts";
import { reportReading } from "../reading.ts";
import { isSameFile, isStandardOutput, writeTo } from "../system/destination.ts";
import { orStandardInput, readFile, STANDARD_INPUT } from "../system/files.ts";
import { localeFor } from "../system/locale.ts";
import { BUILT_IN_LISTS, SITE } from "../system/paths.ts";
import { withProgress } from "../system/progress.ts";

export const make = Effect.fnUntraced(function* (
  app: App,
  operand: string | undefined,
  options: Options,
): Effect.fn.Return<void, Failure, Services> {
  const { language, messages } = app;
  const file = operand && orStandardInput(operand);
  const out = options.out ?? "-";
  const isToFile = !isStandardOutput(out);
  const isToTerminal = !isToFile && process.stdout.isTTY;
  const format = yield* formatAsked(options, out === "-" ? undefined : out);
  if (format === "pdf" && isToTerminal) return yield* new PdfToTerminal();
  if (isToFile && isInput(out, [file === STANDARD_INPUT ? 0 : file, options.shape, options.block])) {
    return yield* new CannotWrite({ file: out, reason: "isInput" });
  }

  const job = yield* planJob({ language, file, options: { ...options, format } }, localeFor("LC_PAPER"));
  yield* writeTo(out, (write) => {
    reportReading(app, job.reading);
    return withProgress(({ show, clear }) =>
      writeJob(job, {
        messages: messages.print,
        fonts: Effect.all({ regular: asset("fonts", "DejaVuSans.ttf"), bold: asset("fonts", "DejaVuSans-Bold.ttf") }),
        script: (game) => Effect.map(asset("offline", `${TAGS[game]}.js`), (bytes) => new TextDecoder().decode(bytes)),
        emit(piece) {
          if (!isToFile) clear();
          return write(piece);
        },
        onProgress(progress) {
          // In a set, the count of puzzles says more than the words of each.
          if (progress.stage !== "placing" || job.count === 1) show(sayProgress(progress, messages));
        },
      }),
    );
  });
  if (isToFile && process.stderr.isTTY) app.notify(messages.cli.make.wrote(out));
});

const formatAsked = Effect.fnUntraced(function* (
  options: Options,
  out: string | undefined,
): Effect.fn.Return<Format | undefined, Failure> {
  const named = yield* parseChoice("format", options.format, FORMATS);
  if (out === undefined) return named;
  const implied = formatOfFile(out);
  if (!named) {
    if (!implied) return yield* new UnknownEnding({ file: out, endings: Object.values(ENDINGS) });
    const game = yield* gameAsked(options);
    if (FORMATS_OF[game].includes(implied)) return implied;
    // A .txt takes the game's default.
    return implied === "text" ? undefined : yield* new OptionClash({ option: `for ${game}`, other: "out", value: out });
  }
  // JSON or a code may well be kept in a .txt, but a .pdf that holds CSV opens nowhere.
  const fits = !implied || implied === named || (implied === "text" && named !== "pdf");
  return fits ? named : yield* new OptionClash({ option: `format ${named}`, other: "out", value: out });
});

function isInput(out: string, inputs: readonly (string | number | undefined)[]): boolean {
  if (!existsSync(out)) return false;
  const isBuiltIn = realpathSync(out).startsWith(realpathSync(BUILT_IN_LISTS) + sep);
  return isBuiltIn || inputs.some((input) => input !== undefined && isSameFile(out, input));
}

function asset(folder: string, name: string): Effect.Effect<Uint8Array, PartMissing> {
  return Effect.mapError(readFile(join(SITE, folder, name)), (error) => new PartMissing({ detail: error.name }));
}

function sayProgress({ stage, done, total }: JobProgress, { generator, cli }: Messages): string {
  return (stage === "placing" ? generator.progress : cli.make[stage])(done, total);
}

import { existsSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { GAMES } from "@wordnook/core/games";
import { ENDINGS, type Format, formatOfFile } from "@wordnook/core/games/salad/print";
import { FORMATS_OF, gameAsked, type JobProgress, MAKE_OPTIONS, planJob, writeJob } from "@wordnook/core/make";
import { OptionClash, readOptions, type TypedOptions } from "@wordnook/core/options";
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
  if (format === "pdf" && isToTerminal) return yield* new PdfToTerminal();
  if (
    isToFile &&
    isInput(
      out,
      [file === STANDARD_INPUT ? 0 : file, options.shape, options.block].flatMap((input) =>
        typeof input === "boolean" ? [] : [input],
      ),
    )
  ) {
    return yield* new CannotWrite({ file: out, reason: "isInput" });
  }

  const job = yield* planJob({ language, file, options: { ...options, format } }, localeFor("LC_PAPER"));
  yield* writeTo(out, (write) => {
    reportReading(app, job.reading);
    return withProgress(({ show, clear }) =>
      writeJob(job, {
        messages,
        fonts: Effect.all({ regular: asset("fonts", "DejaVuSans.ttf"), bold: asset("fonts", "DejaVuSans-Bold.ttf") }),
        script: (game) =>
          Effect.map(asset("offline", `${GAMES[game].tag}.js`), (bytes) => new TextDecoder().decode(bytes)),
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
  options: TypedOptions,
  out: string | undefined,
): Effect.fn.Return<Format | undefined, Failure, Files> {
  const { format: named } = yield* readOptions({ format: MAKE_OPTIONS.format }, options);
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

function asset(folder: string, name: string): Effect.Effect<Uint8Array, LoadFailed> {
  return Effect.mapError(readFile(join(SITE, folder, name)), (error) => new LoadFailed({ detail: error.name }));
}

function sayProgress({ stage, done, total }: JobProgress, { common, cli }: Messages): string {
  return (stage === "placing" ? common.placing : cli.make[stage])(done, total);
}

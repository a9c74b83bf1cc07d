// Reads, generates and draws off the page's thread, so that typing never waits for it.
import { GAMES } from "@wordnook/core/games";
import { readOwnList, requireEntries, WHOLE_TEXTS, type WordList } from "@wordnook/core/lists";
import { sentenceFor } from "@wordnook/core/locales";
import {
  type Batch,
  type BatchFailure,
  type BatchProgress,
  codeOf,
  drawPages,
  ENDINGS,
  type MakeHost,
  makePuzzles,
  planBatch,
  makeFile,
} from "@wordnook/core/make";
import type { TypedOptions } from "@wordnook/core/options";
import { Files, lazily, type LoadFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { browserServices, type Services } from "../../platform/layer.ts";
import { explain } from "../failures.ts";
import { fileNameOf } from "../files.ts";
import { gameIn, namerOf } from "../form/choices.ts";
import { reportOf } from "../form/report.ts";
import { ENGLISH, loadTexts, type Texts } from "../messages.ts";
import type { Job, JobResult, WorkerMessage } from "./jobs.ts";
import { hasOwnWords } from "./lists.ts";
import { requestOf } from "./request.ts";

/** A page draws each sheet before it prints, and would stall on a whole book. */
const MOST_TO_PRINT = 200;
const PROGRESS_PAUSE_MS = 100;

const run = Effect.runPromiseWith(browserServices());

addEventListener("message", async ({ data: job }: MessageEvent<Job>) => {
  const texts = await run(Effect.orElseSucceed(loadTexts(job.language), () => ENGLISH));
  const result: JobResult = {};
  const refuse = (error: BatchFailure): void => {
    result.problem = explain(error, texts, gameIn(job.list.values));
    result.option = "option" in error ? error.option : undefined;
  };
  const work = job.kind === "check" ? checkFile(job, texts) : carryOut(job, texts, result);
  await run(Effect.catch(work, (error) => Effect.sync(() => refuse(error)))).catch(
    (defect: unknown) => (result.problem = String(defect)),
  );
  post({ result });
});

function post(message: WorkerMessage): void {
  postMessage(message);
}

let lastProgressAt = 0;

function onProgress(progress: BatchProgress): void {
  if (performance.now() - lastProgressAt < PROGRESS_PAUSE_MS) return;
  lastProgressAt = performance.now();
  post({ progress });
}

/** A file passes if it has an entry that some game could use, in whichever sheet or column. */
function checkFile(job: Job, texts: Texts): Effect.Effect<unknown, BatchFailure, Services> {
  const request = requestOf(job, texts);
  const read = (options: TypedOptions): Effect.Effect<WordList, BatchFailure, Services> =>
    Effect.flatMap(readOwnList(WHOLE_TEXTS, { ...request, options }), (list) => requireEntries(list, request.file));
  const inAllColumns = { ...request.options, column: request.options.column ?? "all" };
  const inAllSheets = { ...inAllColumns, sheet: request.options.sheet ?? "all" };
  return Effect.catch(read(request.options), (error) =>
    Effect.mapError(Effect.firstSuccessOf([read(inAllColumns), read(inAllSheets)]), () => error),
  );
}

/** Fills in the result step by step, so that it keeps what was made before a failure. */
const carryOut = Effect.fnUntraced(function* (
  job: Job,
  texts: Texts,
  result: JobResult,
): Effect.fn.Return<void, BatchFailure, Services> {
  const request = requestOf(job, texts);
  const isOwn = hasOwnWords(job.list);
  const report = Effect.map(readOwnList(GAMES[gameIn(job.list.values)].list, request), (reading) => {
    result.report = reportOf(reading, texts);
  });
  const batch = yield* planBatch(request, navigator.language).pipe(
    Effect.provideService(Files, { read: (name) => Effect.succeed(request.files.get(name) ?? new Uint8Array()) }),
    // The sheets and columns of a list are needed most when it can't be used as it is.
    Effect.tapError(() => (isOwn ? Effect.ignore(report) : Effect.void)),
  );
  const notices = new Set<string>();
  const host: MakeHost = {
    asset,
    onProgress,
    onNotice: (notice) => (result.notices = [...notices.add(sentenceFor(texts.make.notices, notice, namerOf(texts)))]),
  };
  if (job.kind === "download") {
    result.file = yield* fileOf(batch, host);
  } else if (job.kind === "print") {
    if (batch.count > MOST_TO_PRINT) result.problem = texts.forms.make.tooManyToPrint(MOST_TO_PRINT);
    else result.pages = yield* drawPages(batch, yield* makePuzzles(batch, host), host, "print");
  } else {
    if (isOwn) result.report = reportOf(batch.reading, texts);
    const made = yield* makePuzzles(batch, host, batch.sampleCount);
    result.counts = { all: batch.count, shown: made.length };
    result.code = yield* codeOf(made[0]!);
    result.pages = yield* drawPages(batch, made, host, "preview");
  }
});

function fileOf(batch: Batch, host: MakeHost): Effect.Effect<File, BatchFailure> {
  const name = fileNameOf(batch.title ?? "") ?? fileNameOf(batch.heading)!;
  // Without a type of its own, some browsers add `.txt` to the name.
  const type = batch.format === "pdf" ? "application/pdf" : "application/octet-stream";
  return Effect.map(makeFile(batch, host), (bytes) => new File([bytes], name + ENDINGS[batch.format], { type }));
}

function asset(path: string): Effect.Effect<Uint8Array, LoadFailed> {
  return lazily(async () => {
    const response = await fetch(new URL(`../${path}`, import.meta.url));
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  });
}

import { GAMES } from "@wordnook/core/games";
import { readOwnList } from "@wordnook/core/lists";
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
  writeBatch,
} from "@wordnook/core/make";
import { Files, lazily, type LoadFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { browserLayer, type Services } from "../../platform/layer.ts";
import { explain } from "../failures.ts";
// Reads, generates and draws off the page's thread, so that typing never waits for it.
import { fileNameOf } from "../files.ts";
import { gameIn, namerOf } from "../form/choices.ts";
import { reportOf } from "../form/report.ts";
import { ENGLISH, loadTexts, type Texts } from "../messages.ts";
import { requestOf } from "./request.ts";
import type { TaskResult, Task, WorkerMessage } from "./tasks.ts";

/** A page draws each sheet before it prints, and would stall on a whole book. */
const MOST_TO_PRINT = 200;
const PROGRESS_PAUSE_MS = 100;

const runtime = ManagedRuntime.make(browserLayer());

addEventListener("message", async ({ data: task }: MessageEvent<Task>) => {
  const texts = await runtime.runPromise(Effect.orElseSucceed(loadTexts(task.language), () => ENGLISH));
  const reply: TaskResult = {};
  const refuse = (error: BatchFailure): void => {
    reply.problem = explain(error, texts, gameIn(task.list.values));
    reply.option = "option" in error ? error.option : undefined;
  };
  await runtime
    .runPromise(Effect.catch(carryOut(task, texts, reply), (error) => Effect.sync(() => refuse(error))))
    .catch((defect: unknown) => (reply.problem = String(defect)));
  post({ reply });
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

/** Fills in the reply step by step, so that it keeps what was made before a failure. */
const carryOut = Effect.fnUntraced(function* (
  task: Task,
  texts: Texts,
  reply: TaskResult,
): Effect.fn.Return<void, BatchFailure, Services> {
  const { kind, list } = task;
  const game = gameIn(list.values);
  const request = requestOf(task, texts);
  const isOwn = request.words !== undefined;
  const batch = yield* planBatch(request, navigator.language).pipe(
    Effect.provideService(Files, { read: (name) => Effect.succeed(request.files.get(name) ?? new Uint8Array()) }),
    // The sheets and columns of a list are needed most when it can't be used as it is.
    Effect.tapError(() =>
      isOwn
        ? Effect.ignore(
            Effect.map(readOwnList(GAMES[game].list, request), (read) => (reply.report = reportOf(read, texts))),
          )
        : Effect.void,
    ),
  );
  const notices = new Set<string>();
  const host: MakeHost = {
    asset,
    onProgress,
    onNotice: (notice) => (reply.notices = [...notices.add(sentenceFor(texts.make.notices, notice, namerOf(texts)))]),
  };
  if (kind === "download") {
    reply.file = yield* fileOf(batch, host);
  } else if (kind === "print") {
    if (batch.count > MOST_TO_PRINT) reply.problem = texts.forms.make.tooManyToPrint(MOST_TO_PRINT);
    else reply.pages = yield* drawPages(batch, yield* makePuzzles(batch, host), host, "print");
  } else {
    if (isOwn) reply.report = reportOf(batch.reading, texts);
    const made = yield* makePuzzles(batch, host, batch.sampleCount);
    reply.counts = { all: batch.count, shown: made.length };
    reply.game = game;
    reply.code = yield* codeOf(made[0]!);
    reply.pages = yield* drawPages(batch, made, host, "preview");
  }
});

const fileOf = Effect.fnUntraced(function* (
  batch: Batch,
  host: MakeHost,
): Effect.fn.Return<File, BatchFailure, Services> {
  const messages = yield* loadTexts(batch.language);
  const pieces: (string | Uint8Array)[] = [];
  yield* writeBatch(batch, { ...host, messages, emit: (piece) => Effect.sync(() => void pieces.push(piece)) });
  const name = fileNameOf(batch.title ?? "") ?? fileNameOf(messages[batch.game].title)!;
  return new File(pieces as BlobPart[], name + ENDINGS[batch.format], {
    // Without a type of its own, some browsers add `.txt` to the name.
    type: batch.format === "pdf" ? "application/pdf" : "application/octet-stream",
  });
});

function asset(path: string): Effect.Effect<Uint8Array, LoadFailed> {
  return lazily(async () => {
    const response = await fetch(new URL(`../${path}`, import.meta.url));
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  });
}

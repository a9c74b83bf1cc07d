import { makeCode } from "@wordnook/core/engine";
import { type AnyGame, errorsOfGames, GAMES } from "@wordnook/core/games";
import type { BadMask } from "@wordnook/core/games/salad";
import { asSvgPages, ENDINGS } from "@wordnook/core/games/salad/print";
import { type ListFailure, readOwnList } from "@wordnook/core/lists";
import { sentenceFor } from "@wordnook/core/locales";
import { type Job, type JobFailure, type JobProgress, planJob, writeJob } from "@wordnook/core/make";
import { Files, lazily, type LoadFailed } from "@wordnook/core/services";
import { cleanText, lower } from "@wordnook/core/text";
// Reads, generates and draws off the page's thread, so that typing never waits for it.
import * as Effect from "effect/Effect";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { browserLayer, type Services } from "../../platform/layer.ts";
import { namerOf } from "../form/choices.ts";
import { ENGLISH, loadTexts, type Texts } from "../messages.ts";
import type { Made, Order, Post } from "./order.ts";
import { reportOf } from "./report.ts";
import { requestOf } from "./request.ts";

type Failure = ListFailure | BadMask | JobFailure;
type Reply = { -readonly [Key in keyof Everything]?: Everything[Key] };
type Everything = Made["preview"] & Made["download"] & { problem: string };

/** A page draws each sheet before it prints, and would stall on a whole book. */
const MOST_TO_PRINT = 200;
const PROGRESS_PAUSE_MS = 100;

const runtime = ManagedRuntime.make(browserLayer());

addEventListener("message", async ({ data: order }: MessageEvent<Order>) => {
  const texts = await runtime.runPromise(Effect.orElseSucceed(loadTexts(order.language), () => ENGLISH));
  const { common, list, print } = texts;
  const errors = { ...common.errors, ...list.errors, ...errorsOfGames(texts), ...print.errors };
  const reply: Reply = {};
  await runtime
    .runPromise(
      carryOut(order, texts, reply).pipe(
        Effect.catch((error) => Effect.sync(() => (reply.problem ??= sentenceFor(errors, error, namerOf(texts))))),
      ),
    )
    .catch((defect: unknown) => (reply.problem = String(defect)));
  post({ reply });
});

function post(message: Post): void {
  postMessage(message);
}

let lastProgressAt = 0;

function onProgress(progress: JobProgress): void {
  if (performance.now() - lastProgressAt < PROGRESS_PAUSE_MS) return;
  lastProgressAt = performance.now();
  post({ progress });
}

/** Fills in the reply step by step, so that it keeps what was made before a failure. */
const carryOut = Effect.fnUntraced(function* (
  order: Order,
  texts: Texts,
  reply: Reply,
): Effect.fn.Return<void, Failure, Services> {
  const request = requestOf(order, texts);
  const job = yield* planJob(request, navigator.language).pipe(
    Effect.provideService(Files, { read: (name) => Effect.succeed(new TextEncoder().encode(request.files.get(name))) }),
    // The sheets and columns of a list are needed most when it can't be used as it is.
    Effect.tapError(() =>
      request.words === undefined
        ? Effect.void
        : readOwnList(GAMES[order.values.for === "hangman" ? "hangman" : "salad"].list, request).pipe(
            Effect.map((reading) => (reply.report = reportOf(reading, texts))),
            Effect.ignore,
          ),
    ),
  );
  if (order.task === "download") {
    reply.file = yield* fileOf(job);
  } else if (order.task === "print") {
    if (job.count > MOST_TO_PRINT) reply.problem = texts.forms.make.tooManyToPrint(MOST_TO_PRINT);
    else reply.pages = yield* pagesOf(job, yield* makeAll(job));
  } else {
    if (request.words !== undefined) reply.report = reportOf(job.reading, texts);
    reply.count = job.count;
    const first = yield* job.make(0, ({ placed, total }) => onProgress({ stage: "placing", done: placed, total }));
    reply.code = yield* makeCode(first);
    reply.pages = yield* pagesOf(job, [first]);
  }
});

function makeAll({ count, make }: Job): Effect.Effect<AnyGame["shared"][], JobFailure> {
  return Effect.forEach(Array.from({ length: count }), (_, turn) => {
    onProgress({ stage: "puzzles", done: turn, total: count });
    return make(turn);
  });
}

function pagesOf(job: Job, made: readonly AnyGame["shared"][]): Effect.Effect<string[], JobFailure> {
  const puzzles = made.flatMap((shared) => (shared.game === "salad" ? shared.puzzle : []));
  return Effect.flatMap(loadTexts(job.language), ({ print }) => asSvgPages(puzzles, job.print, print));
}

const fileOf = Effect.fnUntraced(function* (job: Job): Effect.fn.Return<File, JobFailure> {
  const texts = yield* loadTexts(job.language);
  const pieces: (string | Uint8Array)[] = [];
  yield* writeJob(job, {
    messages: texts,
    fonts: Effect.all({ regular: ownFile("fonts/DejaVuSans.ttf"), bold: ownFile("fonts/DejaVuSans-Bold.ttf") }),
    script: (game) => Effect.map(ownFile(`offline/${GAMES[game].tag}.js`), (bytes) => new TextDecoder().decode(bytes)),
    emit: (piece) => Effect.sync(() => void pieces.push(piece)),
    onProgress,
  });
  const words =
    lower(cleanText(job.title ?? "")).match(/[\p{L}\p{M}\p{N}]+/gu) ?? lower(texts[job.game].title).split(" ");
  return new File(pieces as BlobPart[], words.slice(0, 8).join("-") + ENDINGS[job.format], {
    // Without a type of its own, some browsers add `.txt` to the name.
    type: job.format === "pdf" ? "application/pdf" : "application/octet-stream",
  });
});

function ownFile(path: string): Effect.Effect<Uint8Array, LoadFailed> {
  return lazily(async () => {
    const response = await fetch(new URL(`../${path}`, import.meta.url));
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  });
}

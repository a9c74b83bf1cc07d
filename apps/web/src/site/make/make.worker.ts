// Reads, generates and draws off the page's thread, so that typing never waits for it.
import { TAGS } from "@wordnook/core/kinds";
import { type ListFailure, readOwnList } from "@wordnook/core/lists";
import { type Job, planJob } from "@wordnook/core/make/job";
import { type JobFailure, type JobProgress, writeJob } from "@wordnook/core/make/write";
import { word } from "@wordnook/core/messages/wording";
import { Files, lazily, type PartMissing } from "@wordnook/core/ports";
import { ENDINGS } from "@wordnook/core/print/options";
import { asSvgPages } from "@wordnook/core/print/svg";
import type { BadMask } from "@wordnook/core/salad/options";
import { makeCode, type Shared } from "@wordnook/core/share";
import { lower, tidy } from "@wordnook/core/words/letters";
import * as Effect from "effect/Effect";
import { browserServices, type Services } from "../../browser/services.ts";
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

addEventListener("message", async ({ data: order }: MessageEvent<Order>) => {
  const texts = await Effect.runPromise(Effect.orElseSucceed(loadTexts(order.language), () => ENGLISH));
  const { common, list, generator, print } = texts;
  const errors = { ...common.errors, ...list.errors, ...generator.errors, ...print.errors };
  const reply: Reply = {};
  await Effect.runPromiseWith(browserServices())(
    carryOut(order, texts, reply).pipe(
      Effect.catch((error) => Effect.sync(() => (reply.problem ??= word(errors, error, namerOf(texts))))),
    ),
  ).catch((defect: unknown) => (reply.problem = String(defect)));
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
        : readOwnList(order.values.for === "hangman" ? "hangman" : "salad", request).pipe(
            Effect.map((reading) => (reply.report = reportOf(reading, texts))),
            Effect.ignore,
          ),
    ),
  );
  if (order.task === "download") {
    reply.file = yield* fileOf(job);
  } else if (order.task === "print") {
    if (job.count > MOST_TO_PRINT) reply.problem = texts.site.make.tooManyToPrint(MOST_TO_PRINT);
    else reply.pages = yield* pagesOf(job, yield* makeAll(job));
  } else {
    if (request.words !== undefined) reply.report = reportOf(job.reading, texts);
    reply.count = job.count;
    const first = yield* job.make(0, ({ placed, total }) => onProgress({ stage: "placing", done: placed, total }));
    reply.code = yield* makeCode(first);
    reply.pages = yield* pagesOf(job, [first]);
  }
});

function makeAll({ count, make }: Job): Effect.Effect<Shared[], JobFailure> {
  return Effect.forEach(Array.from({ length: count }), (_, turn) => {
    onProgress({ stage: "puzzles", done: turn, total: count });
    return make(turn);
  });
}

function pagesOf(job: Job, made: readonly Shared[]): Effect.Effect<string[], JobFailure> {
  const puzzles = made.flatMap((shared) => (shared.game === "salad" ? shared.puzzle : []));
  return Effect.flatMap(loadTexts(job.language), ({ print }) => asSvgPages(puzzles, job.print, print));
}

const fileOf = Effect.fnUntraced(function* (job: Job): Effect.fn.Return<File, JobFailure> {
  const { print, common } = yield* loadTexts(job.language);
  const pieces: (string | Uint8Array)[] = [];
  yield* writeJob(job, {
    messages: print,
    fonts: Effect.all({ regular: ownFile("fonts/DejaVuSans.ttf"), bold: ownFile("fonts/DejaVuSans-Bold.ttf") }),
    script: (game) => Effect.map(ownFile(`offline/${TAGS[game]}.js`), (bytes) => new TextDecoder().decode(bytes)),
    emit: (piece) => Effect.sync(() => void pieces.push(piece)),
    onProgress,
  });
  const words = lower(tidy(job.title ?? "")).match(/[\p{L}\p{M}\p{N}]+/gu) ?? lower(common.games[job.game]).split(" ");
  return new File(pieces as BlobPart[], words.slice(0, 8).join("-") + ENDINGS[job.format], {
    // Without a type of its own, some browsers add `.txt` to the name.
    type: job.format === "pdf" ? "application/pdf" : "application/octet-stream",
  });
});

function ownFile(path: string): Effect.Effect<Uint8Array, PartMissing> {
  return lazily(async () => {
    const response = await fetch(new URL(`../${path}`, import.meta.url));
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  });
}

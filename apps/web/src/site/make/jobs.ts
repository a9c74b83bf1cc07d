// What the page asks of its worker and what it gets back, all of it plain data.
import type { Language } from "@wordnook/core/locales";
import type { BatchProgress, Format, SvgPage } from "@wordnook/core/make";
import type { ListContent } from "@wordnook/core/progress";
import { LoadFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import * as Semaphore from "effect/Semaphore";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Report } from "../form/report.ts";

export interface Job {
  /** `check` only finds out whether the list's file can be read. */
  readonly kind: "check" | "preview" | "print" | "download";
  /** The language of the messages. The puzzle's own language is among the list's values. */
  readonly language: Language;
  readonly list: ListContent;
  /** PDF unless given. */
  readonly format?: Format;
}

/** As much as could be made, and why not more. */
export interface JobResult {
  report?: Report;
  /** How many puzzles were asked for, and how many of them the preview made. */
  counts?: { readonly all: number; readonly shown: number };
  /** The share code of the first puzzle. One that is too large for paper still has it. */
  code?: string;
  pages?: readonly SvgPage[];
  file?: File;
  notices?: readonly string[];
  /** The worker words it, since an error loses its tag and its data on the way to the page. */
  problem?: string;
  /** The option whose value was refused. */
  option?: string | undefined;
}

export type WorkerMessage = { readonly progress: BatchProgress } | { readonly result: JobResult };

/** Most jobs end within this time, and waiting for that is quicker than starting a new worker. */
const GRACE = "600 millis";

/** Runs one job at a time in a worker, which it starts for the first. */
export class JobRunner implements ReactiveController {
  progress: BatchProgress | undefined;
  readonly #host: ReactiveControllerHost;
  readonly #turn = Semaphore.makeUnsafe(1);
  #worker: Worker | undefined;
  #isConnected = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#isConnected = true;
  }

  hostDisconnected(): void {
    this.#isConnected = false;
    this.#stop();
  }

  /** Interrupting it stops the worker, unless the job ends soon anyway. */
  run(job: Job): Effect.Effect<JobResult, LoadFailed> {
    const running = Effect.suspend(() => {
      // A job that was waiting when the page was left would start a worker that nothing stops.
      if (!this.#isConnected) return Effect.succeed({});
      const sent = this.#send(job);
      const result = Effect.tryPromise({
        try: () => sent,
        catch: (cause) => new LoadFailed({ detail: String(cause) }),
      });
      const windDown = Effect.interruptible(result).pipe(
        Effect.timeout(GRACE),
        Effect.catch(() => Effect.sync(() => this.#stop())),
      );
      return Effect.onInterrupt(result, () => windDown);
    });
    return this.#turn.withPermit(running);
  }

  #send(job: Job): Promise<JobResult> {
    const worker = (this.#worker ??= new Worker(new URL("./make.worker.ts", import.meta.url), { type: "module" }));
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
        this.progress = "progress" in data ? data.progress : undefined;
        this.#host.requestUpdate();
        if ("result" in data) resolve(data.result);
      };
      worker.onerror = ({ message }) => {
        this.#stop();
        reject(message || "worker");
      };
      worker.postMessage(job);
    });
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.progress = undefined;
  }
}

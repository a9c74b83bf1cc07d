import type { GameKind } from "@wordnook/core/games";
import type { Language } from "@wordnook/core/locales";
import type { BatchProgress, SvgPage } from "@wordnook/core/make";
import { LoadFailed } from "@wordnook/core/services";
// What the page asks of its worker and what it gets back, all of it plain data.
import { explain } from "../failures.ts";
import type { Report } from "../form/report.ts";
import type { Visit } from "../visit.ts";
import type { ListContent } from "./lists.ts";

export interface Task {
  readonly kind: "preview" | "print" | "download";
  /** Of the messages. The puzzle's own language is among the list's values. */
  readonly language: Language;
  readonly list: ListContent;
  /** Takes the place of the one that the list is set to. */
  readonly format?: string;
}

/** As much as could be made, and why not more. */
export interface TaskResult {
  report?: Report;
  /** How many puzzles were asked for, and how many of them the preview made. */
  counts?: { readonly all: number; readonly shown: number };
  /** Of the first puzzle. One that is too large for paper still has it. */
  code?: string;
  game?: GameKind;
  pages?: readonly SvgPage[];
  file?: File;
  notices?: readonly string[];
  problem?: string;
  /** The option whose value was refused. */
  option?: string | undefined;
}

export type WorkerMessage = { readonly progress: BatchProgress } | { readonly reply: TaskResult };

/** Most tasks end within this time, and waiting for that is quicker than starting a new worker. */
const GRACE_MS = 600;

/** Runs one task at a time in a worker. A new task cancels the one before, whose reply then never comes. */
export class TaskRunner {
  progress: BatchProgress | undefined;
  readonly #visit: Visit;
  #worker: Worker | undefined;
  #wanted: { readonly task: Task; readonly onReply: (reply: TaskResult) => void } | undefined;
  /** What the worker is at, which may no longer be wanted. */
  #running: Task | undefined;
  #grace: number | undefined;

  constructor(visit: Visit) {
    this.#visit = visit;
    visit.signal.addEventListener("abort", () => {
      this.cancel();
      this.#dismiss();
    });
  }

  get isBusy(): boolean {
    return this.#wanted !== undefined;
  }

  start(task: Omit<Task, "language">, onReply: (reply: TaskResult) => void): void {
    const { language, signal } = this.#visit;
    if (signal.aborted) return;
    this.cancel();
    this.#wanted = { task: { ...task, language }, onReply };
    if (!this.#running) this.#runWanted();
  }

  cancel(): void {
    this.#wanted = this.progress = undefined;
    if (!this.#running) return;
    this.#grace ??= window.setTimeout(() => {
      this.#dismiss();
      this.#runWanted();
    }, GRACE_MS);
  }

  #runWanted(): void {
    clearTimeout(this.#grace);
    this.#grace = undefined;
    this.#running = this.#wanted?.task;
    if (this.#running) (this.#worker ??= this.#newWorker()).postMessage(this.#running);
  }

  #newWorker(): Worker {
    const worker = new Worker(new URL("./make.worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => this.#hear(data);
    worker.onerror = (event) => {
      this.#dismiss();
      const problem = explain(new LoadFailed({ detail: event.message ?? "worker" }), this.#visit.texts);
      this.#hear({ reply: { problem } });
    };
    return worker;
  }

  #hear(message: WorkerMessage): void {
    const wanted = this.#wanted?.task === this.#running ? this.#wanted : undefined;
    if ("progress" in message) {
      if (wanted) this.progress = message.progress;
    } else {
      if (wanted) this.#wanted = this.progress = undefined;
      this.#runWanted();
      wanted?.onReply(message.reply);
    }
    if (wanted) this.#visit.redraw();
  }

  #dismiss(): void {
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = undefined;
  }
}

// What the page asks of its worker and what it gets back, all of it plain data.
import type { GameKind } from "@wordnook/core/games";
import type { Language } from "@wordnook/core/locales";
import type { BatchProgress, SvgPage } from "@wordnook/core/make";
import { LoadFailed } from "@wordnook/core/services";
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
export interface Reply {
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

export type WorkerMessage = { readonly progress: BatchProgress } | { readonly reply: Reply };

/** Runs one task at a time in a worker. A new task ends the one before, whose reply then never comes. */
export class TaskRunner {
  isBusy = false;
  progress: BatchProgress | undefined;
  readonly #visit: Visit;
  #worker: Worker | undefined;

  constructor(visit: Visit) {
    this.#visit = visit;
    visit.signal.addEventListener("abort", () => this.#dismiss());
  }

  start(task: Omit<Task, "language">, onReply: (reply: Reply) => void): void {
    const { language, texts, signal, redraw } = this.#visit;
    if (signal.aborted) return;
    this.cancel();
    this.isBusy = true;
    const finish = (reply: Reply): void => {
      this.isBusy = false;
      onReply(reply);
      redraw();
    };
    const worker = (this.#worker ??= new Worker(new URL("./make.worker.ts", import.meta.url), { type: "module" }));
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      if ("reply" in data) return finish(data.reply);
      this.progress = data.progress;
      redraw();
    };
    worker.onerror = (event) => {
      this.#dismiss();
      finish({
        problem: texts.common.errors.PartMissing(new LoadFailed({ detail: event.message ?? "worker" }), String),
      });
    };
    worker.postMessage({ ...task, language } satisfies Task);
  }

  cancel(): void {
    if (this.isBusy) this.#dismiss();
    this.progress = undefined;
  }

  #dismiss(): void {
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = undefined;
    this.isBusy = false;
  }
}

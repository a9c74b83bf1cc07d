import type { JobProgress } from "@wordnook/core/make";
import { LoadFailed } from "@wordnook/core/services";
import type { Visit } from "../visit.ts";
import type { Draft, Order, Post, Reply, Task } from "./order.ts";

/** Runs one order at a time in a worker. A new order ends the one before, whose reply then never comes. */
export class Workshop {
  isBusy = false;
  progress: JobProgress | undefined;
  readonly #visit: Visit;
  #worker: Worker | undefined;

  constructor(visit: Visit) {
    this.#visit = visit;
    visit.signal.addEventListener("abort", () => this.#dismiss());
  }

  order<Of extends Task>(task: Of, draft: Draft, onReply: (reply: Reply<Of>) => void): void {
    const { texts, signal, redraw } = this.#visit;
    if (signal.aborted) return;
    this.cancel();
    this.isBusy = true;
    const finish = (reply: Reply<Task>): void => {
      this.isBusy = false;
      onReply(reply as Reply<Of>);
      redraw();
    };
    const worker = (this.#worker ??= new Worker(new URL("./make.worker.ts", import.meta.url), { type: "module" }));
    worker.onmessage = ({ data }: MessageEvent<Post>) => {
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
    worker.postMessage({ ...draft, task } satisfies Order);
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

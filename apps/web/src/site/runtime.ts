// The site's one Effect runtime, and how an element runs effects in it.
import { Task, TaskStatus } from "@lit/task";
import { type Progress, progressIn } from "@wordnook/core/progress";
import type { StorageTrouble } from "@wordnook/core/services";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import type { ReactiveControllerHost } from "lit";
import { browserServices, type Services } from "../platform/layer.ts";
import { browserStore } from "../platform/store.ts";

/** The games and the site keep their progress under this one key. */
export const STORAGE_KEY = "wordnook";

export type SiteServices = Services | Progress;

/** Each is told of what could not be read or saved. */
export const troubleListeners = new Set<(trouble: StorageTrouble) => void>();

const progress = progressIn(browserStore(STORAGE_KEY), (trouble) => troubleListeners.forEach((hear) => hear(trouble)));

const runPromise = Effect.runPromiseWith(Context.merge(browserServices(), progress));

/** Runs an effect whose errors have been handled, for example by `Effect.result` or `Effect.match`. */
export function run<Value>(effect: Effect.Effect<Value, never, SiteServices>, signal?: AbortSignal): Promise<Value> {
  return runPromise(effect, { signal });
}

/**
 * A `@lit/task` for an effect, whose error keeps its type. It runs whenever `args` gives other values, and interrupts
 * the run before. `value` and `failure` are those of the last run that ended, so nothing flickers during the next.
 */
export class EffectTask<const Args extends readonly unknown[], Value, Failure = never> {
  readonly #task: Task<Args, Result.Result<Value, Failure>>;

  constructor(
    host: ReactiveControllerHost,
    args: () => Args,
    effect: (...args: Args) => Effect.Effect<Value, Failure, SiteServices>,
  ) {
    this.#task = new Task(host, {
      args,
      task: (values, { signal }) => run(Effect.result(effect(...values)), signal),
      // Only a bug gets here, and the task would swallow it.
      onError: (defect) => reportError(defect),
    });
  }

  get value(): Value | undefined {
    return this.#task.value && Result.getOrUndefined(this.#task.value);
  }

  get failure(): Failure | undefined {
    return this.#task.value && Result.getOrUndefined(Result.flip(this.#task.value));
  }

  get isPending(): boolean {
    return this.#task.status === TaskStatus.PENDING;
  }

  /** Runs the effect again with the same arguments, as after a change in storage. */
  rerun(): Promise<void> {
    return this.#task.run();
  }
}

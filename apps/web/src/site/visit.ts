import type { Language } from "@wordnook/core/locales";
import { type Progress, progressIn } from "@wordnook/core/progress";
import type { StorageTrouble } from "@wordnook/core/services";
import type * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as ManagedRuntime from "effect/ManagedRuntime";
import type { TemplateResult } from "lit";
import { browserLayer, type Services } from "../platform/layer.ts";
import { browserStore } from "../platform/store.ts";
import type { Texts } from "./messages.ts";

/** The games and the site keep their progress under this one key. */
export const STORAGE_KEY = "wordnook";

export const THEMES = ["auto", "light", "dark"] as const;

export type Theme = (typeof THEMES)[number];

/** What a view gets for one stay on it. Changing the language starts a new one. */
export interface Visit {
  readonly language: Language;
  readonly texts: Texts;
  /** What follows the `?` in the address's hash. */
  readonly query: URLSearchParams;
  /** Aborted when the visit ends. */
  readonly signal: AbortSignal;
  readonly theme: () => Theme;
  readonly redraw: () => void;
}

/** A view keeps its state in a closure, and calls `redraw` when that changes. */
export interface View {
  readonly title: string;
  readonly draw: () => TemplateResult;
}

export type SiteServices = Services | Progress;

/** Each is told of what could not be read or saved. */
export const troubleListeners = new Set<(trouble: StorageTrouble) => void>();

const progress = progressIn(browserStore(STORAGE_KEY), (trouble) => troubleListeners.forEach((hear) => hear(trouble)));

const runtime = ManagedRuntime.make(Layer.merge(browserLayer(), Layer.succeedContext(progress)));

/** Runs an effect in the site's one runtime. */
export function run<Value>(effect: Effect.Effect<Value, unknown, SiteServices>): Promise<Value> {
  return runtime.runPromise(effect);
}

import type { Archive } from "@wordnook/core/progress/archive";
import type { Language } from "@wordnook/core/words/language";
import * as Effect from "effect/Effect";
import type { TemplateResult } from "lit";
import { browserServices, type Services } from "../browser/services.ts";
import type { Texts } from "./messages.ts";

/** The games and the site keep their progress under this one key. */
export const STORAGE_KEY = "wordnook";

export const THEMES = ["auto", "light", "dark"] as const;

export type Theme = (typeof THEMES)[number];

/** What a view gets for one stay on it. Changing the language starts a new one. */
export interface Visit {
  readonly language: Language;
  readonly texts: Texts;
  readonly archive: Archive;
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

/** The one bridge from the site to core's effects. */
export const run: <Value>(effect: Effect.Effect<Value, unknown, Services>) => Promise<Value> =
  Effect.runPromiseWith(browserServices());

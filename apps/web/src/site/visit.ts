import type { Language } from "@wordnook/core/locales";
import * as Effect from "effect/Effect";
import type { TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { Page, type Theme } from "./element.ts";
import type { Texts } from "./messages.ts";
import { run as runHandled, type SiteServices } from "./runtime.ts";

export { type Theme, THEMES } from "./element.ts";
export { type SiteServices, STORAGE_KEY } from "./runtime.ts";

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

export function run<Value>(effect: Effect.Effect<Value, unknown, SiteServices>): Promise<Value> {
  return runHandled(Effect.orDie(effect));
}

/** Shows a view as a page. */
@customElement("view-page")
export class ViewPage extends Page {
  open!: (visit: Visit) => Promise<View>;
  @state() private view: View | undefined;
  #texts: Texts | undefined;
  #leaving = new AbortController();

  get pageTitle(): string {
    return this.view?.title ?? "";
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#leaving.abort();
  }

  protected override willUpdate(): void {
    if (this.#texts === this.texts) return;
    this.#texts = this.texts;
    this.#leaving.abort();
    const { signal } = (this.#leaving = new AbortController());
    const redraw = (): void => {
      this.requestUpdate();
      this.performUpdate();
    };
    const query = new URLSearchParams(location.hash.split("?")[1]);
    void this.open({ language: this.language, texts: this.texts, query, signal, theme: () => this.theme, redraw }).then(
      (view) => signal.aborted || (this.view = view),
    );
  }

  protected override render(): unknown {
    return keyed(this.view, this.view?.draw());
  }
}

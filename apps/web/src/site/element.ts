// What the site's pages and their parts are built on.
import { consume, createContext } from "@lit/context";
import type { Language } from "@wordnook/core/locales";
import { LitElement } from "lit";
import { state } from "lit/decorators.js";
import type { Texts } from "./messages.ts";

export const THEMES = ["auto", "light", "dark"] as const;

export type Theme = (typeof THEMES)[number];

/** What the visitor chose in the masthead, with the texts of that language. */
export interface Appearance {
  readonly language: Language;
  readonly texts: Texts;
  readonly theme: Theme;
}

export const appearanceContext = createContext<Appearance>(Symbol("appearance"));

/** It renders into the light DOM, where the site's stylesheet applies, and again when the language or theme changes. */
export class SiteElement extends LitElement {
  @consume({ context: appearanceContext, subscribe: true })
  @state()
  private appearance!: Appearance;

  #connection = new AbortController();

  get language(): Language {
    return this.appearance.language;
  }

  get texts(): Texts {
    return this.appearance.texts;
  }

  get theme(): Theme {
    return this.appearance.theme;
  }

  /** Is aborted when the element leaves the page. Give it to listeners that `connectedCallback` adds elsewhere. */
  get signal(): AbortSignal {
    return this.#connection.signal;
  }

  override connectedCallback(): void {
    this.#connection = new AbortController();
    // The stylesheet gives such an element no box of its own.
    this.toggleAttribute("data-contents", true);
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection.abort();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** A page lives until the address changes. A change of language only renders it again. */
export abstract class Page extends SiteElement {
  /** What follows the `?` in the address's hash. It is set before the page is connected. */
  query = new URLSearchParams();

  /** Stands in the browser's tab. It is read after every render. */
  abstract get pageTitle(): string;

  protected override update(changed: Map<PropertyKey, unknown>): void {
    super.update(changed);
    document.title = `${this.pageTitle} · Wordnook`;
  }
}

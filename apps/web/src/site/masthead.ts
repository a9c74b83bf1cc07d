import { GAME_KINDS } from "@wordnook/core/games";
import { type Language, LANGUAGES, LOCALES } from "@wordnook/core/locales";
import * as Effect from "effect/Effect";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Route } from "./address.ts";
import { SiteElement, type Theme, THEMES } from "./element.ts";
import { progressTask } from "./saved.ts";

/** The site's name, the switches for language and theme, and the links to its sections. */
@customElement("site-masthead")
export class Masthead extends SiteElement {
  @property({ attribute: false }) route!: Route;
  @property({ attribute: false }) onLanguage!: (language: Language) => void;
  @property({ attribute: false }) onTheme!: (theme: Theme) => void;

  /** On a small screen the sections fold away behind a button. */
  @state() private isMenuOpen = false;

  readonly #today = progressTask(this, () => Effect.sync(() => new Date()));

  protected override willUpdate(changed: Map<PropertyKey, unknown>): void {
    if (changed.has("route")) this.isMenuOpen = false;
  }

  protected override render(): TemplateResult {
    const { shell } = this.texts.site;
    const toggleMenu = (): boolean => (this.isMenuOpen = !this.isMenuOpen);
    return html`<header class="masthead">
      <button class="skip" @click=${() => document.querySelector("main")?.focus()}>${shell.skip}</button>
      <p class="dateline">${this.#today.value?.toLocaleDateString(this.language, { dateStyle: "full" })}</p>
      <a class="nameplate" href="#/" aria-current=${this.#current("/")}>Word<span>nook</span></a>
      ${this.#switches()}
      <button class="menu" aria-expanded=${this.isMenuOpen} aria-controls="sections" @click=${toggleMenu}>
        ${shell.menu}
      </button>
      ${this.#sections()}
    </header>`;
  }

  #current(path: string): "page" | typeof nothing {
    return path === this.route.path ? "page" : nothing;
  }

  #sections(): TemplateResult {
    const { progress, site } = this.texts;
    const names = {
      ...Object.fromEntries(GAME_KINDS.map((kind) => [`/${kind}`, this.texts[kind].title])),
      "/together": site.shell.together,
      "/learn": site.shell.learn,
      "/scores": progress.scores,
      "/make": site.shell.make,
      "/embed": site.shell.embed,
      "/help": site.shell.help,
    };
    return html`<nav id="sections" aria-label=${site.shell.sections} @click=${() => (this.isMenuOpen = false)}>
      ${Object.entries(names).map(
        ([path, name]) => html`<a href="#${path}" aria-current=${this.#current(path)}>${name}</a>`,
      )}
    </nav>`;
  }

  #switches(): TemplateResult {
    const { language, theme, onLanguage, onTheme } = this;
    const { site, forms } = this.texts;
    const indexIn = (event: Event): number => (event.target as HTMLSelectElement).selectedIndex;
    return html`<div class="switches">
      <span class="switch">
        <span aria-hidden="true" class="code">${language}</span>
        <select aria-label=${site.shell.language} @change=${(event: Event) => onLanguage(LANGUAGES[indexIn(event)]!)}>
          ${LANGUAGES.map(
            (each) => html`<option lang=${each} .selected=${each === language}>${LOCALES[each].name}</option>`,
          )}
        </select>
      </span>
      <span class="switch">
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="1.6" />
          <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
        </svg>
        <select aria-label=${site.shell.theme} @change=${(event: Event) => onTheme(THEMES[indexIn(event)]!)}>
          ${THEMES.map((each) => html`<option .selected=${each === theme}>${forms.options.theme.choices[each]}</option>`)}
        </select>
      </span>
    </div>`;
  }
}

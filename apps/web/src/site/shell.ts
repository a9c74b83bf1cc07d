import { ContextProvider } from "@lit/context";
import { GAME_KINDS } from "@wordnook/core/games";
import { type Language, sentenceFor } from "@wordnook/core/locales";
import type { StorageTrouble } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { ignoreSecondTap } from "../element/controls.ts";
import { routeOf } from "./address.ts";
import { appearanceContext, type Theme, THEMES } from "./element.ts";
import { explain } from "./failures.ts";
import "./masthead.ts";
import { ENGLISH, loadTexts, type Texts } from "./messages.ts";
import { prefer, preference, wantedLanguage } from "./preferences.ts";
import { createPage } from "./routes.ts";
import { EffectTask, troubleListeners } from "./runtime.ts";

/** The build writes it in. */
declare const VERSION: string;

interface Announcement {
  /** Worded when it is drawn, so that it follows the language. */
  readonly text: (texts: Texts) => string;
  readonly needsReload?: boolean;
}

/** Follows the address, the language and the theme, and draws what stands around every page. */
@customElement("site-shell")
export class Shell extends LitElement {
  @state() private route = routeOf(location.hash);
  @state() private wantedLanguage = wantedLanguage();
  @state() private theme: Theme = THEMES.find((name) => name === preference("theme")) ?? "auto";
  @state() private notices: readonly Announcement[] = [];

  readonly #appearance = new ContextProvider(this, { context: appearanceContext });
  readonly #page = new EffectTask(this, () => [this.route], createPage);
  readonly #translation = new EffectTask(
    this,
    () => [this.wantedLanguage],
    (language) =>
      Effect.match(loadTexts(language), {
        onSuccess: (texts) => ({ language, texts }),
        onFailure: (error) => {
          this.announce({ text: (texts) => explain(error, texts), needsReload: true });
          return { language: "en" as const, texts: ENGLISH };
        },
      }),
  );

  constructor() {
    super();
    addEventListener("hashchange", () => void this.#navigate());
    // The second half of a double tap on a link would play whatever letter the next page has there.
    this.addEventListener("click", ({ target, detail }) => {
      if (detail > 0 && (target as Element).closest("a[href^='#']")) ignoreSecondTap(this.querySelectorAll("main"));
    });
    troubleListeners.add((trouble) => this.#reportTrouble(trouble));
  }

  announce(notice: Announcement): void {
    this.notices = [...this.notices, notice];
  }

  async #navigate(): Promise<void> {
    this.route = routeOf(location.hash);
    await this.#page.rerun();
    await this.updateComplete;
    scrollTo(0, 0);
    this.querySelector("main")?.focus({ preventScroll: true });
  }

  #reportTrouble(trouble: StorageTrouble): void {
    // A game says itself that it can't save.
    const hasGame = ["/", ...GAME_KINDS.map((kind) => `/${kind}`)].includes(this.route.path);
    if (hasGame && trouble._tag === "CannotSave") return;
    this.announce({ text: ({ common }) => sentenceFor(common.troubles, trouble, String) });
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(): void {
    const { theme } = this;
    const translation = this.#translation.value;
    document.documentElement.dataset.theme = theme;
    if (!translation) return;
    document.documentElement.lang = translation.language;
    const shown = this.#appearance.value;
    if (shown?.texts !== translation.texts || shown.theme !== theme) this.#appearance.value = { ...translation, theme };
  }

  protected override render(): unknown {
    if (!this.#appearance.value) return nothing;
    const { texts } = this.#appearance.value;
    const { shell } = texts.site;
    return html`
      <site-masthead
        .route=${this.route}
        .onLanguage=${(language: Language) => prefer("language", (this.wantedLanguage = language))}
        .onTheme=${(theme: Theme) => prefer("theme", (this.theme = theme))}
      ></site-masthead>
      <main tabindex="-1">
        <div class="notices" role="status">${this.notices.map((notice) => this.#notice(notice, texts))}</div>
        ${this.#page.value}
      </main>
      <footer>
        <p>${shell.privacy}</p>
        <p>Wordnook ${VERSION} · <a href="credits.txt">${shell.credits}</a></p>
      </footer>
    `;
  }

  #notice(notice: Announcement, texts: Texts): TemplateResult {
    const { reload, close } = texts.site.shell;
    return html`<div class="note">
      <p>${notice.text(texts)}</p>
      ${notice.needsReload ? html`<button @click=${() => location.reload()}>${reload}</button>` : nothing}
      <button @click=${() => (this.notices = this.notices.filter((other) => other !== notice))}>${close}</button>
    </div>`;
  }
}

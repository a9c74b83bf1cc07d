import { GAME_KINDS } from "@wordnook/core/games";
import { type Language, LANGUAGES, LOCALES } from "@wordnook/core/locales";
import { html, nothing, type TemplateResult } from "lit";
import type { Texts } from "./messages.ts";
import { type Theme, THEMES } from "./visit.ts";
// What stands around every view: the masthead, the sections, notices and the footer.

/** The build writes it in. */
declare const VERSION: string;

export interface Announcement {
  /** Worded when it is drawn, so that it follows the language. */
  readonly text: (texts: Texts) => string;
  readonly needsReload?: boolean;
}

interface Frame {
  readonly language: Language;
  readonly texts: Texts;
  readonly path: string;
  readonly theme: Theme;
  readonly notices: readonly Announcement[];
  /** On a small screen the sections fold away behind a button. */
  readonly isMenuOpen: boolean;
  readonly onMenu: () => void;
  readonly onLanguage: (language: Language) => void;
  readonly onTheme: (theme: Theme) => void;
  readonly onDismiss: (notice: Announcement) => void;
}

export function drawFrame(content: unknown, frame: Frame): TemplateResult {
  const { language, texts, path, notices, isMenuOpen } = frame;
  const { shell } = texts.site;
  const today = new Date();
  return html`
    <header class="masthead">
      <button class="skip" @click=${() => document.querySelector("main")?.focus()}>${shell.skip}</button>
      <p class="dateline">${today.toLocaleDateString(language, { dateStyle: "full" })}</p>
      <a class="nameplate" href="#/" aria-current=${path === "/" ? "page" : nothing}>Word<span>nook</span></a>
      ${switches(frame)}
      <button class="menu" aria-expanded=${isMenuOpen} aria-controls="sections" @click=${frame.onMenu}>
        ${shell.menu}
      </button>
      ${sections(frame)}
    </header>
    <main tabindex="-1">
      <div class="notices" role="status">${notices.map((notice) => drawNotice(notice, frame))}</div>
      ${content}
    </main>
    <footer>
      <p>${shell.privacy}</p>
      <p>Wordnook ${VERSION} · <a href="credits.txt">${shell.credits}</a></p>
    </footer>
  `;
}

function sections({ texts, path, isMenuOpen, onMenu }: Frame): TemplateResult {
  const { progress, site } = texts;
  const names = {
    ...Object.fromEntries(GAME_KINDS.map((kind) => [`/${kind}`, texts[kind].title])),
    "/together": site.shell.together,
    "/learn": site.shell.learn,
    "/scores": progress.scores,
    "/make": site.shell.make,
    "/embed": site.shell.embed,
  };
  return html`<nav id="sections" aria-label=${site.shell.sections} @click=${isMenuOpen ? onMenu : nothing}>
    ${Object.entries(names).map(
      ([target, name]) => html`<a href="#${target}" aria-current=${target === path ? "page" : nothing}>${name}</a>`,
    )}
  </nav>`;
}

function switches({ language, texts: { site, forms }, theme, onLanguage, onTheme }: Frame): TemplateResult {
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

function drawNotice(notice: Announcement, { texts, onDismiss }: Frame): TemplateResult {
  const { reload, close } = texts.site.shell;
  return html`<div class="note">
    <p>${notice.text(texts)}</p>
    ${notice.needsReload ? html`<button @click=${() => location.reload()}>${reload}</button>` : nothing}
    <button @click=${() => onDismiss(notice)}>${close}</button>
  </div>`;
}

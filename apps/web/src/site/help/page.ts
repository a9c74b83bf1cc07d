import { GAME_KINDS } from "@wordnook/core/games";
import { loadMessages } from "@wordnook/core/locales";
import * as Effect from "effect/Effect";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { Page } from "../element.ts";
import { EffectTask } from "../runtime.ts";
import { help as en, type Topic } from "./messages/en.ts";

const CATALOGUES = {
  help: {
    en,
    de: async () => (await import("./messages/de.ts")).help,
    fr: async () => (await import("./messages/fr.ts")).help,
    es: async () => (await import("./messages/es.ts")).help,
  },
};

/** The page on which a topic's subject is found. */
const LINKS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(GAME_KINDS.map((game) => [game, `#/${game}`])),
  daily: "#/hangman?daily",
  together: "#/together",
  learn: "#/learn",
  progress: "#/scores",
  list: "#/make",
  projector: "#/together",
  blog: "#/embed",
};

@customElement("help-page")
export class HelpPage extends Page {
  readonly #messages = new EffectTask(
    this,
    () => [this.language],
    (language) => Effect.orElseSucceed(loadMessages(CATALOGUES, language), () => ({ help: en })),
  );

  get pageTitle(): string {
    return this.texts.site.shell.help;
  }

  protected override render(): unknown {
    if (!this.#messages.value) return nothing;
    const { help } = this.#messages.value;
    const games = GAME_KINDS.map((game) => [game, [this.texts[game].title, this.texts[game].howToPlay.join(" ")]]);
    return html`<div class="headline">
        <h1>${this.pageTitle}</h1>
        <p>${this.texts.site.shell.helpLead}</p>
      </div>
      ${drawSection(help.forPlayers, { ...Object.fromEntries(games), ...help.players })}
      ${drawSection(help.forTeachers, help.teachers)}`;
  }
}

function drawSection(heading: string, topics: Readonly<Record<string, Topic>>): TemplateResult {
  const articles = Object.entries(topics).map(
    ([name, [title, text]]) =>
      html`<article>
        <h3>${LINKS[name] ? html`<a href=${LINKS[name]}>${title}</a>` : title}</h3>
        <p>${text}</p>
      </article>`,
  );
  return html`<section class="help">
    <h2>${heading}</h2>
    <div>${articles}</div>
  </section>`;
}

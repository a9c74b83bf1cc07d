import type { GameKind } from "@wordnook/core/games";
import type { GameRequest } from "@wordnook/core/lists";
import * as Effect from "effect/Effect";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { copyTextOf } from "../../platform/clipboard.ts";
import { folderIn, isLoopback, siteFolder } from "../address.ts";
import { SiteElement } from "../element.ts";
import { explain } from "../failures.ts";
import { type Form, textField } from "../form/fields.ts";
import type { Attributes } from "../game.ts";
import { EffectTask } from "../runtime.ts";
import { blockElement, loadBlockScript } from "./block.ts";
import type { Way } from "./fields.ts";
import { frameSnippet, scriptSnippet } from "./snippet.ts";

/** A game as the form describes it: to an element, and to core. */
export interface Embedded {
  readonly way: Way;
  readonly game: GameKind;
  readonly attributes: Attributes;
  readonly request: GameRequest;
}

/** The HTML to paste, with the button that copies it. */
@customElement("embed-code")
export class EmbedCode extends SiteElement {
  @property({ attribute: false }) embedded!: Embedded;
  /** For the field of the address. */
  @property({ attribute: false }) form!: Form;
  /** The game refuses the options, so the HTML is not worth copying. */
  @property({ attribute: false }) isRefused = false;
  @state() private wasCopied: boolean | undefined;
  @query("pre") private code!: HTMLElement;

  readonly #blockScript = new EffectTask(
    this,
    () => [this.embedded.way, this.embedded.game, this.embedded.request.language],
    (way, game, language) => (way === "block" ? loadBlockScript(game, language) : Effect.undefined),
  );
  readonly #blockElement = new EffectTask(
    this,
    () => [this.embedded],
    ({ way, game, attributes, request }) =>
      way === "block" ? blockElement(game, attributes, request) : Effect.undefined,
  );

  async #copy(): Promise<void> {
    this.wasCopied = await copyTextOf(this.code);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("embedded")) this.wasCopied = undefined;
  }

  protected override render(): TemplateResult {
    const { forms, element } = this.texts;
    const { embed } = forms;
    const isBlock = this.embedded.way === "block";
    const folder = folderIn(this.form.values.address?.trim() || siteFolder());
    const script = isBlock ? this.#blockScript.value : undefined;
    const snippet = isBlock ? script && this.#blockElement.value : folder && this.#hostedSnippet(folder);
    const isReady = snippet && !this.isRefused && !this.#blockScript.isPending && !this.#blockElement.isPending;
    const said = this.wasCopied === undefined ? "" : this.wasCopied ? element.copied : forms.share.notCopied;
    const scriptLine = script ? html`<span class="long">${"\n"}${script}</span>` : nothing;
    return html`
      <h2 id="snippet">${embed.snippet}</h2>
      <pre tabindex="0" role="group" aria-labelledby="snippet">${snippet || "…"}${scriptLine}</pre>
      <div class="actions">
        <button class="primary" ?disabled=${!isReady} @click=${() => this.#copy()}>${embed.copy}</button>
        <p class="done" role="status">${said}</p>
      </div>
      ${isBlock ? nothing : textField(this.form, "address", siteFolder(), "url")}
      <div role="status">${isBlock ? this.#drawBlockNote() : this.#drawAddressNote(folder)}</div>
    `;
  }

  #hostedSnippet(folder: string): string {
    const { way, game, attributes } = this.embedded;
    if (way === "script") return scriptSnippet(game, attributes, folder);
    // Some hosts serve nothing for a folder, so the page is named in full.
    return frameSnippet(game, attributes, `${folder}index.html`, String(attributes.heading ?? this.texts[game].title));
  }

  #drawBlockNote(): unknown {
    const { value: script, failure } = this.#blockScript;
    const { value: element } = this.#blockElement;
    if (failure) return html`<p class="note problem">${explain(failure, this.texts)}</p>`;
    if (!script || !element) return nothing;
    // The block is ASCII, so each character is a byte.
    return html`<p class="note">${this.texts.forms.embed.size(Math.ceil((element.length + script.length) / 1000))}</p>`;
  }

  #drawAddressNote(folder: string | undefined): unknown {
    const { embed } = this.texts.forms;
    if (!folder) return html`<p class="note problem">${embed.badAddress}</p>`;
    if (isLoopback(folder)) return html`<p class="note">${embed.loopback}</p>`;
    return folder.startsWith("http:") ? html`<p class="note">${embed.insecure}</p>` : nothing;
  }
}

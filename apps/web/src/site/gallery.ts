import { SHELVES } from "@wordnook/core/lists";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { ignoreSecondTap } from "../element/controls.ts";
import { SiteElement } from "./element.ts";
import { textOf } from "./form/choices.ts";

/** A form's field for a built-in list. It opens a dialog with all of them by shelf, and loads none. */
@customElement("list-gallery")
export class ListGallery extends SiteElement {
  /** The name of the chosen list. Without one, the field says "Automatic". */
  @property({ attribute: false }) value: string | undefined;
  @property({ attribute: false }) onChoose!: (name: string) => void;
  /** Adds "Automatic" to the choices, whose name is empty. */
  @property({ attribute: "offers-none", type: Boolean }) offersNone = false;

  @state() private isOpen = false;
  @query("dialog") private dialog!: HTMLDialogElement;

  async #open(): Promise<void> {
    this.isOpen = true;
    await this.updateComplete;
    this.dialog.showModal();
    this.dialog.querySelector<HTMLElement>("[aria-current]")?.focus();
  }

  #onDialogClick({ target, detail }: MouseEvent): void {
    // The second half of a double tap on the field would choose whatever list has appeared under it.
    if (detail > 1) return;
    const button = (target as Element).closest("button");
    // A click on the backdrop has the dialog as its target.
    if (!button && target !== this.dialog) return;
    this.dialog.close();
    // Nor may a double tap on a list press what lies beneath the dialog.
    if (detail > 0) ignoreSecondTap([document.body]);
    if (button?.name === "list" && button.value !== (this.value ?? "")) this.onChoose(button.value);
  }

  protected override render(): TemplateResult {
    const { lists, forms } = this.texts;
    const { label } = textOf("list", this.texts);
    return html`<div class="field" data-name="list">
      <label for="list">${label}</label>
      <button id="list" type="button" aria-haspopup="dialog" aria-describedby="list-title" @click=${() => this.#open()}>
        <span id="list-title">${lists.find(({ name }) => name === this.value)?.title ?? forms.automatic}</span>
      </button>
      <dialog
        class="gallery"
        aria-labelledby="gallery"
        @click=${(event: MouseEvent) => this.#onDialogClick(event)}
        @close=${() => (this.isOpen = false)}
      >
        ${this.isOpen ? this.#shelves() : nothing}
      </dialog>
    </div>`;
  }

  #shelves(): TemplateResult {
    const { lists, common, forms, site } = this.texts;
    const shelves = SHELVES.map((shelf) => {
      const cards = lists
        .filter((list) => list.shelf === shelf)
        .map(({ name, title, words }) => this.#card(name, title, site.play.words(words)));
      if (shelf === SHELVES[0] && this.offersNone) cards.unshift(this.#card("", forms.automatic, ""));
      if (cards.length === 0) return nothing;
      return html`<section aria-labelledby="shelf-${shelf}">
        <h3 id="shelf-${shelf}">${common.shelves[shelf]}</h3>
        <div class="shelf">${cards}</div>
      </section>`;
    });
    return html`<div class="rubric">
        <h2 id="gallery">${site.play.chooseList}</h2>
        <button type="button" class="quiet">${site.shell.close}</button>
      </div>
      ${shelves}`;
  }

  #card(name: string, title: string, size: string): TemplateResult {
    const isChosen = name === (this.value ?? "");
    return html`<button type="button" name="list" value=${name} aria-current=${isChosen ? "true" : nothing}>
      <b>${title}</b> <small>${size}</small>
    </button>`;
  }
}

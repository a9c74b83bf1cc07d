// Opening, copying and deleting saved lists, and going back to what they held before.
import {
  deletedLists,
  earlierVersions,
  type KeptVersion,
  type ListContent,
  MAX_VERSIONS,
} from "@wordnook/core/progress";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { SiteElement } from "../element.ts";
import { choicesOf, gameIn } from "../form/choices.ts";
import { drawAlert, type Form, menu, singleClick } from "../form/fields.ts";
import type { ListEditor } from "./editor.ts";
import { firstWords, nameOf, newList } from "./lists.ts";
import { formValues } from "./request.ts";

@customElement("make-list-bar")
export class ListBar extends SiteElement {
  /** It changes in place, so the bar renders whenever the page does. */
  @property({ attribute: false, hasChanged: () => true }) editor!: ListEditor;
  @state() private showsVersions = false;
  @query("dialog") private dialog!: HTMLDialogElement;

  #nameOf(list: ListContent): string {
    const { source, list: builtIn = "" } = formValues(list);
    const builtInTitle = source === "builtIn" && choicesOf("list", this.texts)[builtIn];
    return nameOf(list) || builtInTitle || this.texts.forms.lists.unnamed;
  }

  /** One list makes several kinds of sheet, whose versions differ in nothing else. */
  #kindOf(list: ListContent): string {
    const values = formValues(list);
    const game = gameIn(values);
    const exercise = game === "hangman" && choicesOf("exercise", this.texts)[values.exercise ?? ""];
    return exercise || this.texts[game].heading;
  }

  #copy(): void {
    const { current } = this.editor;
    const title = this.texts.forms.lists.copyOf(this.#nameOf(current));
    this.editor.add(newList({ ...current, values: { ...current.values, name: "", title } }));
  }

  async #showVersions(): Promise<void> {
    this.showsVersions = true;
    await this.updateComplete;
    this.dialog.showModal();
  }

  protected override render(): unknown {
    const { editor, texts } = this;
    const { collection, current, isSaved } = editor;
    const { lists: words } = texts.forms;
    if (collection.lists.length + collection.kept.length === 0) return nothing;
    const dates = new Intl.DateTimeFormat(this.language, { dateStyle: "medium" });
    const choices = collection.lists.map((list) => [list.id, `${this.#nameOf(list)} · ${dates.format(list.at)}`]);
    const chooser: Form = {
      texts,
      values: { saved: isSaved ? current.id : "" },
      set: ({ saved }) => editor.open(collection.lists.find(({ id }) => id === saved)),
    };
    return html`<section class="list-bar" aria-label=${words.section}>
        ${menu(chooser, "saved", { ...(!isSaved && { "": words.unnamed }), ...Object.fromEntries(choices) })}
        <button @click=${() => editor.open()}>${words.new}</button>
        <div class="actions">
          <button class="quiet" ?disabled=${!isSaved} @click=${singleClick(() => this.#copy())}>${words.copy}</button>
          <button class="quiet" ?disabled=${!isSaved} @click=${() => editor.delete()}>${words.delete}</button>
          <button class="quiet" @click=${() => this.#showVersions()}>${words.earlier}</button>
        </div>
        ${this.#drawVersions()}
      </section>
      <div class="list-notes">
        <div role="status">${this.#drawUndo()}</div>
        ${drawAlert(editor.isUnsaved && words.notStored)}
      </div>`;
  }

  /** The note stays after an undo, or a second tap would land on what moves into its place. */
  #drawUndo(): unknown {
    const { editor } = this;
    const { lists: words } = this.texts.forms;
    const deleted = deletedLists(editor.collection).find(([last]) => last?.id === editor.undoId)?.[0];
    if (!deleted && editor.undoId !== editor.current.id) return nothing;
    return html`<div class="note">
      <p>${deleted ? words.deleted(this.#nameOf(deleted)) : words.restored(this.#nameOf(editor.current))}</p>
      <button ?disabled=${!deleted} @click=${singleClick(() => editor.bringBack(deleted!))}>${words.undo}</button>
    </div>`;
  }

  #drawVersions(): unknown {
    if (!this.showsVersions) return nothing;
    const { collection, current, isSaved } = this.editor;
    const { lists: words } = this.texts.forms;
    const own = earlierVersions(collection).filter(({ id }) => id === current.id);
    const deleted = deletedLists(collection);
    return html`<dialog class="versions" aria-labelledby="versions" @close=${() => (this.showsVersions = false)}>
      <div class="rubric">
        <h2 id="versions">${words.earlier}</h2>
        <button @click=${singleClick(() => this.dialog.close())}>${this.texts.site.shell.close}</button>
      </div>
      <p class="aside">${words.whatIsKept(MAX_VERSIONS)}</p>
      ${isSaved ? html`<h3><bdi>${this.#nameOf(current)}</bdi></h3>` : nothing}
      ${isSaved && own.length > 0 ? this.#drawHistory(own, false) : nothing}
      ${(isSaved ? own : deleted).length === 0 ? html`<p>${words.noVersions}</p>` : nothing}
      ${deleted.length > 0 ? html`<h3>${words.deletedLists}</h3>` : nothing}
      ${deleted.map((versions) => this.#drawHistory(versions, true))}
    </dialog>`;
  }

  /** The versions of one list, the latest first. */
  #drawHistory(versions: readonly KeptVersion[], isDeleted: boolean): TemplateResult {
    const { editor } = this;
    const { lists: words } = this.texts.forms;
    const times = new Intl.DateTimeFormat(this.language, { dateStyle: "medium", timeStyle: "short" });
    const rows = versions.map((version, place) => {
      const isLastOfDeleted = isDeleted && place === 0;
      const name = this.#nameOf(version);
      const label = `version-${version.version}`;
      const open = (): void => {
        this.dialog.close();
        if (isLastOfDeleted) editor.bringBack(version);
        else editor.add(newList(version));
      };
      const erase = (): void => {
        if (confirm(words.confirmErase(name))) editor.erase(version.id);
      };
      const eraseButton = html`<button class="quiet" aria-describedby=${label} @click=${singleClick(erase)}>
        ${words.erase}
      </button>`;
      return html`<li>
        <p id=${label}>
          <b><bdi>${name}</bdi></b> · ${times.format(version.at)}
          <small><bdi>${version.file?.name ?? firstWords(version, 12)}</bdi> · ${this.#kindOf(version)}</small>
        </p>
        ${isLastOfDeleted ? eraseButton : nothing}
        <button aria-describedby=${label} @click=${singleClick(open)}>${words.open}</button>
      </li>`;
    });
    return html`<ul>
      ${rows}
    </ul>`;
  }
}

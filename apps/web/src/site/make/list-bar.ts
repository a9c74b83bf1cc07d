// Opening, naming, copying and deleting saved lists.
import { html, nothing, type TemplateResult } from "lit";
import { choicesOf } from "../form/choices.ts";
import { type Form, menu, singleClick, textField } from "../form/fields.ts";
import type { Visit } from "../visit.ts";
import type { ListEditor } from "./editor.ts";
import { nameOf, newList, type SavedList } from "./lists.ts";

export function listBar({ texts, language, redraw }: Visit, editor: ListEditor): (form: Form) => TemplateResult {
  const { lists: words } = texts.forms;
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium" });
  /** The latest comes last. */
  let deleted: readonly SavedList[] = [];
  let restored: SavedList | undefined;

  function titleOf(list: SavedList): string {
    const { source, list: builtIn = "" } = list.values;
    return nameOf(list) || (source === "builtIn" && choicesOf("list", texts)[builtIn]) || words.unnamed;
  }

  function copy(): void {
    const { current } = editor;
    editor.add(newList({ ...current, values: { ...current.values, name: words.copyOf(titleOf(current)) } }));
  }

  function remove(): void {
    deleted = [...deleted, editor.current];
    restored = undefined;
    editor.delete();
  }

  function undo(): void {
    restored = deleted.at(-1)!;
    deleted = deleted.slice(0, -1);
    editor.add(restored);
    redraw();
  }

  /** The note stays after an undo, or a second tap would land on what moves into its place. */
  function drawUndo(): unknown {
    const last = deleted.at(-1);
    if (!last && restored !== editor.current) return nothing;
    return html`<div class="note">
      <p>${last ? words.deleted(titleOf(last)) : words.restored(titleOf(editor.current))}</p>
      <button ?disabled=${!last} @click=${singleClick(undo)}>${words.undo}</button>
    </div>`;
  }

  return (form) => {
    const { lists, current } = editor;
    const isSaved = lists.includes(current);
    const choices = Object.fromEntries(lists.map((list) => [list.id, `${titleOf(list)} · ${dates.format(list.at)}`]));
    const chooser: Form = {
      texts,
      values: { saved: isSaved ? current.id : "" },
      set: ({ saved }) => editor.open(lists.find(({ id }) => id === saved)),
    };
    return html`<section class="list-bar" aria-label=${words.section}>
      ${menu(chooser, "saved", { ...(!isSaved && { "": words.unnamed }), ...choices })}
      ${textField(form, "name", nameOf(current))}
      <div class="actions">
        <button @click=${() => editor.open()}>${words.new}</button>
        <button ?disabled=${!isSaved} @click=${singleClick(copy)}>${words.copy}</button>
        <button ?disabled=${!isSaved} @click=${remove}>${words.delete}</button>
      </div>
      <div role="status">${drawUndo()}</div>
      <div role="alert">${editor.isUnsaved ? html`<p class="note problem">${words.notStored}</p>` : nothing}</div>
    </section>`;
  };
}

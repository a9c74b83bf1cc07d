// The controls of every form. Each is labelled from the catalogue by its name.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import type { Texts } from "../messages.ts";
import { type Choices, choicesOf, gameIn, ON, textOf, type Values } from "./choices.ts";

export interface Form {
  readonly texts: Texts;
  readonly values: Values;
  readonly set: (changes: Values) => void;
  /** For controls that the catalogues do not know by their names. These have no hint. */
  readonly labels?: Readonly<Record<string, string>>;
  /** Stands under the control of that name. */
  readonly problem?: { readonly name: string; readonly text: string } | undefined;
}

function setter({ set }: Form, name: string): (event: Event) => void {
  return (event) => set({ [name]: (event.target as HTMLInputElement).value });
}

export function fieldLabel({ texts, values, labels }: Form, name: string): string {
  return labels?.[name] ?? textOf(name, texts, gameIn(values)).label;
}

function hintOf({ texts, values, labels }: Form, name: string): string | undefined {
  return labels?.[name] ? undefined : textOf(name, texts, gameIn(values)).hint;
}

function helpId(form: Form, name: string): string | typeof nothing {
  return hintOf(form, name) ? `${name}-help` : nothing;
}

function drawHint(form: Form, name: string): unknown {
  const hint = hintOf(form, name);
  return hint ? html`<small id=${helpId(form, name)}>${hint}</small>` : nothing;
}

export function problemAt({ problem }: Form, name: string): unknown {
  return problem?.name === name ? html`<p class="note problem beside">${problem.text}</p>` : nothing;
}

function labelled(form: Form, name: string, control: TemplateResult): TemplateResult {
  return html`<div class="field" data-name=${name}>
      <label for=${name}>${fieldLabel(form, name)}</label>
      ${control} ${drawHint(form, name)}
    </div>
    ${problemAt(form, name)}`;
}

export function textField(form: Form, name: string, placeholder = "", inputMode = "text"): TemplateResult {
  const input = html`<input
    id=${name}
    type="text"
    dir="auto"
    autocomplete="off"
    spellcheck="false"
    inputmode=${inputMode}
    placeholder=${placeholder}
    aria-describedby=${helpId(form, name)}
    .value=${live(form.values[name] ?? "")}
    @input=${setter(form, name)}
  />`;
  return labelled(form, name, input);
}

/** Core checks the number, so that a wrong one gets the same message as anywhere else. */
export function numberField(form: Form, name: string, placeholder = ""): TemplateResult {
  return textField(form, name, placeholder, "numeric");
}

/**
 * Spelling is not checked, because some browsers send the text to a server for that. The styles give each line its own
 * direction: with `dir="auto"`, Chrome takes ten times as long to paste a long list.
 */
export function textArea(form: Form, name: string, rows: number, placeholder = ""): TemplateResult {
  const area = html`<textarea
    id=${name}
    rows=${rows}
    spellcheck="false"
    autocapitalize="off"
    placeholder=${placeholder}
    aria-describedby=${helpId(form, name)}
    .value=${live(form.values[name] ?? "")}
    @input=${setter(form, name)}
  ></textarea>`;
  return labelled(form, name, area);
}

export function menu(form: Form, name: string, choices: Choices = choicesOf(name, form.texts)): TemplateResult {
  // An object lists numbers first, but the default belongs on top.
  const entries = Object.entries(choices).toSorted(([first], [second]) => Number(!second) - Number(!first));
  const options = entries.map(
    ([value, label]) =>
      html`<option value=${value} .selected=${live(value === (form.values[name] ?? ""))}>${label}</option>`,
  );
  const select = html`<select id=${name} aria-describedby=${helpId(form, name)} @change=${setter(form, name)}>
    ${options}
  </select>`;
  return labelled(form, name, select);
}

/** A few choices side by side. */
export function segments(form: Form, name: string, choices = choicesOf(name, form.texts)): TemplateResult {
  const options = Object.entries(choices).map(
    ([value, label]) =>
      html`<label>
        <input
          type="radio"
          name=${name}
          value=${value}
          .checked=${live(value === form.values[name])}
          @change=${setter(form, name)}
        />${label}
      </label>`,
  );
  return html`<fieldset class="field" data-name=${name}>
      <legend>${fieldLabel(form, name)}</legend>
      <div class="segments">${options}</div>
    </fieldset>
    ${problemAt(form, name)}`;
}

export function tickBox(form: Form, name: string): TemplateResult {
  const isOn = form.values[name] === ON;
  const onChange = (): void => form.set({ [name]: isOn ? "" : ON });
  return html`<div class="ticked" data-name=${name}>
      <label class="tick">
        <input type="checkbox" aria-describedby=${helpId(form, name)} .checked=${live(isOn)} @change=${onChange} />
        ${fieldLabel(form, name)}
      </label>
      ${drawHint(form, name)}
    </div>
    ${problemAt(form, name)}`;
}

/** A listener that lets the second click of a double click go by. */
export function singleClick(act: () => unknown): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) act();
  };
}

export function fileButton(label: string, onFile: (file: File) => unknown): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) onFile(file);
    // So that the same file can be chosen again after an edit.
    input.value = "";
  };
  return html`<label class="button"><input type="file" @change=${onChange} />${label}</label>`;
}

/** Rare options. They start unfolded if one of them is in use, so that none acts unseen. */
export function fold(summary: string, isInUse: boolean, content: unknown): TemplateResult {
  // It never folds by itself, as it would when the user empties the field that they are typing in.
  return html`<details class="fold" ${ref(isInUse ? unfoldOnce : undefined)}>
    <summary>${summary}</summary>
    <div class="fields">${content}</div>
  </details>`;
}

/** Lit calls this when a fold comes into use, and not again while it stays so. */
function unfoldOnce(details: Element | undefined): void {
  details?.setAttribute("open", "");
}

/** It is on the page before there is a problem, or a screen reader would not announce one. */
export function drawAlert(problem: string | false | undefined): TemplateResult {
  return html`<div role="alert">${problem ? html`<p class="note problem">${problem}</p>` : nothing}</div>`;
}

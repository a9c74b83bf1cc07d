// The controls of every form. Each is labelled from the catalogue by its name.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import type { Texts } from "../messages.ts";
import { type Choices, choicesOf, type Name, ON, type Values } from "./choices.ts";

export interface Form {
  readonly texts: Texts;
  readonly values: Values;
  readonly set: (changes: Values) => void;
}

function setter({ set }: Form, name: Name): (event: Event) => void {
  return (event) => set({ [name]: (event.target as HTMLInputElement).value });
}

function helpOf({ texts }: Form, name: Name): string | undefined {
  const help: Values = texts.forms.help;
  return help[name];
}

function helpId(form: Form, name: Name): string | typeof nothing {
  return helpOf(form, name) ? `${name}-help` : nothing;
}

function labelled(form: Form, name: Name, control: TemplateResult): TemplateResult {
  const help = helpOf(form, name);
  return html`<div class="field" data-name=${name}>
    <label for=${name}>${form.texts.forms.labels[name]}</label>
    ${control} ${help ? html`<small id=${helpId(form, name)}>${help}</small>` : nothing}
  </div>`;
}

export function textField(form: Form, name: Name, placeholder = "", inputMode = "text"): TemplateResult {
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
export function numberField(form: Form, name: Name, placeholder = ""): TemplateResult {
  return textField(form, name, placeholder, "numeric");
}

/** Spelling is not checked, because some browsers send the text to a server for that. */
export function textArea(form: Form, name: Name, rows: number, placeholder = ""): TemplateResult {
  const area = html`<textarea
    id=${name}
    rows=${rows}
    dir="auto"
    spellcheck="false"
    autocapitalize="off"
    placeholder=${placeholder}
    aria-describedby=${helpId(form, name)}
    .value=${live(form.values[name] ?? "")}
    @input=${setter(form, name)}
  ></textarea>`;
  return labelled(form, name, area);
}

export function menu(form: Form, name: Name, choices: Choices = choicesOf(name, form.texts)): TemplateResult {
  // An object lists numbers first, but the default belongs on top.
  const entries = Object.entries(choices).toSorted(([first], [second]) => Number(!second) - Number(!first));
  const options = entries.map(
    ([value, label]) =>
      html`<option value=${value} .selected=${live(value === (form.values[name] ?? ""))}>${label}</option>`,
  );
  const select = html`<select id=${name} @change=${setter(form, name)}>
    ${options}
  </select>`;
  return labelled(form, name, select);
}

/** A few choices side by side. */
export function segments(form: Form, name: Name): TemplateResult {
  const options = Object.entries(choicesOf(name, form.texts)).map(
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
    <legend>${form.texts.forms.labels[name]}</legend>
    <div class="segments">${options}</div>
  </fieldset>`;
}

export function tickBox({ texts, values, set }: Form, name: Name): TemplateResult {
  const isOn = values[name] === ON;
  return html`<label class="tick">
    <input type="checkbox" .checked=${live(isOn)} @change=${() => set({ [name]: isOn ? "" : ON })} />
    ${texts.forms.labels[name]}
  </label>`;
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

export function usesAny({ values }: Form, ...names: Name[]): boolean {
  return names.some((name) => values[name]);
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

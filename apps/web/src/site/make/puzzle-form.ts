// The part of the form that shapes the puzzle and its page.
import { html, nothing, type TemplateResult } from "lit";
import { MASK, type Name } from "../form/choices.ts";
import {
  fileButton,
  fold,
  type Form,
  menu,
  numberField,
  segments,
  textArea,
  textField,
  tickBox,
  usesAny,
} from "../form/fields.ts";
import { directionFields } from "../form/options.ts";

/** Puts a file's text into a field. */
type OnText = (name: Name, file: File) => unknown;

export function puzzleForm(form: Form, onText: OnText): TemplateResult {
  return html`${textField(form, "title")} ${segments(form, "level")}
  ${form.values.for === "hangman" ? hangmanOptions(form) : saladOptions(form, onText)}`;
}

function hangmanOptions(form: Form): TemplateResult {
  return html`${segments(form, "picture")}
  ${fold(
    form.texts.forms.make.groups.puzzle,
    usesAny(form, "seed", "strict-accents"),
    html`${menu(form, "lang")} ${textField(form, "seed")} ${tickBox(form, "strict-accents")}`,
  )}`;
}

function saladOptions(form: Form, onText: OnText): TemplateResult {
  const { make, choices } = form.texts.forms;
  const loadable = (name: Name, rows: number): TemplateResult =>
    html`<div class="loadable" role="group" aria-label=${form.texts.forms.labels[name]}>
      ${textArea(form, name, rows)} ${fileButton(make.fromFile, (file) => onText(name, file))}
    </div>`;
  return html`
    ${textField(form, "size", choices.automatic)} ${menu(form, "shape")}
    ${form.values.shape === MASK ? loadable("mask", 10) : nothing} ${directionFields(form)} ${tickBox(form, "solution")}
    ${fold(
      make.groups.puzzle,
      usesAny(form, "message", "pick", "seed", "clues", "lowercase", "strip-accents", "block") ||
        form.values.effort !== "normal",
      html`${textField(form, "message")} ${numberField(form, "pick", choices.automatic)} ${textField(form, "seed")}
      ${menu(form, "lang")} ${menu(form, "effort")} ${tickBox(form, "clues")} ${tickBox(form, "lowercase")}
      ${tickBox(form, "strip-accents")} ${loadable("block", 2)}`,
    )}
    ${fold(
      make.groups.page,
      usesAny(form, "count", "large-print", "numbers"),
      html`${numberField(form, "count", "1")} ${menu(form, "paper")} ${tickBox(form, "large-print")}
      ${tickBox(form, "numbers")}`,
    )}
  `;
}

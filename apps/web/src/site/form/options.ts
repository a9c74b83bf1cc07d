// The fields that an option table calls for. Each follows from its row alone.
import { appliesWith, flagOf, type OptionRow, type OptionTable } from "@wordnook/core/options";
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { type Choices, choicesOf, CUSTOM, MASK, ON, type Values } from "./choices.ts";
import { customField } from "./custom.ts";
import { fold, type Form, menu, numberField, segments, textField, tickBox } from "./fields.ts";
import { valueFor } from "./values.ts";

export interface OptionForm extends Form {
  /** Draws the control for what the terminal reads from a file. Without it, such values are not offered. */
  readonly fileField?: (name: string) => unknown;
}

/** Choices stand side by side while they are so few, and their labels so short in all, that they fit on a phone. */
const MAX_SEGMENTS = 3;
const MAX_SEGMENT_LETTERS = 28;

/** In the table's order, but with the tick boxes after the fields, and last what a tick box brings up. */
export function optionFields(
  form: OptionForm,
  table: OptionTable,
  drawField: typeof optionField = optionField,
): unknown {
  const rank = ({ control, onlyWith }: OptionRow): number => (onlyWith ? 2 : control === "switch" ? 1 : 0);
  const rows = Object.entries(table)
    .filter(([, row]) => appliesWith(row, form.values))
    .toSorted(([, first], [, second]) => rank(first) - rank(second));
  return repeat(
    rows,
    ([key]) => key,
    ([key, row]) => drawField(form, flagOf(key), row),
  );
}

export function foldedFields(form: OptionForm, summary: string, table: OptionTable): unknown {
  return Object.keys(table).length > 0 ? fold(summary, usesAny(form, table), optionFields(form, table)) : nothing;
}

/** Whether any of these options differs from its default. */
export function usesAny({ values }: Form, table: OptionTable): boolean {
  return Object.entries(table).some(([key, row]) => {
    const value = valueFor(row, flagOf(key), values);
    return value !== "" && value !== row.default && appliesWith(row, values);
  });
}

export function optionField(form: OptionForm, name: string, row: OptionRow): unknown {
  if (row.control === "switch") return tickBox(form, name);
  if (row.control === "number") return numberField(form, name, row.default);
  const choices = choicesOf(name, form.texts, row.choices);
  const labels = Object.values(choices);
  if (labels.length === 0) return row.read ? (form.fileField?.(name) ?? nothing) : textField(form, name, row.default);
  const chosen = valueFor(row, name, form.values) || row.default;
  const fits = labels.length <= MAX_SEGMENTS && labels.join("").length <= MAX_SEGMENT_LETTERS;
  return fits && row.control === "choice" && row.default
    ? segments(showing(form, name, chosen), name, choices)
    : optionMenu(form, name, row, chosen ?? "");
}

/** The same form, with another value on show in one field. */
function showing(form: OptionForm, name: string, value: string | undefined): OptionForm {
  return { ...form, values: { ...form.values, [name]: value } };
}

/** A menu whose last choice may bring up a control for a file, or for a value of the user's own. */
function optionMenu(form: OptionForm, name: string, row: OptionRow, chosen: string): TemplateResult {
  const { texts, fileField } = form;
  const isFile = (value: string): boolean => row.read !== undefined && (value === CUSTOM || value === MASK);
  const offered = Object.entries(choicesOf(name, texts, row.choices)).filter(([value]) => fileField || !isFile(value));
  const choices: Choices = { ...(!row.default && { "": texts.forms.automatic }), ...Object.fromEntries(offered) };
  if (row.read || !(CUSTOM in choices)) {
    const file = isFile(chosen) ? fileField?.(chosen === MASK ? MASK : name) : nothing;
    return html`${menu(showing(form, name, chosen), name, choices)}${file}`;
  }
  // The form remembers that the user is typing a value, since on the way it may be empty or spell one of the choices.
  const typing = `${name}-${CUSTOM}`;
  const isCustom = form.values[typing] === ON || !Object.hasOwn(choices, chosen);
  const choose = ({ [name]: value }: Values): void =>
    form.set(value === CUSTOM ? { [name]: row.example ?? "", [typing]: ON } : { [name]: value, [typing]: "" });
  return html`${menu({ ...showing(form, name, isCustom ? CUSTOM : chosen), set: choose }, name, choices)}
  ${isCustom ? customField(form, name) : nothing}`;
}

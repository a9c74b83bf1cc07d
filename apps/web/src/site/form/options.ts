// The fields that an option table calls for.
import { ARROWS, DIRECTIONS } from "@wordnook/core/games/salad";
import { flagOf, type OptionRow, type OptionTable } from "@wordnook/core/options";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { type Choices, choicesOf, CUSTOM, MASK, type Values } from "./choices.ts";
import { fold, type Form, menu, numberField, segments, textField, tickBox } from "./fields.ts";
import { USUAL } from "./values.ts";

export interface OptionForm extends Form {
  /** What the form holds before anything is typed. */
  readonly defaults: Values;
  /** Draws the control for what the terminal reads from a file. Without it, such values are not offered. */
  readonly fileField?: (name: string) => unknown;
}

/** Most people change these, in this order. */
const FIRST = ["title", "level", "lowercase", "clues", "solution", "count"];

/** What choosing "custom" starts from. */
const FIRST_CUSTOM: Values = { directions: "E,S", paper: "6x9in" };

export function listFields(form: Form): TemplateResult {
  const automatic = !form.values.list && { "": form.texts.forms.automatic };
  const lists = menu(form, "list", { ...automatic, ...choicesOf("list", form.texts) });
  return html`${lists}${form.values.list === "capitals" ? menu(form, "region") : nothing}`;
}

export function mainFields(form: OptionForm, table: OptionTable): unknown {
  const rank = (key: string): number => (FIRST.includes(key) ? FIRST.indexOf(key) : FIRST.length);
  const main = Object.entries(table).filter(([key, { tier }]) => tier === "main" || FIRST.includes(key));
  return drawRows(
    form,
    main.toSorted(([first], [second]) => rank(first) - rank(second)),
  );
}

/** The rows of one tier, folded away. `more` follows them. */
export function foldedFields(
  form: OptionForm,
  summary: string,
  table: OptionTable,
  tier?: "advanced",
  more: unknown = nothing,
): unknown {
  const rows = Object.entries(table).filter(([key, row]) => row.tier === tier && !FIRST.includes(key));
  if (rows.length === 0) return nothing;
  return fold(summary, usesAny(form, rows), html`${drawRows(form, switchesLast(rows))}${more}`);
}

export function switchesLast(rows: readonly [string, OptionRow][]): [string, OptionRow][] {
  return rows.toSorted(([, a], [, b]) => Number(a.control === "switch") - Number(b.control === "switch"));
}

export function usesAny({ values, defaults }: OptionForm, rows: readonly [string, OptionRow][]): boolean {
  return rows.map(([key]) => flagOf(key)).some((name) => values[name] && values[name] !== defaults[name]);
}

function drawRows(form: OptionForm, rows: readonly [string, OptionRow][]): unknown {
  return repeat(
    rows,
    ([key]) => key,
    ([key, row]) => optionField(form, flagOf(key), row),
  );
}

export function optionField(form: OptionForm, name: string, row: OptionRow): unknown {
  if (row.control === "switch") return tickBox(form, name);
  const placeholder = { count: "1", size: form.texts.forms.automatic, pick: form.texts.forms.automatic }[name];
  if (row.control === "number") return numberField(form, name, placeholder);
  const choices = choicesOf(name, form.texts, row.choices);
  const count = Object.keys(choices).length;
  if (count === 0) return row.read ? (form.fileField?.(name) ?? nothing) : textField(form, name, placeholder);
  const isFew = row.control === "choice" && name in USUAL && (name === "level" || count === 2);
  return isFew ? segments(form, name, choices) : openMenu(form, name, row);
}

/** A menu whose last choice may bring up a control for a value of the user's own. */
function openMenu(form: OptionForm, name: string, row: OptionRow): TemplateResult {
  const { texts, values, defaults, fileField } = form;
  const isOwn = (value: string): boolean => value === CUSTOM || value === MASK;
  const offered = Object.entries(choicesOf(name, texts, row.choices)).filter(
    ([value]) => !(row.read && !fileField && isOwn(value)),
  );
  const choices: Choices = { ...(!defaults[name] && { "": texts.forms.automatic }), ...Object.fromEntries(offered) };
  const value = values[name] ?? "";
  if (row.read || !choices[CUSTOM]) {
    return html`${menu(form, name, choices)}${isOwn(value) ? fileField?.(value === MASK ? MASK : name) : nothing}`;
  }
  // A leading space marks the value as the user's own even while it is empty, or spells one of the choices.
  const isTyped = !Object.hasOwn(choices, value);
  const set = (changes: Values): void =>
    form.set(changes[name] === CUSTOM ? { [name]: FIRST_CUSTOM[name] ?? " " } : changes);
  const chooser = menu({ ...form, values: { ...values, [name]: isTyped ? CUSTOM : value }, set }, name, choices);
  return html`${chooser}${isTyped ? (name === "directions" ? compass(form) : ownValue(form, name)) : nothing}`;
}

function ownValue(form: Form, name: string): TemplateResult {
  const label = choicesOf(name, form.texts)[CUSTOM];
  return html`<div class="field own">
    <input
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      aria-label=${label}
      .value=${live(form.values[name]!.replace(/^ /, ""))}
      @input=${({ target }: Event) => form.set({ [name]: ` ${(target as HTMLInputElement).value}` })}
    />
  </div>`;
}

function compass(form: Form): TemplateResult {
  const chosen = DIRECTIONS.filter((direction) => form.values.directions?.split(",").includes(direction));
  const arrows = DIRECTIONS.map((direction) => {
    const isOn = chosen.includes(direction);
    const next = isOn ? chosen.filter((other) => other !== direction) : [...chosen, direction];
    const name = form.texts.print.directions[direction];
    return html`<label title=${name}>
      <input
        type="checkbox"
        aria-label=${name}
        .checked=${live(isOn)}
        @change=${() => form.set({ directions: next.join(",") || direction })}
      /><span aria-hidden="true">${ARROWS[direction]}&#xfe0e;</span>
    </label>`;
  });
  const label = choicesOf("directions", form.texts)[CUSTOM];
  return html`<div class="segments compass" role="group" aria-label=${label}>${arrows}</div>`;
}

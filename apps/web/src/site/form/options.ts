// Groups of controls that several forms share.
import { ARROWS, DIRECTIONS } from "@wordnook/core/games/salad";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Form, menu } from "./fields.ts";

export function listFields(form: Form): TemplateResult {
  return html`${menu(form, "list")}${form.values.list === "capitals" ? menu(form, "region") : nothing}`;
}

/** A named set, or any compass points. */
export function directionFields(form: Form): TemplateResult {
  const value = form.values.directions ?? "";
  const chosen = DIRECTIONS.filter((direction) => value.split(",").includes(direction));
  const sets = menu(
    {
      ...form,
      values: { directions: chosen.length > 0 ? "custom" : value },
      set: ({ directions }) => form.set({ directions: directions === "custom" ? "E,S" : directions }),
    },
    "directions",
  );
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
  const compass = html`<div
    class="segments compass"
    role="group"
    aria-label=${form.texts.forms.choices.directions.custom}
  >
    ${arrows}
  </div>`;
  return html`${sets}${chosen.length > 0 ? compass : nothing}`;
}

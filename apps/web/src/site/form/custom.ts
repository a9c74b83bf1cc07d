// The controls for a value of the user's own, which stand after the menu that offers one.
import { ARROWS, DIRECTIONS } from "@wordnook/core/games/salad";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { choicesOf, CUSTOM } from "./choices.ts";
import type { Form } from "./fields.ts";

/** Directions are easier to pick than to type. */
export function customField(form: Form, name: string): TemplateResult {
  return name === "directions" ? compass(form, name) : textInput(form, name);
}

function textInput({ texts, values, set }: Form, name: string): TemplateResult {
  return html`<div class="field custom">
    <input
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      aria-label=${choicesOf(name, texts)[CUSTOM]}
      .value=${live(values[name] ?? "")}
      @input=${({ target }: Event) => set({ [name]: (target as HTMLInputElement).value })}
    />
  </div>`;
}

/** At least one direction stays chosen. */
function compass({ texts, values, set }: Form, name: string): TemplateResult {
  const chosen = DIRECTIONS.filter((direction) => values[name]?.split(",").includes(direction));
  const arrows = DIRECTIONS.map((direction) => {
    const isOn = chosen.includes(direction);
    const next = isOn ? chosen.filter((other) => other !== direction) : [...chosen, direction];
    const label = texts.salad.directions[direction];
    return html`<label title=${label}>
      <input
        type="checkbox"
        aria-label=${label}
        .checked=${live(isOn)}
        @change=${() => set({ [name]: next.join(",") || direction })}
      /><span aria-hidden="true">${ARROWS[direction]}&#xfe0e;</span>
    </label>`;
  });
  return html`<div class="segments compass" role="group" aria-label=${choicesOf(name, texts)[CUSTOM]}>${arrows}</div>`;
}

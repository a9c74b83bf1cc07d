// The fields that choose a built-in list.
import { LIST_OPTIONS } from "@wordnook/core/lists";
import { appliesWith } from "@wordnook/core/options";
import { html, nothing, type TemplateResult } from "lit";
import "../gallery.ts";
import { type Form, menu } from "./fields.ts";

export function listFields(form: Form): TemplateResult {
  const { values, set } = form;
  return html`<list-gallery
      ?offers-none=${!values.list}
      .value=${values.list ?? ""}
      .onChoose=${(list: string) => set({ list })}
    ></list-gallery>
    ${appliesWith(LIST_OPTIONS.region, values) ? menu(form, "region") : nothing}`;
}

import { GAME_KINDS } from "@wordnook/core/words/entry";
import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { copyTextOf } from "../../browser/clipboard.ts";
import { isLoopback, siteFolder } from "../address.ts";
import { attributesOf, ELEMENT_DEFAULTS, snippetOf } from "../embed/snippet.ts";
import { choicesOf, MASK, ON, type Values } from "../form/choices.ts";
import { loadValues, saveDraft } from "../form/drafts.ts";
import { fold, type Form, menu, numberField, segments, textArea, textField, tickBox, usesAny } from "../form/fields.ts";
import { directionFields, listFields } from "../form/options.ts";
import { defineGame, drawGame } from "../game.ts";
import type { View, Visit } from "../visit.ts";

export async function openEmbed(visit: Visit): Promise<View> {
  const { texts, language, redraw } = visit;
  const { embed, make } = texts.site;
  const defaults: Values = { ...ELEMENT_DEFAULTS, for: "hangman", source: "builtIn", list: "capitals", lang: language };
  let [typed] = await Promise.all([loadValues("embed-1"), ...GAME_KINDS.map(defineGame)]);
  const code = createRef<HTMLElement>();
  let said = "";
  /** The game refuses the options and says why, so the snippet is not worth copying. */
  let isRefused = false;

  function set(changes: Values): void {
    typed = { ...typed, ...changes };
    said = "";
    void saveDraft("embed-1", typed);
    redraw();
  }

  function onGame({ type }: Event): void {
    isRefused = type === "game-error";
    redraw();
  }

  async function copy(): Promise<void> {
    said = (await copyTextOf(code.value!)) ? texts.element.copied : texts.site.share.notCopied;
    redraw();
  }

  const draw = (): TemplateResult => {
    const values = { ...defaults, ...typed };
    const form = { texts, values, set };
    const game = values.for === "salad" ? "salad" : "hangman";
    const attributes = attributesOf(game, values, make.example);
    const folder = values.address?.trim() || siteFolder();
    return html`
      <div class="headline">
        <h1>${embed.title}</h1>
        <p>${embed.lead}</p>
      </div>
      <div class="workbench">
        <div class="fields">${drawOptions(form)}</div>
        <div class="result">
          <section aria-label=${make.preview} @game-start=${onGame} @game-error=${onGame}>
            ${drawGame(game, { ...attributes, theme: attributes.theme ?? visit.theme(), "storage-key": false })}
          </section>
          <h2 id="snippet">${embed.snippet}</h2>
          <pre tabindex="0" role="group" aria-labelledby="snippet" ${ref(code)}>
${snippetOf(game, attributes, folder)}</pre>
          <div class="actions">
            <button class="primary" ?disabled=${isRefused} @click=${copy}>${embed.copy}</button>
            <p class="done" role="status">${said}</p>
          </div>
          ${isLoopback(folder) ? html`<p class="note">${embed.loopback}</p>` : nothing}
          ${textField(form, "address", siteFolder(), "url")}
        </div>
      </div>
    `;
  };
  return { title: embed.title, draw };
}

function drawOptions(form: Form): TemplateResult {
  const { texts, values } = form;
  const { make, choices } = texts.site;
  const isSalad = values.for === "salad";
  const shapes = Object.entries(choicesOf("shape", texts)).filter(([shape]) => shape !== MASK);
  const ofSalad = html`${textField(form, "size", choices.automatic)} ${menu(form, "shape", Object.fromEntries(shapes))}
  ${directionFields(form)} ${numberField(form, "pick", choices.automatic)} ${textField(form, "message")}
  ${tickBox(form, "phrases")} ${tickBox(form, "clues")} ${tickBox(form, "lowercase")}`;
  const ofHangman = html`${segments(form, "picture")} ${tickBox(form, "strict-accents")}`;
  return html`
    ${segments(form, "for")} ${segments(form, "source")}
    ${values.source === "own" ? textArea(form, "words", 6, make.example) : listFields(form)} ${segments(form, "level")}
    ${menu(form, "lang")} ${menu(form, "theme")} ${tickBox(form, "daily")} ${tickBox(form, "storage-key")}
    ${fold(
      make.groups.puzzle,
      usesAny(form, "time-limit", "seed", "size", "shape", "directions", "pick", "message", "clues", "lowercase"),
      html`${numberField(form, "time-limit")} ${values.daily === ON ? nothing : textField(form, "seed")}
      ${isSalad ? ofSalad : ofHangman}`,
    )}
  `;
}

import { GAME_KINDS, GAMES } from "@wordnook/core/games";
import { readOwnList } from "@wordnook/core/lists";
import * as Effect from "effect/Effect";
import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { copyTextOf } from "../../platform/clipboard.ts";
import { isLoopback, siteFolder } from "../address.ts";
import { choicesOf, columnFor, MASK, ON, type Values } from "../form/choices.ts";
import { loadValues, saveDraft } from "../form/drafts.ts";
import { fold, type Form, menu, numberField, segments, textArea, textField, tickBox, usesAny } from "../form/fields.ts";
import { directionFields, listFields } from "../form/options.ts";
import { defineGame, drawGame } from "../game.ts";
import { drawReport } from "../make/list-form.ts";
import type { Report } from "../make/order.ts";
import { reportOf } from "../make/report.ts";
import { run, type View, type Visit } from "../visit.ts";
import { attributesOf, ELEMENT_DEFAULTS, snippetOf } from "./snippet.ts";

export async function openEmbed(visit: Visit): Promise<View> {
  const { texts, language, redraw } = visit;
  const { embed, make } = texts.forms;
  const defaults: Values = { ...ELEMENT_DEFAULTS, for: "hangman", source: "builtIn", lang: language };
  let [typed] = await Promise.all([loadValues("embed-1"), ...GAME_KINDS.map(defineGame)]);
  const code = createRef<HTMLElement>();
  let said = "";
  let report: Report | undefined;
  /** The game refuses the options and says why, so the snippet is not worth copying. */
  let isRefused = false;

  function set(changes: Values): void {
    typed = { ...typed, ...changes };
    said = "";
    void saveDraft("embed-1", typed);
    void readWords();
    redraw();
  }

  /** The element tells only the console what it skipped. */
  async function readWords(): Promise<void> {
    const asked = typed;
    if (asked.source !== "own") return;
    const { words = "", phrases } = asked;
    const options = { column: columnFor(words), phrases: phrases === ON };
    const reading = readOwnList(GAMES[asked.for === "salad" ? "salad" : "hangman"].list, { language, words, options });
    const read = await run(Effect.orElseSucceed(reading, () => undefined));
    if (asked !== typed) return;
    report = read && reportOf(read, texts);
    redraw();
  }

  function onGame({ type }: Event): void {
    isRefused = type === "game-error";
    redraw();
  }

  async function copy(): Promise<void> {
    said = (await copyTextOf(code.value!)) ? texts.element.copied : texts.forms.share.notCopied;
    redraw();
  }

  void readWords();
  const draw = (): TemplateResult => {
    const values = { ...defaults, list: typed.for === "salad" ? "words" : "capitals", ...typed };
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
        <div class="fields">${drawOptions(form, report)}</div>
        <div class="result">
          <section aria-label=${make.preview} @game-start=${onGame} @game-error=${onGame}>
            ${drawGame(game, { ...attributes, theme: attributes.theme ?? visit.theme(), "storage-key": false })}
          </section>
          <h2 id="snippet">${embed.snippet}</h2>
          <pre
            tabindex="0"
            role="group"
            aria-labelledby="snippet"
            ${ref(code)}
            .textContent=${snippetOf(game, attributes, folder)}
          ></pre>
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

function drawOptions(form: Form, report: Report | undefined): TemplateResult {
  const { texts, values } = form;
  const { make, choices } = texts.forms;
  const isSalad = values.for === "salad";
  const shapes = Object.entries(choicesOf("shape", texts)).filter(([shape]) => shape !== MASK);
  const ofSalad = html`${textField(form, "size", choices.automatic)} ${menu(form, "shape", Object.fromEntries(shapes))}
  ${directionFields(form)} ${numberField(form, "pick", choices.automatic)} ${textField(form, "message")}
  ${tickBox(form, "clues")} ${tickBox(form, "lowercase")}`;
  const ownList = html`${textArea(form, "words", 6, make.example)}
    <div class="report" role="status">${report && drawReport(report, texts)}</div>
    ${isSalad ? tickBox(form, "phrases") : nothing}`;
  const ofHangman = html`${segments(form, "picture")} ${tickBox(form, "strict-accents")}`;
  return html`
    ${segments(form, "for")} ${segments(form, "source")} ${values.source === "own" ? ownList : listFields(form)}
    ${segments(form, "level")} ${menu(form, "lang")} ${menu(form, "theme")} ${tickBox(form, "daily")}
    ${tickBox(form, "storage-key")}
    ${fold(
      make.groups.puzzle,
      usesAny(
        form,
        "time-limit",
        "seed",
        "size",
        "shape",
        "directions",
        "pick",
        "message",
        "clues",
        "lowercase",
        "strict-accents",
      ) || values.picture !== ELEMENT_DEFAULTS.picture,
      html`${numberField(form, "time-limit")} ${values.daily === ON ? nothing : textField(form, "seed")}
      ${isSalad ? ofSalad : ofHangman}`,
    )}
  `;
}

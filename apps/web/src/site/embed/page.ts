import { prepareGame } from "@wordnook/core/engine";
import { GAME_KINDS, gameOf, GAMES } from "@wordnook/core/games";
import { readOwnList } from "@wordnook/core/lists";
import { languageOf } from "@wordnook/core/locales";
import * as Effect from "effect/Effect";
import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { copyTextOf } from "../../platform/clipboard.ts";
import { folderIn, isLoopback, siteFolder } from "../address.ts";
import { explain } from "../failures.ts";
import { gameIn, type Values } from "../form/choices.ts";
import { type Form, segments, textArea, textField } from "../form/fields.ts";
import { foldedFields, listFields, mainFields, type OptionForm } from "../form/options.ts";
import { drawCounts, drawReport, readingFields } from "../form/reading.ts";
import { type Report, reportOf } from "../form/report.ts";
import { load, valuesIn, write } from "../form/storage.ts";
import { changed, readingOptions, USUAL } from "../form/values.ts";
import { defineGame, drawGame } from "../game.ts";
import { run, type View, type Visit } from "../visit.ts";
import { attributesOf, elementRows, snippetOf } from "./snippet.ts";

/** The number is the format's version. */
const STORED = "embed-1";

export async function openEmbed(visit: Visit): Promise<View> {
  const { texts, language, redraw } = visit;
  const { embed, make } = texts.forms;
  const defaults: Values = { ...USUAL, for: GAME_KINDS[0], source: "builtIn", lang: language };
  const [stored] = await Promise.all([
    run(Effect.orElseSucceed(load(STORED), () => ({}))),
    ...GAME_KINDS.map(defineGame),
  ]);
  const code = createRef<HTMLElement>();
  let typed = valuesIn(stored);
  let said = "";
  let report: Report | undefined;
  let lastChanged = "";
  /** The game refuses the options, so the snippet is not worth copying. */
  let problem: Form["problem"];

  /** A daily puzzle chooses its own list unless one is named. */
  function currentValues(): Values {
    const values = { ...defaults, ...typed };
    return { ...values, list: values.list || (values.daily ? "" : GAMES[gameIn(values)].list.defaultList) };
  }

  function set(changes: Values): void {
    typed = changed(typed, changes);
    lastChanged = Object.keys(changes)[0]!;
    said = "";
    void run(Effect.ignore(write({ [STORED]: typed })));
    void readWords();
    redraw();
  }

  /** The element tells only the console what it skipped. */
  async function readWords(): Promise<void> {
    const [asked, values] = [typed, currentValues()];
    if (values.source !== "own") return;
    const request = {
      language: languageOf(values.lang!) ?? language,
      words: values.words ?? "",
      options: readingOptions(values, false),
    };
    const read = await run(Effect.orElseSucceed(readOwnList(GAMES[gameIn(values)].list, request), () => undefined));
    if (asked !== typed) return;
    report = read && values.words?.trim() ? reportOf(read, texts) : undefined;
    redraw();
  }

  /** The element's message names attributes. Meeting the same failure here gives one that names the form's labels. */
  async function onError({ detail }: CustomEvent<{ message: string }>): Promise<void> {
    const values = currentValues();
    const game = gameIn(values);
    const { words, ...options } = attributesOf(values, make.example);
    const request = { language: languageOf(values.lang!) ?? language, words: words as string | undefined, options };
    const refusal = (problem = { name: lastChanged, text: "" });
    const text = await run(
      Effect.match(
        Effect.flatMap(prepareGame(gameOf(game), request), ({ deal }) => deal(values.seed || game, 0)),
        { onSuccess: () => detail.message, onFailure: (error) => explain(error, texts, game) },
      ),
    );
    if (problem === refusal) problem = { ...refusal, text };
    redraw();
  }

  function onStart(): void {
    problem = undefined;
    redraw();
  }

  async function copy(): Promise<void> {
    said = (await copyTextOf(code.value!)) ? texts.element.copied : texts.forms.share.notCopied;
    redraw();
  }

  void readWords();
  const draw = (): TemplateResult => {
    const values = currentValues();
    const form = { texts, values, defaults, set, problem: problem?.text ? problem : undefined };
    const game = gameIn(values);
    const attributes = attributesOf(values, make.example);
    const folder = folderIn(values.address?.trim() || siteFolder());
    return html`
      <div class="headline">
        <h1>${embed.title}</h1>
        <p>${embed.lead}</p>
      </div>
      <div class="workbench">
        <div class="fields previewed">${drawOptions(form, report)}</div>
        <div class="result">
          <div role="alert">${problem?.text ? html`<p class="note problem">${problem.text}</p>` : nothing}</div>
          <section aria-label=${make.preview} ?hidden=${problem} @game-start=${onStart} @game-error=${onError}>
            ${drawGame(game, { ...attributes, theme: attributes.theme ?? visit.theme(), "storage-key": false })}
          </section>
          <h2 id="snippet">${embed.snippet}</h2>
          <pre
            tabindex="0"
            role="group"
            aria-labelledby="snippet"
            ${ref(code)}
            .textContent=${folder ? snippetOf(game, attributes, folder) : "…"}
          ></pre>
          <div class="actions">
            <button class="primary" ?disabled=${problem || !folder} @click=${copy}>${embed.copy}</button>
            <p class="done" role="status">${said}</p>
          </div>
          ${textField({ texts, values, set }, "address", siteFolder(), "url")}
          <div role="status">${drawAddressNote(folder, embed)}</div>
        </div>
      </div>
    `;
  };
  return { title: embed.title, draw };
}

function drawAddressNote(folder: string | undefined, embed: Visit["texts"]["forms"]["embed"]): unknown {
  if (!folder) return html`<p class="note problem">${embed.badAddress}</p>`;
  if (isLoopback(folder)) return html`<p class="note">${embed.loopback}</p>`;
  return folder.startsWith("http:") ? html`<p class="note">${embed.insecure}</p>` : nothing;
}

function drawOptions(form: OptionForm, report: Report | undefined): TemplateResult {
  const { texts, values } = form;
  const { make, folds } = texts.forms;
  const rows = elementRows(gameIn(values));
  const ownList = html`${textArea(form, "words", 6, make.example)}
    <div class="report">
      <p role="status">${report ? drawCounts(report, texts) : make.isExample}</p>
      ${report && drawReport(report, texts)}
    </div>
    ${readingFields(form, report, false)}`;
  return html`
    ${segments(form, "for")} ${segments(form, "source")} ${values.source === "own" ? ownList : listFields(form)}
    ${mainFields(form, rows)} ${foldedFields(form, folds.puzzle, rows)}
    ${foldedFields(form, folds.advanced, rows, "advanced")}
  `;
}

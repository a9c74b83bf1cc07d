import { paperFor } from "@wordnook/core/games/salad/print";
import { decodeText } from "@wordnook/core/lists";
import { sentenceFor } from "@wordnook/core/locales";
import { freshSeed, Rng } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { html, nothing, type TemplateResult } from "lit";
import { bytesOf } from "../files.ts";
import { MASK, type Name, type Values } from "../form/choices.ts";
import { loadFile, loadValues, saveDraft } from "../form/drafts.ts";
import { segments } from "../form/fields.ts";
import { defineGame } from "../game.ts";
import { run, type View, type Visit } from "../visit.ts";
import { listForm } from "./list-form.ts";
import type { Draft, Reply } from "./order.ts";
import { puzzleForm } from "./puzzle-form.ts";
import { resultPanel } from "./result.ts";
import { Workshop } from "./workshop.ts";

/** Long enough that a run of keys makes one puzzle, and short enough to go unnoticed. */
const TYPING_PAUSE_MS = 120;
/** For a mask or blocked words. A text area with much more would stall the page. */
const MAX_FIELD_KB = 200;
const FIRST_MASK = [
  "...######...",
  "...######...",
  ...Array<string>(6).fill("#".repeat(12)),
  "...######...",
  "...######...",
];
const NEW_LIST: Values = { sheet: "", column: "", "clue-column": "", header: "" };

export async function openMake(visit: Visit): Promise<View> {
  const { texts, language, redraw } = visit;
  const { make } = texts.forms;
  const defaults: Values = {
    for: "salad",
    source: "own",
    list: "animals",
    level: "normal",
    picture: "gallows",
    effort: "normal",
    lang: language,
    paper: paperFor(navigator.language),
  };
  const newSeed = (): Promise<string> => run(Effect.map(Rng, freshSeed));
  let [typed, file] = await Promise.all([loadValues("make-1"), loadFile("make-file-1"), defineGame("hangman")]);
  // There is always a seed, so that the preview, the link and the files are one puzzle.
  typed = { shuffle: await newSeed(), ...typed };
  const workshop = new Workshop(visit);
  const drawResult = resultPanel(visit);
  let draft: Draft;
  let preview: Reply<"preview"> = {};
  let isStale = true;
  let trouble = "";
  let timer: number | undefined;

  function remake(pauseMs: number): void {
    const values = { ...defaults, ...typed };
    const seed = values.seed?.trim() || (values.for === "salad" ? values.shuffle : "");
    draft = { language, file, values: { ...values, seed, format: "" } };
    isStale = true;
    workshop.cancel();
    clearTimeout(timer);
    timer = window.setTimeout(
      () => workshop.order("preview", draft, (reply) => ([preview, isStale] = [reply, false])),
      pauseMs,
    );
  }

  function complain(text: string): void {
    trouble = text;
    redraw();
  }

  /** The control that was used may be far below the message. */
  function refuse(text: string): void {
    complain(text);
    document.querySelector(".fields .problem")?.scrollIntoView({ block: "nearest" });
  }

  function keep(saving: Promise<boolean>): void {
    void saving.then((isSaved) => isSaved || complain(make.draftLost));
  }

  function set(changes: Values): void {
    typed = { ...(changes.shape === MASK && { mask: FIRST_MASK.join("\n") }), ...typed, ...changes };
    if (trouble !== make.draftLost) trouble = "";
    keep(saveDraft("make-1", typed));
    if (changes.format === undefined) remake(TYPING_PAUSE_MS);
    redraw();
  }

  async function read(chosen: File): Promise<Uint8Array | undefined> {
    const bytes = await run(Effect.result(bytesOf(chosen)));
    if (Result.isFailure(bytes)) refuse(sentenceFor(texts.common.errors, bytes.failure, String));
    return Result.getOrUndefined(bytes);
  }

  async function onFile(chosen: File | undefined): Promise<void> {
    const bytes = chosen && (await read(chosen));
    if (chosen && !bytes) return;
    file = chosen && bytes && { name: chosen.name, bytes };
    keep(saveDraft("make-file-1", file));
    set({ source: "own", ...NEW_LIST });
  }

  async function onText(name: Name, chosen: File): Promise<void> {
    if (chosen.size > MAX_FIELD_KB * 1000) return refuse(make.tooLargeForField(chosen.name, MAX_FIELD_KB));
    const bytes = await read(chosen);
    if (bytes) set({ [name]: decodeText(bytes) });
  }

  acceptDrops(visit.signal, onFile);
  remake(0);
  const draw = (): TemplateResult => {
    const form = { texts, values: { ...defaults, ...typed }, set };
    const onShuffle = async (): Promise<void> => set({ seed: "", shuffle: await newSeed() });
    return html`
      <div class="headline">
        <h1>${make.title}</h1>
        <p>${make.lead}</p>
      </div>
      <div class="workbench">
        <div class="fields">
          ${segments(form, "for")}
          <div role="alert">${trouble ? html`<p class="note problem">${trouble}</p>` : nothing}</div>
          ${listForm(form, { file, report: preview.report, isStale, onFile })} ${puzzleForm(form, onText)}
        </div>
        ${drawResult({ form, draft, preview, isStale, progress: workshop.progress, onShuffle })}
      </div>
    `;
  };
  return { title: make.title, draw };
}

/** Anywhere on the page, since a file that missed its target would be opened in place of the site. */
function acceptDrops(signal: AbortSignal, onFile: (file: File) => unknown): void {
  const { classList } = document.body;
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    classList.toggle("dragging", event.type === "dragover");
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) onFile(file);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, { signal });
}

import { GAME_KINDS } from "@wordnook/core/games";
import { paperFor } from "@wordnook/core/games/salad/print";
import { decodeText } from "@wordnook/core/lists";
import { freshSeed, seededRandom } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { html, nothing, type TemplateResult } from "lit";
import { explain } from "../failures.ts";
import { bytesOf } from "../files.ts";
import { FIRST_GAME, gameIn, MASK, type Values } from "../form/choices.ts";
import type { Form } from "../form/fields.ts";
import { changed, UNREAD, USUAL } from "../form/values.ts";
import { defineGame } from "../game.ts";
import { run, type View, type Visit } from "../visit.ts";
import { ListEditor } from "./editor.ts";
import { makeFields } from "./fields.ts";
import { listBar } from "./list-bar.ts";
import { hasOwnWords, nameOf, newList, type OwnFile, type SavedList } from "./lists.ts";
import { puzzleRows } from "./request.ts";
import { resultPanel } from "./result.ts";
import { type TaskResult, TaskRunner } from "./tasks.ts";

/** Long enough that a run of keys makes one puzzle, and short enough to go unnoticed. */
const TYPING_PAUSE_MS = 120;
/** For a mask or blocked words. A text area with much more would stall the page. */
const MAX_FIELD_KB = 200;
const FIRST_MASK = ["...######...\n".repeat(2), "############\n".repeat(6), "...######...\n".repeat(2)].join("").trim();

export async function openMake(visit: Visit): Promise<View> {
  const { texts, language, redraw } = visit;
  const { make } = texts.forms;
  const [editor] = await Promise.all([
    ListEditor.open(visit, () => remake(TYPING_PAUSE_MS)),
    ...GAME_KINDS.map(defineGame),
  ]);
  const runner = new TaskRunner(visit);
  const drawBar = listBar(visit, editor);
  const result = resultPanel(visit);
  /** The open list, with the defaults filled in. */
  let list: SavedList;
  let preview: TaskResult = {};
  let isStale = true;
  let lastChanged = "";
  let problem: Form["problem"];
  /** A file was refused before it got into the list. */
  let refusal: Form["problem"];
  let timer: number | undefined;

  /** One's own list is homework, so a game with rounds plays it once through. */
  function defaultsFor({ source }: Values): Values {
    const rounds = source === "builtIn" ? "" : "all";
    return {
      ...USUAL,
      for: FIRST_GAME,
      source: "own",
      list: "animals",
      lang: language,
      paper: paperFor(navigator.language),
      rounds,
    };
  }

  function remake(pauseMs: number): void {
    const { current } = editor;
    const values: Values = { ...defaultsFor(current.values), ...current.values };
    // A level that only another game has would be refused with no choice shown.
    const isOffered = puzzleRows(gameIn(values)).level?.choices?.includes(values.level!);
    list = { ...current, values: { ...values, ...(!isOffered && { level: USUAL.level }) } };
    isStale = true;
    refusal = undefined;
    runner.cancel();
    clearTimeout(timer);
    timer = window.setTimeout(() => runner.start({ kind: "preview", list }, showPreview), pauseMs);
  }

  /** A problem stays at the field whose change brought it up. If that is out of sight, it stands at the list. */
  function showPreview(reply: TaskResult): void {
    const { problem: text, option } = reply;
    const cause = option ?? (problem && problem.text === text ? problem.name : lastChanged);
    const field = document.querySelector(`.fields [data-name="${cause}"]`);
    const name = field && !field.closest("details:not([open])") ? cause : "file";
    problem = text ? { name, text } : undefined;
    preview = reply;
    isStale = false;
  }

  function set(changes: Values): void {
    lastChanged = Object.keys(changes)[0]!;
    const mask = changes.shape === MASK && { mask: FIRST_MASK };
    editor.type(changed({ ...mask, ...editor.current.values }, changes));
  }

  function refuse(name: string, text: string): void {
    refusal = { name, text };
    redraw();
  }

  async function onFile(name: string, chosen: File): Promise<void> {
    const isText = name !== "file" && name !== "font";
    if (isText && chosen.size > MAX_FIELD_KB * 1000)
      return refuse(name, make.tooLargeForField(chosen.name, MAX_FIELD_KB));
    const bytes = await run(Effect.result(bytesOf(chosen)));
    if (Result.isFailure(bytes)) return refuse(name, explain(bytes.failure, texts));
    lastChanged = name;
    const file = { name: chosen.name, bytes: bytes.success };
    if (isText) set({ [name]: decodeText(file.bytes) });
    else if (name === "font") editor.change({ font: file });
    else takeList(file);
  }

  /** A new edition of the same file takes its place. Any other file would overwrite a list, so it starts one. */
  function takeList(file: OwnFile): void {
    const { current } = editor;
    const values = { ...current.values, source: "own" };
    if (file.name === current.file?.name) editor.change({ file, values });
    else if (!hasOwnWords({ ...current, values })) editor.change({ file, values: { ...values, ...UNREAD } });
    else editor.add(newList({ ...current, file, values: { ...values, ...UNREAD, name: "", title: "", words: "" } }));
  }

  const onRemoveFile = (): void => editor.change({ file: undefined, values: { ...editor.current.values, ...UNREAD } });
  const onShuffle = (): void => set({ seed: "", shuffle: freshSeed(seededRandom(list.version)) });

  acceptDrops(visit.signal, (file) => onFile("file", file));
  remake(0);
  const draw = (): TemplateResult => {
    const { values } = list;
    const form = { texts, values, defaults: defaultsFor(values), set, problem: refusal ?? problem };
    const shown = { form, list, preview, isStale, progress: runner.progress, onShuffle };
    const rareDownloads = result.rareDownloads(shown);
    return html`
      <div class="headline">
        <h1>${make.title}</h1>
        <p>${make.lead}</p>
      </div>
      ${drawBar(form)}
      <div class="workbench">
        <div class="fields ${refusal ? "" : "previewed"}">
          ${makeFields(form, { list, report: preview.report, isStale, spared: editor.spared && nameOf(editor.spared), onFile, onRemoveFile, rareDownloads })}
        </div>
        ${result.draw(shown)}
      </div>
      <div class="unseen" role="alert">${refusal?.text ?? nothing}</div>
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

import { decodeFile } from "@wordnook/core/lists";
import { withOptions } from "@wordnook/core/options";
import { MAX_FONT_BYTES } from "@wordnook/core/print";
import type { ListContent, ListFile } from "@wordnook/core/progress";
import { freshSeed, type LoadFailed, seededRandom } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Page } from "../element.ts";
import { explain, type Failure } from "../failures.ts";
import { bytesOf } from "../files.ts";
import { CUSTOM, MASK, type Values } from "../form/choices.ts";
import { drawAlert, type Form } from "../form/fields.ts";
import { NO_READING_OPTIONS, readingRows } from "../form/values.ts";
import { EffectTask, run } from "../runtime.ts";
import { drawProgress } from "./actions.ts";
import { ListEditor } from "./editor.ts";
import { makeFields } from "./fields.ts";
import { type JobResult, JobRunner } from "./jobs.ts";
import "./list-bar.ts";
import { hasOwnWords, type SavedList } from "./lists.ts";
import { formValues, isExample, puzzleRows } from "./request.ts";
import "./sheet.ts";

/** Long enough that a run of keys makes one puzzle, and short enough to go unnoticed. */
const TYPING_PAUSE = "120 millis";
/** For a file that goes into a text box, such as a mask or a book's front pages. */
const MAX_FIELD_KB = 200;
const FIRST_MASK = ["...######...\n".repeat(2), "############\n".repeat(6), "...######...\n".repeat(2)].join("").trim();

@customElement("make-page")
export class MakePage extends Page {
  /** Why a file was refused. It is shown for as long as the list stays as it was. */
  @state() private refusal: { readonly list: SavedList; readonly name: string; readonly text: string } | undefined;
  /** The field at which the preview's problem stands. */
  @state() private problem: Form["problem"];

  readonly #editor = new ListEditor(this);
  readonly #previewer = new JobRunner(this);
  readonly #fileChecker = new JobRunner(this);
  readonly #preview = new EffectTask(
    this,
    () => [this.#editor.isLoaded && this.#editor.current, this.language],
    (list, language) =>
      list
        ? this.#previewer.run({ kind: "preview", list, language }).pipe(
            Effect.delay(TYPING_PAUSE),
            Effect.tap((result) => Effect.sync(() => this.#placeProblem(result))),
          )
        : Effect.undefined,
  );
  #lastChanged = "";

  get pageTitle(): string {
    return this.texts.forms.make.title;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = this;
    void this.#editor.load(this.query.get("list"));
    addEventListener("beforeprint", this.#keep, { signal });
    // Anywhere on the page, since a file that missed its target would be opened in place of the site.
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, this.#onDrag, { signal });
  }

  /** Whatever is printed, downloaded, shared or played stays among the list's earlier versions. */
  readonly #keep = (): void => this.#editor.keep();

  /** Next week's list often begins with its title. This week's words must stay under their own. */
  readonly #keepBeforeRetitling = ({ target }: Event): void => {
    const { current } = this.#editor;
    if ((target as Element).id === "title" && current.values.title && hasOwnWords(current)) this.#keep();
  };

  readonly #onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    this.classList.toggle("dragging", event.type === "dragover");
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) this.#onFile("file", file);
  };

  /** A problem stays at the field whose change brought it up. If that is out of sight, it stands at the list. */
  #placeProblem({ problem: text, option }: JobResult): void {
    const cause = option ?? (this.problem && this.problem.text === text ? this.problem.name : this.#lastChanged);
    const field = this.querySelector(`.fields [data-name="${cause}"]`);
    const name = field && !field.closest("details:not([open])") ? cause : "file";
    this.problem = text ? { name, text } : undefined;
  }

  readonly #set = (changes: Values): void => {
    const { values } = this.#editor.current;
    const rows = { ...puzzleRows(values, this.language), ...readingRows(values, true) };
    this.#lastChanged = Object.keys(changes)[0]!;
    this.#editor.edit({
      values: {
        ...(changes.shape === MASK && { mask: FIRST_MASK }),
        ...withOptions(rows, values, changes),
        // The title takes the place of the name that an earlier release stored.
        ...("title" in changes && { name: "" }),
      },
    });
  };

  readonly #onFile = (name: string, chosen: File): void => {
    const refuse = (text: string | undefined): void => {
      this.refusal = text ? { list: this.#editor.current, name, text } : undefined;
    };
    const onFailure = (failure: Failure): void => refuse(explain(failure, this.texts));
    void run(Effect.match(this.#takeFile(name, chosen), { onSuccess: refuse, onFailure }));
  };

  /** Gives the reason if the file is refused. Nothing changes then. */
  #takeFile(name: string, chosen: File): Effect.Effect<string | undefined, Failure> {
    return Effect.gen({ self: this }, function* () {
      const isText = name !== "file" && name !== "font";
      if (isText && chosen.size > MAX_FIELD_KB * 1000)
        return this.texts.forms.make.tooLargeForField(chosen.name, MAX_FIELD_KB);
      const file = { name: chosen.name, bytes: yield* bytesOf(chosen, name === "font" ? MAX_FONT_BYTES : undefined) };
      this.#lastChanged = name;
      if (!isText) return yield* name === "font" ? this.#takeFont(file) : this.#takeList(file);
      this.#set({ [name]: yield* decodeFile(file.bytes) });
      return undefined;
    });
  }

  /** It is tried on the example first. */
  #takeFont(font: ListFile): Effect.Effect<string | undefined, LoadFailed> {
    const list = { values: { font: CUSTOM }, font };
    return Effect.map(this.#fileChecker.run({ kind: "preview", list, language: this.language }), ({ problem }) => {
      if (!problem) this.#editor.edit({ font });
      return problem;
    });
  }

  /** The sheet and columns that were chosen stay only for a file of the same name, and only if they fit it. */
  #takeList(
    file: ListFile,
    keepsReading = file.name === this.#editor.current.file?.name,
  ): Effect.Effect<string | undefined, LoadFailed> {
    const withFile = (): ListContent => ({
      file,
      values: { ...this.#editor.current.values, ...(!keepsReading && NO_READING_OPTIONS), source: "own" },
    });
    const check = this.#fileChecker.run({ kind: "check", list: withFile(), language: this.language });
    return Effect.flatMap(check, ({ problem }) => {
      if (!problem) this.#editor.edit(withFile());
      return problem && keepsReading ? this.#takeList(file, false) : Effect.succeed(problem);
    });
  }

  readonly #removeFile = (): void =>
    this.#editor.edit({ file: undefined, values: { ...this.#editor.current.values, ...NO_READING_OPTIONS } });

  readonly #shuffle = (): void =>
    this.#set({ seed: "", shuffle: freshSeed(seededRandom(this.#editor.current.version)) });

  protected override render(): unknown {
    if (!this.#editor.isLoaded) return nothing;
    const { texts } = this;
    const { make } = texts.forms;
    const list = this.#editor.current;
    const values = formValues(list);
    const refusal = this.refusal?.list === list ? this.refusal : undefined;
    const { value: preview, isPending: isStale } = this.#preview;
    const fields = makeFields(
      { texts, values, set: this.#set, problem: refusal ?? this.problem },
      {
        list,
        rows: puzzleRows(values, this.language),
        report: preview?.report,
        isStale,
        onFile: this.#onFile,
        onRemoveFile: this.#removeFile,
      },
    );
    const actions = html`<make-actions
        .list=${list}
        .preview=${isStale ? undefined : preview}
        @click=${this.#keep}
      ></make-actions>
      <button class="quiet shuffle" @click=${this.#shuffle}>
        <span aria-hidden="true">↻&nbsp;</span>${make.shuffle}
      </button>`;
    return html`
      <div class="make-head">
        <div class="headline">
          <h1>${make.title}</h1>
          <p>${make.lead}</p>
        </div>
        <make-list-bar .editor=${this.#editor}></make-list-bar>
      </div>
      <div class="workbench">
        <div class="fields ${refusal ? "" : "previewed"}" @focusin=${this.#keepBeforeRetitling}>${fields}</div>
        <section class="result" aria-label=${make.preview}>
          ${isExample(list) ? html`<p class="needs-words printout">${make.needsWords}</p>` : actions}
          <div class="easel">
            ${isStale ? html`<div class="job waiting">${drawProgress(this.#previewer.progress, texts)}</div>` : nothing}
            <div class="preview" aria-busy=${isStale} ?inert=${isStale}>${this.#drawPreview(preview ?? {})}</div>
          </div>
        </section>
      </div>
      <div class="unseen" role="alert">${refusal?.text ?? nothing}</div>
    `;
  }

  #drawPreview({ pages = [], notices, counts, problem: worded }: JobResult): TemplateResult {
    const { make } = this.texts.forms;
    const { failure } = this.#preview;
    const problem = failure ? explain(failure, this.texts) : worded;
    const isOwn = !isExample(this.#editor.current);
    const isPartial = counts && (counts.shown < counts.all || pages.some(({ kind }) => kind === "title"));
    const sample = [counts && counts.all > 1 && make.firstOf(counts.all), isPartial && make.notAllPages].filter(
      Boolean,
    );
    return html`
      ${drawAlert(problem)} ${notices?.map((notice) => html`<p class="note">${notice}</p>`)}
      ${sample.length > 0 ? html`<p class="aside">${sample.join(" ")}</p>` : nothing}
      ${pages.map((page) => html`<make-sheet .page=${page} .offersPicture=${isOwn} @click=${this.#keep}></make-sheet>`)}
    `;
  }
}

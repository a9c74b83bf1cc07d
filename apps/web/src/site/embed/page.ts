import { prepareGame } from "@wordnook/core/engine";
import { GAME_KINDS, gameOf, GAMES } from "@wordnook/core/games";
import { readOwnList } from "@wordnook/core/lists";
import { languageOf } from "@wordnook/core/locales";
import { withOptions } from "@wordnook/core/options";
import { lazily } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { html, nothing, type PropertyValues } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Page } from "../element.ts";
import { explain } from "../failures.ts";
import { gameIn, type Values } from "../form/choices.ts";
import { drawAlert } from "../form/fields.ts";
import { reportOf } from "../form/report.ts";
import { load, valuesIn, write } from "../form/storage.ts";
import { readingRows } from "../form/values.ts";
import { defineGame, drawGame } from "../game.ts";
import { EffectTask, run } from "../runtime.ts";
import { attributesOf, elementRows } from "./attributes.ts";
import "./code.ts";
import type { Embedded } from "./code.ts";
import { embedFields, wayField, WAYS } from "./fields.ts";

/** The number is the format's version. */
const STORED = "embed-1";

@customElement("embed-page")
export class EmbedPage extends Page {
  /** What the user has typed and chosen. The page waits for what was stored. */
  @state() private typed: Values | undefined;
  /** The preview's game refused the options with this message, after the field of that name was changed. */
  @state() private refusal: { readonly name: string; readonly message: string } | undefined;
  #values: Values = {};
  #embedded: Embedded | undefined;
  #lastChanged = "";

  readonly #definition = new EffectTask(
    this,
    () => [gameIn(this.#values)],
    (game) => lazily(() => defineGame(game)),
  );
  /** The element tells only the console what it skipped. */
  readonly #reading = new EffectTask(
    this,
    () => [this.#embedded],
    (embedded) =>
      embedded && this.#values.source === "own" && this.#values.words?.trim()
        ? readOwnList(GAMES[embedded.game].list, embedded.request)
        : Effect.undefined,
  );
  /** The element's message names attributes. Meeting the same failure here gives one that names the form's labels. */
  readonly #diagnosis = new EffectTask(
    this,
    () => [this.refusal && this.#embedded],
    (embedded) =>
      embedded
        ? Effect.flatMap(prepareGame(gameOf(embedded.game), embedded.request), ({ deal }) =>
            deal(this.#values.seed || embedded.game, 0),
          )
        : Effect.undefined,
  );

  get pageTitle(): string {
    return this.texts.forms.embed.title;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void run(Effect.orElseSucceed(load(STORED), () => ({}))).then((stored) => (this.typed = valuesIn(stored)));
  }

  readonly #set = (changes: Values): void => {
    const rows = { ...elementRows(gameIn(this.#values), this.language), ...readingRows(this.#values, false) };
    this.typed = withOptions(rows, this.typed ?? {}, changes);
    this.#lastChanged = Object.keys(changes)[0]!;
    void run(Effect.ignore(write([[STORED, this.typed]])));
  };

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("typed") && !changed.has("appearance")) return;
    const typed: Values = { for: GAME_KINDS[0], source: "builtIn", ...this.typed };
    const game = gameIn(typed);
    const way = WAYS.find((known) => known === typed.way) ?? "script";
    // A daily puzzle chooses its own list unless one is named, but a block can hold only one.
    const list = typed.list || (typed.daily && way !== "block" ? "" : GAMES[game].list.defaultList);
    this.#values = { ...typed, list };
    const attributes = attributesOf(this.#values, this.language, this.texts.forms.make.example);
    const { words, ...options } = attributes;
    const language = languageOf(String(attributes.lang)) ?? this.language;
    const request = { language, options, words: typeof words === "string" ? words : undefined };
    this.#embedded = this.typed && { way, game, attributes, request };
  }

  protected override render(): unknown {
    const embedded = this.#embedded;
    if (!embedded) return nothing;
    const { texts, refusal } = this;
    const { embed, make } = texts.forms;
    const { game, attributes, way } = embedded;
    const failure = this.#definition.failure ?? (refusal && this.#diagnosis.failure);
    const text = failure ? explain(failure, texts, game) : !this.#diagnosis.isPending && refusal?.message;
    const problem = text ? { name: refusal?.name ?? "", text } : undefined;
    const form = { texts, values: this.#values, set: this.#set, problem };
    const reading = this.#reading.value;
    const onError = ({ detail: { message } }: CustomEvent<{ message: string }>): void => {
      this.refusal = { name: this.#lastChanged, message };
    };
    return html`
      <div class="headline">
        <h1>${embed.title}</h1>
        <p>${embed.lead}</p>
      </div>
      ${wayField(form, way)}
      <div class="workbench">
        <div class="fields previewed">
          ${embedFields(form, elementRows(game, this.language), reading && reportOf(reading, texts))}
        </div>
        <div class="result">
          ${drawAlert(problem?.text)}
          <section
            aria-label=${make.preview}
            ?hidden=${refusal}
            @game-start=${() => (this.refusal = undefined)}
            @game-error=${onError}
          >
            ${drawGame(game, { ...attributes, "storage-key": false })}
          </section>
          <embed-code .embedded=${embedded} .form=${form} .isRefused=${refusal !== undefined}></embed-code>
        </div>
      </div>
    `;
  }
}

import type { GameTypes, Round } from "@wordnook/core/engine";
import { GAME_KINDS, type GameKind, gameOf } from "@wordnook/core/games";
import { dailyTheme } from "@wordnook/core/games/salad";
import { type BuiltInLists, openBuiltInList } from "@wordnook/core/lists";
import { findRound, loadDaily } from "@wordnook/core/progress";
import { dayNumber, today, weekBefore } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { ELEMENTS } from "../../games/index.ts";
import { linkTo } from "../address.ts";
import { type Appearance, Page } from "../element.ts";
import type { Values } from "../form/choices.ts";
import { menu, segments } from "../form/fields.ts";
import { fullScreenButton } from "../full-screen.ts";
import "../gallery.ts";
import { drawGame, offerKeys, optionsOf, playChoices, presentIn, scored } from "../game.ts";
import { isStoredOffline } from "../offline/register.ts";
import { prefer } from "../preferences.ts";
import { EffectTask, run } from "../runtime.ts";
import { progressTask } from "../saved.ts";

/** One game with its options, a daily puzzle (`?daily`, `?day=DATE`), or a saved round (`?round=ID`). */
@customElement("play-page")
export class PlayPage extends Page {
  game!: GameKind;

  /** It is kept in step with the game on screen, so that a reload shows the same. */
  @state() override query = new URLSearchParams();

  /** Another language makes a new element, which is given the saved round as it is by then. */
  readonly #opened = new EffectTask(
    this,
    () => [this.language],
    (language) => {
      const id = this.query.get("round");
      return Effect.map(id ? findRound(gameOf(this.game), id) : Effect.undefined, (round) => ({ language, round }));
    },
  );
  readonly #dailies = progressTask(this, () =>
    Effect.all({
      day: today,
      unplayed: Effect.filter(GAME_KINDS, (game) => Effect.map(loadDaily(game), ({ result }) => !result)),
    }),
  );

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.query.has("daily") && isStoredOffline()) void run(loadComingThemes(this));
  }

  get pageTitle(): string {
    const { title, today: daily } = this.texts[this.game];
    return this.#ownTitle ?? (this.#asked.has("daily") ? daily : title);
  }

  get #continued(): Round<GameTypes> | undefined {
    return this.query.has("round") ? this.#opened.value?.round : undefined;
  }

  /** What the address asks for or, if it names a saved round, what was asked for when that round began. */
  get #asked(): URLSearchParams {
    if (!this.#continued) return this.query;
    const { origin, puzzle } = this.#continued;
    if (origin.pastDay) return new URLSearchParams({ day: origin.pastDay });
    if (origin.daily) return new URLSearchParams("daily");
    return new URLSearchParams(presentIn({ ...origin.options, list: origin.list, level: puzzle.level }));
  }

  get #isDaily(): boolean {
    return this.#asked.has("daily") || this.#asked.has("day");
  }

  get #ownTitle(): string | undefined {
    return this.#isDaily ? undefined : this.#continued?.puzzle.title;
  }

  #goTo(query: URLSearchParams): void {
    this.query = query;
    history.replaceState(null, "", `#/${this.game}?${query}`.replace(/=$/, ""));
  }

  #set(changes: Values): void {
    this.#goTo(new URLSearchParams(presentIn({ ...optionsOf(this.game, this.#asked, this.texts), ...changes })));
    prefer(this.game, this.query.toString());
  }

  /** Once another round follows the saved one, its options name it, unless it is part of a set or of a shared puzzle. */
  #follow({ id, set, origin }: Round<GameTypes>): void {
    if (!this.#continued || id === this.query.get("round")) return;
    this.#goTo(set || origin.isShared ? new URLSearchParams({ round: id }) : this.#asked);
  }

  protected override render(): unknown {
    const opened = this.#opened.value;
    if (!opened) return nothing;
    const { game, texts } = this;
    const options = optionsOf(game, this.#asked, texts);
    // The daily puzzle is the same for everyone, so only its picture is the player's choice.
    const asked = this.#isDaily
      ? { daily: true, day: this.#asked.get("day") ?? undefined, picture: options.picture }
      : options;
    const element = drawGame(
      game,
      { ...scored(this, asked), lang: opened.language, "data-fit": true },
      { round: this.#continued, address: linkTo(`/${game}?daily`), onChange: (round) => this.#follow(round) },
      this.#isDaily ? this.#otherDaily() : nothing,
    );
    const current = (isCurrent: boolean): string | typeof nothing => (isCurrent ? "page" : nothing);
    return html`<h1 dir="auto" class=${this.#ownTitle ? "shared-title" : "unseen"}>${this.pageTitle}</h1>
      <div class="table projectable">
        <nav class="tabs" aria-label=${texts.site.play.mode}>
          <a href="#/${game}" aria-current=${current(!this.#isDaily)}>${texts.site.play.free}</a>
          <a href="#/${game}?daily" aria-current=${current(this.#isDaily)}>${texts.common.daily}</a>
        </nav>
        ${this.#isDaily ? nothing : this.#levelAndList(options)}
        <div class="playing" @game-start=${offerKeys}>${keyed(opened, element)}</div>
        <div class="sidebar">
          ${this.#isDaily ? this.#week() : this.#moreOptions(options)} ${fullScreenButton(texts)}
        </div>
      </div>`;
  }

  /** On a small screen these two stand above the game, and all else below it. */
  #levelAndList(values: Values): TemplateResult {
    return html`<div class="first-options">
      ${segments({ texts: this.texts, values, set: (changes) => this.#set(changes) }, "level")}
      <list-gallery .value=${values.list} .onChoose=${(list: string) => this.#set({ list })}></list-gallery>
    </div>`;
  }

  #moreOptions(values: Values): TemplateResult {
    const { game, texts } = this;
    const form = { texts, values: { ...values, for: game }, set: (changes: Values) => this.#set(changes) };
    const names = [...(values.list === "capitals" ? ["region"] : []), ...ELEMENTS[game].offered];
    return html`<div class="options">${names.map((name) => menu(form, name, playChoices(name, texts)))}</div>`;
  }

  /** The element shows it once the round is over. */
  #otherDaily(): unknown {
    const other = this.#dailies.value?.unplayed.find((game) => game !== this.game);
    return other && html`<a slot="onward" class="button" href="#/${other}?daily">${this.texts[other].today} →</a>`;
  }

  #week(): unknown {
    const { play } = this.texts.site;
    const { day: thisDay } = this.#dailies.value ?? {};
    const days = (thisDay ? weekBefore(thisDay) : []).map((day) => {
      const format = (parts: Intl.DateTimeFormatOptions): string =>
        new Date(day).toLocaleDateString(this.language, { ...parts, timeZone: "UTC" });
      return html`<a href="#/${this.game}?day=${day}" aria-current=${day === this.#asked.get("day") ? "date" : nothing}>
        <b>${format({ weekday: "long" })}</b> ${format({ day: "numeric", month: "short" })}
      </a>`;
    });
    return html`<p class="aside">${play.todayLead}</p>
      <nav class="week" aria-labelledby="week">
        <h2 id="week" class="kicker">${play.earlierDays}</h2>
        ${days}
      </nav>`;
  }
}

/** A list is kept for offline use once it has loaded, so a player of the dailies gets the coming week's themes now. */
const loadComingThemes = Effect.fnUntraced(function* ({
  language,
  texts,
}: Appearance): Effect.fn.Return<void, never, BuiltInLists> {
  const first = dayNumber(yield* today);
  for (let day = first; day <= first + 7; day++) {
    yield* Effect.ignore(openBuiltInList(dailyTheme(texts.lists, day) ?? "", language));
  }
});

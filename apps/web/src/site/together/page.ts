import { type GameTypes, MAX_SET_LENGTH, type Round } from "@wordnook/core/engine";
import { afterMove, afterWord, faultOfSecret, type Hangman, nextWord } from "@wordnook/core/games/hangman";
import type { Entry } from "@wordnook/core/lists";
import type { SavedList } from "@wordnook/core/progress";
import { seededRandom, shuffled } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { ignoreSecondTap } from "../../element/controls.ts";
import type { GameEventMap } from "../../element/published.ts";
import "../../games/hangman/define.ts";
import type { PageHooks } from "../../platform/page-hooks.ts";
import { Page } from "../element.ts";
import { explain } from "../failures.ts";
import type { Values } from "../form/choices.ts";
import { fullScreenButton } from "../full-screen.ts";
import { configure } from "../game.ts";
import { entriesOf, namesOf, playableLists } from "../make/lists.ts";
import { EffectTask, run } from "../runtime.ts";
import { drawSides, drawStandings, sayTurn } from "./scoreboard.ts";
import { drawSetup } from "./setup.ts";
import { beforeMatch, contentOf, rulesIn, rulesOfList, storedState, type TogetherState } from "./state.ts";

/** Hangman for a room, on secret words or on the saved list `?list=ID`. Nothing here counts in the scores. */
@customElement("together-page")
export class TogetherPage extends Page {
  @state() private state = storedState.get() ?? beforeMatch();
  @state() private fault: string | undefined;

  readonly #lists: EffectTask<[], SavedList[]> = new EffectTask(
    this,
    () => [],
    () => Effect.tap(playableLists, (lists) => Effect.sync(() => this.#chooseLinked(lists))),
  );
  readonly #hooks: PageHooks = {
    hasOwnEnding: true,
    restore: (dealt) => this.state.round ?? dealt,
    onChange: (round) => this.#follow(round),
  };

  get pageTitle(): string {
    return this.texts.site.together.title;
  }

  #change(changes: Partial<TogetherState>): void {
    this.state = { ...this.state, ...changes };
    this.fault = undefined;
    storedState.set(this.state);
  }

  /** Goes to another screen, whose buttons and keys must not get the second half of a double tap. */
  async #show(changes: Partial<TogetherState>): Promise<void> {
    this.#change(changes);
    ignoreSecondTap([this.firstElementChild!]);
    await this.updateComplete;
    // "Play again" gets no focus, since a player may still be typing the last word.
    this.querySelector<HTMLElement>("#secret, form .primary, .standings")?.focus({ preventScroll: true });
  }

  /** A link to another list than that of the stored match, or to one whose words have changed, begins a new match. */
  #chooseLinked(lists: readonly SavedList[]): void {
    const linked = lists.find(({ id }) => id === this.query.get("list"));
    if (!linked) return;
    const { settings, listContent } = this.state;
    const isEdited = listContent !== undefined && listContent !== contentOf(linked);
    if (isEdited || linked.id !== settings.words) this.#set({ words: linked.id }, lists);
  }

  /** Other words or teams make another match. */
  #set(changes: Values, lists: readonly SavedList[] = this.#lists.value ?? []): void {
    const list = lists.find(({ id }) => id === changes.words);
    const settings = { ...this.state.settings, ...(list && rulesOfList(list)), ...changes };
    this.#change("words" in changes || "teams" in changes ? beforeMatch(settings) : { settings });
    history.replaceState(null, "", settings.words ? `#/together?list=${settings.words}` : "#/together");
  }

  async #start(secret = "", clue = ""): Promise<void> {
    const play = (words: readonly Entry[]): Promise<void> =>
      this.#show({ screen: "game", words, round: undefined, match: nextWord(this.state.match) });
    if (!this.state.settings.words) {
      this.fault = faultOfSecret(secret, this.texts.hangman);
      if (!this.fault) await play([{ text: secret, ...(clue.trim() && { clue }) }]);
      return;
    }
    const list = this.#lists.value?.find(({ id }) => id === this.state.settings.words);
    // The list was deleted since it was chosen.
    if (!list) return this.#set({ words: "" });
    this.#change({ listContent: contentOf(list) });
    await run(
      Effect.match(entriesOf(list, this.language), {
        onSuccess: (entries) => play(shuffled(entries, seededRandom(String(Date.now()))).slice(0, MAX_SET_LENGTH)),
        onFailure: (error) => (this.fault = explain(error, this.texts)),
      }),
    );
  }

  /** Keeps the round, and moves the turn on when it is the next word of a list. */
  #follow(round: Round<GameTypes>): void {
    const { match, round: before, words } = this.state;
    if (words) this.#change({ round, match: before && before.id !== round.id ? nextWord(match) : match });
  }

  #onEnd({ detail }: GameEventMap["game-end"]): void {
    const { match, round, settings } = this.state;
    const isLast = settings.words && !round?.set?.ahead.length;
    const ended = { match: afterWord(match, detail.won) };
    if (isLast) void this.#show({ ...ended, screen: "standings" });
    else this.#change(ended);
  }

  /** A word in play can be continued from the form. After a secret word that has ended, the form asks for the next. */
  #toForm(): Promise<void> {
    const { match, settings } = this.state;
    const isDone = match.ended && !settings.words;
    return this.#show({
      screen: "form",
      ...(isDone && { words: undefined, round: undefined, match: nextWord(match) }),
    });
  }

  #endMatch(): Promise<void> {
    const { match, settings } = this.state;
    if (match.played === 0) return this.#show(beforeMatch(settings));
    return this.#show({ screen: "standings", words: undefined, round: undefined });
  }

  async #playAgain(): Promise<void> {
    await this.#show(beforeMatch(this.state.settings));
    if (this.state.settings.words) await this.#start();
  }

  protected override render(): unknown {
    if (!this.#lists.value) return nothing;
    const { screen, words } = this.state;
    return html`<div class="together projectable ${screen === "form" ? "" : "in-play"}">
      <h1 class=${screen === "form" ? "" : "unseen"}>${this.pageTitle}</h1>
      ${this.#scoreboard()} ${screen === "form" ? this.#form() : words && this.#game(words)}
      ${screen === "standings" ? this.#standings() : nothing}
    </div>`;
  }

  get #tally(): string {
    const { guessed, played } = this.state.match;
    return played > 0 ? this.texts.hangman.secret.tally(guessed, played) : "";
  }

  #scoreboard(): TemplateResult {
    const { together } = this.texts.site;
    const { screen, match, words } = this.state;
    const back = html`<button class="quiet" @click=${() => this.#toForm()}>
      <span aria-hidden="true">←</span><span class="name">${together.back}</span>
    </button>`;
    const call = (words && screen !== "form" && sayTurn(match, together)) || this.#tally;
    return html`<div class="scoreboard" ?inert=${screen === "standings"}>
      ${words || match.played > 0 ? drawSides(match, together) : nothing}
      <p class="call" aria-live="polite">${call}</p>
      <div class="actions">${screen === "game" ? back : nothing} ${fullScreenButton(this.texts)}</div>
    </div>`;
  }

  #form(): TemplateResult {
    return drawSetup({
      texts: this.texts,
      lists: namesOf(this.#lists.value ?? []),
      state: this.state,
      fault: this.fault,
      set: (changes) => this.#set(changes),
      onStart: (secret, clue) => this.#start(secret, clue),
      onContinue: () => this.#show({ screen: "game" }),
      onEnd: () => this.#endMatch(),
    });
  }

  /** The element takes its language from the page, so that a change of it translates the labels and keeps the round. */
  #game(words: readonly Entry[]): TemplateResult {
    const { settings, screen } = this.state;
    const attributes = {
      ...rulesIn(settings),
      ...(settings.words ? { rounds: "all" } : { clues: true }),
      theme: this.theme,
      "data-fit": true,
    };
    const afterSecret = html`<button slot="onward" class="primary" @click=${() => this.#toForm()}>
        ${this.texts.common.nextWord}
      </button>
      <button slot="onward" class="quiet" @click=${() => this.#endMatch()}>${this.texts.site.together.end}</button>`;
    return html`<div
      class="arena"
      ?inert=${screen === "standings"}
      @game-start=${({ target }: Event) => this.state.match.ended || (target as HTMLElement).focus({ preventScroll: true })}
      @game-move=${({ detail }: GameEventMap["game-move"]) => this.#change({ match: afterMove(this.state.match, detail.type) })}
      @game-end=${(event: GameEventMap["game-end"]) => this.#onEnd(event)}
    >
      <hangman-game ${configure(attributes, this.#hooks)} .words=${words}
        >${settings.words ? nothing : afterSecret}</hangman-game
      >
    </div>`;
  }

  #standings(): TemplateResult {
    const { together } = this.texts.site;
    const { match, settings, round } = this.state;
    const lastWord = round && (round as Round<Hangman>).puzzle.answer;
    return html`<section class="standings" tabindex="-1" aria-label=${together.standings}>
      ${drawStandings(match, this.#tally, together)}
      ${lastWord ? html`<p class="aside">${together.lastWord} <b dir="auto">${lastWord}</b><br />${sayTurn(match, together)}</p>` : nothing}
      <div class="actions">
        <button class="primary" @click=${() => this.#playAgain()}>${this.texts.common.playAgain}</button>
        <button @click=${() => this.#show(beforeMatch(settings))}>${together.change}</button>
      </div>
    </section>`;
  }
}

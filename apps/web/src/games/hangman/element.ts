import type { Place } from "@wordnook/core/atlas";
import capitals from "@wordnook/core/data/capitals.txt";
import type { Session } from "@wordnook/core/engine";
import {
  type Hangman,
  hangman,
  type HangmanMessages,
  isRightToLeft,
  type Key,
  keysOfState,
  missesLeft,
  sayBadGuess,
  sayFact,
  sayMove,
  type Tile,
  tilesOf,
} from "@wordnook/core/games/hangman";
import { lazily } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { GameController } from "../../element/controller.ts";
import { frame, type Scene, summary } from "../../element/frame.ts";
import { propertiesOf } from "../../element/options.ts";
import { warnOfDownload } from "../../element/problems.ts";
import { runtimeWith, type Setup } from "../../element/setup.ts";
import type { AboutPlace } from "./about-place.ts";
import { picture } from "./picture.ts";
import { listenForTyping } from "./typing.ts";
import frameStyles from "../../element/styles.css";
import styles from "./styles.css";

const setup: Setup<Hangman, HangmanMessages> = {
  game: hangman,
  run: runtimeWith({ "capitals.txt": capitals }),
  sayMove,
  sayRejection: sayBadGuess,
};

/** Facts longer than this may have to be scrolled, which takes a tab stop. */
const SHORT_FACTS = 60;

/**
 * Hangman, on the world's capitals or on any list.
 *
 * @tag hangman-game
 * @csspart picture - The gallows or the balloons.
 * @csspart facts - The misses left, and what hints have told.
 * @csspart answer - The blanks.
 * @csspart tile - One blank or letter.
 * @csspart keyboard - The keys.
 * @csspart key - One key.
 * @csspart hit - A key whose letter is in the answer.
 * @csspart miss - A key whose letter is not.
 * @csspart map - The world map after a round on a capital.
 * @csspart note - What there is to say about that capital.
 */
export class HangmanGame extends LitElement {
  static override properties = propertiesOf(setup.game);
  static override styles = [frameStyles, styles];
  static override shadowRootOptions: ShadowRootInit = { mode: "open", delegatesFocus: true };

  readonly #game = new GameController(this, setup);
  #place: Place | undefined;
  #about: AboutPlace | undefined;

  constructor() {
    super();
    listenForTyping(this, (text) => this.#game.play(text));
  }

  newGame(): void {
    this.#game.newGame();
  }

  hint(): void {
    this.#game.hint();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.size > 0) this.#game.follow();
    const { session } = this.#game;
    const place = session?.isOver ? session.round.puzzle.place : undefined;
    if (place !== this.#place) this.#lookUp(place);
  }

  protected override render(): TemplateResult {
    return frame(this.#game, (session) => this.#scene(session));
  }

  #lookUp(place: Place | undefined): void {
    this.#place = place;
    this.#about = undefined;
    if (!place) return;
    setup.run(
      Effect.match(
        lazily(() => import("./about-place.ts")),
        {
          onSuccess: ({ aboutPlace }) => {
            if (place === this.#place) this.#about = aboutPlace(place);
            this.requestUpdate();
          },
          onFailure: warnOfDownload,
        },
      ),
    );
  }

  #scene(session: Session<Hangman>): Scene {
    const { texts } = this.#game;
    const { state, isOver } = session;
    const { puzzle } = state;
    const words = tilesOf(state, isOver);
    const spelled = words.map((word) =>
      word.map((tile) => (tile.kind === "blank" ? texts.hangman.blank : tile.text)).join(" "),
    );
    const answer = `${texts.hangman.answerIs[puzzle.subject]} ${isOver ? puzzle.entry.text : spelled.join("; ")}`;
    const left = texts.hangman.missesLeft(missesLeft(state));
    const facts = state.facts.map((fact) => sayFact(fact, texts));
    const direction = isRightToLeft(state) ? "rtl" : "ltr";
    const ending = this.#ending(session);
    const stage = html`${picture(state)}
      <div class="answer">
        <input
          class="home"
          inputmode="none"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          aria-label=${texts.hangman.emptyGuess}
          aria-describedby="tiles"
          ?readonly=${isOver}
        />
        <div
          id="tiles"
          part="answer"
          role="img"
          aria-label=${answer}
          dir=${direction}
          translate="no"
          .style=${fitting(words)}
        >
          ${words.map((word) => html`<span class="word">${word.map(tile)}</span> `)}
        </div>
      </div>
      <div part="facts" class="facts" tabindex=${facts.join("").length > SHORT_FACTS ? 0 : nothing}>
        <p class="left" ?hidden=${session.round.stopped}>${left}</p>
        ${facts.map((fact) => html`<p>${fact}</p>`)}
      </div>
      <div class="lower">
        <div
          part="keyboard"
          class="keys"
          role="group"
          aria-label=${texts.hangman.letters}
          dir=${direction}
          translate="no"
          ?inert=${ending}
        >
          ${keysOfState(state).map((key) => this.#key(key, isOver))}
        </div>
        ${ending}
      </div>`;
    return {
      stage,
      invitation: texts.hangman.howToPick,
      remark: isOver && puzzle.answer !== puzzle.entry.text ? puzzle.entry.text : undefined,
      spoken: isOver ? answer : `${answer}. ${left}.`,
    };
  }

  #key({ letter, state }: Key, isOver: boolean): TemplateResult {
    const isUsed = state !== "unused";
    return html`<button
      part="key ${isUsed ? state : ""}"
      class="key ${state}"
      aria-label=${isUsed ? `${letter}, ${this.#game.texts.hangman[state]}` : nothing}
      aria-disabled=${isUsed || isOver}
      .textContent=${letter}
      @click=${() => this.#game.play(letter)}
    ></button>`;
  }

  /** What takes the keyboard's place after the round, if there is anything. */
  #ending(session: Session<Hangman>): TemplateResult | undefined {
    const { name = "", map, note } = this.#about ?? {};
    const result = summary(this.#game, session);
    if (!map && !result) return undefined;
    return html`<div class="ending">
      ${
        map &&
        html`<svg
          part="map"
          class="map"
          viewBox="0 0 ${map.width} ${map.height}"
          role="img"
          aria-label=${this.#game.texts.hangman.map(name)}
        >
          <path d=${map.land} />
          <circle cx=${map.marker.x} cy=${map.marker.y} r="10" />
        </svg>`
      }
      ${
        (note ?? result) &&
        html`<div class="caption" tabindex="0">
          ${result}
          <p part="note">${note}</p>
        </div>`
      }
    </div>`;
  }
}

function tile({ kind, text }: Tile, index: number): TemplateResult {
  return html`<span part="tile" class="tile ${kind}" .style=${`--i:${index}`}>${text}</span>`;
}

/** The letters are as large as lets the longest word fit a line, and all of them the space there is. */
function fitting(words: readonly (readonly Tile[])[]): string {
  const longest = Math.max(...words.map((word) => word.length));
  return `--longest:${longest};--bulk:${Math.sqrt(words.flat().length + words.length)}`;
}

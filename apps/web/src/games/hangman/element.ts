import { englishCapitals, loadAtlas, type Place, placeName } from "@wordnook/core/atlas";
import type { Session } from "@wordnook/core/engine";
import { type Hangman, hangman, type HangmanMessages, sayBadGuess, sayMove } from "@wordnook/core/games/hangman";
import { lazily } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { LitElement, type PropertyValues, type TemplateResult } from "lit";
import { GameController } from "../../element/controller.ts";
import { frame } from "../../element/frame.ts";
import { propertiesOf } from "../../element/options.ts";
import { warnOfDownload } from "../../element/problems.ts";
import { runtimeWith, type Setup } from "../../element/setup.ts";
import { sceneOf } from "./scene.ts";
import { listenForTyping } from "./typing.ts";
import frameStyles from "../../element/styles.css";
import styles from "./styles.css";

const setup: Setup<Hangman, HangmanMessages> = {
  game: hangman,
  run: runtimeWith({ capitals: englishCapitals() }),
  sayMove,
  sayRejection: sayBadGuess,
};

/** About what a phone has for the map, in pixels. */
const MAP_SIZE = { width: 340, height: 170 };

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
 * @csspart solve - The button that opens the field for the whole answer.
 * @csspart solve-form - That field, with its label and button.
 * @csspart submit - The button that guesses what is in the field.
 * @csspart map - The map after a round on a capital.
 * @csspart note - What there is to say about that capital.
 */
export class HangmanGame extends LitElement {
  static override properties = propertiesOf(setup.game);
  static override styles = [frameStyles, styles];
  static override shadowRootOptions: ShadowRootInit = { mode: "open", delegatesFocus: true };

  readonly #game = new GameController(this, setup, () => this.#drawNow());
  #place: Place | undefined;
  #map: unknown;
  /** The round for which the field for the whole answer is open. */
  #solving: Session<Hangman> | undefined;

  protected override createRenderRoot(): ShadowRoot {
    const root = super.createRenderRoot() as ShadowRoot;
    listenForTyping(root, (text) => (text === "/" ? this.#setSolving(true) : this.#game.play(text)));
    return root;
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
    if (place !== this.#place) this.#loadMap(place);
  }

  protected override render(): TemplateResult {
    return frame(this.#game, (session) =>
      sceneOf(this.#game, session, {
        map: this.#map,
        isSolving: this.#solving === session && !session.isOver,
        setSolving: (isSolving) => this.#setSolving(isSolving),
      }),
    );
  }

  #drawNow(): void {
    this.requestUpdate();
    this.performUpdate();
  }

  /** Draws at once, because a phone shows its keyboard only for a focus that is given during the tap. */
  #setSolving(isSolving: boolean): void {
    this.#solving = isSolving ? this.#game.playing : undefined;
    this.#drawNow();
    this.renderRoot.querySelector<HTMLElement>(isSolving ? "#whole" : ".home")?.focus({ preventScroll: !isSolving });
  }

  #loadMap(place: Place | undefined): void {
    this.#place = place;
    this.#map = undefined;
    if (!place) return;
    const { session, texts } = this.#game;
    const drawing = Effect.gen({ self: this }, function* () {
      const { drawMap } = yield* lazily(() => import("../../element/map.ts"));
      const atlas = yield* loadAtlas(session!.round.puzzle.language);
      const label = texts.hangman.map(placeName(place));
      if (place === this.#place) this.#map = drawMap(place, { label, atlas, size: MAP_SIZE });
      this.requestUpdate();
    });
    setup.run(Effect.catch(drawing, warnOfDownload));
  }
}

import type { GameElement } from "./game-element.js";

export type { GameEventMap } from "./game-element.js";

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
export declare class HangmanGame extends GameElement {
  /**
   * An accented letter is a guess of its own.
   * @attr strict-accents
   */
  strictAccents?: boolean | undefined;
  /**
   * What is drawn for the misses: `gallows` unless set.
   * @attr
   */
  picture?: "gallows" | "balloons" | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    "hangman-game": HangmanGame;
  }
}

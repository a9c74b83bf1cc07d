import type { GameElement } from "./game-element.js";

export type { GameEventMap } from "./game-element.js";

/**
 * Word Salad, a word search.
 *
 * @tag word-salad-game
 * @csspart board - The frame around the grid.
 * @csspart cell - One letter of the grid.
 * @csspart stroke - The line over a word.
 * @csspart tally - How many words are found.
 * @csspart words - The list of words.
 * @csspart word - One word or clue.
 * @csspart found - A word that is found.
 * @csspart pan - The button that lets a finger move a large grid.
 */
export declare class WordSaladGame extends GameElement {
  /**
   * `12`, or `12x7` for 12 columns and 7 rows. Without it the grid suits the list.
   * @attr
   */
  size?: string | number | undefined;
  /**
   * `straight`, `forward`, `all`, or compass points such as `E,S,SE`.
   * @attr
   */
  directions?: string | undefined;
  /**
   * How many words to draw from the list.
   * @attr
   */
  pick?: string | number | undefined;
  /**
   * Spaces never part the entries of a text.
   * @attr
   */
  phrases?: boolean | undefined;
  /**
   * A shape's name, such as `heart`, or the URL of a text in which each `#` is a cell.
   * @attr
   */
  shape?: string | undefined;
  /**
   * Spelled by the first unused cells, and shown at the end.
   * @attr
   */
  message?: string | undefined;
  /**
   * Shows the grid in lower case.
   * @attr
   */
  lowercase?: boolean | undefined;
  /**
   * Lists each word's clue in its place.
   * @attr
   */
  clues?: boolean | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    "word-salad-game": WordSaladGame;
  }
}

/** The events of both games. They bubble and are composed. */
export interface GameEventMap {
  "game-start": CustomEvent<null>;
  "game-move": CustomEvent<{ readonly type: "hit" | "miss" | "hint" }>;
  "game-end": CustomEvent<{ readonly won: boolean; readonly score: number; readonly elapsedMs: number }>;
  "game-error": CustomEvent<{ readonly message: string }>;
}

/**
 * What the two games share. It exists only as a type.
 *
 * @attr {string} lang - `en`, `de`, `fr` or `es`. Without it, the language of the page around the element.
 * @fires {CustomEvent<null>} game-start - A round is on screen, new or continued.
 * @fires {CustomEvent<{ type: "hit" | "miss" | "hint" }>} game-move - A move was accepted.
 * @fires {CustomEvent<{ won: boolean, score: number, elapsedMs: number }>} game-end - The round is over.
 * @fires {CustomEvent<{ message: string }>} game-error - No round could be started.
 * @csspart game - The box around everything.
 * @csspart header - The title, the level and the clock.
 * @csspart title - The game's name.
 * @csspart level - The level, or the words "Daily puzzle".
 * @csspart clock - The time played, or the countdown.
 * @csspart status - What the last move did, and the result.
 * @csspart score - The points of a win.
 * @csspart toolbar - The buttons of a round in play.
 * @csspart button - Every button but a letter's key.
 * @csspart hint - The hint button.
 * @csspart give-up - The give-up button.
 * @csspart play-again - The play-again button.
 * @csspart summary - A daily puzzle's result to paste.
 * @csspart copy - The button that copies it.
 * @csspart error - The message when no round could be started.
 * @cssprop --wordnook-background - The box.
 * @cssprop --wordnook-text - Letters and text.
 * @cssprop --wordnook-muted - Lesser text.
 * @cssprop --wordnook-line - Borders.
 * @cssprop --wordnook-surface - The keys.
 * @cssprop --wordnook-accent - Hits, the main button and the focus ring.
 * @cssprop --wordnook-on-accent - Text on the accent colour.
 * @cssprop --wordnook-miss - Misses and errors.
 * @cssprop --wordnook-font - The face of the text, keys and grid.
 * @cssprop --wordnook-display-font - The face of the title, the answer and the result.
 * @cssprop [--wordnook-font-size=medium] - Scales the whole game.
 */
export declare class GameElement extends HTMLElement {
  /**
   * A list as text or as a JSON array; as a property also an array. It beats `src`.
   * @attr
   */
  words?: string | readonly (string | { readonly text: string; readonly clue?: string })[] | undefined;
  /**
   * The URL of a list: text, CSV, TSV, JSON or xlsx.
   * @attr
   */
  src?: string | undefined;
  /**
   * A built-in list, such as `capitals` or `animals`.
   * @attr
   */
  list?: string | undefined;
  /**
   * Only the capitals of this region.
   * @attr
   */
  region?: "africa" | "americas" | "asia" | "europe" | "oceania" | undefined;
  /**
   * The table's column that holds the entries: a name, a number from 1, or `all`.
   * @attr
   */
  column?: string | number | undefined;
  /**
   * The column that holds the clues: a name, a number from 1, or `none`.
   * @attr clue-column
   */
  clueColumn?: string | number | undefined;
  /**
   * The workbook's sheet: a name, or a number from 1.
   * @attr
   */
  sheet?: string | number | undefined;
  /**
   * The list starts with a header.
   * @attr
   */
  header?: boolean | undefined;
  /**
   * The list starts with an entry.
   * @attr no-header
   */
  noHeader?: boolean | undefined;
  /**
   * How hard the game is: `normal` unless set.
   * @attr
   */
  level?: "easy" | "normal" | "hard" | undefined;
  /**
   * The same seed gives the same puzzles.
   * @attr
   */
  seed?: string | number | undefined;
  /**
   * One puzzle a day, the same for everyone.
   * @attr
   */
  daily?: boolean | undefined;
  /**
   * A countdown, in seconds.
   * @attr time-limit
   */
  timeLimit?: string | number | undefined;
  /**
   * A share code, or a link that holds one. It beats the list and its options.
   * @attr
   */
  code?: string | undefined;
  /**
   * The colours: `auto` unless set, which follows the system.
   * @attr
   */
  theme?: "light" | "dark" | "auto" | undefined;
  /**
   * Keeps the round and the scores in `localStorage` under this name. Nothing is stored without it.
   * @attr storage-key
   */
  storageKey?: string | undefined;
  /** Starts the next round. */
  newGame(): void;
  /** Gives the next hint, if a round is in play and its level has hints. */
  hint(): void;
}

declare global {
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

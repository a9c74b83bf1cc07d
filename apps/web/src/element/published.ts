// What every element offers beside its game's options. The build publishes this file as it is, so it imports nothing.

/** The events of both games. They bubble and are composed. */
export interface GameEventMap {
  /** A round is on screen, new or continued. */
  "game-start": CustomEvent<null>;
  /** A move was accepted. */
  "game-move": CustomEvent<{ readonly type: "hit" | "miss" | "hint" }>;
  /** The round is over. */
  "game-end": CustomEvent<{ readonly won: boolean; readonly score: number; readonly elapsedMs: number }>;
  /** The last round of a set is over. It follows that round's `game-end`. */
  "set-end": CustomEvent<{
    readonly rounds: number;
    readonly solved: number;
    readonly hints: number;
    readonly misses: number;
    readonly elapsedMs: number;
  }>;
  /** No round could be started. */
  "game-error": CustomEvent<{ readonly message: string }>;
}

/**
 * What the games share. It exists only as a type.
 *
 * @attr {string} lang - `en`, `de`, `fr` or `es`. Without it, the language of the page around the element.
 * @csspart game - The box around everything.
 * @csspart header - The title, the level and the clock.
 * @csspart title - The game's name, or the `heading`.
 * @csspart level - The level, or the words "Daily puzzle".
 * @csspart progress - The round's number in a set.
 * @csspart clock - The time played, or the countdown.
 * @csspart status - What the last move did, and the result.
 * @csspart how-to-play - The three lines that stand there in a first game.
 * @csspart score - The points of a win.
 * @csspart toolbar - The buttons of a round in play.
 * @csspart button - Every button but a letter's key.
 * @csspart hint - The hint button.
 * @csspart give-up - The give-up button.
 * @csspart play-again - The play-again button.
 * @csspart next - The same button, while it leads to the next round of a set.
 * @csspart summary - A daily puzzle's result, or the text of a card.
 * @csspart copy - The button that copies it.
 * @csspart card - The card to hand in, after a set or a shared puzzle.
 * @csspart name - Its field for the player's name.
 * @csspart share - The button that sends it through the share sheet.
 * @csspart show-card - The button that puts it aside, or brings it back.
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
  /** A list as text or as a JSON array; as a property also any iterable. It beats `src`. */
  words?:
    | string
    | Iterable<string | { readonly text: string; readonly clue?: string; readonly group?: string }>
    | undefined;
  /** The URL of a list file. */
  src?: string | undefined;
  /** A built-in list, such as `capitals` or `animals`. */
  list?: string | undefined;
  /** The same seed gives the same puzzles. */
  seed?: string | number | undefined;
  /** A share code, or a link that holds one. It beats the list and its options. */
  code?: string | undefined;
  /** The colours: `auto` unless set, which follows the system. */
  theme?: "light" | "dark" | "auto" | undefined;
  /** The page's own title, in place of the game's name and level. */
  heading?: string | undefined;
  /** Keeps the round and the scores in `localStorage` under this name. Nothing is stored without it. */
  storageKey?: string | undefined;
  /** Starts the next round. In a set, that is the next word once this one is over, and before that a new set. */
  newGame(): void;
  /** Gives the next hint, if a round is in play and its level has hints. */
  hint(): void;
}

declare global {
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

/**
 * The property through which the site hands an element a saved `Round`, which is then its next game. Set it before
 * the element enters the page, or call `newGame()` after. It is no part of the elements' public interface.
 */
export const SAVED_ROUND: unique symbol = Symbol.for("wordnook.savedRound");

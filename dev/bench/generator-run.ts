import { type Direction, loadGenerator, type SaladPuzzle } from "@wordnook/core/games/salad";
import * as Effect from "effect/Effect";

/** A whole puzzle at the default effort, with every guarantee on. None if a word was left over. */
export function generate(
  words: readonly string[],
  side: number,
  directions: readonly Direction[],
  seed: string,
): Promise<SaladPuzzle | undefined> {
  const list = { entries: words.map((text) => ({ text })), builtIn: false };
  const puzzle = Effect.flatMap(
    loadGenerator(list, { language: "en", size: { width: side, height: side }, directions }),
    (makePuzzle) => makePuzzle(seed),
  );
  return Effect.runPromise(Effect.catchTag(puzzle, "WordsUnplaced", () => Effect.undefined));
}

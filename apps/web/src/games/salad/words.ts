import type { SaladPuzzle, SaladView } from "@wordnook/core/games/salad";
import { html, type TemplateResult } from "lit";
import { hueOf } from "./strokes.ts";

/** Words up to this long can stand in columns. */
const NARROW_LETTERS = 11;

/** The words to find. A found one is struck out, in the colour of its stroke. `found` says so to a screen reader. */
export function wordItems(puzzle: SaladPuzzle, view: SaladView, found: string): TemplateResult[] {
  const strokeOf = new Map(view.strokes.map(({ word }, index) => [word, index]));
  const width = view.words.some(({ label }) => label.length > NARROW_LETTERS) ? "wide" : "";
  return view.words.map(({ word, label, answer, isFound, isHinted }) => {
    const { text } = puzzle.words[word]!;
    // A clue keeps a line free for its word, so the list does not grow.
    const solution =
      label === text
        ? ""
        : html`<b>${answer ?? html`<span aria-hidden="true">${text.replace(/\p{L}\p{M}*/gu, "_")}</span>`}</b>`;
    return html`<li
      part="word ${isFound ? "found" : ""}"
      class="${isFound ? "found" : isHinted ? "hinted" : ""} ${solution ? "clue" : width}"
      .style=${hueOf(strokeOf.get(word) ?? 0)}
    >
      <bdi>${label}</bdi>${solution}${isFound ? html`<span class="spoken">, ${found}</span>` : ""}
    </li>`;
  });
}

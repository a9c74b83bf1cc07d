import { cleanText, displayWidth, graphemes } from "@wordnook/core/text";
import { padEnd } from "../terminal/columns.ts";
import { type Input, nameOf } from "../terminal/input.ts";
import type { TextBlock } from "../terminal/page.ts";
import { STRONG } from "../terminal/style.ts";

const WIDTH = 34;
const LONGEST = 256;

/** One line of text in a box, edited as at a prompt. blessed's own text box can't move its caret. */
export class TextField {
  /** The letters on either side of the caret. */
  #before: string[] = [];
  #after: string[] = [];
  readonly #isMasked: boolean;

  /** A masked field shows a bullet for each letter. */
  constructor({ isMasked = false } = {}) {
    this.#isMasked = isMasked;
  }

  get text(): string {
    return [...this.#before, ...this.#after].join("");
  }

  handle(input: Input): void {
    const before = this.#before;
    const after = this.#after;
    const name = nameOf(input);
    if (name === "backspace") before.pop();
    else if (name === "delete") after.shift();
    else if (name === "C-u") before.length = 0;
    else if (name === "left" || name === "home") after.unshift(...before.splice(name === "left" ? -1 : 0));
    else if (name === "right" || name === "end") before.push(...after.splice(0, name === "right" ? 1 : LONGEST));
    else if (input.type === "typed" || input.type === "pasted") {
      const added = input.type === "pasted" ? cleanText(input.text) : input.text;
      this.#before = graphemes(before.join("") + added).slice(0, LONGEST - after.length);
    }
  }

  /** Shows as much as fits around the caret. */
  block(): TextBlock {
    const shown = (letters: readonly string[]): readonly string[] =>
      this.#isMasked ? letters.map(() => "•") : letters;
    const reserved = Math.min(WIDTH / 2, this.#after.length);
    const before = fitting(shown(this.#before).toReversed(), WIDTH - 1 - reserved)
      .toReversed()
      .join("");
    const after = fitting(shown(this.#after), WIDTH - 1 - displayWidth(before)).join("");
    const line = [
      { text: ` ${before}`, style: STRONG },
      { text: padEnd(after, WIDTH - displayWidth(before)), style: STRONG, isCaret: true },
    ];
    return { kind: "framed", lines: [line] };
  }
}

/** The leading letters that fit in `width` columns. */
function fitting(letters: readonly string[], width: number): readonly string[] {
  let used = 0;
  const end = letters.findIndex((letter) => (used += displayWidth(letter)) > width);
  return end < 0 ? letters : letters.slice(0, end);
}

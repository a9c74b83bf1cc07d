import type { Messages } from "../messages/index.ts";
import { type Input, key, nameOf } from "../terminal/input.ts";
import { clamp, type StyledLine } from "../terminal/lines.ts";
import { ACCENT } from "../terminal/style.ts";

/** Rows for one notch of the wheel. */
const WHEEL_STEP = 3;

/** A window on more lines than there is room for. Its first and last row name the key that brings more. */
export class Scroller {
  readonly #keys: Messages["screens"]["keys"];
  #top = 0;
  #height = 0;

  constructor({ screens }: Messages) {
    this.#keys = screens.keys;
  }

  /** Follows the wheel and the page keys. */
  handle(input: Input): void {
    const page = Math.max(1, this.#height - 2);
    if (input.type === "wheel") this.#top += input.down * Math.min(WHEEL_STEP, page);
    if (nameOf(input) === "pageup") this.#top -= page;
    if (nameOf(input) === "pagedown") this.#top += page;
  }

  reveal(line: number): void {
    this.#top = line - Math.floor(this.#height / 2);
  }

  view(lines: readonly StyledLine[], height: number): StyledLine[] {
    const last = lines.length - height;
    this.#height = height;
    this.#top = clamp(this.#top, 0, last);
    const shown = lines.slice(this.#top, this.#top + height);
    if (this.#top > 0) shown[0] = [{ text: `▲ ${this.#keys.pageUp}`, style: ACCENT, press: key("pageup") }];
    if (this.#top < last)
      shown[height - 1] = [{ text: `▼ ${this.#keys.pageDown}`, style: ACCENT, press: key("pagedown") }];
    return shown;
  }
}

import { cleanText, displayWidth, graphemes } from "@wordnook/core/text";
import { type Input, nameOf } from "../terminal/input.ts";
import { type Line, space } from "../terminal/lines.ts";
import { ACCENT, STRONG } from "../terminal/style.ts";

const WIDTH = 34;
const LONGEST = 80;

/** One line of text in a box, edited as at a prompt. */
export class TextField {
  /** The letters on either side of the caret. */
  #before: string[] = [];
  #after: string[] = [];

  get text(): string {
    return [...this.#before, ...this.#after].join("");
  }

  handle(input: Input): void {
    const [before, after, name] = [this.#before, this.#after, nameOf(input)];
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
  draw(): Line[] {
    const [before, after] = [[...this.#before], [...this.#after]];
    const width = (): number => displayWidth([...before, ...after].join(""));
    while (width() >= WIDTH) {
      if (before.length > after.length) before.shift();
      else after.pop();
    }
    const rule = "─".repeat(WIDTH + 1);
    const rest = { text: after.join("") + space(WIDTH - width()).text, style: STRONG, isCaret: true };
    return [
      [{ text: `╭${rule}╮`, style: ACCENT }],
      [{ text: "│ ", style: ACCENT }, { text: before.join(""), style: STRONG }, rest, { text: "│", style: ACCENT }],
      [{ text: `╰${rule}╯`, style: ACCENT }],
    ];
  }
}

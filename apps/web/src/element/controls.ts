// Keeps a player from pressing a button by accident, and hands the focus on when the buttons change.
import type { LitElement, ReactiveController } from "lit";

/** The longest that systems allow between the halves of a double tap. */
const DOUBLE_TAP_MS = 500;
/** A key that comes within this time of a typed character is part of the same text. */
const TYPING_MS = 1500;
const BUTTONS = ".buttons, .card label";

/** For controls that have just appeared under a finger. Only pointers are kept off, so keys and `click()` work at once. */
export function ignoreSecondTap(controls: Iterable<Element>): void {
  for (const control of controls) control.animate({ pointerEvents: ["none", "none"] }, DOUBLE_TAP_MS);
}

export class Controls implements ReactiveController {
  readonly #host: LitElement;
  readonly #phaseOf: () => unknown;
  #phase: unknown;
  #hadFocus = false;
  #isPointing = false;
  /** When the last character was typed, and in which phase. Any other key or a pointer ends the typing. */
  #typed: { readonly at: number; readonly phase: unknown } | undefined;

  /** `phaseOf` gives a new value whenever one set of buttons takes the place of another. */
  constructor(host: LitElement, phaseOf: () => unknown) {
    this.#host = host;
    this.#phaseOf = phaseOf;
    host.addEventListener("pointerdown", () => this.#onPointer(), { capture: true });
    host.addEventListener("click", (event) => this.#onClick(event), { capture: true });
    host.addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
  }

  hostUpdate(): void {
    this.#hadFocus = this.#host.matches(":focus-within");
  }

  /** The focus is handed on, but never taken from the page. */
  hostUpdated(): void {
    const before = this.#phase;
    this.#phase = this.#phaseOf();
    if (this.#phase === before) return;
    const root = this.#host.renderRoot;
    if (this.#isPointing) ignoreSecondTap(root.querySelectorAll(BUTTONS));
    if (!this.#hadFocus) return;
    const [next, home, error] = [".next", ".home", ".error"].map((name) => root.querySelector<HTMLElement>(name));
    const [onward] = root.querySelector("slot")?.assignedElements() ?? [];
    [next, onward as HTMLElement | undefined, home, error].some((target) => {
      target?.focus({ preventScroll: true });
      return target?.matches(":focus");
    });
  }

  #onPointer(): void {
    this.#isPointing = true;
    this.#typed = undefined;
  }

  /** A button on the stage, such as "Guess", lies over the puzzle, which a second tap would reach. */
  #onClick(event: MouseEvent): void {
    const button = (event.composedPath()[0] as Element).closest('[part~="button"]');
    if (!button || event.detail === 0) return;
    ignoreSecondTap(this.#host.renderRoot.querySelectorAll(button.closest(".stage") ? ".stage, .buttons" : BUTTONS));
  }

  /** Someone who types a whole answer, perhaps past its winning letter, presses no button with its spaces. */
  #onKey(event: KeyboardEvent): void {
    const { key, repeat, timeStamp } = event;
    const isTyping = this.#typed && timeStamp - this.#typed.at < TYPING_MS;
    const isPastTheEnd = isTyping && this.#typed?.phase === this.#phase;
    const target = event.composedPath()[0] as Element;
    const isOnButton = target.matches("button");
    this.#isPointing = false;
    if (key === " ") {
      if (isOnButton && isTyping) event.preventDefault();
    } else if (key === "Enter") {
      // A held Enter would ask to give up, confirm it, and play again.
      if (isOnButton && (repeat || isPastTheEnd)) event.preventDefault();
    } else if (!["Shift", "AltGraph", "Dead"].includes(key)) {
      this.#typed =
        /^.$/u.test(key) && !target.matches(".card input") ? { at: timeStamp, phase: this.#phase } : undefined;
    }
  }
}

import type { LitElement, ReactiveController } from "lit";

/** Where the focus goes, in order of choice: the button after a round, the place to play, and else the message. */
const TARGETS = [".next", ".home", ".error"];
/** The longest that systems allow between the halves of a double tap. */
const DOUBLE_TAP_MS = 500;

/** For controls that have just appeared under a finger. Only pointers are kept off, so keys and `click()` work at once. */
export function ignoreSecondTap(controls: Iterable<Element>): void {
  for (const control of controls) control.animate({ pointerEvents: ["none", "none"] }, DOUBLE_TAP_MS);
}

/**
 * Looks after the player when one set of buttons takes the place of another, which `phaseOf` tells by a new value.
 * The focus is handed on, though never taken from the page, and the second half of a double tap finds no button.
 */
export function changeControls(host: LitElement, phaseOf: () => unknown): ReactiveController & { hold(): void } {
  let phase: unknown;
  let hadFocus = false;
  let isPointing = false;
  host.addEventListener("pointerdown", () => (isPointing = true), { capture: true });
  host.addEventListener("keydown", () => (isPointing = false), { capture: true });

  function hold(): void {
    if (isPointing) ignoreSecondTap(host.renderRoot.querySelectorAll(".buttons, .card label"));
  }

  return {
    hold,
    hostUpdate() {
      hadFocus = Boolean(host.shadowRoot?.activeElement);
    },
    hostUpdated() {
      const before = phase;
      phase = phaseOf();
      if (phase === before) return;
      hold();
      if (!hadFocus) return;
      TARGETS.some((selector) => {
        const target = host.renderRoot.querySelector<HTMLElement>(selector);
        target?.focus({ preventScroll: true });
        return target?.matches(":focus");
      });
    },
  };
}

import type { LitElement, ReactiveController } from "lit";

/** Where the focus goes, in order of choice: the button after a round, the place to play, and else the message. */
const TARGETS = [".next", ".home", ".error"];

/** Hands the focus on when a round starts or ends, since what had it may be gone. It never takes it from the page. */
export function keepFocus(host: LitElement, phaseOf: () => unknown): ReactiveController {
  let phase: unknown;
  let hadFocus = false;
  return {
    hostUpdate() {
      hadFocus = Boolean(host.shadowRoot?.activeElement);
    },
    hostUpdated() {
      const before = phase;
      phase = phaseOf();
      if (!hadFocus || phase === before) return;
      TARGETS.some((selector) => {
        const target = host.renderRoot.querySelector<HTMLElement>(selector);
        target?.focus({ preventScroll: true });
        return target?.matches(":focus");
      });
    },
  };
}

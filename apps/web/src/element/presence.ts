import { watchLanguage } from "./language.ts";

/** How an element stands in its page. It listens only between `connect` and `disconnect`. */
export class Presence {
  /** Whether the player has touched the game or given it the focus. */
  isEngaged = false;
  readonly #host: HTMLElement;
  readonly #onChange: () => void;
  readonly #onLanguage: () => void;
  #isInView = false;
  #stop: (() => void) | undefined;

  constructor(host: HTMLElement, onChange: () => void, onLanguage: () => void) {
    this.#onLanguage = onLanguage;
    this.#host = host;
    this.#onChange = onChange;
  }

  get isSeen(): boolean {
    return this.#isInView && !document.hidden;
  }

  connect(): void {
    const host = this.#host;
    const listening = new AbortController();
    const { signal } = listening;
    const engage = (): void => {
      this.isEngaged = true;
      this.#onChange();
    };
    host.addEventListener("focusin", engage, { signal });
    host.addEventListener("pointerdown", engage, { signal });
    document.addEventListener("visibilitychange", this.#onChange, { signal });
    const language = watchLanguage(host, this.#onLanguage);
    const view = new IntersectionObserver((changes) => {
      this.#isInView = changes.at(-1)!.isIntersecting;
      this.#onChange();
    });
    view.observe(host);
    this.#stop = () => {
      listening.abort();
      language.disconnect();
      view.disconnect();
    };
  }

  disconnect(): void {
    this.#isInView = false;
    this.#stop?.();
  }
}

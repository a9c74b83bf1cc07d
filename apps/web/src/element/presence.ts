// How an element stands in its page: in which language, whether it can be seen, and whether it is the game being played.
import { type Language, languageOf } from "@wordnook/core/locales";

/** Tells the page's other games, which may come from another script, that the player has turned to this one. */
const TURNED_TO = "wordnook-turned-to";
/** The shares of the element in view at which to look again. */
const STEPS = Array.from({ length: 21 }, (_, step) => step / 20);

interface Listener {
  onChange(): void;
  /** The element has entered or left the player's view, so no finger is on it. */
  onComingOrGoing(): void;
  /** Another window may have played on. */
  onElsewhere(): void;
  onLanguage(): void;
}

/** It listens only between `connect` and `disconnect`. */
export class Presence {
  /** Whether this is the game that the player last touched or gave the focus. */
  isEngaged = false;
  readonly #host: HTMLElement;
  readonly #listener: Listener;
  #view: IntersectionObserverEntry | undefined;
  #stop: (() => void) | undefined;

  constructor(host: HTMLElement, listener: Listener) {
    this.#host = host;
    this.#listener = listener;
  }

  get isSeen(): boolean {
    return Boolean(this.#view?.isIntersecting) && !document.hidden;
  }

  /** Whether half of the element is in view, or it fills half of the window. Less may be only its frame. */
  get isPuzzleSeen(): boolean {
    if (!this.isSeen) return false;
    const { intersectionRatio, intersectionRect } = this.#view!;
    const { top, bottom, height } = this.#host.getBoundingClientRect();
    // An element that was wholly in view while it loaded may have grown since the observer last looked.
    const shown = intersectionRatio < 1 ? intersectionRect.height : Math.min(bottom, innerHeight) - Math.max(top, 0);
    return shown >= Math.min(height, innerHeight) * 0.45;
  }

  engage(): void {
    this.isEngaged = true;
    dispatchEvent(new CustomEvent(TURNED_TO, { detail: this }));
  }

  connect(): void {
    const host = this.#host;
    const listener = this.#listener;
    const listening = new AbortController();
    const on = (target: EventTarget, types: string[], listen: (event: Event) => void): void =>
      types.forEach((type) => target.addEventListener(type, listen, { signal: listening.signal }));
    on(host, ["focusin", "pointerdown"], () => {
      this.engage();
      listener.onChange();
    });
    on(window, [TURNED_TO], (event) => {
      if (!this.isEngaged || (event as CustomEvent).detail === this) return;
      this.isEngaged = false;
      listener.onChange();
    });
    on(window, ["storage", "focus", "pageshow"], () => listener.onElsewhere());
    on(document, ["visibilitychange"], () => listener.onComingOrGoing());

    const language = new MutationObserver(() => listener.onLanguage());
    for (const inner of outwards(host)) {
      language.observe(inner.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
    }
    const view = new IntersectionObserver(
      (changes) => {
        const wasSeen = this.isSeen;
        this.#view = changes.at(-1);
        if (this.isSeen === wasSeen) listener.onChange();
        else listener.onComingOrGoing();
      },
      { threshold: STEPS },
    );
    view.observe(host);
    this.#stop = () => {
      listening.abort();
      language.disconnect();
      view.disconnect();
    };
  }

  disconnect(): void {
    this.#view = undefined;
    this.#stop?.();
  }
}

/** The nearest `lang`, or English if Wordnook does not speak it. */
export function languageAround(element: Element): Language {
  const marked = outwards(element).map((inner) => inner.closest("[lang]"));
  return languageOf(marked.find(Boolean)?.getAttribute("lang") ?? "") ?? "en";
}

/** The element itself, then the host of each shadow tree around it. */
function outwards(element: Element): Element[] {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [element, ...outwards(root.host)] : [element];
}

import type { Cell } from "@wordnook/core/games/salad";
import type { LitElement, ReactiveController } from "lit";

function overflows({ scrollWidth, clientWidth, scrollHeight, clientHeight }: Element): boolean {
  return Math.max(scrollWidth - clientWidth, scrollHeight - clientHeight) > 1;
}

/** The frame around the grid and the list of words, which scroll where they hold too much. */
export class Viewport implements ReactiveController {
  overflows = false;
  listOverflows = false;
  #pans = false;
  readonly #host: LitElement;
  #frame: Element | null = null;
  /** Each puzzle has its own, so it tells when there is a new one to measure. */
  #firstRow: Element | null | undefined;
  readonly #resizing = new ResizeObserver(() => {
    this.overflows = overflows(this.#frame!);
    this.listOverflows = overflows(this.#list()!);
    this.#host.requestUpdate();
  });

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Whether one finger moves the grid instead of drawing on it. */
  get pans(): boolean {
    return this.overflows && this.#pans;
  }

  togglePans(): void {
    this.#pans = !this.#pans;
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const frame = this.#host.isConnected ? this.#host.renderRoot.querySelector(".frame") : null;
    const firstRow = frame?.querySelector("[role=row]");
    if (firstRow === this.#firstRow) return;
    [this.#frame, this.#firstRow] = [frame, firstRow];
    this.#resizing.disconnect();
    if (frame) for (const box of [frame, frame.firstElementChild!, this.#list()!]) this.#resizing.observe(box);
  }

  #list(): Element | null {
    return this.#host.renderRoot.querySelector("ul");
  }

  /** Scrolls the frame, and never the page, until a cell and a margin around it are in view. */
  reveal({ row, column }: Cell, columns: number): void {
    const frame = this.#frame;
    if (!frame || !this.overflows) return;
    const side = frame.scrollWidth / columns;
    const nearest = (now: number, index: number, extent: number): number =>
      Math.min(Math.max(now, (index + 1.5) * side - extent), (index - 0.5) * side);
    frame.scrollTo(
      nearest(frame.scrollLeft, column, frame.clientWidth),
      nearest(frame.scrollTop, row, frame.clientHeight),
    );
  }
}

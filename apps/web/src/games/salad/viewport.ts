import type { Cell } from "@wordnook/core/games/salad";
import type { LitElement, ReactiveController } from "lit";

/** The frame around the grid, which scrolls where the grid is too large for it. */
export class Viewport implements ReactiveController {
  overflows = false;
  #pans = false;
  readonly #host: LitElement;
  #frame: Element | null = null;
  readonly #resizing = new ResizeObserver(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.#frame!;
    this.overflows = Math.max(scrollWidth - clientWidth, scrollHeight - clientHeight) > 1;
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
    if (frame === this.#frame) return;
    this.#frame = frame;
    this.#resizing.disconnect();
    if (frame) for (const box of [frame, frame.firstElementChild!]) this.#resizing.observe(box);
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

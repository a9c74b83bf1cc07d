import type { Parts } from "@wordnook/core/game";
import type { Session } from "@wordnook/core/round/session";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import { type Input, isDeliberate, nameOf, TICK } from "./input.ts";
import { blankLines, type Line, paragraph, type Size, spanAt } from "./lines.ts";
import { layOut, type Page } from "./page.ts";
import { Terminal, type TerminalEvent } from "./terminal.ts";

const SMALLEST: Size = { width: 40, height: 16 };
const FRAME_MS = 80;

interface Showing {
  /** The round whose clock runs for as long as the player can see the page. */
  readonly session?: Session<Parts>;
  readonly isAnimated?: boolean;
}

/** The full screen. Each screen is a loop that shows a page here and is told what the player did. */
export class Stage {
  readonly app: App;
  readonly #terminal: Terminal;
  readonly #notifyOutside: App["notify"];
  readonly #events: TerminalEvent[] = [];
  /** Every notice, to be said again on the normal screen: a quick key may have dismissed it unread. */
  readonly #notices = new Set<string>();
  readonly #printouts = new Set<string>();
  #banner: string[] = [];
  #hasFocus = true;
  #wake: (() => void) | undefined;

  constructor(app: App) {
    this.app = app;
    this.#terminal = new Terminal((event) => this.#queue(event));
    this.#notifyOutside = app.notify;
    app.notify = (text) => {
      this.#notices.add(text);
      this.#banner.push(text);
      this.#queue(TICK);
    };
  }

  get hasFocus(): boolean {
    return this.#hasFocus;
  }

  /** Keeps a result for the normal screen, where it stays after quitting and can be copied. */
  printAfterwards(text: string): void {
    this.#printouts.add(text);
  }

  close(): void {
    this.#terminal.close();
    this.app.notify = this.#notifyOutside;
    for (const notice of this.#notices) this.app.notify(notice);
    if (this.#printouts.size > 0) process.stdout.write(`${[...this.#printouts].join("\n\n")}\n`);
  }

  /** Draws the page and waits for the next input. A click on a key, a letter or an item arrives as what it stands for. */
  show(page: Page, { session, isAnimated }: Showing = {}): Effect.Effect<Input> {
    return Effect.gen({ self: this }, function* () {
      const { size } = this.#terminal;
      const isLargeEnough = size.width >= SMALLEST.width && size.height >= SMALLEST.height;
      const lines = isLargeEnough ? layOut(page, this.#banner, size) : undefined;
      this.#terminal.draw(lines ?? this.#tooSmall(size));

      // A countdown runs on in a window without the focus, or looking away would buy time to think.
      if (lines && (this.#hasFocus || session?.remainingMs !== undefined)) session?.resume();
      else if (session?.isRunning) return yield* Effect.as(session.pause(), TICK);
      const untilNextSecond = session?.isRunning ? 1000 - (session.elapsedMs % 1000) : undefined;
      const event = yield* this.#nextEvent(isAnimated ? FRAME_MS : untilNextSecond);
      if (session) yield* session.tick();

      const input = yield* this.#takeOwn(event, session);
      if (!lines) return nameOf(input) === "escape" ? input : TICK;
      if (isDeliberate(input)) this.#banner = [];
      return (input.type === "press" && spanAt(lines[input.y] ?? [], input.x)?.press) || input;
    });
  }

  /** Deals with what means the same on every screen. */
  #takeOwn(event: TerminalEvent, session: Session<Parts> | undefined): Effect.Effect<Input> {
    if (event.type === "closed") return Effect.interrupt;
    if (event.type === "focus") {
      this.#hasFocus = event.hasFocus;
      return Effect.succeed(TICK);
    }
    if (isDeliberate(event)) this.#hasFocus = true;
    if (nameOf(event) === "C-c") return Effect.interrupt;
    if (nameOf(event) !== "C-z") return Effect.succeed(event);
    return Effect.map(session?.pause() ?? Effect.void, () => {
      this.#terminal.suspend();
      return TICK;
    });
  }

  #tooSmall({ width, height }: Size): Line[] {
    const lines = paragraph(this.app.messages.screens.tooSmall, width);
    return [...blankLines(Math.floor((height - lines.length) / 2)), ...lines];
  }

  #queue(event: TerminalEvent): void {
    this.#events.push(event);
    this.#wake?.();
  }

  #nextEvent(timeoutMs: number | undefined): Effect.Effect<TerminalEvent> {
    const arrival = Effect.callback<void>((resume) => {
      const forget = (): void => {
        clearTimeout(timer);
        this.#wake = undefined;
      };
      const wake = (): void => {
        forget();
        resume(Effect.void);
      };
      const timer = timeoutMs === undefined ? undefined : setTimeout(wake, timeoutMs);
      this.#wake = wake;
      return Effect.sync(forget);
    });
    return Effect.map(this.#events.length > 0 ? Effect.void : arrival, () => this.#events.shift() ?? TICK);
  }
}

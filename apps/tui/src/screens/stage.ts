import { type GameTypes, hidesOffTheClock, type Session } from "@wordnook/core/engine";
import * as Effect from "effect/Effect";
import * as Queue from "effect/Queue";
import type { App } from "../app.ts";
import { printable } from "../platform/output.ts";
import { type Input, isDeliberate, nameOf, type Point, TICK } from "../terminal/input.ts";
import { paragraph } from "../terminal/lines.ts";
import type { ScreenPage } from "../terminal/page.ts";
import { type FocusChange, Terminal, type TerminalEvent, type Unread } from "../terminal/terminal.ts";

const FRAME_MS = 80;
/** The longest that systems allow between the halves of a double click. */
const DOUBLE_CLICK_MS = 500;
/** Keys that follow a letter sooner than this belong to the same word. */
const TYPING_PAUSE_MS = 500;

export type StageEvent = TerminalEvent | { readonly type: "notice"; readonly text: string };

interface Showing {
  /** The round whose clock runs for as long as the player can see the page. */
  readonly session?: Session<GameTypes>;
  readonly isAnimated?: boolean;
}

/** The full screen. Each screen is a loop that shows a page here and is told what the player did. */
export class Stage {
  readonly app: App;
  readonly #terminal: Terminal;
  readonly #events: Queue.Queue<StageEvent>;
  readonly #printouts = new Map<string, string>();
  #banner: string[] = [];
  #hasFocus = true;
  /** When the last letter came, while typing is being waited out. */
  #typedAt = -Infinity;
  #lastClick: (Point & { readonly meaning: string; readonly at: number }) | undefined;

  /** `events` may hold notices already, and the terminal adds the player's input to them. */
  constructor(app: App, events: Queue.Queue<StageEvent>) {
    this.app = app;
    this.#events = events;
    this.#terminal = new Terminal((event) => Queue.offerUnsafe(events, event));
  }

  get hasFocus(): boolean {
    return this.#hasFocus;
  }

  /** Takes no key but Esc until the typing has paused, so that the rest of a word presses nothing on the next page. */
  waitOutTyping(): void {
    this.#typedAt = performance.now();
  }

  /** Keeps a round's result for the normal screen, where it stays after quitting and can be copied. */
  printAfterwards(roundId: string, text: string): void {
    this.#printouts.set(roundId, text);
  }

  /** Asks the terminal to put a text on the clipboard. Not every terminal does, and none answers. */
  copy(text: string): void {
    process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
  }

  close(): void {
    this.#terminal.close();
    if (this.#printouts.size > 0) process.stdout.write(`${printable([...this.#printouts.values()].join("\n\n"))}\n`);
  }

  /** Draws the page and waits for the next input. A click on a key, a letter or an item arrives as what it stands for. */
  show(page: ScreenPage, { session, isAnimated }: Showing = {}): Effect.Effect<Input> {
    return Effect.gen({ self: this }, function* () {
      // A countdown runs on in a window without the focus, or looking away would buy time to think.
      const isOnTheClock = this.#hasFocus || session?.remainingMs !== undefined;
      const shown = session && !isOnTheClock && hidesOffTheClock(session) ? this.#covered(page) : page;
      const isTyping = performance.now() - this.#typedAt < TYPING_PAUSE_MS;
      const fits = this.#terminal.draw(
        { ...shown, areKeysHidden: isTyping },
        this.#banner,
        this.app.messages.screens.tooSmall,
      );

      if (fits && isOnTheClock) session?.resume();
      else if (session?.isRunning) return yield* Effect.as(session.pause(), TICK);
      const untilNextSecond = session?.isRunning ? 1000 - (session.elapsedMs % 1000) : undefined;
      const event = yield* this.#nextEvent(isAnimated || isTyping ? FRAME_MS : untilNextSecond);
      if (session) yield* session.tick();

      const heard = event.type === "unread" ? this.#terminal.read(event) : { input: event, control: undefined };
      const input = yield* this.#handleCommon(heard.input, session);
      if (isTyping && input.type === "typed") this.waitOutTyping();
      if (nameOf(input) === "escape") this.#typedAt = -Infinity;
      if (!fits || isTyping) return nameOf(input) === "escape" ? input : TICK;
      if (isDeliberate(input)) this.#banner = [];
      return input.type === "press" ? this.#clicked(input, heard.control, page) : input;
    });
  }

  /** Shows a page until one of these keys is pressed. */
  showUntil(page: ScreenPage, keys: readonly string[], showing?: Showing): Effect.Effect<void> {
    return Effect.flatMap(this.show(page, showing), (input) =>
      keys.includes(nameOf(input) ?? "") ? Effect.void : this.showUntil(page, keys, showing),
    );
  }

  /**
   * What a click stands for. The second half of a double click does nothing on a key at the page's foot, where it would
   * buy a second hint, or on a control that the first half has brought under the mouse.
   */
  #clicked(click: Input & Point, control: Input | undefined, page: ScreenPage): Input {
    const last = this.#lastClick;
    const now = { x: click.x, y: click.y, meaning: JSON.stringify([page.title, control]), at: performance.now() };
    this.#lastClick = now;
    if (!control) return click;
    const isDouble = last?.x === now.x && last.y === now.y && now.at - last.at <= DOUBLE_CLICK_MS;
    const isKey = page.keys.some(({ press }) => press === control);
    return isDouble && (isKey || last.meaning !== now.meaning) ? TICK : control;
  }

  #covered(page: ScreenPage): ScreenPage {
    return { ...page, blocks: ({ width }) => [paragraph(this.app.messages.screens.paused, width)] };
  }

  /** Deals with what means the same on every screen. */
  #handleCommon(
    event: Exclude<StageEvent, Unread> | FocusChange,
    session: Session<GameTypes> | undefined,
  ): Effect.Effect<Input> {
    if (event.type === "closed") return Effect.interrupt;
    if (event.type === "notice") {
      this.#banner.push(event.text);
      return Effect.succeed(TICK);
    }
    if (event.type === "focus") {
      this.#hasFocus = event.hasFocus;
      return Effect.as(session?.catchUp() ?? Effect.void, TICK);
    }
    if (isDeliberate(event)) this.#hasFocus = true;
    if (nameOf(event) === "C-c") return Effect.interrupt;
    if (nameOf(event) !== "C-z") return Effect.succeed(event);
    return Effect.gen({ self: this }, function* () {
      if (session) yield* session.pause();
      this.#terminal.suspend();
      if (session) yield* session.catchUp();
      return TICK;
    });
  }

  #nextEvent(timeoutMs: number | undefined): Effect.Effect<StageEvent> {
    const next = Queue.take(this.#events);
    return timeoutMs === undefined
      ? next
      : Effect.timeoutOrElse(next, { duration: timeoutMs, orElse: () => Effect.succeed(TICK) });
  }
}

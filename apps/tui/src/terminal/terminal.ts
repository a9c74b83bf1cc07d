// The full screen as a blessed `Screen`: its modes, its input, and the page that it shows.
import { EventEmitter } from "node:events";
import { graphemes } from "@wordnook/core/text";
import type { Widgets } from "blessed";
import { blessed, XTERM } from "./blessed.ts";
import { redrawEmoji } from "./content.ts";
import { type Input, key, type Point, TICK, typed } from "./input.ts";
import type { ScreenPage } from "./page.ts";
import { Splitter } from "./splitter.ts";
import { PageWidgets } from "./widgets.ts";

/** The window gained or lost the focus. */
export interface FocusChange {
  readonly type: "focus";
  readonly hasFocus: boolean;
}

/**
 * A control key or a mouse report that is still to be read with `Terminal.read`. That waits until all earlier input has
 * been dealt with, so that a quick click meets the page that the keys before it have brought up.
 */
export interface Unread {
  readonly type: "unread";
  readonly sequence: string;
}

export type TerminalEvent = Input | Unread | { readonly type: "closed" };

interface MouseReport extends Point {
  readonly action: "mousedown" | "mousemove" | "mouseup" | "wheelup" | "wheeldown";
  readonly type: string;
  readonly raw: readonly [code: number];
}

/** blessed sends these as mouse events too. */
interface FocusReport {
  readonly action: "focus" | "blur";
}

const MODES = { bracketedPaste: "?2004", wrapping: "?7", reorderingRightToLeft: "8" };
const MOUSE_BITS = { button: 3, sideways: 2, shift: 4, motion: 32 };

export class Terminal {
  readonly #screen: Widgets.Screen;
  readonly #widgets: PageWidgets;
  /** What blessed reads in place of standard input: see `Splitter`. */
  readonly #input = new EventEmitter();
  readonly #wasRaw = process.stdin.isRaw;
  readonly #onData: (chunk: string) => void;
  readonly #onClosed: () => void;
  /** What blessed made of the sequence that is being read, and the control that it found under the mouse. */
  #heard: { input?: Input | FocusChange; control?: Input } = {};

  constructor(onEvent: (event: TerminalEvent) => void) {
    // Without this, blessed draws lines in a character set from before Unicode, which PuTTY shows as letters.
    process.env.NCURSES_NO_UTF8_ACS = "1";
    const options = { input: this.#input as never, terminal: XTERM, extended: false, forceUnicode: true };
    this.#screen = blessed.screen({ program: blessed.program(options), fullUnicode: true });
    this.#widgets = new PageWidgets(this.#screen, (control) => (this.#heard.control = control));
    this.#listen(onEvent);

    const splitter = new Splitter(({ kind, text }) => {
      if (kind === "control") onEvent({ type: "unread", sequence: text });
      else if (kind === "paste") onEvent({ type: "pasted", text });
      else for (const letter of graphemes(text)) onEvent(typed(letter));
    });
    this.#onData = (chunk) => splitter.feed(chunk);
    this.#onClosed = () => onEvent({ type: "closed" });
    process.stdin.setEncoding("utf8").on("data", this.#onData).on("end", this.#onClosed).on("error", this.#onClosed);
    process.prependListener("exit", this.#leave);
    this.#enter();
  }

  /** False if the page does not fit the window, which then shows `tooSmall`. */
  draw(page: ScreenPage, notices: readonly string[], tooSmall: string): boolean {
    const { program } = this.#screen;
    const fits = this.#widgets.show(page, notices, tooSmall);
    const { caret } = this.#widgets;
    program.hideCursor();
    this.#screen.render();
    // An input method composes at the cursor, even a hidden one.
    program.cup(caret?.y ?? program.rows - 2, caret?.x ?? 2);
    if (caret) program.showCursor();
    program.flush();
    return fits;
  }

  /** Lets blessed read a sequence. With a press of the mouse comes the control under it, if there is one. */
  read({ sequence }: Unread): { readonly input: Input | FocusChange; readonly control?: Input | undefined } {
    this.#heard = {};
    this.#input.emit("data", Buffer.from(sequence));
    const { input = TICK, control } = this.#heard;
    if (input.type === "key") this.#widgets.scrollBy(input);
    return { input, control };
  }

  /** Hands the terminal back to the shell, as Ctrl-Z does, and returns once the job is continued. */
  suspend(): void {
    if (process.platform === "win32") return;
    this.#leave();
    // The whole job has to stop, or a shell would go on waiting for the `npm start` around this process.
    process.kill(0, "SIGTSTP");
    this.#enter();
    // A stopped job is not told of a resize.
    process.kill(process.pid, "SIGWINCH");
  }

  close(): void {
    process.off("exit", this.#leave);
    this.#leave();
    this.#screen.destroy();
    process.stdin.off("data", this.#onData).off("end", this.#onClosed).off("error", this.#onClosed).pause();
  }

  #enter(): void {
    const { program } = this.#screen;
    process.stdin.setRawMode(true);
    this.#screen.enter();
    // The reports that blessed asks for by itself include every move of the mouse, and end at column 223 in tmux.
    program.disableMouse();
    program.setMouse({ vt200Mouse: true, cellMotion: true, sgrMouse: true, sendFocus: true }, true);
    program.setMode(MODES.bracketedPaste);
    program.resetMode(MODES.wrapping);
    program.resetMode(MODES.reorderingRightToLeft);
  }

  readonly #leave = (): void => {
    const { program } = this.#screen;
    program.setMode(MODES.reorderingRightToLeft);
    program.setMode(MODES.wrapping);
    program.resetMode(MODES.bracketedPaste);
    this.#screen.leave();
    process.stdin.setRawMode(this.#wasRaw);
  };

  #listen(onEvent: (event: TerminalEvent) => void): void {
    const screen = this.#screen;
    screen.on("keypress", (_: unknown, { name, full }: Widgets.Events.IKeyEventArg) => {
      // Enter comes twice, once as `return`.
      if (name && name !== "return") this.#heard.input = key(name === "linefeed" ? "enter" : full);
    });
    screen.on("mouse", (event: unknown) => {
      const report = event as MouseReport | FocusReport;
      this.#heard.input =
        "raw" in report
          ? mouseInput(report, this.#widgets.inRoom(report))
          : { type: "focus", hasFocus: report.action === "focus" };
    });
    screen.on("render", () => redrawEmoji(screen));
    screen.on("resize", () => onEvent(TICK));
  }
}

/** blessed tells neither a drag from a press nor one wheel from the other, but the report's code does. */
function mouseInput({ action, type, raw }: MouseReport, point: Point): Input {
  const code = type === "sgr" ? raw[0] : raw[0] - 32;
  if (action === "wheelup" || action === "wheeldown") {
    const step = action === "wheelup" ? -1 : 1;
    const isSideways = code & (MOUSE_BITS.sideways | MOUSE_BITS.shift);
    return { type: "wheel", ...point, across: isSideways ? step : 0, down: isSideways ? 0 : step };
  }
  if (action === "mouseup") return { type: "release", ...point };
  if (code & MOUSE_BITS.button) return TICK;
  return { type: code & MOUSE_BITS.motion ? "drag" : "press", ...point };
}

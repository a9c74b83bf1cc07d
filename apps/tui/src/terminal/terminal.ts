// The one module that knows blessed. It uses blessed's `Program`, for modes, cursor, keys, mouse and resizing, and none
// of its widgets: they can't strike text through, misjudge the width of many letters, and take over the process's signals.
import { EventEmitter } from "node:events";
import { createRequire } from "node:module";
import { graphemes } from "@wordnook/core/text";
import type { BlessedProgram, Widgets } from "blessed";
import { encodeLine } from "./encode.ts";
import { type Input, key, type Point, TICK, typed } from "./input.ts";
import { type Line, type Size, widthOf } from "./lines.ts";
import { Splitter } from "./splitter.ts";

const require = createRequire(import.meta.url);

/** Beside the player's input: the window gained or lost the focus, or is gone. */
export type TerminalEvent =
  | Input
  | { readonly type: "focus"; readonly hasFocus: boolean }
  | { readonly type: "closed" };

interface MouseReport extends Point {
  readonly action: "mousedown" | "mousemove" | "mouseup" | "wheelup" | "wheeldown";
  readonly type: string;
  readonly raw: readonly [code: number];
}

/** blessed sends these as mouse events too. */
interface FocusReport {
  readonly action: "focus" | "blur";
}

const MODES = { alternateScreen: "?1049", bracketedPaste: "?2004", wrapping: "?7", reorderingRightToLeft: "8" };
const MOUSE_BITS = { button: 3, sideways: 2, shift: 4, motion: 32 };

export class Terminal {
  readonly #program: BlessedProgram;
  readonly #hasColour = !process.env.NO_COLOR;
  readonly #wasRaw = process.stdin.isRaw;
  readonly #onData: (chunk: string) => void;
  readonly #onClosed: () => void;
  /** The rows as they stand on the screen, so that only changes are sent. */
  #shown: string[] = [];

  constructor(onEvent: (event: TerminalEvent) => void) {
    const Program = require("blessed/lib/program") as new (options: object) => BlessedProgram;
    const input = new EventEmitter();
    // Without terminfo blessed speaks plain xterm, as every terminal does. It chokes on newer terminfo entries.
    this.#program = new Program({ input, output: process.stdout, tput: false, buffer: true });
    this.#listen(onEvent);

    const splitter = new Splitter(({ kind, text }) => {
      if (kind === "control") input.emit("data", Buffer.from(text));
      else if (kind === "paste") onEvent({ type: "pasted", text });
      else for (const letter of graphemes(text)) onEvent(typed(letter));
    });
    this.#onData = (chunk) => splitter.feed(chunk);
    this.#onClosed = () => onEvent({ type: "closed" });
    process.stdin.setEncoding("utf8").on("data", this.#onData).on("end", this.#onClosed).on("error", this.#onClosed);
    process.on("exit", this.#leave);
    this.#enter();
  }

  get size(): Size {
    return { width: this.#program.cols, height: this.#program.rows };
  }

  draw(lines: readonly Line[]): void {
    const program = this.#program;
    const rows = Array.from({ length: this.size.height }, (_, y) => encodeLine(lines[y] ?? [], this.#hasColour));
    if (rows.every((row, y) => row === this.#shown[y])) return;
    program.hideCursor();
    for (const [y, row] of rows.entries()) {
      if (row === this.#shown[y]) continue;
      program.cup(y, 0);
      program.echo(row);
    }
    this.#shown = rows;
    this.#placeCursor(lines);
    program.flush();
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
    this.#program.destroy();
    process.stdin.off("data", this.#onData).off("end", this.#onClosed).off("error", this.#onClosed).pause();
  }

  #enter(): void {
    const program = this.#program;
    process.stdin.setRawMode(true);
    program.setMode(MODES.alternateScreen);
    program.setMouse({ vt200Mouse: true, cellMotion: true, sgrMouse: true, sendFocus: true }, true);
    program.setMode(MODES.bracketedPaste);
    program.resetMode(MODES.wrapping);
    program.resetMode(MODES.reorderingRightToLeft);
    this.#shown = [];
  }

  readonly #leave = (): void => {
    const program = this.#program;
    program.setMode(MODES.reorderingRightToLeft);
    program.setMode(MODES.wrapping);
    program.resetMode(MODES.bracketedPaste);
    program.disableMouse();
    program.resetMode(MODES.alternateScreen);
    program.showCursor();
    program.flush();
    process.stdin.setRawMode(this.#wasRaw);
  };

  /** An input method composes at the cursor, even a hidden one. */
  #placeCursor(lines: readonly Line[]): void {
    const y = lines.findIndex((line) => line.some(({ isCaret }) => isCaret));
    const line = lines[y];
    if (!line) return void this.#program.cup(this.size.height - 2, 2);
    const caret = line.findIndex(({ isCaret }) => isCaret);
    this.#program.cup(y, widthOf(line.slice(0, caret)));
    this.#program.showCursor();
  }

  #listen(onEvent: (event: TerminalEvent) => void): void {
    const program = this.#program;
    program.on("keypress", (_: unknown, { name, full }: Widgets.Events.IKeyEventArg) => {
      // Enter comes twice, once as `return`.
      if (name && name !== "return") onEvent(key(name === "linefeed" ? "enter" : full));
    });
    program.on("mouse", (report: MouseReport | FocusReport) =>
      onEvent("raw" in report ? inputOf(report) : { type: "focus", hasFocus: report.action === "focus" }),
    );
    program.on("resize", () => {
      this.#shown = [];
      onEvent(TICK);
    });
  }
}

/** blessed tells neither a drag from a press nor one wheel from the other, but the report's code does. */
function inputOf({ action, type, raw, x, y }: MouseReport): Input {
  const code = type === "sgr" ? raw[0] : raw[0] - 32;
  if (action === "wheelup" || action === "wheeldown") {
    const step = action === "wheelup" ? -1 : 1;
    const isSideways = code & (MOUSE_BITS.sideways | MOUSE_BITS.shift);
    return { type: "wheel", x, y, across: isSideways ? step : 0, down: isSideways ? 0 : step };
  }
  if (action === "mouseup") return { type: "release", x, y };
  if (code & MOUSE_BITS.button) return TICK;
  return { type: code & MOUSE_BITS.motion ? "drag" : "press", x, y };
}

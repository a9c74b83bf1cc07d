import type { Session } from "@wordnook/core/engine";
import {
  type Cell,
  type Grid,
  type Line,
  moveCursor,
  LineDrawer,
  type Salad,
  type SaladMove,
  type SaladState,
  saladView,
  type SaladView,
  sayBadLine,
  sayMove,
  shownGrid,
  stepFrom,
} from "@wordnook/core/games/salad";
import { displayWidth } from "@wordnook/core/text";
import * as Effect from "effect/Effect";
import type { Messages } from "../../messages/index.ts";
import { keyHelp } from "../../screens/page.ts";
import type { Said, ScreenView } from "../../screens/round.ts";
import { type Input, nameOf, type Point, typed } from "../../terminal/input.ts";
import { widest, type StyledLine, type Size } from "../../terminal/lines.ts";
import { type Block, type KeyHelp, scrolling } from "../../terminal/page.ts";
import { ACCENT, GOOD, QUIET } from "../../terminal/style.ts";
import { gridLines } from "./grid.ts";
import { cellAt, following, isInFrame, type Layout, layoutFor, withinGrid } from "./layout.ts";
import { wordLabel, type WordPanel, wordList } from "./list.ts";

const ARROW_KEYS: Readonly<Record<string, "N" | "E" | "S" | "W">> = { up: "N", right: "E", down: "S", left: "W" };
/** Kept free below the grid, so that it stays in its place whatever is said there. */
const FOOT_ROWS = 3;
const LEAST_GRID_ROWS = 5;
/** How many cells beyond the cursor are kept in view. */
const LOOK_AHEAD = 2;
/** How many cells one notch of the wheel scrolls. */
const WHEEL_STEP = 3;

/** What is worked out for a state and a room. A list may have 2,000 words, so it is not done again for each frame. */
interface Scene {
  readonly state: SaladState;
  readonly shape: string;
  readonly view: SaladView;
  readonly layout: Layout;
  readonly list: WordPanel;
}

export class SaladScreen implements ScreenView<Salad> {
  readonly opening: Said;
  readonly #session: Session<Salad>;
  readonly #messages: Messages;
  readonly #grid: Grid;
  readonly #letterWidth: number;
  /** The list's labels at their longest, with the answers to clues. Laying out for these keeps the grid in its place. */
  readonly #labels: readonly string[];
  readonly #drawer: LineDrawer;
  #scene: Scene | undefined;
  /** The cursor would only be in the way of someone who plays with the mouse. */
  #isCursorShown = true;
  #corner: Cell = { row: 0, column: 0 };
  /** What the next frame has to bring into view. */
  #wanted: "cursor" | "hint" | undefined = "cursor";

  constructor(session: Session<Salad>, messages: Messages) {
    this.#session = session;
    this.#messages = messages;
    this.#grid = shownGrid(session.state.puzzle);
    this.#letterWidth = Math.max(1, ...Array.from(new Set(this.#grid.flat()), (letter) => displayWidth(letter ?? "")));
    this.#labels = saladView(session.state, true).words.map(wordLabel);
    this.#drawer = new LineDrawer(this.#grid);
    this.opening = { text: messages.salad.invitation, style: QUIET };
  }

  tally(): string {
    const { found, puzzle } = this.#session.state;
    return this.#messages.salad.tally(found.size, puzzle.words.length);
  }

  epilogue(): string | undefined {
    const { message } = this.#session.state.puzzle;
    return message && this.#messages.salad.message(message);
  }

  keys(): KeyHelp[] {
    const { salad, screens } = this.#messages;
    if (this.#session.isOver) return [];
    return [
      { keys: "←↑↓→ A-Z", action: salad.moveKey },
      { keys: screens.keys.space, action: salad.markKey, press: typed(" ") },
      ...(this.#drawer.anchor ? [keyHelp("escape", screens.cancel, this.#messages)] : []),
    ];
  }

  showHint(move: SaladMove): string {
    const { state } = this.#session;
    this.#drawer.lift();
    this.#drawer.cursor = state.places[move.word]!.from;
    this.#wanted = "hint";
    return sayMove(move, state, this.#messages.salad, 1);
  }

  handle(input: Input): Effect.Effect<Said | undefined> {
    this.#scroll(input);
    if (this.#session.isOver) return Effect.undefined;
    const { salad } = this.#messages;
    const { anchor } = this.#drawer;
    const line = this.#guideDrawer(input);
    if (line) {
      return Effect.match(this.#session.play(line), {
        onSuccess: (move) => ({ text: sayMove(move, this.#session.state, salad, 1), style: GOOD }),
        onFailure: (why) => (why._tag === "RoundOver" ? undefined : { text: sayBadLine(why, salad) }),
      });
    }
    if (anchor === this.#drawer.anchor) return Effect.undefined;
    return Effect.succeed(anchor ? this.opening : { text: salad.chooseOtherEnd });
  }

  draw(room: Size, foot: readonly StyledLine[]): Block[] {
    const height = Math.max(LEAST_GRID_ROWS, room.height - Math.max(FOOT_ROWS, foot.length));
    const { view, layout, list } = this.#sceneFor({ width: room.width, height });
    const { isOver, state } = this.#session;
    const drawer = this.#drawer;
    if (this.#wanted) this.#corner = following(layout, this.#corner, drawer.cursor, LOOK_AHEAD);
    const reveal = this.#wanted === "hint" ? list.hintedLine : undefined;
    this.#wanted = undefined;
    this.#corner = withinGrid(layout, state.puzzle, this.#corner);

    const grid = gridLines({
      grid: this.#grid,
      view,
      layout,
      corner: this.#corner,
      drawing: isOver ? undefined : drawer.line,
      cursor: isOver || !this.#isCursorShown ? undefined : drawer.cursor,
    });
    const { frame } = layout;
    const isLong = list.lines.length > layout.list.height;
    const listRows = isLong ? layout.list.height - 1 : list.lines.length;
    const { pageUp, pageDown } = this.#messages.screens.keys;
    const pageKeys = isLong ? [[{ text: `${pageUp} ${pageDown}`, style: ACCENT }]] : [];
    // A list that is shorter than the grid starts level with its first row.
    const listTop = frame.y + (!isLong && listRows < grid.length ? 1 : 0);
    const footTop = Math.min(frame.y + Math.max(grid.length, listRows + Number(isLong)) + 1, room.height - foot.length);
    // A result that is too tall for the room joins the page's column, which then asks for a larger window.
    if (footTop < LEAST_GRID_ROWS) return [grid, foot];
    return [
      { kind: "text", lines: grid, at: frame },
      { ...scrolling(list.lines, this), at: { x: layout.list.x, y: listTop }, height: listRows, reveal },
      { kind: "text", lines: pageKeys, at: { x: layout.list.x, y: listTop + listRows } },
      { kind: "text", lines: foot, at: { x: Math.floor((room.width - widest(foot)) / 2), y: footTop } },
    ];
  }

  #sceneFor(room: Size): Scene {
    const { state, isOver } = this.#session;
    const shape = `${room.width} ${room.height} ${isOver}`;
    if (this.#scene?.state === state && this.#scene.shape === shape) return this.#scene;
    if (!isOver && this.#scene?.shape !== shape) this.#wanted ??= "cursor";
    const view = saladView(state, isOver);
    const layout = layoutFor(state.puzzle, this.#letterWidth, this.#labels, room);
    this.#scene = { state, shape, view, layout, list: wordList(view, isOver, layout.list) };
    return this.#scene;
  }

  #guideDrawer(input: Input): Line | undefined {
    const drawer = this.#drawer;
    if (input.type === "press" || input.type === "drag" || input.type === "release") {
      return this.#point(input.type, input);
    }
    const name = nameOf(input) ?? "";
    const direction = ARROW_KEYS[name];
    if (name === "escape") drawer.lift();
    if (!direction && input.type !== "typed" && name !== "enter" && name !== "backspace") return undefined;
    this.#wanted = "cursor";
    this.#isCursorShown = true;
    if (input.type === "typed") return drawer.type(input.text, this.#session.state);
    if (!direction) return name === "enter" ? drawer.pick(drawer.cursor) : drawer.erase();
    drawer.steer(moveCursor(this.#grid, drawer.cursor, direction));
    return undefined;
  }

  #point(action: "press" | "drag" | "release", point: Point): Line | undefined {
    const drawer = this.#drawer;
    const layout = this.#scene?.layout;
    if (!layout) return undefined;
    const cell = cellAt(layout, this.#corner, point);
    if (action === "release") return drawer.release(cell);
    if (action === "drag") {
      drawer.move(cell);
      // Dragging over the border brings more of a large grid into view.
      if (drawer.line) this.#corner = following(layout, this.#corner, drawer.line.to, 0);
    } else if (isInFrame(layout, point)) {
      drawer.press(cell);
      this.#isCursorShown = false;
    }
    return undefined;
  }

  #scroll(input: Input): void {
    const layout = this.#scene?.layout;
    if (!layout) return;
    const { row, column } = this.#corner;
    const { puzzle } = this.#session.state;
    const direction = ARROW_KEYS[nameOf(input) ?? ""];
    if (direction && this.#session.isOver) this.#corner = stepFrom(this.#corner, direction);
    const isTall = puzzle.height > layout.window.height;
    const isWide = puzzle.width > layout.window.width;
    if (input.type !== "wheel" || input.x >= layout.list.x || !(isTall || isWide)) return;
    const across = isTall ? input.across : input.across + input.down;
    this.#corner = { row: row + input.down * WHEEL_STEP, column: column + across * WHEEL_STEP };
  }
}

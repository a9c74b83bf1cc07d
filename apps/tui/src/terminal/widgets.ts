// A page as blessed's widgets, which place it, scroll it and find what was clicked.
import type { Widgets } from "blessed";
import { blessed } from "./blessed.ts";
import { contentOf, HAS_COLOUR, slackFor } from "./content.ts";
import { type Input, nameOf, type Point } from "./input.ts";
import { flow, paragraph, shortened, type Size, type StyledLine, widest, widthOf, wrap } from "./lines.ts";
import {
  type Block,
  type KeyHelp,
  type ListBlock,
  type ScreenPage,
  SCROLL_BAR_WIDTH,
  type ScrollingBlock,
  type TextBlock,
} from "./page.ts";
import { ACCENT, NOTICE, QUIET, type Style } from "./style.ts";

type Box = Widgets.BoxElement;
type Panel = TextBlock | ScrollingBlock | ListBlock;

const SMALLEST: Size = { width: 40, height: 16 };
const KEY_GAP = 3;
/** The rows that a list or a scrolling text needs to be of any use. */
const LEAST_SCROLLING_ROWS = 3;

const colourOf = ({ colour, background }: Style): object => (HAS_COLOUR ? { fg: colour, bg: background } : {});
const scrollBar = (): object => ({ ch: "┃", style: colourOf(ACCENT), track: { ch: "│", style: colourOf(QUIET) } });

export class PageWidgets {
  readonly #screen: Widgets.Screen;
  readonly #onPress: (input: Input) => void;
  /** Between the title and the keys. */
  readonly #room: Box;
  readonly #list: Widgets.ListElement;
  readonly #scroller: Box;
  /** What the scrolling box was last given. */
  #scrolled: ScrollingBlock | undefined;
  /** The boxes of text, which are made anew for each page. */
  #boxes: Box[] = [];
  #caret: Box | undefined;

  /** `onPress` is told what a control stands for when the mouse goes down on it. */
  constructor(screen: Widgets.Screen, onPress: (input: Input) => void) {
    this.#screen = screen;
    this.#onPress = onPress;
    const border = { type: "line", left: false, right: false, bottom: false } as const;
    blessed.box({ parent: screen, border, style: { border: colourOf(QUIET) } });
    this.#room = blessed.box({ parent: screen, top: 1, left: 1, right: 1 });
    const shared = { parent: this.#room, hidden: true, wrap: false };
    this.#scroller = blessed.box({
      ...shared,
      scrollable: true,
      alwaysScroll: true,
      mouse: true,
      scrollbar: scrollBar(),
    });
    this.#list = blessed.list({ ...shared, invertSelected: false, scrollbar: scrollBar() });
  }

  /** Where the page wants the terminal's cursor, if anywhere. */
  get caret(): Point | undefined {
    return this.#caret && { x: Number(this.#caret.aleft), y: Number(this.#caret.atop) };
  }

  /** A point of the window, counted from the room's corner. */
  inRoom({ x, y }: Point): Point {
    return { x: x - Number(this.#room.aleft), y: y - Number(this.#room.atop) };
  }

  /** Shows the page, with the notices over the foot of its room. False if it does not fit, and `tooSmall` shows. */
  show(page: ScreenPage, notices: readonly string[], tooSmall: string): boolean {
    for (const box of this.#boxes.splice(0)) box.detach();
    this.#list.hide();
    this.#scroller.hide();
    this.#caret = undefined;

    const [screen, { cols, rows }] = [this.#screen, this.#screen.program];
    const keys = flow(page.keys.map(keyLine), cols - 2, KEY_GAP);
    const room = { width: cols - 2, height: rows - 1 - keys.length };
    this.#room.bottom = keys.length;
    if (cols < SMALLEST.width || rows < SMALLEST.height || !this.#fillRoom(page.blocks(room), room)) {
      this.#text(screen, paragraph(tooSmall, cols - 2), { top: "center", left: "center" });
      return false;
    }

    const status = page.status?.length ? [{ text: " " }, ...page.status, { text: " " }] : [];
    const title = ` ${shortened(page.title, room.width - widthOf(status) - 2)} `;
    this.#text(screen, [[{ text: title, style: ACCENT }]], { top: 0, left: 0 });
    if (status.length > 0) this.#text(screen, [status], { top: 0, right: 0 });
    if (!page.areKeysHidden) this.#text(screen, keys, { bottom: 0, left: 1 });
    if (notices.length > 0) this.#banner(notices, room);
    return true;
  }

  /** Scrolls the scrolling box by the keys for that. One that is pinned beside a board leaves the arrows to the board. */
  scrollBy(input: Input): void {
    if (this.#scroller.hidden) return;
    const page = Math.max(1, Number(this.#scroller.height) - 1);
    const steps: Record<string, number> = {
      pageup: -page,
      pagedown: page,
      ...(!this.#scrolled?.at && { up: -1, down: 1 }),
    };
    const step = steps[nameOf(input) ?? ""];
    if (step) this.#scroller.scroll(step);
  }

  #fillRoom(blocks: readonly Block[], room: Size): boolean {
    const panels = blocks
      .map((block): Panel => ("kind" in block ? block : { kind: "text", lines: block }))
      .filter(({ lines }) => lines.length > 0);
    const column = panels.filter(({ at }) => !at);
    const fixedRows = sum(column.map((panel) => (canScroll(panel) ? 0 : rowsIn(panel, Infinity))));
    const rowsLeft = Math.max(LEAST_SCROLLING_ROWS, room.height - fixedRows - (column.length - 1));
    const spare = room.height - sum(column.map((panel) => rowsIn(panel, rowsLeft)));
    if (spare < 0) return false;

    let gaps = Math.min(spare, column.length - 1);
    let top = Math.floor((spare - gaps) / 2);
    for (const panel of panels) {
      const height = rowsIn(panel, panel.at ? room.height - panel.at.y : rowsLeft);
      this.#place(panel, { top: panel.at?.y ?? top, left: panel.at?.x ?? "center", height }, room);
      if (!panel.at) top += height + (gaps-- > 0 ? 1 : 0);
    }
    return true;
  }

  #place(panel: Panel, position: Widgets.BoxOptions, room: Size): void {
    const width = Math.min(widest(panel.lines) + (panel.kind === "text" ? 0 : SCROLL_BAR_WIDTH), room.width);
    if (panel.kind === "list") return this.#fillList(panel, { ...position, width });
    if (panel.kind === "scrolling") return this.#fillScroller(panel, { ...position, width }, room);
    const frame = panel.kind === "framed" && ({ border: "line", style: { border: colourOf(ACCENT) } } as const);
    this.#text(this.#box({ parent: this.#room, ...position, width, ...frame }), panel.lines);
  }

  #fillList({ lines, selected }: ListBlock, position: Widgets.BoxOptions): void {
    const list = this.#list;
    this.#bringUp(list, position);
    if (list.children.length !== lines.length) list.setItems(lines.map(() => ""));
    for (const [index, line] of lines.entries()) {
      const item = list.children[index] as Box;
      item.removeAllListeners("mousedown");
      item.on("mousedown", () => this.#onPress({ type: "pick", index }));
      this.#text(item, [line]);
    }
    // Looking past the selected item first keeps its neighbours in view too, such as the heading above it.
    for (const index of [selected + 1, selected - 1, selected]) list.select(index);
  }

  #fillScroller(block: ScrollingBlock, position: Widgets.BoxOptions, room: Size): void {
    const box = this.#scroller;
    const before = this.#scrolled;
    const content = before?.lines === block.lines ? box.content : contentOf(block.lines);
    const width = Math.min(Number(position.width) + slackFor(content), room.width - (block.at?.x ?? 0) + 1);
    this.#bringUp(box, { ...position, width });
    box.setContent(content);
    if (before?.showing !== block.showing) box.resetScroll();
    if (block.reveal !== undefined) {
      box.resetScroll();
      box.scroll(Math.max(0, block.reveal - Math.floor(Number(box.height) / 2)));
    }
    this.#scrolled = block;
  }

  #bringUp(box: Box, { top, left, width, height }: Widgets.BoxOptions): void {
    Object.assign(box, { top, left, width, height });
    box.show();
    box.setFront();
  }

  #banner(notices: readonly string[], { width, height }: Size): void {
    const lines = notices.flatMap((notice) => wrap(notice, width - 2)).slice(0, height);
    const style = { ...colourOf(NOTICE), inverse: true };
    const padding = { left: 1 };
    this.#box({ parent: this.#room, bottom: 0, height: lines.length, content: contentOf(lines), padding, style });
  }

  /** Lines in a box of their size, with a small box over each span that can be clicked or holds the caret. */
  #text(parent: Widgets.Node, lines: readonly StyledLine[], position: Widgets.BoxOptions = {}): void {
    const boxOf = (shown: readonly StyledLine[], options: Widgets.BoxOptions): Box => {
      const content = contentOf(shown);
      const width = Math.min(widest(shown), Number(this.#screen.width) - 2) + slackFor(content);
      return this.#box({ width, height: shown.length, content, ...options });
    };
    const whole = boxOf(lines, { parent, ...position });
    for (const [y, line] of lines.entries()) {
      for (const [index, span] of line.entries()) {
        const { press, isCaret } = span;
        if (!press && !isCaret) continue;
        const control = boxOf([[span]], { parent: whole, top: y, left: widthOf(line.slice(0, index)) });
        if (press) control.on("mousedown", () => this.#onPress(press));
        if (isCaret) this.#caret = control;
      }
    }
  }

  #box(options: Widgets.BoxOptions): Box {
    // A box inside a list's item moves with the item. Unless it is fixed, blessed scrolls it a second time.
    const box = blessed.box({ fixed: true, wrap: false, autoFocus: false, ...options });
    this.#boxes.push(box);
    return box;
  }
}

function canScroll({ kind }: Panel): boolean {
  return kind === "list" || kind === "scrolling";
}

/** How many rows a panel takes, if one that can scroll may take `most`. */
function rowsIn(panel: Panel, most: number): number {
  if (!canScroll(panel)) return panel.lines.length + (panel.kind === "framed" ? 2 : 0);
  const { isGreedy, height = most }: Partial<ScrollingBlock> = panel.kind === "scrolling" ? panel : {};
  return Math.min(isGreedy ? most : panel.lines.length, most, height);
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function keyLine({ keys, action, press }: KeyHelp): StyledLine {
  return [
    { text: keys, style: ACCENT, press },
    { text: ` ${action}`, press },
  ];
}

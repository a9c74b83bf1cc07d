import words from "@wordnook/core/data/words.txt";
import type { Session } from "@wordnook/core/engine";
import {
  type Cell,
  cellsUnder,
  type Grid,
  letterAt,
  type Line,
  LineDrawer,
  type Salad,
  salad as definition,
  type SaladMessages,
  type SaladState,
  type SaladView,
  saladView,
  sayBadLine,
  sayMove,
  shownGrid,
} from "@wordnook/core/games/salad";
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { GameController } from "../../element/controller.ts";
import { frame, type Scene } from "../../element/frame.ts";
import { propertiesOf } from "../../element/options.ts";
import { summary } from "../../element/results.ts";
import { runtimeWith, type Setup } from "../../element/setup.ts";
import { cellAfter, Cells } from "./cells.ts";
import { strokes, wordItems } from "./marks.ts";
import { Viewport } from "./viewport.ts";
import frameStyles from "../../element/styles.css";
import styles from "./styles.css";

const setup: Setup<Salad, SaladMessages> = {
  game: definition,
  run: runtimeWith({ words }),
  sayMove: (move, state, texts) => sayMove(move, state, texts.salad, 1),
  sayRejection: (line, texts) => sayBadLine(line, texts.salad),
};

/** From this many rows on, the browser lays out only those in view. */
const MANY_ROWS = 41;
/** A grid wider than this takes all the room that the word list can spare. */
const MANY_COLUMNS = 22;
/** A longer list needs two columns beside the grid. */
const MANY_WORDS = 16;

/** What is worked out once for a state, and not at every tick or pointer move. */
interface Shown {
  readonly session: Session<Salad>;
  readonly state: SaladState;
  readonly isOver: boolean;
  readonly grid: Grid;
  readonly cells: Cells;
  readonly drawer: LineDrawer;
  readonly view: SaladView;
}

/** Chromium takes a quick stroke for a fling even where nothing may scroll, and would swallow the next tap to stop it. */
function holdStill(event: TouchEvent): void {
  if (event.cancelable && event.touches.length === 1) event.preventDefault();
}

/**
 * Word Salad, a word search.
 *
 * @tag word-salad-game
 * @csspart board - The frame around the grid.
 * @csspart cell - One letter of the grid.
 * @csspart stroke - The line over a word.
 * @csspart first-letter - The mark on a word's first letter, in an easy puzzle of your own words.
 * @csspart tally - How many words are found.
 * @csspart words - The list of words.
 * @csspart word - One word or clue.
 * @csspart found - A word that is found.
 * @csspart pan - The button that lets a finger move a large grid.
 */
export class WordSaladGame extends LitElement {
  static override properties = propertiesOf(setup.game);
  static override styles = [frameStyles, styles];
  static override shadowRootOptions: ShadowRootInit = { mode: "open", delegatesFocus: true };

  readonly #game = new GameController(this, setup, () => this.#drawNow());
  #shown: Shown | undefined;
  /** The finger came down on the cover. A tap on a letter that could not be seen marks nothing. */
  #isUncovering = false;
  /** A page may give the grid the focus at once, so only a key tells that the player uses the keyboard. */
  #usesKeys = false;
  #revealed: SaladView | undefined;
  readonly #viewport = new Viewport(this);

  newGame(): void {
    this.#game.newGame();
  }

  hint(): void {
    this.#game.hint();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.size > 0) this.#game.follow();
  }

  protected override render(): TemplateResult {
    return frame(this.#game, (session) => this.#scene(this.#show(session)));
  }

  protected override updated(): void {
    const view = this.#shown?.view;
    if (view?.hint && view !== this.#revealed) this.#reveal(view.hint);
    this.#revealed = view;
  }

  #drawNow(): void {
    this.requestUpdate();
    this.performUpdate();
  }

  #find(selector: string): HTMLElement | null {
    return this.renderRoot.querySelector(selector);
  }

  #show(session: Session<Salad>): Shown {
    const { state, isOver } = session;
    const before = this.#shown?.session === session ? this.#shown : undefined;
    if (before?.state === state && before.isOver === isOver) return before;
    const game = this.#game;
    const grid = before?.grid ?? shownGrid(state.puzzle);
    const drawer = before?.drawer ?? new LineDrawer(grid);
    const cells = before?.cells ?? new Cells(grid);
    const view = saladView(state, isOver);
    const { foundMark, firstLetterMark } = game.texts.salad;
    cells.mark([...state.found.values()].flatMap(cellsUnder), "aria-description", foundMark);
    cells.mark(view.firstLetters ?? [], "title", firstLetterMark);
    return (this.#shown = { session, state, isOver, grid, cells, drawer, view });
  }

  #scene({ session, state: { puzzle, found }, isOver, grid, cells, drawer, view }: Shown): Scene {
    const { element, salad } = this.#game.texts;
    const line = isOver ? undefined : drawer.line;
    cells.mark(line ? cellsUnder(line) : [], "aria-selected", "true");
    cells.mark([drawer.cursor], "tabindex", "0");
    cells.mark([drawer.cursor], "class", "home");
    const result = summary(this.#game, session);
    const { overflows, listOverflows, pans } = this.#viewport;
    const onPointer = (event: PointerEvent): void => this.#onPointer(event);
    const stage = html`<div
      class="layout ${puzzle.width > MANY_COLUMNS ? "large" : ""} ${puzzle.words.length > MANY_WORDS ? "many" : ""}"
      .style=${`--columns:${puzzle.width};--rows:${puzzle.height}`}
    >
      <div class="board">
        <div part="board" class="frame ${overflows ? "overflowing" : ""}">
          <div class="sheet ${puzzle.height >= MANY_ROWS ? "long" : ""}">
            ${strokes(grid, view, line)}
            <div
              role="grid"
              class=${isOver || pans ? "" : "drawable"}
              translate="no"
              aria-label=${salad.title}
              aria-description=${salad.howToSteer}
              aria-multiselectable="true"
              aria-rowcount=${puzzle.height}
              aria-colcount=${puzzle.width}
              @pointerdown=${onPointer}
              @pointermove=${onPointer}
              @pointerup=${onPointer}
              @pointercancel=${onPointer}
              @touchmove=${isOver || pans ? nothing : holdStill}
              @mousedown=${(event: Event) => event.preventDefault()}
              @click=${(event: MouseEvent) => this.#onClick(event)}
              @keyup=${() => this.#onKeyUp()}
              @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
            >
              ${guard([cells], () => cells.rows)}
            </div>
          </div>
        </div>
      </div>
      <div class="side">
        <p part="tally" class="tally">${salad.tally(found.size, puzzle.words.length)}</p>
        <div class="listing">
          <ul
            part="words"
            class=${listOverflows ? "overflowing" : ""}
            tabindex="0"
            translate="no"
            aria-label=${salad.words}
            ?inert=${result}
          >
            ${guard([view, element], () => wordItems(puzzle, view, salad.foundMark))}
          </ul>
          ${result && html`<div class="result" tabindex="0">${result}</div>`}
        </div>
      </div>
    </div>`;
    return {
      stage,
      invitation: salad.howToDraw,
      instruction: this.#usesKeys && this.#find(".home:focus-visible") ? salad.howToSteer : undefined,
      remark: view.message && salad.message(view.message.text),
      tools: overflows
        ? html`<button part="button pan" aria-pressed=${pans} @click=${() => this.#viewport.togglePans()}>
            ${salad.pan}
          </button>`
        : nothing,
    };
  }

  #onPointer(event: PointerEvent): void {
    const { drawer, grid } = this.#shown!;
    if (!this.#game.playing || !event.isPrimary || event.button > 0) return;
    const target = event.currentTarget as HTMLElement;
    const box = target.getBoundingClientRect();
    const point = {
      row: ((event.clientY - box.top) / box.height) * grid.length - 0.5,
      column: ((event.clientX - box.left) / box.width) * grid[0]!.length - 0.5,
    };
    if (event.type === "pointerdown") {
      this.#isUncovering = this.#find(".covered") !== null;
      drawer.press(point);
      this.#focusCursor(false);
      if (event.isTrusted) target.setPointerCapture(event.pointerId);
    } else if (event.type === "pointercancel") drawer.abandon();
    else if (event.type === "pointerup")
      this.#draw(() => drawer.release(point) ?? (this.#isUncovering ? drawer.lift() : undefined));
    else {
      drawer.move(point);
      if (drawer.line && event.buttons && !this.#viewport.pans) this.#reveal(drawer.line.to);
    }
    if (drawer.line || event.type !== "pointermove") this.requestUpdate();
  }

  /** Voice control and some screen readers click a cell without any pointer. */
  #onClick({ detail, target }: MouseEvent): void {
    const cell = target as HTMLElement;
    if (detail > 0 || !cell.ariaColIndex || !this.#game.playing) return;
    const [row, column] = [Number(cell.parentElement!.ariaRowIndex) - 1, Number(cell.ariaColIndex) - 1];
    this.#draw((drawer) => drawer.pick({ row, column }));
  }

  #onKeyUp(): void {
    this.#usesKeys = true;
    this.requestUpdate();
  }

  #onKey(event: KeyboardEvent): void {
    // Windows reports AltGr, which types letters such as ą, as Ctrl and Alt.
    if ((event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph")) return;
    const { drawer, grid, session } = this.#shown!;
    const { key } = event;
    const cell = cellAfter(key, grid, drawer.cursor);
    if (cell) drawer.steer(cell);
    else if (key === "Enter") this.#draw(() => drawer.pick(drawer.cursor));
    else if (/^[\p{L}\p{M} ]$/u.test(key)) this.#draw(() => drawer.type(key, session.state));
    else if (key === "Backspace" && drawer.anchor) this.#draw(() => drawer.erase());
    else if (key === "Escape" && drawer.anchor) this.#draw(() => drawer.lift());
    else return;
    event.preventDefault();
    event.stopPropagation();
    this.renderRoot.addEventListener("keyup", (released) => released.stopPropagation(), { once: true });
    // A winning line has handed the focus on.
    if (!this.#find(".next:focus")) this.#focusCursor(true);
  }

  /** Plays the line that `stroke` completes, or tells of the first letter that it marks. */
  #draw(stroke: (drawer: LineDrawer) => Line | undefined): void {
    const { drawer, grid } = this.#shown!;
    const game = this.#game;
    const { anchor } = drawer;
    const line = stroke(drawer);
    if (line) game.play(line);
    else if (game.playing && anchor !== drawer.anchor) {
      game.say(drawer.anchor && game.texts.salad.anchored(letterAt(grid, drawer.anchor)!));
    }
  }

  #focusCursor(byKey: boolean): void {
    this.#drawNow();
    const cell = this.#find(".home");
    cell?.focus({ preventScroll: true, focusVisible: byKey } as FocusOptions);
    if (byKey) cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #reveal(cell: Cell): void {
    this.#viewport.reveal(cell, this.#shown!.state.puzzle.width);
  }
}

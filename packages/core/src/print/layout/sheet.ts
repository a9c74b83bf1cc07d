// A puzzle or its key, between the margins of as few pages as it can take.
import type { PuzzlePlan } from "../class-set.ts";
import type { Listener } from "../host.ts";
import type { ListStyle } from "../paper.ts";
import type { Board, Sheet } from "../printable.ts";
import { centred, directed, gap, heightOf, PageFiller, textSize } from "./bands.ts";
import { type Columns, flow, heightWithin, loosened } from "./columns.ts";
import { type Heading, headingOf, instructionBands, nameAndDate, runningHead, titleBands } from "./heading.ts";
import { type Band, line, moved, rounded } from "./marks.ts";
import type { Design, Setting } from "./setting.ts";

export interface PlannedSheet {
  readonly plan: PuzzlePlan;
  readonly sheet: Sheet;
}

export interface LayoutListener extends Pick<Listener, "onNotice"> {
  /** Called when a puzzle or a key has been handed on. */
  onSheet(this: void): void;
}

/** A puzzle or a key with all that is set before the size of its board and list is chosen. */
export interface Draft {
  readonly setting: Setting;
  readonly board: Board | undefined;
  wordList(style: ListStyle): Columns;
  /** What its pages are, for someone who can't see them. */
  readonly label: string;
  /** As in "Puzzle 3". */
  readonly name: string;
  readonly head: readonly Band[];
  readonly tail: readonly Band[];
  readonly wantsSpread: boolean;
  /** Of a page, between the margins. */
  readonly height: number;
}

/** The sizes that one sheet, or all the puzzles of a book, are set in. */
export interface Layout {
  readonly style: ListStyle;
  readonly cell: number;
  readonly letterSize: number;
  /** More space above and below the board, where the page can spare it. */
  readonly air: number;
  /** Whether the board has a page to itself, after the list. */
  readonly isSpread: boolean;
}

/** In points: the cell of a small board, and one that is roomy enough where the list runs on in any case. */
export const LARGEST_CELL = 54;
const ROOMY_CELL = 28;

/** In characters. A longer title would crowd every page that repeats it. */
const LONGEST_RUNNING_TITLE = 60;

const BELOW_HEAD = 9;
const BELOW_BOARD = 13;
const MOST_AIR = 10;

/** `area` is what the margins leave of a page. */
export function draftOf(
  { plan, sheet }: PlannedSheet,
  isKey: boolean,
  design: Design,
  area: { readonly room: number; readonly height: number },
  heading: Heading = headingOf(plan, isKey, design),
): Draft {
  const { options, messages } = design;
  const setting = { ...design, room: area.room, rightToLeft: sheet.rightToLeft };
  const body = isKey ? sheet.key : sheet.puzzle;
  // A book says how to play once, at its front.
  const isWorksheet = !isKey && !options.book;
  const head = [
    ...(isWorksheet && !options.noNameLine ? [nameAndDate(setting)] : []),
    ...titleBands(setting, heading),
    ...(isWorksheet ? instructionBands(setting, options.instruction ? [options.instruction] : sheet.instruction) : []),
    ...(body.preface?.(setting) ?? []),
    gap(BELOW_HEAD),
  ];
  const tail = [...(body.notes?.(setting) ?? []), ...(plan.motto && !isKey ? mottoBands(setting, plan.motto) : [])];
  const shortTitle = heading.title.length <= LONGEST_RUNNING_TITLE ? heading.title : design.heading;
  const numbered = plan.number === undefined ? shortTitle : messages.puzzle(plan.number);
  // A worksheet's list is measured and then drawn. A book would keep thousands of them.
  const lists = new Map<ListStyle, Columns>();
  return {
    setting,
    board: body.board,
    wordList(style) {
      const columns = lists.get(style) ?? body.wordList(setting, style);
      if (!options.book) lists.set(style, columns);
      return columns;
    },
    label: [heading.title, heading.tag].filter(Boolean).join(" · "),
    name: isKey ? messages.answerKey(plan.number) : numbered,
    head: directed(setting, head),
    tail: directed(setting, tail),
    wantsSpread: options.spread === true && !isKey,
    height: area.height,
  };
}

function mottoBands(setting: Setting, motto: string): Band[] {
  const { room } = setting;
  const rule = { height: 14, marks: [line(room * 0.42, 8, room * 0.16, 0)] };
  return [rule, ...centred(setting, motto, { size: textSize(setting) }, room * 0.92)];
}

/** The one layout for all these drafts: board and list on one page if each allows that, in the largest type that does. */
export function layoutFor(drafts: readonly Draft[]): Layout {
  const { setting, board: first, wantsSpread } = drafts[0]!;
  const { scale, options } = setting;
  if (!first) return withoutBoard(drafts);
  const least = (measure: (draft: Draft, board: Board) => number): number =>
    drafts.reduce((found, draft) => Math.min(found, measure(draft, draft.board!)), Infinity);
  const widest = least(({ setting }, board) => Math.min(LARGEST_CELL, setting.room / board.width));
  const fill = least(({ setting }, board) => board.fill(setting));
  const sized = (cell: number, style: ListStyle, air: number, isSpread: boolean): Layout => {
    const letterSize = Math.max(scale.smallestLetter, rounded(fill * cell));
    return { style, cell, letterSize, air, isSpread };
  };

  // First try to fit the list and the notes on the page. Failing that, a worksheet moves its notes to the next page.
  for (const keepsTail of wantsSpread ? [] : options.book ? [true] : [true, false]) {
    for (const style of scale.lists) {
      const tallest = least((draft, board) => {
        const left = roomBelowHead(draft);
        const list = heightWithin(draft.wordList(style), left);
        return (left - BELOW_BOARD - list - (keepsTail ? heightOf(draft.tail) : 0)) / board.height;
      });
      if (tallest < Math.min(widest, Math.max(scale.smallestCell, style.cell))) continue;
      const cell = Math.min(widest, tallest);
      return sized(cell, style, Math.min(MOST_AIR, ((tallest - cell) * first.height) / 4), false);
    }
  }
  if (wantsSpread || options.book) {
    const holdsList = (style: ListStyle, draft: Draft): boolean =>
      heightWithin(draft.wordList(style), roomBelowHead(draft) - heightOf(draft.tail) - 2 * MOST_AIR) < Infinity;
    const style = [...scale.roomyLists, ...scale.lists].find((one) => drafts.every((draft) => holdsList(one, draft)));
    const tallest = least((draft, board) => (draft.height - heightOf(boardPageHead(draft))) / board.height);
    return sized(Math.min(widest, tallest), style ?? scale.lists.at(-1)!, MOST_AIR, true);
  }
  // The list runs on in any case, but as much of it as can stays with the board.
  const tallest = least((draft, board) => roomBelowHead(draft) / board.height);
  const style = scale.lists.find(({ size }) => size <= scale.body)!;
  return sized(Math.max(scale.smallestCell, Math.min(widest, tallest, ROOMY_CELL)), style, 0, false);
}

/** Such a list is written in, so it is never set below the size of body text. */
function withoutBoard(drafts: readonly Draft[]): Layout {
  const { scale } = drafts[0]!.setting;
  const layouts = [...scale.roomyLists, ...scale.lists]
    .filter(({ size }) => size >= scale.body)
    .map((style) => ({ style, cell: 0, letterSize: 0, air: 4, isSpread: false }));
  const pagesIn = (layout: Layout): number => drafts.reduce((sum, draft) => sum + bodiesOf(draft, layout).length, 0);
  const fewest = pagesIn(layouts.at(-1)!);
  return layouts.find((layout) => pagesIn(layout) <= fewest)!;
}

function fillerOf({ setting, name, head, height }: Draft): PageFiller {
  return new PageFiller(height, () => directed(setting, [runningHead(setting, name)])[0]!).add(head);
}

/** Below a title of many lines there may be no room for the board, which then starts a new page. */
function roomBelowHead(draft: Draft): number {
  const filler = fillerOf(draft);
  return filler.left >= draft.board!.height * draft.setting.scale.smallestCell ? filler.left : filler.whole;
}

function boardPageHead({ setting, name }: Draft): readonly Band[] {
  return directed(setting, [...titleBands(setting, { title: name, tag: undefined }), gap(BELOW_HEAD)]);
}

/** In the middle of the room. */
export function boardBand(setting: Setting, board: Board, cell: number, letterSize: number): Band {
  const marks = moved(board.draw(setting, cell, letterSize), (setting.room - board.width * cell) / 2, 0);
  return { height: board.height * cell, marks };
}

/** What stands between the margins of each page. */
export function bodiesOf(draft: Draft, { style, cell, letterSize, air, isSpread }: Layout): Band[] {
  const { setting, tail, height } = draft;
  const filler = fillerOf(draft).add([gap(air)]);
  const board = draft.board && boardBand(setting, draft.board, cell, letterSize);
  if (board && !isSpread) filler.add([board, gap(BELOW_BOARD + air)]);
  const list = draft.wordList(style);
  const columns = board ? list : loosened(list, filler.left - heightOf(tail));
  filler.add(directed(setting, flow(columns, filler))).add(tail);
  if (!board || !isSpread) return filler.pages;
  const facing = new PageFiller(height).add(boardPageHead(draft));
  return [...filler.pages, ...facing.add([gap(Math.min(40, (facing.left - board.height) / 2)), board]).pages];
}

// What every screen has around it: a title line above, and its keys below.
import { displayWidth } from "@wordnook/core/text";
import type { Messages } from "../messages/index.ts";
import { padEnd } from "../terminal/columns.ts";
import { type Input, key, type Point, typed } from "../terminal/input.ts";
import { blankLines, flow, indent, type Line, shortened, type Size, widthOf, wrap } from "../terminal/lines.ts";
import { ACCENT, NOTICE, QUIET } from "../terminal/style.ts";

/** The empty columns at either side of a page. */
const MARGIN = 1;

export interface KeyHelp {
  readonly keys: string;
  readonly action: string;
  /** What a click on it stands for. */
  readonly press?: Input;
}

export interface ScreenPage {
  readonly title: string;
  /** Stands at the right of the title. */
  readonly status?: Line;
  readonly keys: readonly KeyHelp[];
  /** The lines for the room between the title and the keys. Fewer are centred; more mean that the window is too small. */
  readonly body: (room: Size) => readonly Line[];
  /** Goes over the whole room once the body stands in it. */
  readonly decorate?: ((lines: readonly Line[], width: number) => readonly Line[]) | undefined;
}

export function keyHelp(name: "enter" | "escape", action: string, { screens }: Messages): KeyHelp {
  return { keys: screens.keys[name], action, press: key(name) };
}

export function letterHelp(letter: string, action: string): KeyHelp {
  return { keys: letter, action, press: typed(letter) };
}

/** A point of the window as a body that fills its room sees it. */
export function inRoom({ x, y }: Point): Point {
  return { x: x - MARGIN, y: y - 1 };
}

/** The lines of the whole window, or `undefined` if the page does not fit. Notices cover the foot of the body. */
export function layOut(page: ScreenPage, notices: readonly string[], window: Size): Line[] | undefined {
  const width = window.width - 2 * MARGIN;
  const keys = flow(page.keys.map(keyLine), width, 3);
  const height = window.height - 1 - keys.length;
  const body = page.body({ width, height });
  const spare = height - body.length;
  if (spare < 0) return undefined;

  const centred = [...blankLines(Math.floor(spare / 2)), ...body, ...blankLines(Math.ceil(spare / 2))];
  const room = page.decorate?.(centred, width) ?? centred;
  const banner = notices
    .flatMap((notice) => wrap(notice, width - 2))
    .slice(0, height)
    .map(([span]) => [{ text: padEnd(` ${span?.text}`, width), style: NOTICE }]);
  return indent([titleLine(page, width), ...room.slice(0, height - banner.length), ...banner, ...keys], MARGIN);
}

function titleLine({ title, status = [] }: ScreenPage, width: number): Line {
  const room = width - widthOf(status);
  const text = shortened(title, room - 3);
  const rule = ` ${"─".repeat(Math.max(0, room - displayWidth(text) - 2))}${status.length > 0 ? " " : "─"}`;
  return [{ text, style: ACCENT }, { text: rule, style: QUIET }, ...status];
}

function keyLine({ keys, action, press }: KeyHelp): Line {
  return [
    { text: keys, style: ACCENT, press },
    { text: ` ${action}`, press },
  ];
}

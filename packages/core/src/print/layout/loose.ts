// Worksheets to hand out: each puzzle on pages of its own with a footer, and then the keys.
import { cleanText } from "../../text/letters.ts";
import type { PuzzlePlan } from "../class-set.ts";
import { levelMark } from "../naming.ts";
import { boardLimits, fitsIn, MARGIN, sizeOfPaper } from "../paper.ts";
import { gap, LEADING } from "./bands.ts";
import { tiledKeys } from "./keys.ts";
import { type Band, moved, type Page, text } from "./marks.ts";
import type { Design } from "./setting.ts";
import { bodiesOf, draftOf, layoutFor, type LayoutListener, type PlannedSheet } from "./sheet.ts";

const FOOTER_SIZE = 7.5;

/** No seed that a person would type again is longer. */
const MOST_FOOTER_LINES = 4;

/** For the page number and the mark of the level. */
const FOOTER_LEFT_ROOM = 12 * FOOTER_SIZE;

export function* loosePages(sheets: readonly PlannedSheet[], design: Design, listener: LayoutListener): Iterable<Page> {
  const { options, messages } = design;
  function* eachOnItsOwn(isKey: boolean): Iterable<Page> {
    for (const sheet of sheets) {
      yield* sheetPages(sheet, isKey, design);
      listener.onSheet();
    }
  }
  yield* eachOnItsOwn(false);
  if (!options.solution) return;

  const paper = sizeOfPaper(options.paper);
  const area = { room: paper.width - 2 * MARGIN, height: paper.height - 2 * MARGIN };
  const perPage = Number(options.keysPerPage ?? 1);
  const tiled = perPage > 1 && tiledKeys(sheets, design, { ...area, perPage }, listener);
  if (!tiled) return yield* eachOnItsOwn(true);
  for (const { marks } of tiled.bodies) {
    yield { ...paper, kind: "key", label: messages.solutions, marks: moved(marks, MARGIN, MARGIN) };
  }
}

/** The page lies on its side if only so it holds the board. */
function sheetPages(planned: PlannedSheet, isKey: boolean, design: Design): Page[] {
  const { board } = planned.sheet.puzzle;
  const limits = boardLimits(design.options);
  const { page } = limits.find(({ most }) => board && fitsIn(board, most)) ?? limits[0]!;
  const room = page.width - 2 * MARGIN;
  const height = page.height - 2 * MARGIN - footer(planned.plan, design, room, "").height;
  const draft = draftOf(planned, isKey, design, { room, height });
  return bodiesOf(draft, layoutFor([draft])).map(({ marks }, index, { length }) => {
    const numbered = length > 1 ? design.messages.page(index + 1, length) : "";
    return {
      ...page,
      kind: isKey ? "key" : "puzzle",
      label: draft.label,
      marks: [
        ...moved(marks, MARGIN, MARGIN),
        ...moved(footer(planned.plan, design, room, numbered).marks, MARGIN, MARGIN + height),
      ],
    };
  });
}

/** The seed at the right. At the left the mark of the level, and on a sheet of several pages which one this is. */
function footer(plan: PuzzlePlan, { options, messages, typeface }: Design, room: number, numbered: string): Band {
  const style = { size: FOOTER_SIZE };
  const credit = `Wordnook · ${messages.seed(cleanText(plan.seed))}`;
  const lines = options.noFooter ? [] : typeface.wrap(credit, style, room - FOOTER_LEFT_ROOM);
  if (lines.length > MOST_FOOTER_LINES) lines.splice(MOST_FOOTER_LINES - 1, Infinity, "…");
  const baseline = (index: number): number => 8 + FOOTER_SIZE * (1 + index * LEADING);
  const marks = lines.map((part, index) =>
    text(typeface, part, room - typeface.widthOf(part, style), baseline(index), style),
  );
  const left = `${levelMark(plan)} ${options.noFooter ? "" : numbered}`.trim();
  if (left) marks.unshift(text(typeface, left, 0, baseline(0), style));
  return marks.length > 0 ? { height: baseline(Math.max(1, lines.length)) - FOOTER_SIZE, marks } : gap(0);
}

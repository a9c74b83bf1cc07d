import { cleanText } from "../../../text/letters.ts";
import { BLANK, messageBlanks, type Sheet, showsClues, titleOf } from "./content.ts";
import { textWidth, wrap } from "./measure.ts";
import type { PrintMessages } from "./messages/en.ts";
import { type Band, gap, HAIRLINE, LEADING, line, type Mark, paragraph, stacked, text } from "./page.ts";
import type { Scale } from "./paper.ts";
// What stands around the grid and its list: the masthead, the hidden message and the footer.

/** What every part of a sheet is set with. `room` is the width between the margins. */
export interface Setting {
  readonly sheet: Sheet;
  readonly scale: Scale;
  readonly room: number;
  readonly messages: PrintMessages;
}

/** No seed that a person would type again is longer. */
const MOST_FOOTER_LINES = 4;

/** In font sizes. */
const PAGE_NUMBER_ROOM = 9;

/** "Puzzle 3" or "Answer key". A lone puzzle needs no tag. */
function tagOf({ sheet: { isKey, number }, messages }: Setting): string | undefined {
  if (isKey) return messages.answerKey(number);
  return number === undefined ? undefined : messages.puzzle(number);
}

export function labelOf(setting: Setting): string {
  return [titleOf(setting.sheet.puzzle) ?? setting.messages.wordSearch, tagOf(setting)].filter(Boolean).join(" · ");
}

export function masthead(setting: Setting): Band[] {
  const { sheet, scale, room, messages } = setting;
  const { puzzle } = sheet;
  const rules = [line(0, 3, room, 0, 2.4), line(0, 7, room, 0, HAIRLINE)];
  const top = [...title(setting), { height: 14, marks: rules }];
  if (sheet.isKey) return top;
  const task = (showsClues(puzzle) ? messages.solveClues : messages.findWords)(puzzle.words.length);
  const instructions = `${task} ${messages.ways(puzzle.directions)}`;
  return [nameAndDate(setting), ...top, ...paragraph(instructions, { size: scale.body }, room)];
}

function nameAndDate({ scale, room, messages }: Setting): Band {
  const baseline = scale.body + 4;
  const field = (name: string, from: number, to: number): Mark[] => {
    const label = text(name, from, baseline, { size: scale.body });
    const start = from + label.width + 6;
    return [label, line(start, baseline + 2, to - start, 0, HAIRLINE)];
  };
  const marks = [...field(messages.name, 0, room * 0.6), ...field(messages.date, room * 0.64, room)];
  return { height: baseline + 14, marks };
}

/** As large as stays on one line, or failing that on two, with the tag at the right of its last line. */
function title(setting: Setting): Band[] {
  const { sheet, scale, room, messages } = setting;
  const content = titleOf(sheet.puzzle) ?? messages.wordSearch;
  const tag = text(tagOf(setting) ?? "", 0, 0, { size: Math.max(scale.body, 13), bold: true });
  const width = tag.text ? room - tag.width - 18 : room;
  const within = (lines: number, sizes: readonly number[]): number | undefined =>
    sizes.find((size) => wrap(content, { size, bold: true }, width).length <= lines);
  const size = within(1, scale.titles.slice(0, 3)) ?? within(2, scale.titles.slice(1)) ?? scale.titles.at(-1)!;
  const lines = paragraph(content, { size, bold: true }, width);
  if (!tag.text) return lines;
  const last = lines.pop()!;
  return [...lines, { ...last, marks: [...last.marks, { ...tag, x: room - tag.width, y: size }] }];
}

/** Tops each page after a sheet's first, so that loose pages find their puzzle again. */
export function runningHead(setting: Setting): Band {
  const { scale, room, messages } = setting;
  const head = messages.continued(tagOf(setting) ?? messages.wordSearch);
  const marks = [text(head, 0, scale.body, { size: scale.body, bold: true })];
  return stacked([
    { height: scale.body * LEADING + 3, marks },
    { height: 14, marks: [line(0, 0, room, 0, HAIRLINE)] },
  ]);
}

/** The seed at the right, and on a sheet of several pages, which one this is at the left. */
export function footer({ sheet, scale, room, messages }: Setting, page: number, pages: number): Band {
  const font = { size: scale.footer };
  const lines = wrap(
    `Wordnook · ${messages.seed(cleanText(sheet.puzzle.seed))}`,
    font,
    room - PAGE_NUMBER_ROOM * font.size,
  );
  if (lines.length > MOST_FOOTER_LINES) lines.splice(MOST_FOOTER_LINES - 1, Infinity, "…");
  const baseline = (index: number): number => 12 + font.size * (1 + index * LEADING);
  const marks = lines.map((part, index) => text(part, room - textWidth(part, font), baseline(index), font));
  if (pages > 1) marks.unshift(text(messages.page(page, pages), 0, baseline(0), font));
  return { height: baseline(lines.length) - font.size, marks };
}

/** On a puzzle, a blank for each letter of the hidden message. On a key, the message. */
export function hiddenMessage({ sheet: { puzzle, isKey }, scale, room, messages }: Setting): Band[] {
  if (!puzzle.message) return [];
  const size = scale.body;
  if (isKey) return [gap(10), ...paragraph(messages.messageIs(cleanText(puzzle.message)), { size, bold: true }, room)];
  const [first, ...others] = blankLines(messageBlanks(puzzle), size, room);
  return [gap(4), stacked([...paragraph(messages.messageTask, { size }, room), first!]), ...others];
}

function blankLines(words: readonly (readonly string[])[], size: number, room: number): Band[] {
  const slot = size + 8;
  const baseline = size + 11;
  const widthOf = (sign: string): number => (sign === BLANK ? slot : textWidth(sign, { size }) + 3);
  const lines: Mark[][] = [[]];
  let x = 0;
  const makeRoom = (width: number): void => {
    if (x === 0 || x + width <= room) return;
    lines.push([]);
    x = 0;
  };
  for (const word of words) {
    makeRoom(word.reduce((sum, sign) => sum + widthOf(sign), 0));
    for (const sign of word) {
      makeRoom(widthOf(sign));
      lines.at(-1)!.push(sign === BLANK ? line(x, baseline, slot - 4, 0, HAIRLINE) : text(sign, x, baseline, { size }));
      x += widthOf(sign);
    }
    x += slot * 0.7;
  }
  return lines.map((marks) => ({ height: baseline + size * 0.3, marks }));
}

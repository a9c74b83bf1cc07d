// What stands around the grid and its list: the masthead, the hidden message and the footer.
import { cleanText } from "../../../text/letters.ts";
import { BLANK, keyHeading, levelMark, messageBlanks, type Sheet, showsClues, titleOf } from "./content.ts";
import type { PrintMessages } from "./messages/en.ts";
import type { PrintOptions } from "./options.ts";
import { type Band, gap, HAIRLINE, LEADING, line, type Mark, mirrored, paragraph, stacked, text } from "./page.ts";
import type { Scale } from "./paper.ts";
import type { Typeface } from "./typeface.ts";

/** What all the pages of a file are set with. */
export interface Design {
  readonly options: PrintOptions;
  readonly scale: Scale;
  readonly messages: PrintMessages;
  readonly typeface: Typeface;
}

/** What every part of a sheet is set with. `room` is the width between the margins. */
export interface Setting extends Design {
  readonly sheet: Sheet;
  readonly room: number;
}

const FOOTER_SIZE = 7.5;

/** No seed that a person would type again is longer. */
const MOST_FOOTER_LINES = 4;

/** For the page number and the mark of the level. */
const FOOTER_LEFT_ROOM = 12 * FOOTER_SIZE;

/** Bands are set from the left, and turned here for a list that is read from the right. */
export function directed({ sheet, room }: Setting, bands: readonly Band[]): Band[] {
  return bands.map((band) => (sheet.puzzle.rightToLeft ? mirrored(band, room) : band));
}

/** The title, and beside it "Puzzle 3" or "Answer key". A lone puzzle needs no tag. */
function headingOf({ sheet, options, messages }: Setting): { title: string; tag: string | undefined } {
  const { puzzle, number, isKey } = sheet;
  const title = titleOf(puzzle);
  if (isKey) return { title: title ?? messages.wordSearch, tag: keyHeading(sheet, options, messages) };
  const tag = number === undefined ? undefined : messages.puzzle(number);
  if (!options.book) return { title: title ?? messages.wordSearch, tag };
  // A book has no footer to hold the mark.
  const [name, mark] = [messages.puzzle(number!), levelMark(puzzle, options)];
  return title === undefined ? { title: name, tag: mark } : { title, tag: `${name} ${mark}`.trimEnd() };
}

export function labelOf(setting: Setting): string {
  return Object.values(headingOf(setting)).filter(Boolean).join(" · ");
}

export function masthead(setting: Setting, tag = headingOf(setting).tag): Band[] {
  const { sheet, options, room } = setting;
  const top = [...titleBands(setting, headingOf(setting).title, tag), doubleRule(room)];
  if (sheet.isKey) return top;
  return [...(options.book || options.noNameLine ? [] : [nameAndDate(setting)]), ...top, ...instruction(setting)];
}

/** Where it takes several lines in any case, each sentence starts one if that takes no more. */
function instruction({ sheet: { puzzle }, options, scale, room, messages, typeface }: Setting): Band[] {
  const set = (content: string): Band[] => paragraph(typeface, content, { size: scale.body }, room);
  if (options.instruction) return set(options.instruction);
  const task = (showsClues(puzzle, options) ? messages.solveClues : messages.findWords)(puzzle.words.length);
  const sentences = [task, messages.ways(puzzle.directions), ...(puzzle.firstLetters ? [messages.firstLetters] : [])];
  const [apart, together] = [sentences.flatMap(set), set(sentences.join(" "))];
  return apart.length === together.length ? apart : together;
}

export function doubleRule(room: number): Band {
  return { height: 12, marks: [line(0, 3, room, 0, 2.4), line(0, 7, room, 0, HAIRLINE)] };
}

function nameAndDate({ scale, room, messages, typeface }: Setting): Band {
  const baseline = scale.body;
  const field = (name: string, from: number, to: number): Mark[] => {
    const label = text(typeface, name, from, baseline, { size: scale.body });
    const start = from + label.width + 6;
    return [label, line(start, baseline + 2, to - start, 0, HAIRLINE)];
  };
  const marks = [...field(messages.name, 0, room * 0.6), ...field(messages.date, room * 0.64, room)];
  return { height: baseline + 12, marks };
}

/** As large as stays on one line, or failing that on two. */
function titleBands(setting: Setting, title: string, tag: string | undefined): Band[] {
  const { scale, room, typeface } = setting;
  const tagSize = Math.max(scale.body, 13);
  const width = roomBeside(setting, tag, tagSize) ?? room;
  const within = (lines: number, sizes: readonly number[]): number | undefined =>
    sizes.find((size) => typeface.wrap(title, { size, bold: true }, width).length <= lines);
  const size = within(1, scale.titles.slice(0, 3)) ?? within(2, scale.titles.slice(1)) ?? scale.titles.at(-1)!;
  return tagged(setting, title, size, tag, tagSize);
}

/** The width that a tag leaves to its heading, unless it would take more than half. */
function roomBeside({ room, typeface }: Setting, tag: string | undefined, size: number): number | undefined {
  const left = room - typeface.widthOf(tag ?? "", { size }) - size;
  return tag && left >= room / 2 ? left : undefined;
}

/** A bold heading with a tag at the end of its last line, or on narrow paper below it. */
export function tagged(
  setting: Setting,
  heading: string,
  size: number,
  tag: string | undefined,
  tagSize: number,
): Band[] {
  const { room, typeface } = setting;
  const width = roomBeside(setting, tag, tagSize);
  const lines = paragraph(typeface, heading, { size, bold: true }, width ?? room);
  if (!tag) return lines;
  if (width === undefined) return [...lines, ...paragraph(typeface, tag, { size: tagSize }, room)];
  const [last, mark] = [lines.pop()!, text(typeface, tag, 0, size, { size: tagSize })];
  return [...lines, { ...last, marks: [...last.marks, { ...mark, x: room - mark.width }] }];
}

/** Tops each page after a sheet's first, so that loose pages find their puzzle again. */
export function runningHead(setting: Setting): Band {
  const { sheet, scale, room, messages, typeface } = setting;
  const name = sheet.isKey ? messages.answerKey(sheet.number) : sheet.number && messages.puzzle(sheet.number);
  const head = paragraph(
    typeface,
    messages.continued(name || messages.wordSearch),
    { size: scale.body, bold: true },
    room,
  );
  return stacked([...head, { height: 17, marks: [line(0, 3, room, 0, HAIRLINE)] }]);
}

/** The seed at the right. At the left the mark of the level, and on a sheet of several pages which one this is. */
export function footer({ sheet, options, room, messages, typeface }: Setting, page: number, pages: number): Band {
  const style = { size: FOOTER_SIZE };
  const credit = `Wordnook · ${messages.seed(cleanText(sheet.puzzle.seed))}`;
  const lines = options.noFooter ? [] : typeface.wrap(credit, style, room - FOOTER_LEFT_ROOM);
  if (lines.length > MOST_FOOTER_LINES) lines.splice(MOST_FOOTER_LINES - 1, Infinity, "…");
  const baseline = (index: number): number => 8 + FOOTER_SIZE * (1 + index * LEADING);
  const marks = lines.map((part, index) =>
    text(typeface, part, room - typeface.widthOf(part, style), baseline(index), style),
  );
  const numbered = pages > 1 && !options.noFooter ? messages.page(page, pages) : "";
  const left = `${levelMark(sheet.puzzle, options)} ${numbered}`.trim();
  if (left) marks.unshift(text(typeface, left, 0, baseline(0), style));
  return marks.length > 0 ? { height: baseline(Math.max(1, lines.length)) - FOOTER_SIZE, marks } : gap(0);
}

/** On a puzzle, a blank for each letter of the hidden message. On a key, the message. */
export function hiddenMessage(setting: Setting): Band[] {
  const {
    sheet: { puzzle, isKey },
    scale,
    room,
    messages,
    typeface,
  } = setting;
  if (!puzzle.message) return [];
  const size = scale.body;
  if (isKey)
    return [gap(6), ...paragraph(typeface, messages.messageIs(cleanText(puzzle.message)), { size, bold: true }, room)];
  const [first, ...others] = blankLines(setting);
  return [gap(6), stacked([...paragraph(typeface, messages.messageTask, { size }, room), first!]), ...others];
}

function blankLines({ sheet, scale: { body: size }, room, typeface }: Setting): Band[] {
  const slot = size + 8;
  const baseline = size + 11;
  const style = { size, rightToLeft: sheet.puzzle.rightToLeft === true };
  const widthOf = (sign: string): number => (sign === BLANK ? slot : typeface.widthOf(sign, style) + 3);
  const lines: Mark[][] = [[]];
  let x = 0;
  const makeRoom = (width: number): void => {
    if (x === 0 || x + width <= room) return;
    lines.push([]);
    x = 0;
  };
  for (const word of messageBlanks(sheet.puzzle)) {
    makeRoom(word.reduce((sum, sign) => sum + widthOf(sign), 0));
    for (const sign of word) {
      makeRoom(widthOf(sign));
      lines
        .at(-1)!
        .push(sign === BLANK ? line(x, baseline, slot - 4, 0, HAIRLINE) : text(typeface, sign, x, baseline, style));
      x += widthOf(sign);
    }
    x += slot * 0.7;
  }
  return lines.map((marks) => ({ height: baseline + size * 0.3, marks }));
}

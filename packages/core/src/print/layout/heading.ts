// What stands at the top of a sheet: the line for name and date, the title and the instruction.
import type { PuzzlePlan } from "../class-set.ts";
import { keyName, levelMark } from "../naming.ts";
import { doubleRule, gap, LEADING, paragraph, stacked } from "./bands.ts";
import { type Band, line, type Mark, text } from "./marks.ts";
import type { Design, Setting } from "./setting.ts";

/** A title, and what stands at the end of its line, such as "Puzzle 3" or "Answer key". */
export interface Heading {
  readonly title: string;
  readonly tag: string | undefined;
}

export function headingOf(plan: PuzzlePlan, isKey: boolean, { options, messages, heading }: Design): Heading {
  const title = plan.title ?? plan.topic ?? heading;
  if (isKey) return { title, tag: keyName(plan, messages) };
  if (plan.number === undefined) return { title, tag: undefined };
  const name = messages.puzzle(plan.number);
  if (!options.book) return { title, tag: name };
  // A book has no footer to hold the mark of the level.
  const level = options.level === "rising" ? messages.levels[plan.level] : levelMark(plan);
  if (plan.title === undefined) return { title: name, tag: level };
  return { title, tag: level ? `${name} · ${level}` : name };
}

/** As large as stays on one line, or failing that on two, above a double rule. */
export function titleBands(setting: Setting, { title, tag }: Heading): Band[] {
  const { scale, room, typeface } = setting;
  const tagSize = Math.max(scale.body, 13);
  const width = roomBeside(setting, tag, tagSize) ?? room;
  const within = (lines: number, sizes: readonly number[]): number | undefined =>
    sizes.find((size) => typeface.wrap(title, { size, bold: true }, width).length <= lines);
  const size = within(1, scale.titles.slice(0, 3)) ?? within(2, scale.titles.slice(1)) ?? scale.titles.at(-1)!;
  const lines = tagged(setting, { title, tag }, size, tagSize);
  // The rule stands at the same height on every page, whichever size one line takes.
  const above = lines.length === 1 ? (scale.titles[0]! - size) * LEADING : 0;
  return [gap(above), ...lines, doubleRule(room)];
}

/** The width that a tag leaves to its title, unless it would take more than half. */
function roomBeside({ room, typeface }: Setting, tag: string | undefined, size: number): number | undefined {
  const left = room - typeface.widthOf(tag ?? "", { size }) - size;
  return tag && left >= room / 2 ? left : undefined;
}

/** A bold title with the tag at the end of its last line, or on narrow paper below it. */
export function tagged(setting: Setting, { title, tag }: Heading, size: number, tagSize: number): Band[] {
  const width = roomBeside(setting, tag, tagSize);
  const lines = paragraph(setting, title, { size, bold: true }, width);
  if (!tag) return lines;
  if (width === undefined) return [...lines, ...paragraph(setting, tag, { size: tagSize })];
  const last = lines.pop()!;
  const mark = text(setting.typeface, tag, 0, size, { size: tagSize });
  return [...lines, { ...last, marks: [...last.marks, { ...mark, x: setting.room - mark.width }] }];
}

/** Where the sentences take several lines in any case, each starts one if that takes no more. */
export function instructionBands(setting: Setting, sentences: readonly string[]): Band[] {
  const set = (content: string): Band[] => paragraph(setting, content, { size: setting.scale.body });
  const apart = sentences.flatMap(set);
  const together = set(sentences.join(" "));
  return apart.length === together.length ? apart : together;
}

export function nameAndDate({ scale, room, messages, typeface }: Setting): Band {
  const baseline = scale.body;
  const field = (name: string, from: number, to: number): Mark[] => {
    const label = text(typeface, name, from, baseline, { size: scale.body });
    const start = from + label.width + 6;
    return [label, line(start, baseline + 2, to - start, 0)];
  };
  const marks = [...field(messages.name, 0, room * 0.6), ...field(messages.date, room * 0.64, room)];
  return { height: baseline + 12, marks };
}

/** Tops each page after a sheet's first, so that loose pages find their puzzle again. */
export function runningHead(setting: Setting, name: string): Band {
  const head = paragraph(setting, setting.messages.continued(name), { size: setting.scale.body, bold: true });
  return stacked([...head, { height: 17, marks: [line(0, 3, setting.room, 0)] }]);
}

// Typed lines that a separator parts into cells.
import * as Effect from "effect/Effect";
import { cleanText } from "../../text/letters.ts";
import { asksForColumn, brief, type Findings, type Parsing } from "../findings.ts";
import type { ReadOptions } from "../list.ts";
import { readTable } from "../tables/read-table.ts";
import type { Row } from "../tables/table.ts";
import { itemsOf, unquoted } from "../typed/items.ts";
import type { TextLine } from "../typed/lines.ts";
import { type Separator, SEPARATORS } from "../typed/separators.ts";

/** The line under the header of a Markdown table. */
const HEADER_RULE = /^(?=.*\|)(?=.*-)[-:| ]+$/;
/** Among lines with a dash, one may have lost a space beside it: `newt- crawls`. `der Mann, -er` has no clue. */
const UNEVEN_DASH = /(?<=\p{L})(?:[-–—] | [-–—])(?=\p{L})/u;

export function readSeparated(
  lines: readonly TextLine[],
  separator: Separator,
  options: ReadOptions,
  findings: Findings,
): Parsing {
  const mark = separator === "own" ? options.separator! : SEPARATORS[separator];
  const textOf = ({ text, bare }: TextLine): string => (separator === "own" || separator === "spaces" ? bare : text);
  const widths = new Set(lines.map((line) => textOf(line).split(mark).length));
  widths.delete(1);
  // Any mark but a bar or a tab may come again within a clue. It parts columns only if every line has as many.
  const partsOnce = widths.size > 1 && separator !== "tab";
  // Pasted cells have as many tabs in each line. A person types as many as line the clues up.
  const isLinedUp = separator === "tab" && widths.size > 1 && lines.every(({ text }) => !/\t[^\t]+\t+[^\t]/.test(text));

  function cellsOf(typed: string): string[] {
    const isUneven = separator === "dash" && !SEPARATORS.dash.test(typed);
    const text = isLinedUp ? typed.replace(/\t+/, "\t") : isUneven ? typed.replace(UNEVEN_DASH, " - ") : typed;
    const found: readonly [string, ...string[]] | RegExpExecArray | null =
      typeof mark === "string" ? [mark] : mark.exec(text);
    const isParted = found !== null && text.includes(found[0]);
    if (SEPARATORS.bar.test(text) && !(isParted && (separator === "tab" || separator === "own"))) {
      const cells = text.trim().replace(/^\|/, "").split(SEPARATORS.bar);
      return cells.map((cell) => cell.replaceAll("\\|", "|"));
    }
    if (!isParted) return [text];
    if (separator === "brackets") return found.slice(1);
    if (!partsOnce) return text.split(mark);
    const [entry = ""] = text.split(mark, 1);
    return [entry, text.slice(entry.length + found[0].length)];
  }

  const rows = lines.flatMap((each, index): Row | Row[] => {
    const { line, text, group, isLabelled } = each;
    if (isLabelled) return itemsOf(text).map((item) => ({ line, cells: [unquoted(item)], group }));
    const role = HEADER_RULE.test(lines[index + 1]?.text ?? "") ? "header" : undefined;
    return { line, cells: cellsOf(textOf(each)).map((cell) => unquoted(cleanText(cell))), group, role };
  });

  const { wantsClues, use } = options;
  const isSure = ["tab", "bar", "own"].includes(separator) || wantsClues || asksForColumn(options);
  const parted = !isSure && lines.find((line) => cellsOf(textOf(line)).length > 1);
  if (parted) findings.notices.push({ _tag: "LinesParted", text: brief(parted.text) });
  if (separator === "own") findings.usedOptions.add("separator");
  const mayBeWords = separator === "tab" && use.partsAtSpaces;
  return Effect.map(readTable({ origin: "typed", rows, mayBeWords }, options, findings), (candidates) => {
    // A line without a clue that stands by itself is more likely a label or a link than an entry.
    const alone = new Set(lines.flatMap((each) => (each.startsParagraph && each.endsParagraph ? each.line : [])));
    const strays = candidates.filter(({ line, clue }) => !clue && alone.has(line)).map(({ text }) => text);
    const areFew = strays.length > 0 && strays.length < candidates.length / 2;
    if (areFew) findings.notices.push({ _tag: "MaybeHeading", text: brief(strays.join(", ")) });
    return candidates;
  });
}

// CSV, TSV and pasted cells, as rows.
import * as Effect from "effect/Effect";
import Papa from "papaparse";
import type { Draft } from "./draft.ts";
import { LINE_END, unmarked } from "./lines.ts";
import { type ListError, OpenQuote, type ReadOptions } from "./list.ts";
import type { Row } from "./table-head.ts";
import { readTable } from "./table.ts";

/** The rarer a mark is within a clue, the earlier it stands. */
const DELIMITERS = ["\t", "|", ";", ","];
/** What people type between a word and its clue. A table file has none of these. */
const TYPED_GAPS = [" - ", " – ", " — ", " = ", ": "];
const DECLARED = /^\s*"?sep=(.)"?[,;\t ]*$/i;
const SAMPLE_LINES = 200;

/** `format` is the file's ending, if that says it is a table. */
export function readDelimited(
  text: string,
  format: string | undefined,
  options: ReadOptions,
  draft: Draft,
): Effect.Effect<void, ListError> {
  let lines = text.split(LINE_END);
  const declared = DECLARED.exec(lines[0]!)?.[1];
  if (declared) lines[0] = "";
  const delimiter = declared ?? guessDelimiter(lines, format);
  // A Markdown table has a bar before its first column.
  if (delimiter === "|" && lines.every((line) => !line.includes("|") || /^\s*\|/.test(line))) {
    lines = lines.map((line) => line.replace(/^\s*\|/, ""));
  }
  const rows = parse(lines, delimiter);
  if (typeof rows === "number") return Effect.fail(new OpenQuote({ file: options.name, line: rows }));
  return readTable(rows, { ...options, mayBeWords: !format && delimiter === "\t" && options.use.partsAtSpaces }, draft);
}

/** The mark that parts the most lines, outside quotes. */
function guessDelimiter(lines: readonly string[], format: string | undefined): string {
  const filled = lines.filter((line) => line.trim());
  const step = Math.ceil(filled.length / SAMPLE_LINES);
  const sample = filled
    .filter((_, index) => index % step === 0)
    .map((line) => (format ? line : unmarked(line)).slice(0, 2000))
    .join("\n")
    .replace(/"[^"]*"|“[^“”]*”/g, "x")
    .split("\n");
  const count = (test: (line: string) => boolean): number => sample.filter(test).length;
  const tabs = count((line) => line.includes("\t"));
  // Nobody types a tab into a cell, and a TSV of one column has commas only as punctuation.
  if (tabs > sample.length / 2 || (format === "tsv" && (tabs > 0 || !/[,;]\S/.test(sample[0]!)))) return "\t";
  const candidates = format ? DELIMITERS : [...DELIMITERS.slice(0, 2), ...TYPED_GAPS, ...DELIMITERS.slice(2)];
  const scores = candidates.map((mark) => {
    // In a tie, the mark that a space follows is the punctuation: `otter,swims; dives`.
    const isProse = /[,;]/.test(mark) && sample.every((line) => !line.replaceAll(`${mark} `, "").includes(mark));
    const parted = count((line) => line.includes(mark));
    // Where columns are parted by semicolons, a single column leaves `Washington, D.C.` unquoted.
    if (isProse && parted < sample.length / 2) return 0;
    return parted - (isProse ? 0.5 : 0);
  });
  return candidates[scores.indexOf(Math.max(...scores))]!;
}

/** The rows, or the line where a quote opens and never closes. */
function parse(lines: readonly string[], delimiter: string): Row[] | number {
  const config = { delimiter, newline: "\n" } as const;
  const whole = Papa.parse<string[]>(straightenQuotes(lines.join("\n"), delimiter), config);
  if (whole.errors.length === 0) {
    let next = 1;
    return whole.data.map((cells) => {
      const line = next++;
      for (const cell of cells) if (cell.includes("\n")) next += cell.split("\n").length - 1;
      return { line, cells };
    });
  }
  // A cell such as `"Jaws" is about one` would swallow the lines after it, so each line is read by itself.
  const rows: Row[] = [];
  for (const [index, text] of lines.entries()) {
    const alone = text.includes('"') ? Papa.parse<string[]>(straightenQuotes(text, delimiter), config) : undefined;
    const isSound = alone?.errors.length === 0;
    if (alone && !isSound && text.split('"').length % 2 === 0) return index + 1;
    rows.push({ line: index + 1, cells: isSound ? alone.data[0]! : text.split(delimiter) });
  }
  return rows;
}

/** People put spaces around a quoted cell, and word processors curl its quotes. The parser knows neither. */
function straightenQuotes(text: string, delimiter: string): string {
  const gap = delimiter.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const quoted = `"([^"]*(?:""[^"]*){0,99})"|[“„]([^"“”„\\n]*)[”“]`;
  const cell = new RegExp(`(^|${gap}) {0,99}(?:${quoted}) {0,99}(?=${gap}|$)`, "gm");
  return text.replace(cell, '$1"$2$3"');
}

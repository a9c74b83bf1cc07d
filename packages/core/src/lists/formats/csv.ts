// CSV, TSV and pasted cells with quotes.
import * as Effect from "effect/Effect";
import Papa from "papaparse";
import { cleanText } from "../../text/letters.ts";
import { endingOf, most, type Parser } from "../findings.ts";
import { OpenQuote, type ReadOptions } from "../list.ts";
import { roleOf } from "../tables/names.ts";
import { readTable } from "../tables/read-table.ts";
import type { Row } from "../tables/table.ts";
import { LINE_END, withoutBullet } from "../typed/lines.ts";

/** The rarer a mark is within a clue, the earlier it stands. */
const DELIMITERS = ["\t", "|", ";", ","];
const DECLARED = /^\s*"?sep=(.)"?[,;\t ]*$/i;
const SAMPLE_LINES = 200;

export const read: Parser = Effect.fnUntraced(function* (text, options, findings) {
  const lines = text.split(LINE_END);
  const ending = endingOf(options.name);
  const declared = DECLARED.exec(lines[0]!)?.[1];
  if (declared) lines[0] = "";
  const own = options.separator && text.includes(options.separator) ? options.separator : undefined;
  if (own) findings.usedOptions.add("separator");
  const delimiter = own ?? declared ?? guessDelimiter(lines, ending);
  const raw = yield* splitCells(lines, delimiter, options);
  const rows = raw.map(({ line, cells }) => ({ line, cells: cells.map(cleanText) }));
  return yield* readTable({ origin: /^[ct]sv$/.test(ending) ? "sheet" : "pasted", rows }, options, findings);
});

/** Whether the first line of a text says that it is CSV. `cat, answer, dog` just starts a list of words. */
export function isHeader(names: readonly string[]): boolean {
  return most(names, roleOf) && new Set(names.map(roleOf).filter(Boolean)).size > 1;
}

/** The mark that parts the most lines, outside quotes. */
export function guessDelimiter(lines: readonly string[], ending: string): string {
  const filled = lines.filter((line) => line.trim());
  const step = Math.ceil(filled.length / SAMPLE_LINES);
  const sample = filled
    .filter((_, index) => index % step === 0)
    .map((line) => withoutBullet(line).slice(0, 2000))
    .join("\n")
    .replace(/"[^"]*"|“[^“”]*”/g, "x")
    .split("\n");
  const count = (test: (line: string) => boolean): number => sample.filter(test).length;
  const tabs = count((line) => line.includes("\t"));
  // Nobody types a tab into a cell, and a TSV of one column has commas only as punctuation.
  if (tabs > sample.length / 2 || (ending === "tsv" && (tabs > 0 || !/[,;]\S/.test(sample[0]!)))) return "\t";
  const scores = DELIMITERS.map((mark) => {
    // In a tie, the mark that a space follows is the punctuation: `otter,swims; dives`.
    const isProse = /[,;]/.test(mark) && sample.every((line) => !line.replaceAll(`${mark} `, "").includes(mark));
    const parted = count((line) => line.includes(mark));
    // Where columns are parted by semicolons, a single column leaves `Washington, D.C.` unquoted.
    if (isProse && parted < sample.length / 2) return 0;
    return parted - (isProse ? 0.5 : 0);
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))]!;
}

/** The cells are as they stand in the file, and not yet clean. */
export function splitCells(
  lines: readonly string[],
  delimiter: string,
  { name: file }: ReadOptions,
): Effect.Effect<Row[], OpenQuote> {
  const config = { delimiter, newline: "\n" } as const;
  const whole = Papa.parse<string[]>(straightenQuotes(lines.join("\n"), delimiter), config);
  if (whole.errors.length === 0) {
    let next = 1;
    const rows = whole.data.map((cells) => {
      const line = next++;
      for (const cell of cells) if (cell.includes("\n")) next += cell.split("\n").length - 1;
      return { line, cells };
    });
    return Effect.succeed(rows);
  }
  // A cell such as `"Jaws" is about one` would swallow the lines after it, so each line is read by itself.
  const rows: Row[] = [];
  for (const [index, text] of lines.entries()) {
    const alone = text.includes('"') ? Papa.parse<string[]>(straightenQuotes(text, delimiter), config) : undefined;
    const isSound = alone?.errors.length === 0;
    if (alone && !isSound && text.split('"').length % 2 === 0)
      return Effect.fail(new OpenQuote({ file, line: index + 1 }));
    rows.push({ line: index + 1, cells: isSound ? alone.data[0]! : text.split(delimiter) });
  }
  return Effect.succeed(rows);
}

/** People put spaces around a quoted cell, and word processors curl its quotes. The parser knows neither. */
function straightenQuotes(text: string, delimiter: string): string {
  const gap = delimiter.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const quoted = `"([^"]*(?:""[^"]*){0,99})"|[“„]([^"“”„\\n]*)[”“]`;
  const cell = new RegExp(`(^|${gap}) {0,99}(?:${quoted}) {0,99}(?=${gap}|$)`, "gm");
  return text.replace(cell, '$1"$2$3"');
}

// Anki's "Notes in Plain Text". Its first lines say how the rest is written.
import * as Effect from "effect/Effect";
import { cleanText, lower } from "../../text/letters.ts";
import { brief, type Parser } from "../findings.ts";
import { subgroup } from "../groups.ts";
import { MAX_DEPTH } from "../list.ts";
import { readTable } from "../tables/read-table.ts";
import { withoutLoneGroup } from "../tables/table.ts";
import { LINE_END } from "../typed/lines.ts";
import { guessDelimiter, splitCells } from "./csv.ts";
import { htmlReader } from "./markup.ts";

const SEPARATORS = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", space: " ", pipe: "|", colon: ":" }),
);
/** Sounds, the tags around what is read aloud, and the box to type into. */
const MEDIA = /\[(?:sound:|\/?anki:)[^[\]]*\]|\[\[type:[^[\]]*\]\]/g;
/** `{{c1::answer::hint}}` is shown as its answer. */
const CLOZE = /\{\{c[\d,]+::((?:[^{}:]|:(?!:)){0,999})(?:::[^{}]*)?\}\}/g;
/** An exported card's back repeats its front above this line. */
const ANSWER_RULE = /<hr id=["']?answer["']?\s*\/?>/i;

export const read: Parser = Effect.fnUntraced(function* (text, options, findings) {
  const lines = text.split(LINE_END);
  const settings = new Map<string, string>();
  for (let at = 0; /^(#|\s*$)/.test(lines[at] ?? "end"); at++) {
    const [key = "", ...value] = lines[at]!.slice(1).split(":");
    settings.set(lower(key), value.join(":"));
    lines[at] = "";
  }
  const named = settings.get("separator") || "tab";
  const declared = SEPARATORS.get(lower(named.trim())) ?? named[0]!;
  // A spreadsheet that saves the file again changes the separator, but not the line that names it.
  const isUsed = lines.every((line) => !line) || lines.some((line) => line.includes(declared));
  const separator = isUsed ? declared : guessDelimiter(lines, "tsv");
  const hasHtml = lower(settings.get("html") ?? "").trim() !== "false";
  const columnOf = (name: string): number => Number(settings.get(`${name} column`)) - 1;

  const textOfHtml = htmlReader();

  function shown(cell: string): string {
    // One cloze may stand within another.
    const bare = cell.split(ANSWER_RULE).at(-1)!.replace(MEDIA, "").replace(CLOZE, "$1").replace(CLOZE, "$1");
    return cleanText(hasHtml ? textOfHtml(bare) : bare);
  }

  const rows = (yield* splitCells(lines, separator, options))
    .map(({ line, cells }) => ({
      line,
      cells: cells.map(shown),
      group: cells[columnOf("deck")]?.split("::", MAX_DEPTH).map(brief).reduce<string | undefined>(subgroup, undefined),
    }))
    .filter(({ cells }) => cells.some(Boolean));
  const header = settings.get("columns")?.split(separator).map(cleanText);
  const hidden = new Set(["guid", "notetype", "deck", "tags"].map(columnOf));
  return yield* readTable({ origin: "data", header, hidden, rows: withoutLoneGroup(rows) }, options, findings);
});

// Anki's "Notes in Plain Text". Its first lines say how the rest is written.
import * as Effect from "effect/Effect";
import { cleanText, lower } from "../../text/letters.ts";
import type { OpenQuote, ReadOptions } from "../list.ts";
import { brief, LINE_END, type Table, withoutLoneGroup } from "../table.ts";
import { guessDelimiter, splitCells } from "./delimited.ts";
import { htmlReader } from "./markup.ts";

const SEPARATORS = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", space: " ", pipe: "|", colon: ":" }),
);
const SOUND = /\[sound:[^[\]]*\]/g;
/** `{{c1::answer::hint}}` is shown as its answer. */
const CLOZE = /\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}/g;

export const parseAnki = Effect.fnUntraced(function* (
  text: string,
  options: ReadOptions,
): Effect.fn.Return<Table, OpenQuote> {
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
    const bare = cell.replace(SOUND, "").replace(CLOZE, "$1");
    return cleanText(hasHtml ? textOfHtml(bare) : bare);
  }

  const rows = (yield* splitCells(lines, separator, options))
    .map(({ line, cells }) => ({
      line,
      cells: cells.map(shown),
      group: brief(cells[columnOf("deck")]?.split("::").at(-1) ?? ""),
    }))
    .filter(({ cells }) => cells.some(Boolean));
  return {
    layout: "data",
    header: settings.get("columns")?.split(separator).map(cleanText),
    hidden: new Set(["guid", "notetype", "deck", "tags"].map(columnOf)),
    rows: withoutLoneGroup(rows),
  };
});

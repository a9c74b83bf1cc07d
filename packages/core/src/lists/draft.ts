import { cleanText } from "../text/letters.ts";
import {
  type Entry,
  MAX_ENTRY_LENGTH,
  type Notice,
  type PassedOver,
  type ReadOptions,
  type Reason,
  type Skipped,
} from "./list.ts";
// Where every format hands in what it found, to be checked and merged in one way.

/** A list while it is being read. */
export interface Draft {
  readonly list: {
    readonly entries: Entry[];
    readonly skipped: Skipped[];
    readonly passedOver: PassedOver[];
    readonly notices: Notice[];
    sheets: string[];
    columns: string[];
    groups: string[];
  };
  /** Takes an entry, or records why not. */
  readonly add: (line: number, text: string, clue?: string, group?: string) => void;
  readonly skip: (line: number, text: string, reason: Reason) => void;
}

/** Short enough to quote in a message. */
export function brief(text: string): string {
  return cleanText(text.length > 60 ? `${text.slice(0, 59)}…` : text);
}

export function newDraft(options: ReadOptions): Draft {
  const list: Draft["list"] = {
    entries: [],
    skipped: [],
    passedOver: [],
    notices: [],
    sheets: [],
    columns: [],
    groups: [],
  };
  const { entries } = list;
  const lines: number[] = [];
  const indexByKey = new Map<string, number>();
  // Shared by all the repeats of an entry, of which a file can hold millions.
  const mergers = new Map<number, Reason>();

  function heading(): string {
    const last = list.passedOver.at(-1);
    return last?._tag === "Heading" ? last.text.replace(/^#+ ?| ?:$/g, "") : "";
  }

  function skip(line: number, text: string, reason: Reason): void {
    list.skipped.push({ line, text: text.length > MAX_ENTRY_LENGTH ? brief(text) : text, reason });
  }

  function add(line: number, rawText: string, rawClue = "", group = heading()): void {
    const text = cleanText(rawText);
    if (!text) return;
    const key = keyOf(text, options);
    if (typeof key !== "string") return skip(line, text, key);
    const clue = options.clueColumn === "none" ? "" : cleanText(rawClue);
    const index = indexByKey.get(key);
    if (index === undefined) {
      indexByKey.set(key, entries.length);
      if (group && !list.groups.includes(group)) list.groups.push(group);
      entries.push({ text, ...(clue && { clue }), ...(group && { group }) });
      lines.push(line);
      return;
    }
    const kept = entries[index]!;
    if (clue && !kept.clue) entries[index] = { ...kept, clue };
    const merger = mergers.get(index) ?? { _tag: "Merged", into: { line: lines[index]!, text: kept.text } };
    mergers.set(index, merger);
    skip(line, text, merger);
  }

  return { list, add, skip };
}

function keyOf(text: string, options: ReadOptions): string | Reason {
  // A character takes at most two code units, so this many settle the question.
  if (text.length > MAX_ENTRY_LENGTH && Array.from(text.slice(0, 2 * MAX_ENTRY_LENGTH + 1)).length > MAX_ENTRY_LENGTH) {
    return { _tag: "TooLong" };
  }
  if (text.includes("\ufffd")) return { _tag: "Undecodable" };
  return options.use.keyOf(text, options);
}

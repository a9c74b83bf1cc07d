// The last step for every format: what a game can't use is skipped, repeats are merged, and groups come in turn.
import * as Effect from "effect/Effect";
import { cleanText, toldLanguage } from "../text/letters.ts";
import { brief, type Candidate, type Findings } from "./findings.ts";
import { groupNames, sameName } from "./groups.ts";
import { type Entry, MAX_ENTRY_LENGTH, NotInList, type ReadOptions, type Reason, type WordList } from "./list.ts";

/** A Latin letter beside a Greek or Cyrillic one, which it is mostly typed for by mistake. */
const LOOKALIKE = /[a-z][\u0386-\u052f]|[\u0386-\u052f][a-z]/i;

export const entriesOf = Effect.fnUntraced(function* (
  all: readonly Candidate[],
  options: ReadOptions,
  findings: Findings,
): Effect.fn.Return<Pick<WordList, "entries" | "groups" | "quotations" | "listLang">, NotInList> {
  const candidates = all.filter(({ text }) => text);
  const names = groupNames(new Set(candidates.map(({ group = "" }) => group)));
  const byGroup = new Map(Array.from(names.values(), (name): [string, Candidate[]] => [name, []]));
  for (const candidate of candidates) byGroup.get(names.get(candidate.group ?? "")!)!.push(candidate);

  const groups = [...byGroup.keys()].filter(Boolean);
  const asked = groups.length > 0 ? options.group : undefined;
  const chosen = [...byGroup].filter(([name]) => !asked || sameName(asked, name));
  if (asked) findings.usedOptions.add("group");
  if (asked && chosen.length === 0) {
    return yield* new NotInList({ file: options.name, option: "group", value: asked, choices: groups });
  }

  const listLang = options.listLang ?? toldLanguage(candidates.map(({ text }) => text));
  const entries = merged(chosen, { ...options, listLang }, findings);
  const mixed = entries.find(({ text }) => LOOKALIKE.test(text));
  if (mixed) findings.notices.push({ _tag: "MixedAlphabets", text: brief(mixed.text) });
  const quotations = [...findings.quotations].flatMap(([path, text]) => {
    const group = names.get(path);
    return group ? { group, text: cleanText(text) } : [];
  });
  return { entries, groups, quotations, ...(listLang && { listLang }) };
});

/** Of entries that are the same to the game, the first spelling and the first clue are kept. */
function merged(groups: readonly [string, Candidate[]][], options: ReadOptions, { skipped }: Findings): Entry[] {
  const entries: { text: string; clue?: string; group?: string }[] = [];
  const lines: number[] = [];
  const indexByKey = new Map<string, number>();
  for (const [group, candidates] of groups) {
    // Each group of a book is a puzzle of its own, so it keeps a word that another has too.
    if (options.book) indexByKey.clear();
    const skip = (line: number, text: string, reason: Reason): unknown =>
      skipped.push(group ? { line, text, reason, group } : { line, text, reason });

    for (const candidate of candidates) {
      const { line, text } = candidate;
      const key = keyOf(candidate, options);
      if (typeof key !== "string") {
        skip(line, key._tag === "TooLong" ? brief(text) : text, key);
        continue;
      }
      const index = indexByKey.get(key) ?? entries.length;
      if (index < entries.length) {
        skip(line, text, { _tag: "Merged", into: { line: lines[index]!, text: entries[index]!.text } });
      } else {
        indexByKey.set(key, index);
        entries.push({ text });
        lines.push(line);
      }
      const entry = entries[index]!;
      if (candidate.clue && options.clueColumn !== "none") entry.clue ??= candidate.clue;
      if (group && lines[index] === line) entry.group ??= group;
    }
  }
  return entries;
}

function keyOf({ text, clue }: Candidate, options: ReadOptions): string | Reason {
  // A character takes at most two code units, so this many settle the question.
  if (text.length > MAX_ENTRY_LENGTH && Array.from(text.slice(0, 2 * MAX_ENTRY_LENGTH + 1)).length > MAX_ENTRY_LENGTH) {
    return { _tag: "TooLong" };
  }
  if (text.includes("\ufffd")) return { _tag: "Undecodable" };
  return options.use.keyOf(text, options, clue);
}

// The last step for every format: what a game can't use is skipped, repeats are merged, and groups come in turn.
import * as Effect from "effect/Effect";
import { toldLanguage } from "../text/letters.ts";
import { sameName } from "./headers.ts";
import { type Entry, MAX_ENTRY_LENGTH, NotInList, type ReadOptions, type Reason, type WordList } from "./list.ts";
import { brief, type Findings, joined } from "./table.ts";

/** What the rules took for an entry. Its texts are clean, and may be empty. */
export interface Candidate {
  readonly line: number;
  readonly text: string;
  readonly clue?: string | undefined;
  readonly group?: string | undefined;
}

/** A Latin letter beside a Greek or Cyrillic one, which it is mostly typed for by mistake. */
const LOOKALIKE = /[a-z][\u0386-\u052f]|[\u0386-\u052f][a-z]/i;

export const entriesOf = Effect.fnUntraced(function* (
  candidates: readonly Candidate[],
  options: ReadOptions,
  findings: Findings,
): Effect.fn.Return<Pick<WordList, "entries" | "groups" | "listLang">, NotInList> {
  const byGroup = new Map<string, Candidate[]>();
  for (const candidate of candidates) {
    const { text, group = "" } = candidate;
    if (text) (byGroup.get(group) ?? byGroup.set(group, []).get(group)!).push(candidate);
  }
  const groups = [...byGroup.keys()].filter(Boolean);
  const asked = groups.length > 0 ? options.group : undefined;
  const chosen = [...byGroup].filter(([name]) => !asked || sameName(asked, name)).map(([, members]) => members);
  if (asked) findings.heeded.add("group");
  if (asked && chosen.length === 0) {
    return yield* new NotInList({ file: options.name, option: "group", value: asked, choices: groups });
  }

  const listLang = options.listLang ?? toldLanguage(candidates.map(({ text }) => text));
  const reading = { ...options, listLang };
  // Each group of a book is a puzzle of its own, so it keeps a word that another has too.
  const entries = joined(
    (options.book ? chosen : [joined(chosen)]).map((members) => merged(members, reading, findings)),
  );
  const mixed = entries.find(({ text }) => LOOKALIKE.test(text));
  if (mixed) findings.notices.push({ _tag: "MixedAlphabets", text: brief(mixed.text) });
  return { entries, groups, ...(listLang && { listLang }) };
});

/** Of entries that are the same to the game, the first spelling and the first clue are kept. */
function merged(candidates: readonly Candidate[], options: ReadOptions, { skipped }: Findings): Entry[] {
  const kept = new Map<string, Candidate>();
  // One reason serves all the repeats of an entry, of which a file can hold millions.
  const mergers = new Map<string, Reason>();
  for (const candidate of candidates) {
    const { line, text, clue } = candidate;
    const key = keyOf(candidate, options);
    if (typeof key !== "string") {
      skipped.push({ line, text: key._tag === "TooLong" ? brief(text) : text, reason: key });
      continue;
    }
    const first = kept.get(key);
    if (!first) kept.set(key, candidate);
    else {
      if (clue && !first.clue) kept.set(key, { ...first, clue });
      if (!mergers.has(key)) mergers.set(key, { _tag: "Merged", into: { line: first.line, text: first.text } });
      skipped.push({ line, text, reason: mergers.get(key)! });
    }
  }
  return Array.from(kept.values(), ({ text, clue, group }) => {
    const entry = clue && options.clueColumn !== "none" ? { text, clue } : { text };
    return group ? { ...entry, group } : entry;
  });
}

function keyOf({ text, clue }: Candidate, options: ReadOptions): string | Reason {
  // A character takes at most two code units, so this many settle the question.
  if (text.length > MAX_ENTRY_LENGTH && Array.from(text.slice(0, 2 * MAX_ENTRY_LENGTH + 1)).length > MAX_ENTRY_LENGTH) {
    return { _tag: "TooLong" };
  }
  if (text.includes("\ufffd")) return { _tag: "Undecodable" };
  return options.use.keyOf(text, options, clue);
}

// A backup as text: every record under its name, in a section for each folder.
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import { bracketsIn, fieldsOf, isDeeperThan } from "../text/json.ts";
import { FORMAT, isNewer, parseJson } from "./record.ts";

export class BadBackup extends Data.TaggedError("BadBackup")<{
  readonly reason: "notBackup" | "newer" | "damaged";
  /** Of a damaged backup, how many records were restored all the same. */
  readonly restored?: number;
}> {}

/** Results come first, since they matter most if the file is cut short. */
export const SECTIONS = ["results", "reviews", "exams", "saves", "lists", "closed"] as const;
export type Section = (typeof SECTIONS)[number];

const ALWAYS_WRITTEN: readonly Section[] = ["results", "reviews", "saves"];

/** Records by their names. */
export type Content = Readonly<Record<Section, Map<string, unknown>>>;

/** About the longest text that JavaScript can hold, so no backup is larger. */
export const MAX_BACKUP_BYTES = 500_000_000;

/** Far beyond any record, and far below what overflows the stack. */
const MAX_DEPTH = 100;
/** A key that only the section's records have. A closed round looks like a save, until its result is seen. */
const TELLING_KEYS: Readonly<Partial<Record<Section, string>>> = {
  results: "won",
  reviews: "known",
  exams: "topic",
  saves: "moves",
  lists: "values",
};
/** Word Salad's puzzle, inside a save, begins as a record does. */
const RECORD_START = /"(?!puzzle")([a-z0-9_-]{1,120})"\s*:\s*(?=\{\s*"format")/g;
/** The mark or, should that be what is damaged, the start of the first record. */
const BACKUP_START =
  /"wordnook"\s*:\s*"backup"|"(results|reviews|saves|lists)"\s*:\s*\{\s*"[\w-]+"\s*:\s*\{\s*"format"/;

export function bySection<Value>(valueOf: (section: Section) => Value): Record<Section, Value> {
  return Object.fromEntries(SECTIONS.map((section) => [section, valueOf(section)])) as Record<Section, Value>;
}

export function backupText(content: Content): string {
  const written = SECTIONS.filter((section) => content[section].size > 0 || ALWAYS_WRITTEN.includes(section));
  const sections = written.map((section) => [section, Object.fromEntries(content[section])]);
  const backup = { format: FORMAT, wordnook: "backup", ...Object.fromEntries(sections) };
  return `${JSON.stringify(backup)}\n`;
}

/** The records, still unchecked. Damage costs only the records that it touches. */
export const parseBackup = Effect.fnUntraced(function* (
  text: string,
): Effect.fn.Return<{ readonly content: Content; readonly isDamaged: boolean }, BadBackup> {
  if (isNewer(text) && text.includes('"wordnook"')) return yield* new BadBackup({ reason: "newer" });
  if (isDeeperThan(MAX_DEPTH, text)) return yield* new BadBackup({ reason: "notBackup" });

  const { format, wordnook, ...sections } = fieldsOf(parseJson(text));
  const isSection = (key: string): boolean =>
    SECTIONS.some((section) => section === key) && sections[key]?.constructor === Object;
  if (format === FORMAT && wordnook === "backup" && Object.keys(sections).every(isSection))
    return { content: bySection((section) => new Map(Object.entries(fieldsOf(sections[section])))), isDamaged: false };
  if (wordnook !== "backup" && !BACKUP_START.test(text.slice(0, 300)))
    return yield* new BadBackup({ reason: "notBackup" });
  return { content: recordsIn(text), isDamaged: true };
});

/** Finds each record by how it starts, and its section by its keys, so that nothing around it needs to be sound. */
function recordsIn(text: string): Content {
  const content = bySection(() => new Map<string, unknown>());
  const starts = [...text.matchAll(RECORD_START)];
  for (const [place, { 0: label, 1: name, index }] of starts.entries()) {
    const record = fieldsOf(firstValueIn(text.slice(index + label.length, starts[place + 1]?.index)));
    const section = SECTIONS.find((candidate) => (TELLING_KEYS[candidate] ?? "") in record);
    if (section) content[section].set(name!, record);
  }
  return content;
}

function firstValueIn(text: string): unknown {
  for (const { index, depth } of bracketsIn(text)) {
    if (depth > MAX_DEPTH) break;
    if (depth === 0) return parseJson(text.slice(0, index + 1));
  }
  return undefined;
}

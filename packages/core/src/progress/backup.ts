// Backing up and restoring. Both are a union: each side gets what only the other has.
import * as Effect from "effect/Effect";
import type { GameTypes, StoredGame } from "../engine/game.ts";
import { isUntouched, type Round, RoundStore } from "../engine/round.ts";
import { lazily, type LoadFailed } from "../services/files.ts";
import { fingerprint } from "../services/rng.ts";
import { Damaged, type StoreFailed } from "../services/store.ts";
import { Archive } from "./archive.ts";
import {
  backupText,
  type BadBackup,
  bySection,
  type Content,
  parseBackup,
  type Section,
  SECTIONS,
} from "./backup-file.ts";
import { examFormat, listFormat, type RecordFormat, resultFormat, reviewFormat, saveFormat } from "./formats.ts";
import { FORMAT, isNewer, isResultOf, parseJson, saveName, withChecksum } from "./record.ts";
import { loadRecord } from "./records.ts";

export type Counts = Readonly<Record<Section, number>>;

/** Make's saved lists, where they are not kept in the store. The terminal only carries them from backup to backup. */
export interface SavedLists {
  readonly all: Effect.Effect<Readonly<Record<string, unknown>>, StoreFailed>;
  merge(lists: Readonly<Record<string, unknown>>): Effect.Effect<{ added: number; lost: number }, StoreFailed>;
}

export interface Backup {
  readonly text: string;
  /** What the archive holds. */
  readonly counts: Counts;
  /** What only the replaced backup held, and the new one keeps. */
  readonly kept: Counts;
}

export interface Restored {
  readonly added: Counts;
  /** Part of the backup could not be read. The rest was merged. */
  readonly isDamaged: boolean;
}

type FormatOf = (section: Section, name: string) => RecordFormat<object> | undefined;

/** All progress as one JSON text. `replaced` is the text of the backup that it will be written over. */
export const makeBackup = Effect.fnUntraced(function* (
  games: readonly StoredGame<GameTypes>[],
  { lists, replaced }: { readonly lists?: SavedLists; readonly replaced?: string | undefined } = {},
): Effect.fn.Return<Backup, BadBackup | StoreFailed | LoadFailed, Archive> {
  const archive = yield* Archive;
  const formatOf = yield* loadFormats(games);
  const old = replaced === undefined ? undefined : yield* readBackup(replaced, formatOf);
  if (replaced && old?.isDamaged) {
    const name = `backup_${fingerprint(replaced)}`;
    yield* archive.store.write("damaged", name, replaced);
    archive.report(new Damaged({ keptAs: archive.store.locate("damaged", name), isSalvaged: true }));
  }
  const own = yield* contentOf(formatOf);
  for (const [id, list] of Object.entries(lists ? yield* archive.orElse(lists.all, {}) : {})) own.lists.set(id, list);
  const kept = old ? lackedBy(own, old.content) : bySection(() => new Map());
  const text = backupText(bySection((section) => new Map([...own[section], ...kept[section]])));
  return { text, counts: countsOf(own), kept: countsOf(kept) };
});

/** Adds what the archive lacks. Restoring twice changes nothing. */
export const restoreBackup = Effect.fnUntraced(function* (
  games: readonly StoredGame<GameTypes>[],
  text: string,
  lists?: SavedLists,
): Effect.fn.Return<Restored, BadBackup | StoreFailed | LoadFailed, Archive | RoundStore> {
  const archive = yield* Archive;
  const formatOf = yield* loadFormats(games);
  const { content, isDamaged } = yield* readBackup(text, formatOf);
  const own = yield* contentOf(formatOf);
  const lacked = lackedBy(own, content);
  if (lists) lacked.lists.clear();
  for (const section of SECTIONS) {
    for (const [name, record] of lacked[section]) {
      if (isNewer(yield* archive.store.read(section, name))) lacked[section].delete(name);
      else yield* archive.write(section, name, isRound(record) ? withChecksum(record) : Object(record));
    }
  }
  // A game that was taken to another machine and finished there is over here too.
  for (const save of own.saves.values())
    if (isRound(save) && isEndedIn(content, save)) yield* (yield* RoundStore).discard(save);

  const added = countsOf(lacked);
  if (!lists || content.lists.size === 0) return { added, isDamaged };
  const merged = yield* lists.merge(Object.fromEntries(content.lists));
  return { added: { ...added, lists: merged.added }, isDamaged: isDamaged || merged.lost > 0 };
});

export function totalOf(counts: Counts): number {
  return SECTIONS.reduce((sum, section) => sum + counts[section], 0);
}

function countsOf(content: Content): Counts {
  return bySection((section) => content[section].size);
}

/** Its sound records, and those of a newer version, which are carried along as they are. */
const readBackup = Effect.fnUntraced(function* (
  text: string,
  formatOf: FormatOf,
): Effect.fn.Return<{ readonly content: Content; readonly isDamaged: boolean }, BadBackup> {
  const parsed = yield* parseBackup(text);
  const content = bySection(() => new Map<string, unknown>());
  for (const section of SECTIONS) {
    for (const [name, value] of parsed.content[section]) {
      const record = Object(value).format > FORMAT ? value : formatOf(section, name)?.check(value);
      const isWellNamed = /^[a-z0-9_-]{1,120}$/.test(name) && (!isRound(record) || name === saveName(record));
      if (record && isWellNamed) content[section].set(name, record);
    }
  }
  return { content, isDamaged: parsed.isDamaged || totalOf(countsOf(content)) < totalOf(countsOf(parsed.content)) };
});

/** Reading sets a damaged record aside, so that a backup's sound copy can take its place. */
const contentOf = Effect.fnUntraced(function* (formatOf: FormatOf): Effect.fn.Return<Content, StoreFailed, Archive> {
  const archive = yield* Archive;
  const content = bySection(() => new Map<string, unknown>());
  for (const section of SECTIONS) {
    for (const name of (yield* archive.store.names(section)).toSorted()) {
      const format = formatOf(section, name);
      const known = format && (yield* loadRecord(section, name, format));
      const record = known ?? parseJson(yield* archive.store.read(section, name));
      if (record && !(isRound(known) && isUntouched(known))) content[section].set(name, record);
    }
  }
  return content;
});

/** The records of `other` that `own` does not have, or has in an earlier state. */
function lackedBy(own: Content, other: Content): Content {
  return bySection((section) => {
    const lacked = [...other[section]].filter(([name, record]) => {
      if (isRound(record) && (isEndedIn(own, record) || isEndedIn(other, record))) return false;
      const known = own[section].get(name);
      return !known || progressOf(section, record) > progressOf(section, known);
    });
    return new Map(lacked);
  });
}

/** A save with more moves is further on, as is a list that was changed later, and a whole result beside a salvaged one. */
function progressOf(section: Section, record: unknown): number {
  const { moves, at } = Object(record);
  return section === "saves" ? moves?.length : section === "lists" ? at : Number(at > 0);
}

function isEndedIn({ results }: Content, round: Round<GameTypes>): boolean {
  return [...results.keys()].some((name) => isResultOf(round, name));
}

function isRound(record: unknown): record is Round<GameTypes> {
  const { format, origin, moves } = Object(record);
  return format === FORMAT && Boolean(origin && moves);
}

const loadFormats = Effect.fnUntraced(function* (
  games: readonly StoredGame<GameTypes>[],
): Effect.fn.Return<FormatOf, LoadFailed> {
  const saves = yield* Effect.forEach(games, (game) =>
    Effect.map(
      lazily(() => game.loadSchemas()),
      (schemas) => ({ mark: `_${game.kind}_`, format: saveFormat(game, schemas) }),
    ),
  );
  const others = { results: resultFormat, reviews: reviewFormat, exams: examFormat, lists: listFormat };
  return (section, name) =>
    section === "saves" ? saves.find(({ mark }) => name.includes(mark))?.format : others[section];
});

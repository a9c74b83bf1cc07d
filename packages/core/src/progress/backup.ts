// Backing up and restoring. Both are a union: each side gets what only the other has.
import * as Effect from "effect/Effect";
import type { GameTypes, StoredGame } from "../engine/game.ts";
import { isUntouched, type Round, RoundStore } from "../engine/round.ts";
import { lazily, type LoadFailed } from "../services/files.ts";
import { fingerprint } from "../services/rng.ts";
import { Damaged, type StoreFailed } from "../services/store.ts";
import { fieldsOf } from "../text/json.ts";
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
import { isLastOfItsSet, worthKeeping } from "./closed.ts";
import { examFormat, listFormat, type RecordFormat, resultFormat, reviewFormat, saveFormat } from "./formats.ts";
import { countLists, mergeListRecords } from "./lists-records.ts";
import { FORMAT, isNewer, isResultOf, parseJson, resultName, saveName, withChecksum } from "./record.ts";
import { loadRecord } from "./records.ts";
import type { Progress } from "./rounds.ts";
import { withPuzzlesAhead } from "./saves.ts";

/** Closed rounds are not counted, since each belongs to a result. */
export type Counts = Readonly<Record<Exclude<Section, "closed">, number>>;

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

type Games = readonly StoredGame<GameTypes>[];

/** All progress as one JSON text. `replaced` is the text of the backup that it will be written over. */
export const makeBackup = Effect.fnUntraced(function* (
  games: Games,
  { lists, replaced }: { readonly lists?: SavedLists; readonly replaced?: string | undefined } = {},
): Effect.fn.Return<Backup, BadBackup | StoreFailed | LoadFailed, Archive> {
  const { store, report, orElse } = yield* Archive;
  const old = replaced === undefined ? undefined : yield* readBackup(replaced, games);
  if (replaced && old?.isDamaged) {
    const name = `backup_${fingerprint(replaced)}`;
    yield* store.write("damaged", name, replaced);
    report(new Damaged({ keptAs: store.locate("damaged", name), isSalvaged: true }));
  }
  const own = yield* readArchive(games);
  for (const [id, list] of Object.entries(lists ? yield* orElse(lists.all, {}) : {})) own.lists.set(id, list);
  const { merged, added } = merge(own, old?.content ?? bySection(() => new Map()));
  return { text: backupText(merged), counts: countsOf(own), kept: added };
});

/** Adds what the archive lacks. Restoring twice changes nothing. */
export const restoreBackup = Effect.fnUntraced(function* (
  games: Games,
  text: string,
  lists?: SavedLists,
): Effect.fn.Return<Restored, BadBackup | StoreFailed | LoadFailed, Progress> {
  const { store, write } = yield* Archive;
  const { content, isDamaged } = yield* readBackup(text, games);
  const own = yield* readArchive(games);
  const { merged, added } = merge(own, lists ? { ...content, lists: new Map() } : content);
  for (const section of SECTIONS) {
    for (const [name, record] of merged[section]) {
      if (record === own[section].get(name) || isNewer(yield* store.read(section, name))) continue;
      yield* write(section, name, isRound(record) ? withChecksum(record) : fieldsOf(record));
    }
  }
  for (const name of own.lists.keys()) if (!merged.lists.has(name)) yield* store.remove("lists", name);
  // A game that was taken to another machine and finished there is over here too.
  for (const save of own.saves.values())
    if (isRound(save) && isEndedIn(content, save)) yield* (yield* RoundStore).discard(save);

  if (!lists || content.lists.size === 0) return { added, isDamaged };
  const ofLists = yield* lists.merge(Object.fromEntries(content.lists));
  return { added: { ...added, lists: ofLists.added }, isDamaged: isDamaged || ofLists.lost > 0 };
});

export function totalOf(counts: Counts): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}

function countsOf({ results, reviews, exams, saves, lists }: Content): Counts {
  return {
    results: results.size,
    reviews: reviews.size,
    exams: exams.size,
    saves: saves.size,
    lists: countLists(lists),
  };
}

/** `added` counts the records of `other` that `own` lacks, or has in an earlier state. */
function merge(own: Content, other: Content): { readonly merged: Content; readonly added: Counts } {
  const isOver = (record: unknown): boolean => isRound(record) && (isEndedIn(own, record) || isEndedIn(other, record));
  // Two machines may each have finished the day's puzzle. The result here stays, and must not get the other's board.
  const endedOtherwise = (record: unknown): boolean => {
    const [here, there] = [own, other].map(
      ({ results }) => isRound(record) && fieldsOf(results.get(resultName(record))).at,
    );
    return Boolean(here) && here !== there;
  };
  const lacked = bySection((section) => {
    const records = [...other[section]].filter(([name, record]) => {
      const known = own[section].get(name);
      const isSuperseded = section === "saves" ? isOver(record) : endedOtherwise(record);
      return !isSuperseded && (!known || progressOf(record) > progressOf(known));
    });
    return new Map(records);
  });
  const merged = bySection((section) => new Map([...own[section], ...lacked[section]]));
  const newestFirst = [...merged.closed.values()]
    .filter(isRound)
    .toSorted((first, second) => (first.id < second.id ? 1 : -1));
  const kept = worthKeeping(newestFirst);
  for (const round of newestFirst) if (!kept.has(round)) merged.closed.delete(saveName(round));
  const lists = mergeListRecords(own.lists, other.lists);
  return { merged: { ...merged, lists: lists.merged }, added: { ...countsOf(lacked), lists: lists.added } };
}

/** A round with more moves is further on, and so is a whole result beside a salvaged one, which has lost its date. */
function progressOf(record: unknown): number {
  return isRound(record) ? record.moves.length : Number(Boolean(fieldsOf(record).at));
}

function isEndedIn({ results }: Content, round: Round<GameTypes>): boolean {
  return [...results.keys()].some((name) => isResultOf(round, name));
}

function isRound(record: unknown): record is Round<GameTypes> {
  const { format, origin, moves } = fieldsOf(record);
  return format === FORMAT && Boolean(origin && moves);
}

/** Its sound records, and those of a newer version, which are carried along as they are. */
const readBackup = Effect.fnUntraced(function* (
  text: string,
  games: Games,
): Effect.fn.Return<{ readonly content: Content; readonly isDamaged: boolean }, BadBackup | LoadFailed> {
  const parsed = yield* parseBackup(text);
  const formatOf = yield* loadFormats(games);
  const content = bySection(() => new Map<string, unknown>());
  let { isDamaged } = parsed;
  for (const section of SECTIONS) {
    for (const [name, value] of parsed.content[section]) {
      const record = Number(fieldsOf(value).format) > FORMAT ? value : formatOf(section, name)?.check(value);
      const isWellNamed = /^[a-z0-9_-]{1,120}$/.test(name) && (!isRound(record) || name === saveName(record));
      // In a damaged file, only its result tells a closed round from a save.
      const isClosed = parsed.isDamaged && isRound(record) && isEndedIn(content, record);
      if (record && isWellNamed) content[isClosed ? "closed" : section].set(name, record);
      else isDamaged = true;
    }
  }
  return { content, isDamaged };
});

/** Reading sets a damaged record aside, so that a backup's sound copy can take its place. */
const readArchive = Effect.fnUntraced(function* (
  games: Games,
): Effect.fn.Return<Content, StoreFailed | LoadFailed, Archive> {
  const { store } = yield* Archive;
  const formatOf = yield* loadFormats(games);
  const content = bySection(() => new Map<string, unknown>());
  for (const section of SECTIONS) {
    for (const name of (yield* store.names(section)).toSorted()) {
      const format = formatOf(section, name);
      const known = format && (yield* loadRecord(section, name, format));
      const record = known ?? parseJson(yield* store.read(section, name));
      if (!isRound(known)) {
        if (record) content[section].set(name, record);
      } else if (section === "closed" ? isLastOfItsSet(known) : !isUntouched(known)) {
        content[section].set(
          name,
          yield* withPuzzlesAhead(
            known,
            games.find(({ kind }) => kind === known.game),
          ),
        );
      }
    }
  }
  return content;
});

const loadFormats = Effect.fnUntraced(function* (
  games: Games,
): Effect.fn.Return<(section: Section, name: string) => RecordFormat<object> | undefined, LoadFailed> {
  const rounds = yield* Effect.forEach(games, (game) =>
    Effect.map(
      lazily(() => game.loadSchemas()),
      (schemas) => ({ namePart: `_${game.kind}_`, format: saveFormat(game, schemas) }),
    ),
  );
  const others = { results: resultFormat, reviews: reviewFormat, exams: examFormat, lists: listFormat };
  return (section, name) =>
    section === "saves" || section === "closed"
      ? rounds.find(({ namePart }) => name.includes(namePart))?.format
      : others[section];
});

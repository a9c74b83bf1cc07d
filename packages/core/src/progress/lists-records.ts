// Saved lists as the JSON records that a backup and the terminal's store hold: one record for each version.
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { collectionOf, earlierVersions, type ListCollection, mergeLists, type SavedList } from "./lists.ts";

/** Records by their names. */
type ListRecords = ReadonlyMap<string, unknown>;

const Name = Schema.String.check(Schema.isPattern(/^[a-z0-9_-]{1,50}$/));
const Time = Schema.Int.check(Schema.isBetween({ minimum: 0, maximum: 8.64e15 }));
const File = Schema.Struct({ name: Schema.String, bytes: Schema.Uint8ArrayFromBase64 });
const ListRecord = Schema.Struct({
  format: Schema.Literal(1),
  id: Name,
  version: Name,
  at: Time,
  keptAt: Schema.optionalKey(Time),
  values: Schema.Record(Schema.String, Schema.String),
  file: Schema.optionalKey(File),
  font: Schema.optionalKey(File),
});

const decode = Schema.decodeUnknownOption(ListRecord);

/** Whether this is a sound record of a list, or of an earlier version of one. */
export function isListRecord(record: unknown): record is SavedList<string> {
  return Option.isSome(decode(record));
}

/** The sound records, with their files as bytes. */
export function decodeLists(records: ListRecords): ListCollection {
  return collectionOf([...records.values()].flatMap((record) => Option.toArray(decode(record))));
}

export function encodeLists(collection: ListCollection): Map<string, unknown> {
  const encode = ({ file, font, ...list }: SavedList): unknown =>
    Schema.encodeUnknownSync(ListRecord)({ format: 1, ...list, ...(file && { file }), ...(font && { font }) });
  return new Map(named(collection).map(([name, list]) => [name, encode(list)]));
}

/**
 * `mergeLists` for records. A record of `own` that stays as it was is the same object in `merged`. Records that this
 * release can't read are carried along.
 */
export function mergeListRecords(
  own: ListRecords,
  other: ListRecords,
): { readonly merged: Map<string, unknown>; readonly added: number } {
  const soundIn = (records: ListRecords): ListCollection<string> =>
    collectionOf([...records.values()].filter(isListRecord));
  const { merged, added } = mergeLists(soundIn(own), soundIn(other));
  const unreadIn = (records: ListRecords): [string, unknown][] =>
    [...records].filter(([, record]) => !isListRecord(record));
  return { merged: new Map([...unreadIn(other), ...named(merged), ...unreadIn(own)]), added };
}

/** How many lists the records stand for, their earlier versions aside. */
export function countLists(records: ListRecords): number {
  return [...records.values()].filter((record) => !(record instanceof Object && "keptAt" in record)).length;
}

/**
 * Earlier versions come first. Written in this order, a list's old version is safe under its new name before the
 * list's own record is replaced.
 */
function named<Content extends Uint8Array | string>(
  collection: ListCollection<Content>,
): (readonly [name: string, list: SavedList<Content>])[] {
  return [
    ...earlierVersions(collection).map((list) => [`${list.id}_${list.version}`, list] as const),
    ...collection.lists.map((list) => [list.id, list] as const),
  ];
}

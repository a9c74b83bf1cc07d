// Saved lists as the plain JSON that a backup holds.
import type { StoreFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { loadLists, type SavedList, storeLists } from "./lists.ts";

const Name = Schema.String.check(Schema.isPattern(/^[a-z0-9]{1,40}$/));
const OwnFile = Schema.Struct({ name: Schema.String, bytes: Schema.Uint8ArrayFromBase64 });
const BackedUpList = Schema.Struct({
  format: Schema.Literal(1),
  id: Name,
  version: Name,
  at: Schema.Int.check(Schema.isBetween({ minimum: 0, maximum: 8.64e15 })),
  values: Schema.Record(Schema.String, Schema.String),
  file: Schema.optionalKey(OwnFile),
  font: Schema.optionalKey(OwnFile),
});

/** By the lists' ids. */
export const exportLists: Effect.Effect<Record<string, unknown>, StoreFailed> = Effect.map(loadLists, (lists) =>
  Object.fromEntries(lists.map((list) => [list.id, asJson(list)])),
);

function asJson({ file, font, ...list }: SavedList): unknown {
  return Schema.encodeUnknownSync(BackedUpList)({ format: 1, ...list, ...(file && { file }), ...(font && { font }) });
}

/** Adds the versions that this browser lacks, and replaces none. `lost` counts those that could not be read. */
export const mergeLists = Effect.fnUntraced(function* (
  records: Readonly<Record<string, unknown>>,
): Effect.fn.Return<{ readonly added: number; readonly lost: number }, StoreFailed> {
  const read = Object.values(records).flatMap((json) => Option.toArray(Schema.decodeUnknownOption(BackedUpList)(json)));
  const known = new Set((yield* loadLists).map(({ version }) => version));
  const missing = read.filter(({ version }) => !known.has(version));
  yield* storeLists(missing);
  return { added: missing.length, lost: Object.keys(records).length - read.length };
});

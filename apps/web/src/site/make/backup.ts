// The saved lists on their way into a backup, and out of one.
import { decodeLists, encodeLists, mergeLists as mergeCollections } from "@wordnook/core/progress";
import type { StoreFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { write } from "../form/storage.ts";
import { changesBetween, loadCollection } from "./lists.ts";

export const exportLists: Effect.Effect<Record<string, unknown>, StoreFailed> = Effect.map(
  loadCollection,
  (collection) => Object.fromEntries(encodeLists(collection)),
);

/** `lost` counts the records that could not be read. */
export const mergeLists = Effect.fnUntraced(function* (
  records: Readonly<Record<string, unknown>>,
): Effect.fn.Return<{ readonly added: number; readonly lost: number }, StoreFailed> {
  const own = yield* loadCollection;
  const other = decodeLists(new Map(Object.entries(records)));
  const { merged, added } = mergeCollections(own, other);
  yield* write(changesBetween(own, merged));
  return { added, lost: Object.keys(records).length - other.lists.length - other.kept.length };
});

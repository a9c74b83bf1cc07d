// What was typed or dropped into a form. It is kept in IndexedDB, which has room for a workbook and takes none from
// the saved games.
import { StoreFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { createStore, get, promisifyRequest } from "idb-keyval";
import type { Values } from "./choices.ts";

const drafts = createStore("wordnook-site", "drafts");

function attempt<Value>(work: () => Promise<Value>): Effect.Effect<Value, StoreFailed> {
  return Effect.tryPromise({
    try: work,
    catch: (cause) => new StoreFailed({ detail: cause instanceof Error ? cause.name : "AbortError" }),
  });
}

export function load<Stored>(key: string): Effect.Effect<Stored | undefined, StoreFailed> {
  return attempt(() => get(key, drafts));
}

/** The records whose keys have one of these beginnings, as they were at one moment. */
export function loadAll<Stored>(...prefixes: string[]): Effect.Effect<Stored[], StoreFailed> {
  const read = (store: IDBObjectStore): Promise<Stored[][]> =>
    Promise.all(prefixes.map((start) => promisifyRequest(store.getAll(IDBKeyRange.bound(start, `${start}\uffff`)))));
  return attempt(async () => (await drafts("readonly", read)).flat());
}

/** Writes all the records or none. One that is `undefined` is removed. */
export function write(records: Iterable<readonly [key: string, record: unknown]>): Effect.Effect<void, StoreFailed> {
  return attempt(() =>
    drafts("readwrite", (store) => {
      for (const [key, record] of records) {
        if (record === undefined) store.delete(key);
        else store.put(record, key);
      }
      // Committing at once means that a reload right after the last key loses nothing.
      store.transaction.commit();
      return promisifyRequest<void>(store.transaction);
    }),
  );
}

/** The texts among whatever was stored. */
export function valuesIn(stored: unknown): Values {
  return Object.fromEntries(Object.entries(stored ?? {}).filter(([, value]) => typeof value === "string"));
}

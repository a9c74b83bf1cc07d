// What was typed or dropped into a form. It is kept in IndexedDB, which has room for a workbook and takes none from
// the saved games.
import { StoreFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { Values } from "./choices.ts";

const STORE = "drafts";
let database: Promise<IDBDatabase> | undefined;

/** Runs one transaction. `use` returns a function that gives the result once all of it is done. */
export function transact<Value>(use: (store: IDBObjectStore) => () => Value): Effect.Effect<Value, StoreFailed> {
  return Effect.tryPromise({
    async try() {
      const transaction = (await connect()).transaction(STORE, "readwrite");
      const result = use(transaction.objectStore(STORE));
      await new Promise((resolve, reject) => {
        transaction.addEventListener("complete", resolve);
        transaction.addEventListener("abort", () => reject(transaction.error));
      });
      return result();
    },
    catch: (cause) => new StoreFailed({ detail: (cause as Error | null)?.name ?? "AbortError" }),
  });
}

export function load(key: string): Effect.Effect<unknown, StoreFailed> {
  return transact((store) => {
    const request = store.get(key);
    return () => request.result;
  });
}

/** Writes all the records or none. One that is `undefined` is removed. */
export function write(records: Readonly<Record<string, unknown>>): Effect.Effect<void, StoreFailed> {
  return transact((store) => {
    for (const [key, record] of Object.entries(records)) {
      if (record === undefined) store.delete(key);
      else store.put(record, key);
    }
    // At once, so that a reload right after the last key loses nothing.
    store.transaction.commit();
    return () => undefined;
  });
}

/** The texts among whatever was stored. */
export function valuesIn(stored: unknown): Values {
  return Object.fromEntries(Object.entries(stored ?? {}).filter(([, value]) => typeof value === "string"));
}

function connect(): Promise<IDBDatabase> {
  return (database ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("wordnook-site");
    request.addEventListener("upgradeneeded", () => request.result.createObjectStore(STORE));
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  }));
}

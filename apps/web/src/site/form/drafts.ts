// What was typed or dropped into a form. It is kept in IndexedDB, which has room for a workbook and takes none from
// the saved games.
import type { Values } from "./choices.ts";

export interface ListFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** The number is the format's version. */
type Draft = "make-1" | "make-file-1" | "embed-1";

const STORE = "drafts";
let database: Promise<IDBDatabase> | undefined;

export async function loadValues(name: Draft): Promise<Values> {
  const entries = Object.entries((await load(name)) ?? {});
  return Object.fromEntries(entries.filter(([, value]) => typeof value === "string"));
}

export async function loadFile(name: Draft): Promise<ListFile | undefined> {
  const file = await load(name);
  return typeof file?.name === "string" && file.bytes instanceof Uint8Array
    ? { name: file.name, bytes: file.bytes }
    : undefined;
}

/** False if the browser refused. */
export async function saveDraft(name: Draft, draft: Values | ListFile | undefined): Promise<boolean> {
  try {
    const transaction = (await connect()).transaction(STORE, "readwrite");
    transaction.objectStore(STORE).put(draft, name);
    // At once, so that a reload right after the last key loses nothing.
    transaction.commit();
    return await new Promise((resolve) => {
      transaction.addEventListener("complete", () => resolve(true));
      transaction.addEventListener("abort", () => resolve(false));
    });
  } catch {
    return false;
  }
}

async function load(name: Draft): Promise<Record<string, unknown> | undefined> {
  try {
    return await resultOf((await connect()).transaction(STORE).objectStore(STORE).get(name));
  } catch {
    return undefined;
  }
}

function connect(): Promise<IDBDatabase> {
  if (database) return database;
  const request = indexedDB.open("wordnook-site");
  request.addEventListener("upgradeneeded", () => request.result.createObjectStore(STORE));
  return (database = resultOf(request));
}

function resultOf<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

// The saved lists as one tab sees them, and the one that is open in it.
import {
  isBlank,
  type KeptVersion,
  type ListCollection,
  type ListContent,
  type SavedList,
  versionLostBy,
  withList,
  withoutList,
  withVersionKept,
} from "@wordnook/core/progress";
import * as Effect from "effect/Effect";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { write } from "../form/storage.ts";
import { run } from "../runtime.ts";
import { askToPersist } from "../saved.ts";
import { changesBetween, loadCollection, newList, nextVersion } from "./lists.ts";

export class ListEditor implements ReactiveController {
  isLoaded = false;
  collection: ListCollection = { lists: [], kept: [] };
  /** A new list is not in the collection until something is typed. */
  current = newList();
  /** The browser refused the last change. */
  isUnsaved = false;
  /** The id of the list that was deleted or brought back last, until another list is opened or edited. */
  undoId: string | undefined;
  readonly #host: ReactiveControllerHost;
  /** Changes that storage has not confirmed. Those that it refuses are tried again with the next. */
  readonly #unwritten = new Map<string, SavedList | undefined>();
  /** The version before the words began to get fewer, as they do while Backspace is held down. */
  #beforeShrinking: SavedList | undefined;
  #otherTabs: BroadcastChannel | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#otherTabs = new BroadcastChannel("wordnook-lists");
    this.#otherTabs.addEventListener("message", this.#catchUp);
    // A tab that was asleep has missed the messages.
    document.addEventListener("visibilitychange", this.#catchUp);
  }

  hostDisconnected(): void {
    this.#otherTabs?.close();
    this.#otherTabs = undefined;
    document.removeEventListener("visibilitychange", this.#catchUp);
  }

  get isSaved(): boolean {
    return this.collection.lists.some(({ id }) => id === this.current.id);
  }

  /** Opens the list with that id, or without one the list that was edited last. */
  async load(id: string | null): Promise<void> {
    this.collection = await run(Effect.orElseSucceed(loadCollection, () => this.collection));
    const list = this.collection.lists.find((candidate) => id === null || candidate.id === id);
    if (list) this.open(list);
    else this.undoId = id ?? undefined;
    this.isLoaded = true;
    this.#host.requestUpdate();
  }

  /** The list that is left is dropped if it holds nothing but options. */
  open(list: SavedList = newList()): void {
    if (isBlank(this.current)) this.#save(withoutList(this.collection, this.current, Date.now()));
    this.#beforeShrinking = undefined;
    this.#show(list);
    this.keep();
  }

  /** Takes the last version of a deleted list. The list gets its earlier versions back too. */
  bringBack(version: KeptVersion): void {
    const { keptAt: _, ...list } = version;
    this.add(list);
    this.undoId = list.id;
  }

  add(list: SavedList): void {
    this.#save(withList(this.collection, list));
    this.open(list);
  }

  /** Keeps what the list holds now among its earlier versions. */
  keep(): void {
    this.#save(withVersionKept(this.collection, this.current, Date.now()));
  }

  edit(changes: Partial<ListContent>): void {
    const next = nextVersion(this.current, changes);
    const lost = versionLostBy(next, [this.current, this.#beforeShrinking], this.collection);
    this.#save(withList(lost ? withVersionKept(this.collection, lost, Date.now()) : this.collection, next));
    const isShrinking = (next.values.words?.length ?? 0) < (this.current.values.words?.length ?? 0);
    this.#beforeShrinking = isShrinking ? (this.#beforeShrinking ?? this.current) : undefined;
    this.#show(next);
  }

  /** A new list takes its place, so that a second tap finds nothing to delete. */
  delete(): void {
    this.#save(withoutList(this.collection, this.current, Date.now()));
    // The address goes on naming the deleted list, so that Undo is still there after Back or a reload.
    this.undoId = this.current.id;
    this.current = newList();
    this.#beforeShrinking = undefined;
  }

  /** Removes all versions of a deleted list, which is the only way to free their room. */
  erase(id: string): void {
    this.#save({ ...this.collection, kept: this.collection.kept.filter((version) => version.id !== id) });
  }

  #show(list: SavedList): void {
    this.current = list;
    this.undoId = undefined;
    // The address names the list, so that a reload and Back return to it. Safari allows only so many changes in a row.
    const address = `#/make?list=${list.id}`;
    if (location.hash.startsWith("#/make") && location.hash !== address) history.replaceState(null, "", address);
    this.#host.requestUpdate();
  }

  #save(collection: ListCollection): void {
    const changes = changesBetween(this.collection, collection);
    if (changes.size === 0) return;
    if (this.collection.lists.length === 0) void askToPersist();
    for (const [key, record] of changes) this.#unwritten.set(key, record);
    this.collection = collection;
    this.#host.requestUpdate();
    void this.#write(new Map(this.#unwritten));
  }

  async #write(records: ReadonlyMap<string, SavedList | undefined>): Promise<void> {
    this.isUnsaved = await run(Effect.isFailure(write(records)));
    this.#host.requestUpdate();
    if (this.isUnsaved) return;
    for (const [key, record] of records) if (this.#unwritten.get(key) === record) this.#unwritten.delete(key);
    this.#otherTabs?.postMessage(null);
  }

  /** Takes over what other tabs have stored, and follows the open list to its latest version. */
  readonly #catchUp = async (): Promise<void> => {
    const before = this.collection;
    const stored = await run(Effect.orElseSucceed(loadCollection, () => before));
    if (this.isUnsaved) return;
    if (before !== this.collection) return this.#catchUp();
    const { id, version } = this.current;
    const latest = stored.lists.find((list) => list.version === version) ?? stored.lists.find((list) => list.id === id);
    this.collection = stored;
    if (latest && (latest.version !== version || latest.id !== id)) this.#show(latest);
    this.#host.requestUpdate();
  };
}

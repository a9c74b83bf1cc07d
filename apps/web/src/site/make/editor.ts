import * as Effect from "effect/Effect";
// The saved lists as one tab sees them, and the one that is open in it.
import type { Values } from "../form/choices.ts";
import { replaces } from "../form/values.ts";
import { askToPersist } from "../saved.ts";
import { run, type Visit } from "../visit.ts";
import { type ListContent, loadLists, nameOf, newList, nextVersion, type SavedList, storeLists } from "./lists.ts";

export class ListEditor {
  /** The last changed comes first. */
  lists: readonly SavedList[];
  /** A new list is not among the others until something is typed. */
  current: SavedList;
  /** The browser refused the last change. */
  isUnsaved = false;
  /** The list that other words were typed over, and that was kept instead. */
  spared: SavedList | undefined;
  /** The ids of the lists that were there when the page opened. */
  readonly #earlier: ReadonlySet<string>;
  /** Versions that are still stored, though later ones have taken their place. */
  #outdated: readonly SavedList[] = [];
  readonly #otherTabs = new BroadcastChannel("wordnook-lists");
  readonly #visit: Visit;
  readonly #onChange: () => void;

  /** Opens the list that the address names, else the last changed. `onChange` tells that `current` is another. */
  static async open(visit: Visit, onChange: () => void): Promise<ListEditor> {
    return new ListEditor(visit, await run(Effect.orElseSucceed(loadLists, () => [])), onChange);
  }

  private constructor(visit: Visit, lists: readonly SavedList[], onChange: () => void) {
    const { query, signal } = visit;
    this.#visit = visit;
    this.#onChange = onChange;
    this.lists = lists;
    this.#earlier = new Set(lists.map(({ id }) => id));
    this.current =
      (query.has("list") ? lists.find(({ id }) => id === query.get("list")) : lists[0]) ?? newList({ values: {} });
    const catchUp = (): void => void this.#catchUp();
    this.#otherTabs.addEventListener("message", catchUp, { signal });
    // A tab that was asleep has missed the messages.
    document.addEventListener("visibilitychange", catchUp, { signal });
  }

  change(changes: Partial<ListContent>): void {
    const next = nextVersion(this.current, changes);
    this.#store([next], [this.current]);
    this.#show(next);
  }

  /** Other words in the place of an earlier day's start a list of their own, with the same options but no title. */
  type(values: Values): void {
    const { current } = this;
    const { words = "" } = current.values;
    const isOver =
      this.#earlier.has(current.id) && words.trim() && values.words !== words && replaces(values.words ?? "", words);
    if (!isOver) return this.change({ values });
    this.add(newList({ ...current, values: { ...values, name: "", title: "" } }));
    this.spared = current;
    this.#visit.redraw();
  }

  /** The list that is left is dropped if it holds nothing but options. */
  open(list: SavedList = newList({ values: {} })): void {
    const { current } = this;
    this.spared = undefined;
    if (!nameOf(current) && current.values.source !== "builtIn" && this.lists.includes(current))
      this.#store([], [current]);
    this.#show(list);
  }

  add(list: SavedList): void {
    this.#store([list], []);
    this.open(list);
  }

  /** A new list takes its place, so that a second tap finds nothing to delete. */
  delete(): void {
    this.#store([], [this.current]);
    this.#show(newList({ values: {} }));
  }

  #show(list: SavedList): void {
    if (this.#visit.signal.aborted) return;
    this.current = list;
    // Safari allows only so many changes of the address in a row.
    const address = `#/make?list=${list.id}`;
    if (location.hash !== address) history.replaceState(null, "", address);
    this.#onChange();
    this.#visit.redraw();
  }

  #store(added: readonly SavedList[], removed: readonly SavedList[]): void {
    if (this.lists.length === 0) void askToPersist();
    this.lists = [...added, ...this.lists.filter((list) => !removed.includes(list))];
    const outdated = (this.#outdated = [
      ...this.#outdated.filter(({ id }) => removed.some((list) => list.id === id)),
      ...removed,
    ]);
    void run(Effect.isSuccess(storeLists(added, outdated))).then((isSaved) => {
      if (isSaved) {
        this.#outdated = this.#outdated.filter((list) => !outdated.includes(list));
        this.#otherTabs.postMessage(null);
      }
      if (this.isUnsaved !== isSaved) return;
      this.isUnsaved = !isSaved;
      this.#visit.redraw();
    });
  }

  async #catchUp(): Promise<void> {
    const { lists: before } = this;
    const lists = await run(Effect.orElseSucceed(loadLists, () => undefined));
    if (!lists || this.isUnsaved) return;
    if (before !== this.lists) return this.#catchUp();
    const { current } = this;
    const found = lists.find(({ version }) => version === current.version) ?? lists.find(({ id }) => id === current.id);
    const isSame = found?.version === current.version && found.id === current.id;
    this.lists = lists.map((list) => (isSame && list === found ? current : list));
    if (found && !isSame) this.#show(found);
    else this.#visit.redraw();
  }
}

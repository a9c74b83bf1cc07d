// What a page keeps beside an element's own records. Losing it is no harm, so blocked storage is passed over.

import type { GameTypes, Round } from "@wordnook/core/engine";
import { fingerprint } from "@wordnook/core/services";
import type { PageHooks } from "./page-hooks.ts";

export interface PageItem<Value> {
  get(): Value | null;
  set(value: Value | null): void;
}

/** One value as JSON. `sessionStorage` keeps it only as long as the tab. */
export function pageItem<Value>(
  key: string,
  storage: "localStorage" | "sessionStorage" = "localStorage",
): PageItem<Value> {
  const attempt = <Result>(use: (items: Storage) => Result): Result | null => {
    try {
      return use(window[storage]);
    } catch {
      return null;
    }
  };
  return {
    get: () => attempt((items) => JSON.parse(items.getItem(key) ?? "null")),
    set(value) {
      attempt((items) => (value === null ? items.removeItem(key) : items.setItem(key, JSON.stringify(value))));
    },
  };
}

/** The element saves a round only until it ends, but finished homework should open at its card. */
export function keepingResult(storageKey: string, code: string): PageHooks {
  const finished = pageItem<Round<GameTypes>>(`${storageKey}-page/finished/${fingerprint(code)}`);
  return {
    restore: (dealt) => finished.get() ?? dealt,
    onChange(round, _, isFinished) {
      if (isFinished || round.moves.length > 0) finished.set(isFinished ? round : null);
    },
  };
}

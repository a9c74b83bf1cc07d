// What a page keeps beside an element's own records. Losing it is no harm, so blocked storage is passed over.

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

// Items in balanced columns, over as many pages as they need.
import { heightOf, stacked } from "./bands.ts";
import { type Band, moved } from "./marks.ts";

/** No column parts an item. */
export interface Columns {
  readonly items: readonly Band[];
  readonly count: number;
  /** From one column's left edge to the next. */
  readonly pitch: number;
}

/** In points, around one item. */
const MOST_AIR = 30;

/** A band for each page that the list takes, given the height that is left on this page and that of a new one. */
export function flow(
  { items, count, pitch }: Columns,
  page: { readonly left: number; readonly whole: number },
): Band[] {
  const bands: Band[] = [];
  // A line or two at the foot of a page would be overlooked.
  const startsHere = filling(items, count, page.left) >= Math.min(items.length, 3 * count);
  let rest = items;
  while (rest.length > 0) {
    const room = startsHere && bands.length === 0 ? page.left : page.whole;
    const taken = Math.max(1, filling(rest, count, room));
    const columns = balanced(rest.slice(0, taken), count, room).map(stacked);
    const height = Math.max(...columns.map((column) => column.height));
    bands.push({ height, marks: columns.flatMap(({ marks }, index) => moved(marks, index * pitch, 0)) });
    rest = rest.slice(taken);
  }
  return bands;
}

/** The height of a list that stays on one page, or infinity if it is taller than `room`. */
export function heightWithin({ items, count }: Columns, room: number): number {
  if (filling(items, count, room) < items.length) return Infinity;
  return Math.max(0, ...balanced(items, count, room).map(heightOf));
}

/** With more space around each item, if the list would otherwise leave the foot of its only page empty. */
export function loosened(columns: Columns, room: number): Columns {
  const { items, count } = columns;
  const spare = (room - heightWithin(columns, room)) / Math.ceil(items.length / count + 1);
  const air = Math.max(0, Math.min(spare, MOST_AIR));
  if (air === 0) return columns;
  return {
    ...columns,
    items: items.map(({ height, marks }) => ({ height: height + air, marks: moved(marks, 0, air / 2) })),
  };
}

/** How many items fit in so many columns of a height. */
function filling(items: readonly Band[], count: number, height: number): number {
  let next = 0;
  for (let column = 0; column < count; column++) {
    // The allowance is for rounding: equal columns must count as equal.
    for (let left = height + 1e-6; next < items.length && items[next]!.height <= left; next++) {
      left -= items[next]!.height;
    }
  }
  return next;
}

/** Each column takes as few items as leave the later ones no taller than itself. */
function balanced(items: readonly Band[], count: number, room: number): (readonly Band[])[] {
  if (count === 1 || items.length === 0) return [items];
  const most = filling(items, 1, room);
  let taken = 1;
  for (let height = items[0]!.height; taken < most; height += items[taken++]!.height) {
    if (filling(items.slice(taken), count - 1, height) === items.length - taken) break;
  }
  return [items.slice(0, taken), ...balanced(items.slice(taken), count - 1, room)];
}

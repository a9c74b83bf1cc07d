// Choosing one item of a list, by keys or by mouse.
import { skeleton } from "@wordnook/core/text";
import * as Effect from "effect/Effect";
import { asTable } from "../terminal/columns.ts";
import { type Input, nameOf } from "../terminal/input.ts";
import { clamp, type StyledLine } from "../terminal/lines.ts";
import { ACCENT, CHOSEN } from "../terminal/style.ts";
import { keyHelp } from "./page.ts";
import type { Stage } from "./stage.ts";

const STEPS: Readonly<Record<string, number>> = { up: -1, "S-tab": -1, down: 1, tab: 1 };
const LEAPS: Readonly<Record<string, number>> = { pageup: -10, pagedown: 10, home: -Infinity, end: Infinity };

/** The item that is selected after an input. `stops` are the indexes of the items that can be, in order. */
export function selectedAfter(input: Input, selected: number, stops: readonly number[]): number {
  if (input.type === "pick") return stops.includes(input.index) ? input.index : selected;
  const name = nameOf(input) ?? "";
  const place = stops.indexOf(selected);
  // Only single steps go round from one end to the other.
  if (STEPS[name]) return stops.at((place + STEPS[name]) % stops.length)!;
  return stops[clamp(place + (input.type === "wheel" ? input.down : (LEAPS[name] ?? 0)), 0, stops.length - 1)]!;
}

/** Whether an input opens the item that is now selected. */
export function opens(input: Input, selected: number): boolean {
  return input.type === "pick" ? input.index === selected : ["enter", " "].includes(nameOf(input) ?? "");
}

export interface Offer<Value> {
  readonly value: Value;
  readonly label: string;
  /** Stands at the right of the label. */
  readonly note?: string;
  /** Offers that follow each other with the same heading stand under it. */
  readonly heading?: string;
}

/** Shows the offers as a list to scroll, in which a letter jumps to the next that starts with it. Esc gives nothing. */
export const chooseFrom = Effect.fnUntraced(function* <Value>(
  stage: Stage,
  title: string,
  offers: readonly Offer<Value>[],
  current?: Value,
): Effect.fn.Return<Value | undefined> {
  const { messages } = stage.app;
  const { screens } = messages;
  const texts = asTable(offers.map(({ label, note = "" }) => [label, note, "│"])).map((text) => text.slice(0, -1));
  const items = offers.flatMap((offer, index): { text: string; offer?: Offer<Value> }[] => {
    const { heading } = offer;
    const opening = heading && heading !== offers[index - 1]?.heading ? [...(index > 0 ? [""] : []), heading] : [];
    return [...opening.map((text) => ({ text })), { text: texts[index]!, offer }];
  });
  const stops = items.flatMap(({ offer }, index) => (offer ? index : []));
  const keys = [
    { keys: "↑↓", action: screens.choose },
    keyHelp("enter", screens.take, messages),
    keyHelp("escape", screens.cancel, messages),
  ];

  for (let selected = stops.find((stop) => items[stop]!.offer!.value === current) ?? stops[0]!; ;) {
    const lines = items.map(({ text, offer }, index): StyledLine => {
      if (!offer) return [{ text, style: ACCENT }];
      return [index === selected ? { text: ` ▸ ${text}`, style: CHOSEN } : { text: `   ${text}` }];
    });
    const input = yield* stage.show({ title, keys, blocks: () => [{ kind: "list", lines, selected }] });
    if (nameOf(input) === "escape") return undefined;
    selected = selectedAfter(input, selected, stops);
    if (opens(input, selected)) return items[selected]!.offer!.value;
    if (input.type !== "typed" || skeleton(input.text) === "") continue;
    const matches = stops.filter((stop) => skeleton(items[stop]!.text).startsWith(skeleton(input.text)));
    selected = matches.find((stop) => stop > selected) ?? matches[0] ?? selected;
  }
});

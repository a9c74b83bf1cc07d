/** A position in columns and rows, counted from 0. The mouse's is counted from the corner of the page's room. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What a player does. A `tick` only says that time has passed, or that the screen needs drawing again. */
export type Input =
  | { readonly type: "key"; readonly name: string }
  | { readonly type: "typed" | "pasted"; readonly text: string }
  | ({ readonly type: "press" | "drag" | "release" } & Point)
  | ({ readonly type: "wheel"; readonly across: number; readonly down: number } & Point)
  /** A click on the tab or the list's item with this index. On a setting's arrow it has a `step`. */
  | { readonly type: "pick"; readonly index: number; readonly step?: 1 | -1 }
  | { readonly type: "tick" };

export const TICK: Input = { type: "tick" };

export function key(name: string): Input {
  return { type: "key", name };
}

export function typed(text: string): Input {
  return { type: "typed", text };
}

/** A key's name, such as `enter`, `up` or `C-c`, or the character that it types. */
export function nameOf(input: Input): string | undefined {
  if (input.type === "key") return input.name;
  return input.type === "typed" ? input.text : undefined;
}

/** False for what can happen without the player meaning anything by it. */
export function isDeliberate({ type }: Input): boolean {
  return !["tick", "drag", "release", "wheel"].includes(type);
}

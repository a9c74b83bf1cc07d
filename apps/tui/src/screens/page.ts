// The keys at the foot of a page, in the player's language.
import type { Messages } from "../messages/index.ts";
import { key, typed } from "../terminal/input.ts";
import type { KeyHelp } from "../terminal/page.ts";

export function keyHelp(name: "enter" | "escape", action: string, { screens }: Messages): KeyHelp {
  return { keys: screens.keys[name], action, press: key(name) };
}

export function letterHelp(letter: string, action: string): KeyHelp {
  return { keys: letter, action, press: typed(letter) };
}

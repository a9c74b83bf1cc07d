// What is learnt and in which way: as the address says, or else as it was last chosen.
import { NEW_PER_DAY } from "@wordnook/core/learn";
import { lower } from "@wordnook/core/text";
import { ON } from "../form/choices.ts";
import { prefer, preference } from "../preferences.ts";

export const MODES = ["lesson", "exam", "progress"] as const;

export type Mode = (typeof MODES)[number];

/** Apart from `mode`, these are the values of the form. An empty one leaves its option to the default. */
export type Settings = {
  readonly mode: Mode;
  /** A saved list's id. Empty for the capitals. */
  readonly list: string;
  readonly region: string;
  readonly new: string;
  readonly pick: string;
  readonly reverse: string;
  readonly choices: string;
  /** A date that is being given. The lesson stores it, so it is in no address that the page writes. */
  readonly by?: string | undefined;
};

export function settingsOf(query: URLSearchParams): Settings {
  const remembered = new URLSearchParams(preference("learn"));
  // The first release remembered the default pace too, which would now overrule the pace that a date sets.
  if (query.has("by") || remembered.get("new") === String(NEW_PER_DAY)) remembered.delete("new");
  const chosen = query.has("list") || query.has("region") ? query : remembered;
  const valueOf = (name: string): string => lower(query.get(name) ?? remembered.get(name) ?? "").trim();
  return {
    mode: MODES.find((mode) => query.has(mode)) ?? (query.has("pick") ? "exam" : "lesson"),
    list: lower(chosen.get("list") ?? "").replace(/^capitals$/, ""),
    region: valueOf("region"),
    new: valueOf("new"),
    pick: query.get("pick") ?? "",
    reverse: query.has("reverse") ? ON : "",
    choices: query.has("choices") || chosen.get("choices") ? ON : "",
    by: query.get("by") || undefined,
  };
}

export function remember({ list, region, new: perDay, choices }: Settings): void {
  prefer("learn", new URLSearchParams({ list, region, new: perDay, choices }).toString());
}

/** It names even the whole world, as an empty region, since another tab may choose another. */
export function addressOf({ mode, list, region, new: perDay, pick, reverse, choices }: Settings): string {
  const values = {
    ...(list ? { list } : { region }),
    ...(perDay && { new: perDay }),
    ...(mode === "exam" && pick && { pick }),
  };
  const switches = [reverse && "reverse", choices && "choices", mode !== "lesson" && mode].filter(Boolean);
  return [`#/learn?${new URLSearchParams(values)}`, ...switches].join("&");
}

// A player's stored games, for the views that start or list them.
import { numberInSet, type Round } from "@wordnook/core/engine";
import { ALL_GAMES, type AnyGame } from "@wordnook/core/games";
import { dropUntouched, hasProgress, unfinishedRounds } from "@wordnook/core/progress";
import * as Effect from "effect/Effect";
import { choicesOf } from "./form/choices.ts";
import type { Texts } from "./messages.ts";
import { run, type Visit } from "./visit.ts";

export function loadUnfinished(): Promise<readonly Round<AnyGame>[]> {
  return run(Effect.andThen(dropUntouched(ALL_GAMES), unfinishedRounds(ALL_GAMES)));
}

/** Calls back when the stored games may have changed: on this page, in another tab, or with the date. */
export function watchProgress({ signal }: Visit, onChange: () => unknown): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const untilMidnight = (): number => new Date().setHours(24, 0, 0, 0) - Date.now();
  const callIn = (ms: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (signal.aborted) return;
      if (!document.hidden) onChange();
      callIn(untilMidnight());
    }, ms);
  };
  // One move writes several records, and the timer makes one call of them.
  for (const type of ["storage", "focus", "visibilitychange", "game-start", "game-move", "game-end"])
    addEventListener(type, () => callIn(0), { signal });
  callIn(untilMidnight());
}

let request: Promise<boolean> | undefined;

/** Asks the browser to keep the site's storage. Firefox puts the question to the user, so it is asked only once. */
export function askToPersist(): Promise<boolean> {
  // A page that is no secure context has no `storage`.
  request ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
  return request;
}

/** Asks as soon as there is progress: now, or after the first move. */
export function persistProgress(): void {
  const check = async (): Promise<unknown> => request ?? ((await run(hasProgress())) && askToPersist());
  for (const type of ["game-move", "game-end"]) addEventListener(type, check);
  void check();
}

export function linkToRound({ game, id }: Round<AnyGame>): string {
  return `#/${game}?${new URLSearchParams({ round: id })}`;
}

export function describeRound({ origin, puzzle, set, moves }: Round<AnyGame>, { language, texts }: Visit): string {
  const { common, site } = texts;
  const source = origin.daily
    ? `${common.daily}, ${dayText(origin.daily.day, language)}`
    : listLabel(origin.list, texts);
  return [
    source,
    common.levels[puzzle.level],
    set ? common.outOf(numberInSet(set), set.length) : site.play.moves(moves.length),
  ].join(" · ");
}

function listLabel(list: string | undefined, texts: Texts): string {
  return choicesOf("list", texts)[list ?? ""] ?? texts.site.play.ownList;
}

/** A style that names the list beside the level in a game's header, so that a player knows what to think of. */
export function namingList(list: string | undefined, texts: Texts): string {
  return `--list: ${JSON.stringify(` · ${listLabel(list, texts)}`)}`;
}

/** A `YYYY-MM-DD` as the language writes it. */
export function dayText(day: string, language: string): string {
  return new Date(day).toLocaleDateString(language, { dateStyle: "medium", timeZone: "UTC" });
}

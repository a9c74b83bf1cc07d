// A player's stored games, for the pages that start or list them.
import { numberInSet, type Round } from "@wordnook/core/engine";
import { ALL_GAMES, type AnyGame } from "@wordnook/core/games";
import { dropUntouched, hasProgress, unfinishedRounds } from "@wordnook/core/progress";
import * as Effect from "effect/Effect";
import type { Appearance, SiteElement } from "./element.ts";
import { EffectTask, run, type SiteServices } from "./runtime.ts";

export const loadUnfinished = Effect.andThen(dropUntouched(ALL_GAMES), unfinishedRounds(ALL_GAMES));

/** Fire this on the window after changing the stored progress other than by playing. */
export const PROGRESS_CHANGE = "progress-change";

const CHANGES = [PROGRESS_CHANGE, "storage", "focus", "visibilitychange", "game-start", "game-move", "game-end"];

/** A task that reads again whenever the stored games may have changed: on this page, in another tab, or with the date. */
export function progressTask<Value>(
  host: SiteElement,
  read: () => Effect.Effect<Value, never, SiteServices>,
): EffectTask<[], Value> {
  const task = new EffectTask<[], Value>(host, () => [], read);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const untilMidnight = (): number => new Date().setHours(24, 0, 0, 0) - Date.now();
  const readIn = (ms: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (!document.hidden) void task.rerun();
      readIn(untilMidnight());
    }, ms);
  };
  host.addController({
    hostConnected() {
      // One move writes several records, and the timer makes one reading of them.
      for (const type of CHANGES) addEventListener(type, () => readIn(0), { signal: host.signal });
      readIn(untilMidnight());
    },
    hostDisconnected: () => clearTimeout(timer),
  });
  return task;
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

/** A round of a link goes on at that link, unless it was begun elsewhere with what the link does not hold. */
export function linkToRound({ game, id, origin, timeLimitMs }: Round<AnyGame>): string {
  return origin.code && !origin.slot && !timeLimitMs ? `#${origin.code}` : `#/${game}?round=${id}`;
}

export function describeRound({ origin, puzzle, set, moves }: Round<AnyGame>, { language, texts }: Appearance): string {
  const { common, site } = texts;
  const day = origin.daily?.day ?? origin.pastDay;
  const list = texts.lists.find(({ name }) => name === origin.list)?.title ?? site.play.ownList;
  return [
    day ? `${common.daily}, ${dayText(day, language)}` : (puzzle.title ?? list),
    common.levels[puzzle.level],
    set ? common.outOf(numberInSet(set), set.length) : site.play.moves(moves.length),
  ].join(" · ");
}

/** A `YYYY-MM-DD` as the language writes it. */
export function dayText(day: string, language: string): string {
  return new Date(day).toLocaleDateString(language, { dateStyle: "medium", timeZone: "UTC" });
}

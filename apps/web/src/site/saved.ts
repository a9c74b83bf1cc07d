// The games that a player has going, for the views that start or list them.
import type { Round } from "@wordnook/core/engine";
import { ALL_GAMES, type AnyGame } from "@wordnook/core/games";
import { dropUntouched, unfinishedRounds } from "@wordnook/core/progress";
import * as Effect from "effect/Effect";
import { choicesOf } from "./form/choices.ts";
import type { Texts } from "./messages.ts";
import { run, type Visit } from "./visit.ts";

export function loadUnfinished({ archive }: Visit): Promise<readonly Round<AnyGame>[]> {
  return run(Effect.andThen(dropUntouched(archive, ALL_GAMES), unfinishedRounds(archive, ALL_GAMES)));
}

export function linkToRound({ game, id }: Round<AnyGame>): string {
  return `#/${game}?${new URLSearchParams({ round: id })}`;
}

export function describeRound({ origin, puzzle, moves }: Round<AnyGame>, { language, texts }: Visit): string {
  const { common, site } = texts;
  const source = origin.daily
    ? `${common.daily}, ${dayText(origin.daily.day, language)}`
    : listLabel(origin.list, texts);
  return [source, common.levels[puzzle.level], site.play.moves(moves.length)].join(" · ");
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

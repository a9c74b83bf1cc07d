// The games that a player has going, for the views that start or list them.
import type { Round } from "@wordnook/core/engine";
import { ALL_GAMES, type AnyGame, type GameKind } from "@wordnook/core/games";
import { dropUntouched, unfinishedRounds } from "@wordnook/core/progress";
import * as Effect from "effect/Effect";
import { ELEMENTS } from "../games/index.ts";
import { builtInList, choicesOf, type Name, type Values } from "./form/choices.ts";
import type { Attributes } from "./game.ts";
import type { Texts } from "./messages.ts";
import { preference } from "./preferences.ts";
import { run, STORAGE_KEY, type Visit } from "./visit.ts";

/** Those in the address, else those last chosen. A value that is not on offer gives way to the default. */
export function optionsOf(game: GameKind, query: URLSearchParams, texts: Texts): Values {
  const names = Object.keys(ELEMENTS[game].firstOptions) as Name[];
  const given = names.some((name) => query.has(name)) ? query : new URLSearchParams(preference(game));
  const valid = names.filter((name) => Object.hasOwn(choicesOf(name, texts), given.get(name) ?? "?"));
  const implied = given.get("region") ? { list: "capitals" } : {};
  return {
    ...ELEMENTS[game].firstOptions,
    ...implied,
    ...Object.fromEntries(valid.map((name) => [name, given.get(name)])),
  };
}

/** For a game that counts in the scores. */
export function scored({ language, theme }: Visit, options: Values): Attributes {
  return { ...options, ...builtInList(options), lang: language, theme: theme(), "storage-key": STORAGE_KEY };
}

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

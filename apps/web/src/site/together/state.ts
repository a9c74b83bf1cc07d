// What Together remembers. It lasts as long as the tab, so a match survives a reload and a visit to another page.
import { type GameTypes, optionsOfGame, type Round } from "@wordnook/core/engine";
import { hangman, type Lineup, LINEUPS, type Match, MISSES, newMatch } from "@wordnook/core/games/hangman";
import type { Entry } from "@wordnook/core/lists";
import type { SavedList } from "@wordnook/core/progress";
import { fingerprint } from "@wordnook/core/services";
import { pageItem } from "../../platform/page-item.ts";
import { ON, type Values } from "../form/choices.ts";

export interface TogetherState {
  readonly screen: "form" | "game" | "standings";
  /** What the form holds. `words` is a saved list's id, or empty for secret words, and `teams` is the lineup. */
  readonly settings: Values;
  readonly match: Match;
  /** The secret word or the list that is being played, and how far it has come. */
  readonly words?: readonly Entry[] | undefined;
  readonly round?: Round<GameTypes> | undefined;
  /** What the saved list held when the match began, as `contentOf` gives it. */
  readonly listContent?: string | undefined;
}

export function contentOf({ values, file }: SavedList): string {
  return fingerprint(file?.bytes.join() ?? values.words ?? "");
}

export const storedState = pageItem<TogetherState>("wordnook-site/match-1", "sessionStorage");

const { misses, picture } = optionsOfGame(hangman);

/** The options of Hangman that the form offers, as they start. */
const FIRST_RULES: Values = {
  misses: misses?.default,
  picture: picture?.default,
  lowercase: "",
  "no-hints": "",
  clues: ON,
};

const FIRST_SETTINGS: Values = { words: "", teams: "two-players", ...FIRST_RULES };

export const MISS_COUNTS = Array.from({ length: MISSES.most - MISSES.least + 1 }, (_, index) =>
  String(MISSES.least + index),
);

/** The rules that are set among a form's values. */
export function rulesIn(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([name, value]) => value && name in FIRST_RULES));
}

/** Those that were chosen for the list on Make, where the number of misses may have been left half typed. */
export function rulesOfList({ values }: SavedList): Values {
  return { ...FIRST_RULES, ...rulesIn({ ...values, misses: MISS_COUNTS.find((count) => count === values.misses) }) };
}

/** Nobody sets the words of a list, so it is not for two players who take turns at that. */
export function lineupsFor({ words }: Values): readonly Lineup[] {
  return LINEUPS.filter((lineup) => !words || lineup !== "two-players");
}

/** The form, before a match that starts at nothing. */
export function beforeMatch(settings = FIRST_SETTINGS): TogetherState {
  const offered = lineupsFor(settings);
  const lineup = offered.find((each) => String(each) === settings.teams) ?? offered[0]!;
  return {
    screen: "form",
    settings: { ...settings, teams: String(lineup) },
    match: newMatch(lineup),
    words: undefined,
    round: undefined,
    listContent: undefined,
  };
}

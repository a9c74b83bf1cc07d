// From the Learn page's settings to what core needs, for that page and for the front page.
import { countDue, LESSON_LIST } from "@wordnook/core/learn";
import type { GameRequest, ListFailure } from "@wordnook/core/lists";
import type { Language } from "@wordnook/core/locales";
import * as Effect from "effect/Effect";
import { entriesOf, nameOf, playableLists, type SavedList } from "../make/lists.ts";
import type { SiteServices } from "../runtime.ts";
import { type Settings, settingsOf } from "./settings.ts";

/** Without a list, it asks for the capitals. */
export const requestOf = Effect.fnUntraced(function* (
  { mode, region, new: perDay, pick, reverse, choices, by }: Settings,
  list: SavedList | undefined,
  language: Language,
): Effect.fn.Return<GameRequest, ListFailure, SiteServices> {
  const options = {
    region: (!list && region) || undefined,
    new: (mode !== "exam" && perDay) || undefined,
    pick: (mode === "exam" && pick) || undefined,
    exam: mode === "exam",
    reverse,
    choices,
    by,
  };
  return { language, options, words: list && (yield* entriesOf(list, language, LESSON_LIST)) };
});

/** How much is due in the lesson that `#/learn` opens. `list` is the name of the learner's own list, if it is on one. */
export const dueToLearn = Effect.fnUntraced(function* (
  language: Language,
): Effect.fn.Return<{ readonly due: number; readonly list: string | undefined }, never, SiteServices> {
  const settings = settingsOf(new URLSearchParams());
  const list = settings.list ? (yield* playableLists).find(({ id }) => id === settings.list) : undefined;
  const counting = Effect.flatMap(requestOf(settings, list, language), countDue);
  // Nothing is due in a list that can't be read. The Learn page says what is wrong with it.
  return { due: yield* Effect.orElseSucceed(counting, () => 0), list: list && nameOf(list) };
});

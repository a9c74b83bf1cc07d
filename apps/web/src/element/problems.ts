// Words what went wrong. Most of what can be said about a list is rarely needed, so in English it loads on demand.
import { element } from "@wordnook/core/messages/en/element";
import { textErrors } from "@wordnook/core/messages/en/list";
import { type OptionNamer, type Tagged, word, type Wording } from "@wordnook/core/messages/wording";
import { lazily, type PartMissing } from "@wordnook/core/ports";
import type { WordList } from "@wordnook/core/words/list";
import * as Effect from "effect/Effect";
import type { Texts } from "./setup.ts";

const loadDetails = (): Promise<typeof import("./list-details.ts")> => import("./list-details.ts");

export const asAttribute: OptionNamer = (option, value) => (value === undefined ? option : `${option}="${value}"`);

/** For the page's owner. A player can do nothing about these. */
function warn(what: unknown): undefined {
  console.warn("Wordnook:", what);
}

/** The game goes on without the part: in English, or with no map or streak. */
export function warnOfPart({ detail }: PartMissing): undefined {
  warn(`${element.needsParts} (${detail})`);
}

export function sayError(error: Tagged, texts: Texts): Effect.Effect<string> {
  const atHand: object = { ...textErrors, ...texts.common.errors, ...texts.list?.errors, ...texts.generator?.errors };
  const say = (wording: object, found = error): string =>
    word(wording as Wording<Tagged>, found, asAttribute) +
    (found._tag === "PartMissing" ? `\n${texts.element.needsParts}` : "");
  if (error._tag in atHand) return Effect.succeed(say(atHand));
  return Effect.match(lazily(loadDetails), {
    onSuccess: ({ list }) => say(list.errors),
    onFailure: (missing) => say(atHand, missing),
  });
}

/** Reports what was skipped or guessed: in words, or as data where only the script was copied. */
export function warnOfReading({ notices, skipped }: WordList, texts: Texts): void {
  if (notices.length + skipped.length === 0) return;
  loadDetails().then(
    ({ sayReading }) => sayReading(notices, skipped, asAttribute, texts.list).forEach(warn),
    () => warn({ notices, skipped }),
  );
}

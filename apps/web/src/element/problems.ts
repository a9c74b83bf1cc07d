// Puts what went wrong into words, for the player or for the page's owner.
import type { GameMessages } from "@wordnook/core/engine";
import type { WordList } from "@wordnook/core/lists";
import { type OptionNamer, sentenceFor, type Tagged, type Wording } from "@wordnook/core/locales";
import type { LoadFailed } from "@wordnook/core/services";
import * as Data from "effect/Data";
import { element } from "./messages/en.ts";
import type { ElementTexts } from "./setup.ts";

export class BrowserTooOld extends Data.TaggedError("BrowserTooOld") {}

export const asAttribute: OptionNamer = (option, value) => (value === undefined ? option : `${option}="${value}"`);

/** For the page's owner. A player can do nothing about these. */
function warn(what: unknown): undefined {
  console.warn("Wordnook:", what);
}

/** The game goes on without the part: in English, or with no map or streak. */
export function warnOfDownload({ detail }: LoadFailed): undefined {
  warn(`${element.needsParts} (${detail})`);
}

export function sayError(error: Tagged, texts: ElementTexts, game: GameMessages): string {
  if (error instanceof BrowserTooOld) return texts.element.tooOld;
  const wording: object = { ...texts.common.errors, ...texts.list.errors, ...game.errors };
  const sentence = sentenceFor(wording as Wording<Tagged>, error, asAttribute);
  return error._tag === "LoadFailed" ? `${sentence}\n${texts.element.needsParts}` : sentence;
}

/** For a fault of Wordnook's own. The console gets the whole of it. */
export function sayFault(fault: unknown, texts: ElementTexts): string {
  console.error("Wordnook:", fault);
  return texts.element.fault(String(fault));
}

/** A line for each notice, and one text for all that was skipped, as `LINE: "TEXT": REASON`. */
export function warnOfReading({ notices, skipped }: WordList, { list }: ElementTexts): void {
  for (const notice of notices) warn(sentenceFor(list.notices, notice, asAttribute));
  const reasons = skipped.map(
    ({ line, text, reason }) => `${line}: "${text}": ${sentenceFor(list.reasons, reason, asAttribute)}`,
  );
  if (reasons.length > 0) warn(reasons.join("\n"));
}

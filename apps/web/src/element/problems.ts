// Puts what went wrong into words, for the player or for the page's owner.
import type { GameMessages, GameTypes, Series } from "@wordnook/core/engine";
import { BASIC_LIST_MESSAGES, type ListMessages, loadListMessages, type WordList } from "@wordnook/core/lists";
import { type Language, type OptionNamer, sentenceFor, type Tagged, type Wording } from "@wordnook/core/locales";
import type { LoadFailed } from "@wordnook/core/services";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import { element } from "./messages/en.ts";
import type { ElementTexts } from "./setup.ts";

export class BrowserTooOld extends Data.TaggedError("BrowserTooOld") {}

export class NoAnswer extends Data.TaggedError("NoAnswer")<{ readonly file: string; readonly seconds: number }> {}

export const asAttribute: OptionNamer = (option, value) => (value === undefined ? option : `${option}="${value}"`);

/** For the page's owner. A player can do nothing about these. */
function warn(what: unknown): void {
  console.warn("Wordnook:", what);
}

/** The game goes on without the part: in English, or with no map. */
export function warnOfDownload({ detail }: LoadFailed): Effect.Effect<void> {
  return Effect.sync(() => warn(`${element.needsParts} (${detail})`));
}

/** The messages about lists load only when one is to be said. Without `parts/`, the few that can apply are at hand. */
function listMessages(language: Language): Effect.Effect<ListMessages | typeof BASIC_LIST_MESSAGES> {
  return Effect.orElseSucceed(loadListMessages(language), () => BASIC_LIST_MESSAGES);
}

export const sayError = Effect.fnUntraced(function* (
  error: Tagged,
  texts: ElementTexts,
  game: GameMessages,
  language: Language,
): Effect.fn.Return<string> {
  if (error instanceof BrowserTooOld) return texts.element.tooOld;
  if (error instanceof NoAnswer) return texts.element.noAnswer(error.file, error.seconds);
  if (error._tag === "LoadFailed" && !navigator.onLine) return texts.element.offline;
  const atHand = { ...texts.common.errors, ...game.errors };
  const wording: object = error._tag in atHand ? atHand : { ...(yield* listMessages(language)).errors };
  const sentence = sentenceFor(wording as Wording<Tagged>, error, asAttribute);
  return error._tag === "LoadFailed" ? `${sentence}\n${texts.element.needsParts}` : sentence;
});

/** For a fault of Wordnook's own. The console gets the whole of it. */
export function sayFault(fault: unknown, texts: ElementTexts): string {
  console.error("Wordnook:", fault);
  return texts.element.fault(String(fault));
}

/** Hangman keeps a line whole, which suits `words="Oslo, Norway"` but surprises the writer of `words="otter, heron"`. */
export function warnOfOneAnswer(words: unknown, { source, session }: Series<GameTypes>, texts: ElementTexts): void {
  const [only, second] = source?.reading?.entries ?? [];
  const isTypedList = typeof words === "string" && !words.trim().startsWith("[");
  if (!isTypedList || !only || second || !/[,;]/.test(only.text)) return;
  if (!session.game.describe?.(session.round.puzzle).place) warn(texts.element.oneAnswer(only.text));
}

/** A line for each notice, and one text for all that was skipped, as `LINE: "TEXT": REASON`. */
export const warnOfReading = Effect.fnUntraced(function* (
  { notices, skipped }: WordList,
  language: Language,
): Effect.fn.Return<void> {
  if (notices.length + skipped.length === 0) return;
  const list = yield* listMessages(language);
  for (const notice of notices) warn("notices" in list ? sentenceFor(list.notices, notice, asAttribute) : notice);
  const reasons = skipped.map(
    ({ line, text, reason }) => `${line}: "${text}": ${sentenceFor(list.reasons, reason, asAttribute)}`,
  );
  if (reasons.length > 0) warn(reasons.join("\n"));
});

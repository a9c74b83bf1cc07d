import { list } from "@wordnook/core/messages/en/list";
import { type OptionNamer, word } from "@wordnook/core/messages/wording";
import type { Notice, Skipped } from "@wordnook/core/words/list";

export { list };

/** A line for each notice, and one text for all that was skipped, as `LINE: "TEXT": REASON`. */
export function sayReading(
  notices: readonly Notice[],
  skipped: readonly Skipped[],
  name: OptionNamer,
  messages = list,
): string[] {
  const reasons = skipped.map(
    ({ line, text, reason }) => `${line}: "${text}": ${word(messages.reasons, reason, name)}`,
  );
  return [...notices.map((notice) => word(messages.notices, notice, name)), reasons.join("\n")].filter(Boolean);
}

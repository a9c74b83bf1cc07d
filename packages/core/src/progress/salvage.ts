// Reading JSON that is damaged.
import { bracketsIn } from "../text/json.ts";
import { parseJson } from "./record.ts";

/** Enough steps back to drop a half-written move. */
const MAX_CANDIDATES = 40;

/** What damaged JSON may have held: its sound beginnings with the open brackets closed, longest first. */
export function* salvage(text: string): Generator {
  const cuts: { end: number; closing: string }[] = [];
  let closing = "";
  for (const { mark, index } of bracketsIn(text)) {
    if (mark === "{" || mark === "[") closing = (mark === "{" ? "}" : "]") + closing;
    else if (mark !== ",") closing = closing.slice(1);
    cuts.push({ end: mark === "," ? index : index + 1, closing });
  }
  const upTo = (cut: number): unknown => parseJson(text.slice(0, cuts[cut]!.end) + cuts[cut]!.closing);

  // Every cut before the damage parses and none after it does, so the last sound one is found by halving.
  let sound = -1;
  let broken = cuts.length;
  while (broken - sound > 1) {
    const middle = (sound + broken) >> 1;
    if (upTo(middle) === undefined) broken = middle;
    else sound = middle;
  }
  for (let cut = sound; cut >= 0 && cut > sound - MAX_CANDIDATES; cut--) yield upTo(cut);
}

// An element's script has this in the place of core's words/scripts.ts: see build/elements.ts.
import { lazily } from "@wordnook/core/ports";
import type { Script } from "@wordnook/core/words/script";
import * as Effect from "effect/Effect";
import { warnOfPart } from "./problems.ts";

/**
 * Empty until a game has letters beyond Latin.
 * @public Core imports it, once the build has put this module in place.
 */
export const OTHER_SCRIPTS: Script[] = [];

/** Without the part, such a game can still be won: core then takes the letters beside its own in Unicode. */
export function loadScriptsFor(data: unknown): Effect.Effect<void> {
  if (OTHER_SCRIPTS.length > 0 || !/[\u0370-\u1dff\u1f00-\u1fff\u3000-\ud7ff]/.test(JSON.stringify(data)))
    return Effect.void;
  return Effect.match(
    lazily(() => import("@wordnook/core/words/scripts")),
    { onSuccess: (part) => void Object.assign(OTHER_SCRIPTS, part.OTHER_SCRIPTS), onFailure: warnOfPart },
  );
}

import type { OnProgress } from "@wordnook/core/engine";
import * as Effect from "effect/Effect";
import { paragraph, type StyledLine } from "../terminal/lines.ts";
import type { ScreenPage } from "../terminal/page.ts";
import { ACCENT, QUIET } from "../terminal/style.ts";
import { keyHelp } from "./page.ts";
import type { Stage } from "./stage.ts";

/** The progress shows only after this time. Most puzzles are made sooner, and it would only flash by. */
const PATIENCE_MS = 300;
const BAR_WIDTH = 36;

function progressBar(done: number, total: number): StyledLine {
  const filled = Math.ceil((BAR_WIDTH * done) / Math.max(1, total));
  return [
    { text: "█".repeat(filled), style: ACCENT },
    { text: "░".repeat(BAR_WIDTH - filled), style: QUIET },
  ];
}

/** Shows the progress of work that takes long. Gives `undefined` if the player cancels it. */
export function whileWaiting<Value, Failure, Needs>(
  stage: Stage,
  work: (onProgress: OnProgress) => Effect.Effect<Value, Failure, Needs>,
): Effect.Effect<Value | undefined, Failure, Needs> {
  const { messages } = stage.app;
  let progress = { placed: 0, total: 0 };
  const page: ScreenPage = {
    title: "Wordnook",
    keys: [keyHelp("escape", messages.screens.cancel, messages)],
    blocks: ({ width }) => {
      const { placed, total } = progress;
      const text = total > 0 ? messages.common.placing(placed, total) : messages.screens.preparing;
      return [paragraph(text, width), [progressBar(placed, total)]];
    },
  };
  const cancelling = Effect.gen(function* () {
    yield* Effect.sleep(PATIENCE_MS);
    yield* stage.showUntil(page, ["escape"], { isAnimated: true });
    return undefined;
  });
  return Effect.raceFirst(
    work((latest) => (progress = latest)),
    cancelling,
  );
}

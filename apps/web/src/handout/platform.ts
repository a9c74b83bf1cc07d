// Connects a SCORM package to the learning platform around it, and decides when the pupil's work is sent.
import { hasMoves } from "@wordnook/core/engine";
import { bookmarkOf, roundAt } from "@wordnook/core/make";
import type { PageHooks } from "../platform/page-hooks.ts";
import { type ScormApi, ScormReport } from "./report.ts";

/** A commit blocks the page, so it waits until the move has been painted. */
const PAINT_MS = 50;
/** When a final result is sent again, in case the connection was down. */
const AGAIN_AFTER_SECONDS = [5, 20, 60, 180, 600];

/** Gives the hooks for each puzzle, or nothing where there is no platform. */
export function connectToPlatform(codes: readonly string[]): ((puzzle: number) => PageHooks) | undefined {
  const api = apiAround(window) ?? apiAround(window.top?.opener);
  if (!api) return undefined;
  const report = new ScormReport(api, codes);
  addEventListener("online", () => report.commitAgain());
  addEventListener("pagehide", () => report.finish());
  // A phone may close a hidden page without telling it.
  document.addEventListener("visibilitychange", () => document.hidden && report.commit());

  function commitSoon(): void {
    setTimeout(() => report.commit(), PAINT_MS);
    if (!report.isFinished) return;
    for (const seconds of AGAIN_AFTER_SECONDS) setTimeout(() => report.commitAgain(), seconds * 1000);
  }

  return (puzzle) => {
    let wordsEnded: number | undefined;
    let isSecondTry = false;
    return {
      isUncounted: () => isSecondTry,
      restore: (first) => (report.bookmarks[puzzle] ? roundAt(first, report.bookmarks[puzzle]) : first),
      onChange(round, tally, isFinished) {
        const before = wordsEnded;
        wordsEnded = tally.solved + tally.missed.length;
        const isGraded = report.bookmarks[puzzle]?.isFinished;
        if (isGraded && !isFinished) isSecondTry = true;
        if (isGraded || !(hasMoves(round) || round.stopped)) return;
        report.note(puzzle, bookmarkOf(round, tally, isFinished));
        if (wordsEnded > (before ?? Infinity)) commitSoon();
      },
    };
  };
}

/** The standard has a package look in each window above it. */
function apiAround(view: Window | null | undefined): ScormApi | undefined {
  if (!view) return undefined;
  try {
    if ("API" in view) return view.API as ScormApi;
  } catch {
    // A window of another origin can't be asked, but the one above it perhaps can.
  }
  return view.parent === view ? undefined : apiAround(view.parent);
}

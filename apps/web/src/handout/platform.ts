// The learning platform around a SCORM package: it is told the score, the status and the time, and keeps the bookmarks.
import { bookmarkOf, bookmarksIn, roundAt, scoreOf, suspendData, timeOf } from "@wordnook/core/make";
import type { PageHooks } from "../platform/page-hooks.ts";

/** SCORM 1.2's run-time. Every value is a text. */
interface Api {
  LMSInitialize(nothing: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(nothing: ""): unknown;
  LMSFinish(nothing: ""): unknown;
}

/** The hooks for each puzzle, or nothing where there is no platform. Only the first try at a puzzle counts. */
export function connectToPlatform(codes: readonly string[]): ((puzzle: number) => PageHooks) | undefined {
  const api = apiAround(window) ?? apiAround(window.top?.opener);
  if (!api) return undefined;
  api.LMSInitialize("");
  const puzzles = codes.join();
  const stored = bookmarksIn(String(api.LMSGetValue("cmi.suspend_data")), puzzles);
  const bookmarks = codes.map((_, puzzle) => stored?.[puzzle] ?? null);
  const timeBefore = timeOf(bookmarks);
  let isOpen = true;

  const report = (): void => {
    const isFinished = bookmarks.every((bookmark) => bookmark?.isFinished);
    const values = {
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(scoreOf(bookmarks)),
      "cmi.core.lesson_status": isFinished ? "completed" : "incomplete",
      "cmi.core.session_time": timespan(timeOf(bookmarks) - timeBefore),
      "cmi.core.exit": isFinished ? "" : "suspend",
      "cmi.suspend_data": suspendData(bookmarks, puzzles),
    };
    for (const [name, value] of Object.entries(values)) api.LMSSetValue(name, value);
    api.LMSCommit("");
  };
  addEventListener("pagehide", () => {
    if (isOpen) api.LMSFinish("");
    isOpen = false;
  });

  return (puzzle) => ({
    restore: (first) => (bookmarks[puzzle] ? roundAt(first, bookmarks[puzzle]) : first),
    onChange(round, tally, isFinished) {
      if (!isOpen) return;
      if (!bookmarks[puzzle]?.isFinished) bookmarks[puzzle] = bookmarkOf(round, tally, isFinished);
      report();
    },
  });
}

/** The standard has a package look in each window above it. One of another origin can't be asked. */
function apiAround(view: Window | null | undefined): Api | undefined {
  if (!view) return undefined;
  try {
    if ("API" in view) return view.API as Api;
  } catch {}
  return view.parent === view ? undefined : apiAround(view.parent);
}

/** As `HHHH:MM:SS`. */
function timespan(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  const parts = [Math.min(9999, Math.floor(seconds / 3600)), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

// What a SCORM package tells the learning platform: the pupil's score, status, time and place.
import { type Bookmark, bookmarksIn, scoreOf, suspendData } from "@wordnook/core/make";

/** SCORM 1.2's run-time. Every value should be a text, but Moodle gives a score as a number. */
export interface ScormApi {
  LMSInitialize(nothing: ""): unknown;
  LMSGetValue(name: string): string | number | undefined;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(nothing: ""): unknown;
  LMSFinish(nothing: ""): unknown;
}

const SCORE = "cmi.core.score.raw";
const STATUS = "cmi.core.lesson_status";
const PLACE = "cmi.suspend_data";

/** One visit of a pupil. It never lowers the score or the status that the platform held when the visit began. */
export class ScormReport {
  readonly bookmarks: (Bookmark | null)[];
  readonly #api: ScormApi;
  readonly #puzzles: string;
  readonly #startedAt = performance.now();
  readonly #heldScore: number;
  readonly #wasCompleted: boolean;
  /** Moodle stores whatever it is sent, also in a preview or a review, so there nothing is sent. */
  #isWriting: boolean;

  constructor(api: ScormApi, codes: readonly string[]) {
    const read = (name: string): string => String(api.LMSGetValue(name) ?? "");
    api.LMSInitialize("");
    this.#api = api;
    this.#puzzles = codes.join();
    const stored = bookmarksIn(read(PLACE), this.#puzzles);
    this.bookmarks = codes.map((_, puzzle) => stored?.[puzzle] ?? null);
    this.#heldScore = Number(read(SCORE) || -1);
    this.#wasCompleted = ["completed", "passed", "failed"].includes(read(STATUS));
    this.#isWriting = ["normal", ""].includes(read("cmi.core.lesson_mode"));
    // Moodle takes a visit that leaves no status for a completed one.
    this.#set(this.#values());
  }

  get isFinished(): boolean {
    return this.bookmarks.every((bookmark) => bookmark?.isFinished);
  }

  /** Does not wait for the platform's server. A puzzle whose moves were lost for lack of room keeps its score. */
  note(puzzle: number, bookmark: Bookmark): void {
    const before = this.bookmarks[puzzle];
    this.bookmarks[puzzle] = { ...bookmark, solved: Math.max(bookmark.solved, before?.solved ?? 0) };
    this.#set(this.#values());
  }

  /** Blocks the page until the platform's server has answered. */
  commit(values = this.#values()): void {
    this.#set(values);
    if (this.#isWriting) this.#api.LMSCommit("");
  }

  /**
   * Moodle reports success for a commit that never arrived, and sends no value twice in a row. So the values go first
   * in another form, which costs the pupil nothing should it be the last to arrive, and then as they are.
   */
  commitAgain(): void {
    const values = this.#values();
    const { [PLACE]: place, [SCORE]: score, [STATUS]: status } = values;
    if (place) {
      this.commit({
        [PLACE]: `${place}.`,
        // Scores are compared as numbers, so "75.0" would not do.
        ...(score && { [SCORE]: score === "100" ? "99.99999" : `${score}.00001` }),
        ...(status === "completed" && { [STATUS]: "passed" }),
      });
    }
    this.commit(values);
  }

  finish(): void {
    this.commitAgain();
    // In a preview this call too is left out, since Moodle would mark the attempt as completed.
    if (this.#isWriting) this.#api.LMSFinish("");
    this.#isWriting = false;
  }

  /** Before the first move there is no score, and the place in a package that this one replaced is left alone. */
  #values(): Record<string, string> {
    const isBegun = this.bookmarks.some(Boolean);
    const score = scoreOf(this.bookmarks);
    const isHigher = isBegun && score > this.#heldScore;
    return {
      ...(isHigher && { "cmi.core.score.min": "0", "cmi.core.score.max": "100", [SCORE]: String(score) }),
      ...(!this.#wasCompleted && { [STATUS]: this.isFinished ? "completed" : "incomplete" }),
      ...(isBegun && { [PLACE]: suspendData(this.bookmarks, this.#puzzles) }),
      "cmi.core.session_time": timespan(performance.now() - this.#startedAt),
      "cmi.core.exit": this.isFinished ? "" : "suspend",
    };
  }

  #set(values: Record<string, string>): void {
    if (this.#isWriting) for (const [name, value] of Object.entries(values)) this.#api.LMSSetValue(name, value);
  }
}

/** As `HHHH:MM:SS`. */
function timespan(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const parts = [Math.min(9999, Math.floor(seconds / 3600)), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

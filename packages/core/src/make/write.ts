// A job's puzzles in its format.
import * as Effect from "effect/Effect";
import type { GameKind } from "../kinds.ts";
import type { PrintMessages } from "../messages/en/print.ts";
import { lazily, type PartMissing } from "../ports.ts";
import { asCsv } from "../print/csv.ts";
import { asHtml } from "../print/html.ts";
import type { PrintError } from "../print/options.ts";
import type { PdfFonts } from "../print/pdf.ts";
import { asSvg, asSvgPages } from "../print/svg.ts";
import { asText } from "../print/text.ts";
import type { BadShare } from "../round/share-errors.ts";
import type { PuzzleError } from "../salad/make.ts";
import type { Shared } from "../share.ts";
import type { Job } from "./job.ts";

/** `placing` counts one puzzle's words, `puzzles` the puzzles made, and `pages` the sheets drawn. */
export interface JobProgress {
  readonly stage: "placing" | "puzzles" | "pages";
  readonly done: number;
  readonly total: number;
}

/** What a front end lends to a job. */
export interface Desk<Failure> {
  readonly messages: PrintMessages;
  readonly fonts: Effect.Effect<PdfFonts, PartMissing>;
  /** The game's element as one self-contained script. */
  readonly script: (game: GameKind) => Effect.Effect<string, PartMissing>;
  /** Takes the output, in one piece or several. */
  readonly emit: (piece: string | Uint8Array) => Effect.Effect<void, Failure>;
  readonly onProgress?: (progress: JobProgress) => void;
}

export type JobFailure = PuzzleError | PrintError | BadShare | PartMissing;

/** Small puzzles are made without a pause, so a long run of them pauses here to be open to interruption. */
const PUZZLES_PER_PAUSE = 20;

export const writeJob = Effect.fnUntraced(function* <Failure>(
  job: Job,
  desk: Desk<Failure>,
): Effect.fn.Return<void, JobFailure | Failure> {
  const made: Shared[] = [];
  for (let turn = 0; turn < job.count; turn++) {
    const shared = yield* job.make(turn, ({ placed, total }) =>
      desk.onProgress?.({ stage: "placing", done: placed, total }),
    );
    // A line for each puzzle goes out at once, so that memory stays flat however many there are.
    if (job.format === "code") yield* desk.emit(`${yield* codeOf(shared)}\n`);
    else if (job.format === "json" && shared.game === "salad") yield* desk.emit(`${JSON.stringify(shared.puzzle)}\n`);
    else made.push(shared);
    desk.onProgress?.({ stage: "puzzles", done: turn + 1, total: job.count });
    if ((turn + 1) % PUZZLES_PER_PAUSE === 0) yield* Effect.yieldNow;
  }
  if (made.length > 0) yield* desk.emit(yield* asDocument(job, made, desk));
});

function codeOf(shared: Shared): Effect.Effect<string, BadShare | PartMissing> {
  return Effect.flatMap(
    lazily(() => import("../share.ts")),
    ({ makeCode }) => makeCode(shared),
  );
}

const asDocument = Effect.fnUntraced(function* (
  { game, format, language, title, print }: Job,
  made: readonly Shared[],
  { messages, fonts, script, onProgress }: Desk<unknown>,
): Effect.fn.Return<string | Uint8Array, JobFailure> {
  const puzzles = made.flatMap((shared) => (shared.game === "salad" ? shared.puzzle : []));
  const onPage = (done: number, total: number): void => onProgress?.({ stage: "pages", done, total });
  switch (format) {
    case "csv":
      return asCsv(puzzles, print, messages);
    case "svg":
      return yield* asSvg(puzzles, print, messages, onPage);
    case "pdf": {
      const { asPdf } = yield* lazily(() => import("../print/pdf.ts"));
      return yield* asPdf(puzzles, print, messages, yield* fonts, onPage);
    }
    case "html": {
      const sheets = yield* asSvgPages(puzzles, print, messages, onPage);
      const codes = yield* Effect.forEach(made, codeOf);
      return asHtml({ game, codes, language, title, sheets, paper: print.paper }, yield* script(game), messages);
    }
    default:
      return asText(puzzles, print, messages);
  }
});

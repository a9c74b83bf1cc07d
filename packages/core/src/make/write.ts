// A job's puzzles in its format.
import * as Effect from "effect/Effect";
import { makeCode } from "../engine/code.ts";
import type { BadShare } from "../engine/sharing.ts";
import { type AnyGame, type GAME_MESSAGES, type GameKind, GAMES } from "../games/index.ts";
import { asCsv } from "../games/salad/print/csv.ts";
import type { PrintMessages } from "../games/salad/print/messages/en.ts";
import type { PrintError } from "../games/salad/print/options.ts";
import type { PdfFonts } from "../games/salad/print/pdf.ts";
import { asSvg, asSvgPages } from "../games/salad/print/svg.ts";
import { asText } from "../games/salad/print/text.ts";
import type { MessagesOf } from "../locales/wording.ts";
import { lazily, type LoadFailed } from "../services/files.ts";
import { asHtml } from "./html.ts";
import type { Job } from "./job.ts";
import type { MakeMessages } from "./messages/en.ts";

/** `placing` counts one puzzle's words, `puzzles` the puzzles made, and `pages` the sheets drawn. */
export interface JobProgress {
  readonly stage: "placing" | "puzzles" | "pages";
  readonly done: number;
  readonly total: number;
}

/** What a front end lends to a job. */
export interface Output<Failure> {
  readonly messages: MessagesOf<typeof GAME_MESSAGES> & { readonly print: PrintMessages; readonly make: MakeMessages };
  readonly fonts: Effect.Effect<PdfFonts, LoadFailed>;
  /** The game's element as one self-contained script. */
  readonly script: (game: GameKind) => Effect.Effect<string, LoadFailed>;
  /** Takes the output, in one piece or several. */
  readonly emit: (piece: string | Uint8Array) => Effect.Effect<void, Failure>;
  readonly onProgress?: (progress: JobProgress) => void;
}

export type JobFailure = AnyGame["failure"] | PrintError | BadShare | LoadFailed;

/** Small puzzles are made without a pause, so a long run of them pauses here to be open to interruption. */
const PUZZLES_PER_PAUSE = 20;

export const writeJob = Effect.fnUntraced(function* <Failure>(
  job: Job,
  output: Output<Failure>,
): Effect.fn.Return<void, JobFailure | Failure> {
  const made: AnyGame["shared"][] = [];
  for (let turn = 0; turn < job.count; turn++) {
    const shared = yield* job.make(turn, ({ placed, total }) =>
      output.onProgress?.({ stage: "placing", done: placed, total }),
    );
    // A line for each puzzle goes out at once, so that memory stays flat however many there are.
    if (job.format === "code") yield* output.emit(`${yield* makeCode(shared)}\n`);
    else if (job.format === "json" && shared.game === "salad") yield* output.emit(`${JSON.stringify(shared.puzzle)}\n`);
    else made.push(shared);
    output.onProgress?.({ stage: "puzzles", done: turn + 1, total: job.count });
    if ((turn + 1) % PUZZLES_PER_PAUSE === 0) yield* Effect.yieldNow;
  }
  if (made.length > 0) yield* output.emit(yield* asDocument(job, made, output));
});

const asDocument = Effect.fnUntraced(function* (
  { game, format, language, title, print }: Job,
  made: readonly AnyGame["shared"][],
  { messages, fonts, script, onProgress }: Output<unknown>,
): Effect.fn.Return<string | Uint8Array, JobFailure> {
  const puzzles = made.flatMap((shared) => (shared.game === "salad" ? shared.puzzle : []));
  const onPage = (done: number, total: number): void => onProgress?.({ stage: "pages", done, total });
  switch (format) {
    case "csv":
      return asCsv(puzzles, print, messages.print);
    case "svg":
      return yield* asSvg(puzzles, print, messages.print, onPage);
    case "pdf": {
      const { asPdf } = yield* lazily(() => import("../games/salad/print/pdf.ts"));
      return yield* asPdf(puzzles, print, messages.print, yield* fonts, onPage);
    }
    case "html": {
      const sheets = yield* asSvgPages(puzzles, print, messages.print, onPage);
      const codes = yield* Effect.forEach(made, makeCode);
      return asHtml(
        { tag: GAMES[game].tag, codes, language, title: title ?? messages[game].heading, sheets, paper: print.paper },
        yield* script(game),
        messages.make,
      );
    }
    default:
      return asText(puzzles, print, messages.print);
  }
});

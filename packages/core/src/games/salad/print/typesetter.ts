// The formats that have pages. All that they need loads with this module, and PDFKit only for a PDF.
import * as Effect from "effect/Effect";
import type { MakeHost, PageUse, SvgPage } from "../../../engine/documents.ts";
import { lazily } from "../../../services/files.ts";
import type { SaladPuzzle } from "../schema.ts";
import type { PrintMessages } from "./messages/en.ts";
import { BadFont, type PrintOptions } from "./options.ts";
import { checkPuzzle, designFor, requireLetters } from "./pages.ts";
import type { Check, SeriesFailure } from "./series.ts";
import { asSvg, asSvgPages } from "./svg.ts";

/** Gives the puzzles, each of which has passed the check. */
export type Supply = (check: Check) => Effect.Effect<readonly SaladPuzzle[], SeriesFailure>;

export const typesetFile = Effect.fnUntraced(
  function* (
    format: "svg" | "pdf",
    supply: Supply,
    options: PrintOptions,
    messages: PrintMessages,
    host: MakeHost,
  ): Effect.fn.Return<string | Uint8Array, SeriesFailure> {
    const design = yield* designFor(options, messages, host);
    const isPdf = format === "pdf";
    if (isPdf) yield* requireLetters([options.title ?? "", options.instruction ?? ""], design.typeface);
    const puzzles = yield* supply((puzzle) => checkPuzzle(puzzle, design, isPdf));
    if (!isPdf) return yield* asSvg(puzzles, design, host);
    const { asPdf } = yield* lazily(() => import("./pdf.ts"));
    return yield* asPdf(puzzles, design, host);
  },
  (work, _format, _supply, options) => blamingOwnFont(work, options),
);

export const typesetPages = Effect.fnUntraced(
  function* (
    use: PageUse,
    supply: Supply,
    options: PrintOptions,
    messages: PrintMessages,
    host: MakeHost,
  ): Effect.fn.Return<SvgPage[], SeriesFailure> {
    const design = yield* designFor(options, messages, host);
    return yield* asSvgPages(yield* supply((puzzle) => checkPuzzle(puzzle, design, false)), design, host, use);
  },
  (work, _use, _supply, options) => blamingOwnFont(work, options),
);

/** fontkit throws when it meets damage deep in a font, which only the user's own can have. */
function blamingOwnFont<Value, Failure>(
  work: Effect.Effect<Value, Failure>,
  { font }: PrintOptions,
): Effect.Effect<Value, Failure | BadFont> {
  if (typeof font !== "object") return work;
  return Effect.catchDefect(work, () => Effect.fail(new BadFont({ name: font.name, reason: "unreadable" })));
}

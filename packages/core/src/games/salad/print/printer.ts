// Makes the word searches of a job, and says what stands on their sheets.
import * as Effect from "effect/Effect";
import type { OnProgress, PrepareFailure } from "../../../engine/definition.ts";
import type { Level } from "../../../engine/game.ts";
import { loadMessages } from "../../../locales/wording.ts";
import type { TypedOptions } from "../../../options.ts";
import { planClassSet, type PuzzlePlan } from "../../../print/class-set.ts";
import type { Printer, PrinterModule } from "../../../print/printable.ts";
import { fingerprint } from "../../../services/rng.ts";
import { salad } from "../definition.ts";
import type { Salad } from "../rules.ts";
import type { SaladPuzzle } from "../schema.ts";
import { asCsv } from "./csv.ts";
import { SHEET_MESSAGES } from "./messages/index.ts";
import { sheetOf } from "./sheet.ts";
import { inOneSize, requireFit, withAdvice } from "./sizer.ts";
import { asText } from "./text.ts";
import type { SaladPrinting } from "./types.ts";

export { isOwnText } from "./own-text.ts";

export const openPrinter: PrinterModule<SaladPrinting>["openPrinter"] = Effect.fnUntraced(function* (job) {
  const { request, options } = job;
  const defaults = (level: Level): TypedOptions => ({
    clues: options.wordList === "clues" || undefined,
    // Adults find right and down alone dull.
    directions: options.book && level !== "hard" ? "forward" : undefined,
  });
  const set = yield* planClassSet(salad, request, options, defaults);
  const trial = { ...job, set, plans: set.plans };
  const { sheets } = yield* loadMessages({ sheets: SHEET_MESSAGES }, request.language);
  const style = { ...options, numbers: Boolean(request.options.numbers), sheets, messages: job.messages };
  const lacksClues = ["clues", "both"].includes(options.wordList) && !request.list.entries.some(({ clue }) => clue);

  const deal: Printer<SaladPrinting>["deal"] = Effect.fnUntraced(function* (plans, listener, take) {
    const grids = new Set<string | number>();
    const onPlacing: OnProgress = ({ placed, total }) =>
      listener.onProgress?.({ stage: "placing", done: placed, total });
    const even = options.book && !request.options.size ? yield* inOneSize({ ...trial, plans, listener }) : undefined;
    const make = (plan: PuzzlePlan): Effect.Effect<SaladPuzzle, PrepareFailure<Salad>> =>
      even
        ? Effect.succeed(even[plan.number! - 1]!)
        : Effect.flatMap(set.puzzlesFor(plan), ({ deal }) => deal(plan.seed, 0, onPlacing));
    const counting = (puzzle: SaladPuzzle): ReturnType<typeof take> => {
      grids.add(mayRepeat(puzzle) ? fingerprint(puzzle.grid.join()) : grids.size);
      return take({ game: "salad", puzzle });
    };
    yield* Effect.catch(set.forEach(plans, even ? {} : listener, make, counting), (error) => withAdvice(error, trial));
    if (grids.size < plans.length) {
      listener.onNotice?.({ _tag: "RepeatedPuzzles", different: grids.size, count: plans.length });
    }
  });
  return {
    plans: set.plans,
    notices: lacksClues ? [{ _tag: "NoClues" }] : set.notices,
    deal,
    sheetOf: ({ puzzle }) => Effect.map(requireFit(puzzle, trial), () => sheetOf(puzzle, style)),
    textOf: ({ puzzle }, plan, { format, isKey }) =>
      Effect.succeed((format === "csv" ? asCsv : asText)({ puzzle, plan, isKey }, style)),
  };
});

/** Thirty cells of random filler make a grid unlike any other, and comparing it would only cost time. */
function mayRepeat({ grid, width, height, words, message = "" }: SaladPuzzle): boolean {
  const letters = words.reduce((sum, { word }) => sum + word.length, message.length);
  return width * height - letters < 30 || grid.some((row) => row.includes(null));
}

// The earlier names, until the site's form has moved to batches.
import * as Effect from "effect/Effect";
import type { OnProgress } from "../engine/definition.ts";
import type { BatchProgress } from "../engine/documents.ts";
import { documentsOf } from "../games/documents.ts";
import { type AnyGame, type GameKind, GAMES } from "../games/index.ts";
import { paperFor, PRINT_OPTIONS, type PrintOptions } from "../games/salad/print/options.ts";
import type { GameRequest } from "../lists/choice.ts";
import { type OptionTable, readOptions } from "../options.ts";
import type { BuiltInLists, Files, LoadFailed } from "../services/files.ts";
import type { Rng } from "../services/rng.ts";
import { type Batch, type BatchFailure, makePuzzles, planBatch } from "./batch.ts";
import { formatsOf } from "./options.ts";
import { type Output, writeBatch } from "./write.ts";

export type JobFailure = BatchFailure;
export type JobProgress = BatchProgress;
export interface Job extends Omit<Batch, "make"> {
  readonly batch: Batch;
  readonly print: PrintOptions;
  readonly make: (turn: number, onProgress?: OnProgress) => Effect.Effect<AnyGame["shared"], BatchFailure>;
}

export const FORMATS_OF = { hangman: formatsOf("hangman"), salad: formatsOf("salad") };

export function onlyFor(game: GameKind): OptionTable {
  const { level: _level, ...printing } = documentsOf(game)?.options ?? {};
  return { ...GAMES[game].options, ...printing };
}

export const planJob = Effect.fnUntraced(function* (
  request: GameRequest,
  locale: string,
): Effect.fn.Return<Job, BatchFailure, Files | BuiltInLists | Rng> {
  const batch = yield* planBatch(request, locale);
  const asked = yield* readOptions(PRINT_OPTIONS, request.options);
  const print = { ...asked, paper: asked.paper ?? paperFor(locale) };
  const make: Job["make"] = (turn) =>
    Effect.map(makePuzzles(batch, { asset: Effect.die }, turn + 1), (made) => made[turn]!);
  return { ...batch, batch, print, make };
});

interface Assets {
  readonly fonts: Effect.Effect<Record<"regular" | "bold", Uint8Array>, LoadFailed>;
  readonly script: (game: GameKind) => Effect.Effect<string, LoadFailed>;
}

export function writeJob(job: Job, output: Omit<Output<never>, "asset"> & Assets): Effect.Effect<void, BatchFailure> {
  return writeBatch(job.batch, {
    ...output,
    asset: (path) =>
      path.startsWith("fonts")
        ? Effect.map(output.fonts, (fonts) => (path.includes("Bold") ? fonts.bold : fonts.regular))
        : Effect.map(output.script(job.game), (script) => new TextEncoder().encode(script)),
  });
}

/** Of a page from `asSvgPages`. */
export function isSideways(sheet: string): boolean {
  const [, width, height] = /viewBox="0 0 ([\d.]+) ([\d.]+)"/.exec(sheet) ?? [];
  return Number(width) > Number(height);
}

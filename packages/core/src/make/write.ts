// A batch's puzzles in its format.
import * as Effect from "effect/Effect";
import { GAMES } from "../games/index.ts";
import { loadMessages } from "../locales/wording.ts";
import type { Sink } from "../print/host.ts";
import { lazily } from "../services/files.ts";
import { type Batch, type BatchFailure, type MakeHost, makePuzzles } from "./batch.ts";
import { htmlEnd, htmlSheet, htmlStart } from "./html.ts";
import { MAKE_MESSAGES } from "./messages/index.ts";
import { codeOf } from "./read.ts";

type Emit<Failure> = Sink<string | Uint8Array, Failure>;

/** Hands the file to `emit` in pieces. */
export function writeBatch<Failure>(
  batch: Batch,
  host: MakeHost,
  emit: Emit<Failure>,
): Effect.Effect<void, BatchFailure | Failure> {
  const { format, title = batch.heading } = batch;
  if (format === "html") return writeGameFile(batch, host, emit);
  if (format === "scorm") {
    const parts = Effect.all([lazily(() => import("./scorm.ts")), collect((keep) => writeGameFile(batch, host, keep))]);
    return Effect.flatMap(parts, ([{ asScorm }, page]) => emit(asScorm(page, title)));
  }
  // Only a game that prints offers the other formats.
  if (format !== "code") return batch.press!.write(format, host, emit);
  return batch.make(batch.count, host, (shared) => Effect.flatMap(codeOf(shared), (code) => emit(`${code}\n`)));
}

/** The whole file. */
export function makeFile(batch: Batch, host: MakeHost): Effect.Effect<Uint8Array<ArrayBuffer>, BatchFailure> {
  return collect((keep) => writeBatch(batch, host, keep));
}

const collect = Effect.fnUntraced(function* (
  write: (keep: Emit<never>) => Effect.Effect<void, BatchFailure>,
): Effect.fn.Return<Uint8Array<ArrayBuffer>, BatchFailure> {
  const encoder = new TextEncoder();
  const parts: Uint8Array[] = [];
  yield* write((piece) => Effect.sync(() => parts.push(typeof piece === "string" ? encoder.encode(piece) : piece)));
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
});

/** One page that holds the game, its puzzles and their sheets. Each sheet goes out as it is drawn. */
const writeGameFile = Effect.fnUntraced(function* <Failure>(
  batch: Batch,
  host: MakeHost,
  emit: Emit<Failure>,
): Effect.fn.Return<void, BatchFailure | Failure> {
  const { game, language, press, title = batch.heading } = batch;
  const { tag } = GAMES[game];
  const made = yield* makePuzzles(batch, host);
  const page = { tag, codes: yield* Effect.forEach(made, codeOf), language, title, isScorm: batch.format === "scorm" };
  const script = new TextDecoder().decode(yield* host.asset(`offline/${tag}.js`));
  const { make: messages } = yield* loadMessages({ make: MAKE_MESSAGES }, language);
  let sheets = 0;
  if (press) {
    yield* press.drawInline(made, host, (sheet) =>
      emit((sheets++ === 0 ? htmlStart({ ...page, paper: sheet }, messages) : "") + htmlSheet(sheet)),
    );
    if (sheets === 0) host.onNotice?.({ _tag: "NotPrintable" });
  }
  yield* emit((sheets === 0 ? htmlStart(page, messages) : "") + htmlEnd(tag, script));
});

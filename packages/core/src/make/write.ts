// A batch's puzzles in its format.
import * as Effect from "effect/Effect";
import { GAMES } from "../games/index.ts";
import { loadMessages } from "../locales/wording.ts";
import type { Sink } from "../print/host.ts";
import { lazily } from "../services/files.ts";
import { type Batch, type BatchFailure, type MakeHost, makePuzzles } from "./batch.ts";
import { asHtml } from "./html.ts";
import { MAKE_MESSAGES } from "./messages/index.ts";
import { codeOf } from "./read.ts";

type Piece = string | Uint8Array;

interface Output<Failure> extends MakeHost {
  readonly emit: Sink<Piece, Failure>;
}

/** Hands the file to `emit` in pieces. */
export function writeBatch<Failure>(
  batch: Batch,
  output: Output<Failure>,
): Effect.Effect<void, BatchFailure | Failure> {
  const { format } = batch;
  if (format === "html" || format === "scorm") {
    return Effect.flatMap(asGameFile(batch, output), (pieces) => Effect.forEach(pieces, output.emit));
  }
  // Only a game that prints offers the other formats.
  if (format !== "code") return batch.press!.write(format, output, output.emit);
  return batch.make(batch.count, output, (shared) =>
    Effect.flatMap(codeOf(shared), (code) => output.emit(`${code}\n`)),
  );
}

/** The whole file. */
export function makeFile(batch: Batch, host: MakeHost): Effect.Effect<Uint8Array<ArrayBuffer>, BatchFailure> {
  return Effect.suspend(() => {
    const pieces: Piece[] = [];
    const written = writeBatch(batch, { ...host, emit: (piece) => Effect.sync(() => pieces.push(piece)) });
    return Effect.map(written, () => bytesOf(pieces));
  });
}

function bytesOf(pieces: readonly Piece[]): Uint8Array<ArrayBuffer> {
  const encoder = new TextEncoder();
  const parts = pieces.map((piece) => (typeof piece === "string" ? encoder.encode(piece) : piece));
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** One file that holds the game and its puzzles. */
const asGameFile = Effect.fnUntraced(function* (batch: Batch, host: MakeHost): Effect.fn.Return<Piece[], BatchFailure> {
  const { game, language, press, title = batch.heading } = batch;
  const { tag } = GAMES[game];
  const made = yield* makePuzzles(batch, host);
  const sheets = press && (yield* press.drawInline(made, host));
  if (press && !sheets) host.onNotice?.({ _tag: "NotPrintable" });
  const codes = yield* Effect.forEach(made, codeOf);
  const script = new TextDecoder().decode(yield* host.asset(`offline/${tag}.js`));
  const { make: messages } = yield* loadMessages({ make: MAKE_MESSAGES }, language);
  const isScorm = batch.format === "scorm";
  const html = asHtml({ tag, codes, language, title, sheets: sheets ?? [], isScorm }, script, messages);
  if (!isScorm) return html;
  const { asScorm } = yield* lazily(() => import("./scorm.ts"));
  return [asScorm(bytesOf(html), title)];
});

// Prints puzzles that a test made itself, where `make` would generate its own.
import * as Effect from "effect/Effect";
import { loadMessages } from "../../../../locales/wording.ts";
import { Press } from "../../../../print/press.ts";
import { HOST } from "../../../../print/testing/fonts.ts";
import { readPdf } from "../../../../print/testing/read-pdf.ts";
import { Files } from "../../../../services/files.ts";
import { newWorld } from "../../../../testing/world.ts";
import { salad } from "../../definition.ts";
import { printableSalad } from "../printable.ts";
import { openPrinter } from "../printer.ts";

export { faultsOf, linesOf, spelled } from "../../../../print/testing/pages.ts";

const LIST = { entries: [{ text: "cat" }], reading: { groups: [], quotations: [] } };

function pressFor(puzzles, asked, language, format) {
  const { font, ...typed } = asked;
  const own = puzzles.map((puzzle, index) => ({
    number: asked.book || puzzles.length > 1 ? index + 1 : undefined,
    title: puzzle.title,
    level: puzzle.level,
    isLevelMarked: asked.level === "all",
    seed: puzzle.seed,
  }));
  const open = (job) =>
    Effect.map(openPrinter(job), (printer) => ({
      ...printer,
      plans: own,
      deal: (_plans, _listener, take) => Effect.forEach(puzzles, (puzzle) => take({ game: "salad", puzzle })),
    }));
  const flags = Object.entries({ clues: puzzles[0].clues, ...typed, font: font?.name ?? font }).map(([key, value]) => [
    key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
    value,
  ]);
  const request = { language, list: LIST, seed: "7", options: Object.fromEntries(flags) };
  const printable = { ...printableSalad, load: async () => ({ openPrinter: open }) };
  return newWorld().run(
    Effect.flatMap(loadMessages({ salad: salad.messages }, language), ({ salad: { heading } }) =>
      Effect.provideService(Press.open(printable, request, { locale: "", heading, format }), Files, {
        read: () => Effect.succeed(font.bytes),
      }),
    ),
  );
}

/** An effect that gives the file's bytes. */
export function fileOf(format, puzzles, options = {}, language = "en", host = {}) {
  return Effect.gen(function* () {
    const pieces = [];
    const press = yield* Effect.promise(() => pressFor(puzzles, options, language, format));
    yield* press.write(format, { ...HOST, ...host }, (piece) => Effect.sync(() => pieces.push(Buffer.from(piece))));
    return new Uint8Array(Buffer.concat(pieces));
  });
}

export const written = async (format, ...asked) =>
  Buffer.from(await Effect.runPromise(fileOf(format, ...asked))).toString();
export const printed = async (...asked) => readPdf(await Effect.runPromise(fileOf("pdf", ...asked)));
export const refusal = (...asked) => Effect.runPromise(Effect.flip(fileOf("pdf", ...asked)));

export async function drawn(use, puzzles, options, host = {}) {
  const press = await pressFor(puzzles, options, "en", "svg");
  const made = puzzles.map((puzzle) => ({ game: "salad", puzzle }));
  return Effect.runPromise(press.draw(made, { ...HOST, ...host }, use));
}

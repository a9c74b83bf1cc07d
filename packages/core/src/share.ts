// What people send each other: share codes, links that hold one, and puzzle files.
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Deck } from "./hangman/deal.ts";
import { deck } from "./hangman/schemas.ts";
import { packCode, unpackCode } from "./round/code.ts";
import { BadShare } from "./round/share-errors.ts";
import type { SaladPuzzle } from "./salad/puzzle.ts";
import { puzzle } from "./salad/schemas.ts";

/** A whole puzzle, never just a seed, so a better generator can't change it. */
export type Shared =
  | { readonly game: "hangman"; readonly deck: Deck }
  | { readonly game: "salad"; readonly puzzle: SaladPuzzle };

const shared = Schema.Union([
  Schema.Struct({ game: Schema.Literal("hangman"), deck }),
  Schema.Struct({ game: Schema.Literal("salad"), puzzle }),
]);

export function makeCode(content: Shared): Effect.Effect<string, BadShare> {
  return packCode(content);
}

/** Opens a share code, or a link with one. */
export function openCode(text: string): Effect.Effect<Shared, BadShare> {
  return Effect.flatMap(unpackCode(text), (value) => check(shared, value));
}

/** Checks a word search from elsewhere, and fills in the keys that it may leave out. */
export function openPuzzle(value: unknown): Effect.Effect<SaladPuzzle, BadShare> {
  return check(puzzle, value);
}

/** Opens a file that `make` wrote as `json` or `code`: one puzzle a line, or one puzzle over many lines. */
export function openPuzzleFile(text: string): Effect.Effect<readonly Shared[], BadShare> {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  const isJson = text.trimStart().startsWith("{");
  const isOneEach = lines.length > 1 && lines.every((line) => (isJson ? line.startsWith("{") : /^wn\d+-/.test(line)));
  return Effect.forEach(isOneEach ? lines : [text], isJson ? openJson : openCode);
}

const openJson = Effect.fnUntraced(function* (text: string): Effect.fn.Return<Shared, BadShare> {
  const value = yield* Effect.try({
    try: (): { format?: unknown; grid?: unknown } => JSON.parse(text),
    catch: () => new BadShare({ reason: text.trimEnd().endsWith("]}") ? "damaged" : "cutShort" }),
  });
  if (typeof value.format === "number" && value.format > 1 && value.grid)
    return yield* new BadShare({ reason: "newer" });
  if (!value.grid) return yield* new BadShare({ reason: "notShared" });
  return { game: "salad", puzzle: yield* openPuzzle(value) };
});

function check<Value>(schema: Schema.Decoder<Value>, value: unknown): Effect.Effect<Value, BadShare> {
  return Effect.mapError(Schema.decodeUnknownEffect(schema)(value), () => new BadShare({ reason: "damaged" }));
}

import * as Effect from "effect/Effect";
import { checkShared, makeCode, openCode } from "../engine/code.ts";
import { BadShare, type OtherGame } from "../engine/sharing.ts";
import { ALL_GAMES, type AnyGame, gameOf, GAMES } from "../games/index.ts";
import { lazily, type LoadFailed } from "../services/files.ts";

type Opening<Value> = Effect.Effect<Value, BadShare | OtherGame | LoadFailed>;

/** The shortest share code for a puzzle or deck. */
export function codeOf(shared: AnyGame["shared"]): Effect.Effect<string, BadShare | LoadFailed> {
  const schemas = lazily(() => gameOf(shared.game).loadSchemas());
  return Effect.flatMap(schemas, ({ pack }) => makeCode(pack?.(shared) ?? shared));
}

/** Opens a file that `make` wrote as `json` or `code`: one puzzle a line, or one puzzle over many lines. */
export function openPuzzleFile(text: string): Opening<readonly AnyGame["shared"][]> {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  const isJson = text.trimStart().startsWith("{");
  const isOneEach = lines.length > 1 && lines.every((line) => (isJson ? line.startsWith("{") : /^wn\d+-/.test(line)));
  return Effect.forEach(isOneEach ? lines : [text], (one) => (isJson ? openJson(one) : openCode(ALL_GAMES, one)));
}

const openJson = Effect.fnUntraced(function* (
  text: string,
): Effect.fn.Return<AnyGame["shared"], BadShare | LoadFailed> {
  const value = yield* Effect.try({
    try: (): { format?: unknown; grid?: unknown } => JSON.parse(text),
    catch: () => new BadShare({ reason: text.trimEnd().endsWith("]}") ? "damaged" : "cutShort" }),
  });
  if (typeof value.format === "number" && value.format > 1 && value.grid)
    return yield* new BadShare({ reason: "newer" });
  if (!value.grid) return yield* new BadShare({ reason: "notShared" });
  // A puzzle file names no game, since its format is Word Salad's own.
  return yield* checkShared(GAMES.salad, { game: "salad", puzzle: value });
});

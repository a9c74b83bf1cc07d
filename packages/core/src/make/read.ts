import * as Effect from "effect/Effect";
import { checkShared, makeCode, openCode } from "../engine/code.ts";
import { BadShare, type OtherGame } from "../engine/sharing.ts";
import { ALL_GAMES, type AnyGame, gameOf } from "../games/index.ts";
import { printableOf } from "../games/printables.ts";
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

/** A line of JSON names its game, unless it has a form that is one game's own. */
const openJson = Effect.fnUntraced(function* (
  text: string,
): Effect.fn.Return<AnyGame["shared"], BadShare | LoadFailed> {
  const value = yield* Effect.try({
    try: (): Record<string, unknown> => JSON.parse(text),
    catch: () => new BadShare({ reason: text.trimEnd().endsWith("]}") ? "damaged" : "cutShort" }),
  });
  for (const game of ALL_GAMES) {
    const ownForm = printableOf(game.kind)?.puzzleFile?.read(value);
    if (ownForm) return yield* checkShared(game, yield* ownForm);
    // A saved round names its game too, but has moves.
    if (value.game === game.kind && !value.moves) return yield* checkShared(game, value);
  }
  return yield* new BadShare({ reason: "notShared" });
});

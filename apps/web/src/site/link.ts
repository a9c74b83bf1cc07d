import { type BadShare, openCode, type OtherGame } from "@wordnook/core/engine";
import { ALL_GAMES, type GameKind, gameOf } from "@wordnook/core/games";
import { lazily, type LoadFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { ELEMENTS } from "../games/index.ts";

/** Tells the game and the title of the puzzle in a link, and defines that game's element. */
export const openLink = Effect.fnUntraced(function* (
  link: string,
): Effect.fn.Return<{ game: GameKind; title?: string | undefined }, BadShare | OtherGame | LoadFailed> {
  const shared = yield* openCode(ALL_GAMES, link);
  yield* lazily(ELEMENTS[shared.game].define);
  const { title } = yield* gameOf(shared.game).open(shared);
  return { game: shared.game, title };
});

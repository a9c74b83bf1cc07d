// What line mode and the full screen both tell a player about what to do next.
import { type Ending, hasMoves, RoundStore, type Session } from "@wordnook/core/engine";
import { type AnyGame, GAME_KINDS, type GameKind } from "@wordnook/core/games";
import * as Effect from "effect/Effect";
import type { Messages } from "../messages/index.ts";

/** Three lines for someone who has never finished a round of this game, and none for anyone else. */
export function howToPlay(
  { round }: Session<AnyGame>,
  messages: Messages,
): Effect.Effect<readonly string[], never, RoundStore> {
  if (hasMoves(round)) return Effect.succeed([]);
  return RoundStore.use((rounds) =>
    Effect.map(rounds.hasFinished(round.game), (isKnown) => (isKnown ? [] : messages[round.game].howToPlay)),
  );
}

/** After today's puzzle of one game, another game whose puzzle is still waiting. */
export function dailyToPlayNext({ dailiesDone }: Ending): GameKind | undefined {
  return dailiesDone && GAME_KINDS.find((kind) => !dailiesDone.includes(kind));
}

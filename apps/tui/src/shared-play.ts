import { existsSync } from "node:fs";
import { dealerOfDeck } from "@wordnook/core/hangman/deal";
import { codeIn } from "@wordnook/core/round/code";
import { inTurn } from "@wordnook/core/round/dealer";
import { startSession } from "@wordnook/core/round/start";
import { dealerOfPuzzle } from "@wordnook/core/salad/deal";
import { openCode, openPuzzleFile, type Shared } from "@wordnook/core/share";
import { decodeText } from "@wordnook/core/words/encoding";
import * as Effect from "effect/Effect";
import type { App, Play, Services } from "./app.ts";
import type { Failure } from "./explain.ts";
import { readFile } from "./system/files.ts";

/** The first round of what a code, a link or a file holds. "Play again" leads through the rest. */
export const sharedPlay = Effect.fnUntraced(function* (
  app: App,
  source: string,
): Effect.fn.Return<Play, Failure, Services> {
  const { cli, common } = app.messages;
  const all = yield* readShared(source);
  const kind = all[0]!.game;
  const decks = all.flatMap((shared) => (shared.game === "hangman" ? shared.deck : []));
  const puzzles = all.flatMap((shared) => (shared.game === "salad" ? shared.puzzle : []));
  if (decks.length > 0 && puzzles.length > 0) app.notify(cli.open.mixed(common.games[kind]));
  else if (all.length > 1) app.notify(cli.open.several(all.length));

  if (kind === "hangman") {
    const dealer = inTurn(decks.map((deck) => dealerOfDeck(deck, {})));
    const hasMore = decks.length > 1 || decks[0]!.entries.length > 1;
    return { kind, session: yield* startSession(dealer, app.archive), dealer: hasMore ? dealer : undefined };
  }
  const dealer = inTurn(puzzles.map((puzzle) => dealerOfPuzzle(puzzle, {})));
  return { kind, session: yield* startSession(dealer, app.archive), dealer: puzzles.length > 1 ? dealer : undefined };
});

function readShared(source: string): Effect.Effect<readonly Shared[], Failure> {
  const isMeantAsFile = /[./\\]/.test(source) && !source.includes("://") && codeIn(source) === undefined;
  if (!isMeantAsFile && !existsSync(source)) return Effect.map(openCode(source), (shared) => [shared]);
  return Effect.flatMap(readFile(source), (bytes) => openPuzzleFile(decodeText(bytes)));
}

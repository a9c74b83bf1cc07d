// One round of any game in line mode, and the series of them.
import type { Parts } from "@wordnook/core/game";
import { lazily } from "@wordnook/core/ports";
import { RoundOver, type Session } from "@wordnook/core/round/session";
import { startSession } from "@wordnook/core/round/start";
import { dailySummary } from "@wordnook/core/round/summary";
import { clockText } from "@wordnook/core/round/time";
import * as Effect from "effect/Effect";
import type { App, Services, Sitting } from "../app.ts";
import type { Failure } from "../explain.ts";
import { print } from "../system/output.ts";
import { withProgress } from "../system/progress.ts";
import type { Dialogue, Reply } from "./dialogue.ts";

/** How a game reads and writes as lines. */
export interface Script<Of extends Parts> {
  readonly prompt: string;
  /** How to make a move. */
  readonly help: string;
  /** What `/help` says of the orders, where they differ from a game's. */
  readonly orders?: readonly string[];
  /** Absent when the text is not written as a move is. */
  read(text: string): Of["input"] | undefined;
  board(state: Of["state"], isOver: boolean): string[];
  sayMove(move: Of["move"], state: Of["state"]): string[];
  sayRejection(rejection: Of["rejection"]): string;
  /** What there is to learn about the answer, once the round is over. */
  background?(state: Of["state"]): Effect.Effect<string[], Failure>;
}

export const playSeries = Effect.fnUntraced(function* <Of extends Parts>(
  app: App,
  dialogue: Dialogue,
  script: Script<Of>,
  { session: first, dealer }: Sitting<Of>,
): Effect.fn.Return<void, Failure, Services> {
  const { common, cli, generator } = app.messages;
  let session = first;
  if (!session.isScored) app.notify(common.notScored);
  while (yield* playRound(app, dialogue, script, session)) {
    const ending = [...script.board(session.state, true), session.outcome === "won" ? common.won : common.lost];
    const background = script.background ? yield* script.background(session.state) : [];
    const extras = [...background, ...(yield* scoreOf(app, session))];
    if (!dealer || session.round.origin.daily) return yield* print([...ending, ...extras]);
    // The answer, the verdict and the question stand together, so that nothing scrolls the answer away.
    yield* print([...extras, ...ending]);
    if (!(yield* dialogue.confirm(cli.line.playAgain))) return;
    const after = session;
    session = yield* withProgress(({ show }) =>
      startSession(dealer, app.archive, {
        after,
        onProgress: ({ placed, total }) => show(generator.progress(placed, total)),
      }),
    );
  }
});

/** Prompts until the round is over. False if the player left before that. */
export function playRound<Of extends Parts>(
  app: App,
  dialogue: Dialogue,
  script: Script<Of>,
  session: Session<Of>,
): Effect.Effect<boolean> {
  const { common, cli } = app.messages;
  const turns = Effect.gen(function* () {
    while (!session.isOver) {
      const countdown =
        session.remainingMs === undefined ? [] : [cli.labelled(common.timeLeft, clockText(session.shownMs))];
      yield* print([...countdown, ...script.board(session.state, false)]);
      const reply = yield* dialogue.ask(script.prompt, session);
      if (reply === "quit") return false;
      yield* print(yield* respond(app, script, session, reply));
    }
    if (session.round.stopped === "timeUp") yield* print([common.timeUp]);
    return true;
  });
  return Effect.ensuring(turns, session.pause());
}

function respond<Of extends Parts>(
  { messages: { common, cli } }: App,
  script: Script<Of>,
  session: Session<Of>,
  reply: Exclude<Reply, "quit">,
): Effect.Effect<string[]> {
  const told = <Rejection>(
    move: Effect.Effect<Of["move"], Rejection | RoundOver>,
    say: (rejection: Rejection) => string,
  ): Effect.Effect<string[]> =>
    Effect.match(move, {
      onSuccess: (made) => script.sayMove(made, session.state),
      onFailure: (rejection) => (rejection instanceof RoundOver ? [] : [say(rejection)]),
    });
  // A timer may fire a moment before the clock has run out.
  if (reply === "timeout") return Effect.as(Effect.delay(session.tick(), session.remainingMs ? 10 : 0), []);
  if (reply === "giveup") return Effect.as(session.giveUp(), []);
  if (reply === "hint") return told(session.hint(), () => common.noHints);
  if (reply === "help" || reply === "unknown") {
    const help = [script.help, ...(script.orders ?? cli.line.orders)];
    return Effect.succeed(reply === "help" ? help : [cli.line.unknownOrder, ...help]);
  }
  const input = script.read(reply.text);
  if (input === undefined) return Effect.succeed([script.help]);
  return told(session.play(input), (rejection) => script.sayRejection(rejection));
}

const scoreOf = Effect.fnUntraced(function* (
  { archive, messages: { common } }: App,
  { round, result, isScored }: Session<Parts>,
): Effect.fn.Return<string[], Failure, Services> {
  if (!result) return [];
  if (!isScored) return [common.notScored];
  if (!round.origin.daily) return result.won ? [`${common.points(result.score)} · ${clockText(result.elapsedMs)}`] : [];
  const { loadDailyStreak } = yield* lazily(() => import("@wordnook/core/progress/statistics"));
  return ["", dailySummary(round, result, yield* loadDailyStreak(archive, round.game), common)];
});

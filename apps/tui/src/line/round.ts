// One round of any game in line mode.
import { type GameTypes, RoundOver, sayNoHints, type Session } from "@wordnook/core/engine";
import { clockText } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import type { Failure } from "../failures.ts";
import { print } from "../platform/output.ts";
import { type Dialogue, isOrder, type Reply } from "./dialogue.ts";

/** How a game reads and writes as lines. */
export interface LineView<Of extends GameTypes> {
  readonly prompt: string;
  /** How to make a move. */
  readonly help: string;
  /** What `/help` says of the orders, where they differ from a game's. */
  readonly orders?: readonly string[];
  /** Absent when the text is not written as a move is. */
  read(text: string): Of["input"] | undefined;
  /** What is said once, before a round's first prompt. */
  heading?(state: Of["state"]): string[];
  board(state: Of["state"], isOver: boolean): string[];
  sayMove(move: Of["move"], state: Of["state"]): string[];
  sayRejection(rejection: Of["rejection"]): string;
  /** What there is to learn about the answer, once the round is over. */
  background?(state: Of["state"]): Effect.Effect<string[], Failure>;
}

/** Prompts until the round is over. False if the player left before that. */
export function playRound<Of extends GameTypes>(
  app: App,
  dialogue: Pick<Dialogue, "ask">,
  view: LineView<Of>,
  session: Session<Of>,
): Effect.Effect<boolean> {
  const { common, cli } = app.messages;
  const turns = Effect.gen(function* () {
    while (!session.isOver) {
      const countdown =
        session.remainingMs === undefined ? [] : [cli.labelled(common.timeLeft, clockText(session.shownMs))];
      yield* print([...countdown, ...view.board(session.state, false)]);
      const reply = yield* dialogue.ask(view.prompt, session);
      if (reply === "quit") return false;
      yield* print(yield* respond(app, view, session, reply));
      yield* session.catchUp();
    }
    if (session.round.stopped === "timeUp") yield* print([common.timeUp]);
    return true;
  });
  return Effect.ensuring(turns, session.pause());
}

function respond<Of extends GameTypes>(
  { messages: { common, cli } }: App,
  view: LineView<Of>,
  session: Session<Of>,
  reply: Exclude<Reply, "quit">,
): Effect.Effect<string[]> {
  const told = <Rejection>(
    move: Effect.Effect<Of["move"], Rejection | RoundOver>,
    say: (rejection: Rejection) => string,
  ): Effect.Effect<string[]> =>
    Effect.match(move, {
      onSuccess: (made) => view.sayMove(made, session.state),
      onFailure: (rejection) => (rejection instanceof RoundOver ? [] : [say(rejection)]),
    });
  // A timer may fire a moment before the clock has run out.
  if (reply === "timeout") return Effect.as(Effect.delay(session.tick(), session.remainingMs ? 10 : 0), []);
  if (reply === "giveup") return Effect.as(session.giveUp(), []);
  if (reply === "hint") return told(session.hint(), () => sayNoHints(session.round, common));
  const help = [view.help, ...(view.orders ?? cli.line.orders)];
  if (reply === "help") return Effect.succeed(help);
  const input = view.read(reply.text);
  if (input === undefined) return Effect.succeed(isOrder(reply.text) ? [cli.line.unknownOrder, ...help] : [view.help]);
  return told(session.play(input), (rejection) => view.sayRejection(rejection));
}

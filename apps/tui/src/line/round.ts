// One round of any game in line mode, and the series of them.
import {
  cardOf,
  dailySummary,
  type GameTypes,
  hasCard,
  nextRound,
  numberInSet,
  RoundOver,
  sayNoHints,
  type Session,
  startSession,
} from "@wordnook/core/engine";
import type { AnyGame } from "@wordnook/core/games";
import { loadDailyStreak } from "@wordnook/core/progress";
import { clockText } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { App, Series } from "../app.ts";
import type { Failure } from "../failures.ts";
import type { Services } from "../platform/layer.ts";
import { print } from "../platform/output.ts";
import { withProgress } from "../platform/progress.ts";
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
  board(state: Of["state"], isOver: boolean): string[];
  sayMove(move: Of["move"], state: Of["state"]): string[];
  sayRejection(rejection: Of["rejection"]): string;
  /** What there is to learn about the answer, once the round is over. */
  background?(state: Of["state"]): Effect.Effect<string[], Failure>;
}

export const playSeries = Effect.fnUntraced(function* <Of extends AnyGame>(
  app: App,
  dialogue: Dialogue,
  view: LineView<Of>,
  { session: first, source }: Series<Of>,
): Effect.fn.Return<void, Failure, Services> {
  const { common, cli } = app.messages;
  for (let session: Session<Of> | undefined = first; session;) {
    const after: Session<Of> = session;
    const { origin, set } = after.round;
    if (!session.isScored) app.notify(common.notScored);
    if (set) yield* print([common.outOf(numberInSet(set), set.length)]);
    if (!(yield* playRound(app, dialogue, view, session))) return;

    const ending = [...view.board(session.state, true), session.outcome === "won" ? common.won : common.lost];
    const background = view.background ? yield* view.background(session.state) : [];
    const extras = [...background, ...scoreOf(app, session)];
    const takeaway = yield* takeawayOf(app, session);
    // A daily puzzle ends the program, unless the player has come back to it.
    const again = !origin.daily || after.isReopened ? source : undefined;
    if (set) yield* print([...extras, ...ending, ...takeaway]);
    // The answer, the verdict and the question stand together, so that nothing scrolls the answer away.
    else if (again && !origin.daily) yield* print([...extras, ...takeaway, ...ending]);
    else yield* print([...ending, ...extras, ...takeaway]);

    session = yield* nextRound(after);
    if (session) yield* print([""]);
    else if (again && (yield* dialogue.confirm(cli.line.playAgain))) {
      session = yield* withProgress(({ show }) =>
        startSession(again, {
          after,
          onProgress: ({ placed, total }) => show(common.placing(placed, total)),
        }),
      );
    }
  }
});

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

function scoreOf({ messages: { common } }: App, { round, result, isScored, isKept }: Session<AnyGame>): string[] {
  if (!isScored) return [common.notScored];
  // A daily result names the points itself.
  const points = result?.won && !round.origin.daily;
  return [
    ...(points ? [`${common.points(result.score)} · ${clockText(result.elapsedMs)}`] : []),
    ...(isKept ? [] : [common.notKept]),
  ];
}

/** A daily result to paste, or a card to hand in. */
const takeawayOf = Effect.fnUntraced(function* (
  { messages }: App,
  session: Session<AnyGame>,
): Effect.fn.Return<string[], Failure, Services> {
  const { round, result, isScored } = session;
  const { common, [round.game]: own } = messages;
  if (hasCard(session)) {
    const { title, lines } = cardOf(session, "", common, own.title);
    return ["", title, ...lines];
  }
  if (!round.origin.daily || !result || !isScored) return [];
  return ["", dailySummary(round, result, yield* loadDailyStreak(round.game), common, own.title)];
});

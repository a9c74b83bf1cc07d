// One round after another in line mode. Core's `Series` decides what follows each.
import {
  cardOf,
  dailySummary,
  type Ending,
  hasCard,
  loadEnding,
  numberInSet,
  sayEnding,
  sayRemarks,
  type Series,
  type Session,
} from "@wordnook/core/engine";
import type { AnyGame } from "@wordnook/core/games";
import { clockText } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import type { Failure } from "../failures.ts";
import type { Messages } from "../messages/index.ts";
import type { Services } from "../platform/layer.ts";
import { print } from "../platform/output.ts";
import { withProgress } from "../platform/progress.ts";
import { dailyToPlayNext, howToPlay } from "../screens/guidance.ts";
import type { Dialogue } from "./dialogue.ts";
import { type LineView, playRound } from "./round.ts";

export const playSeries = Effect.fnUntraced(function* <Of extends AnyGame>(
  app: App,
  dialogue: Dialogue,
  view: LineView<Of>,
  first: Series<Of>,
): Effect.fn.Return<void, Failure, Services> {
  const { messages } = app;
  const { common, cli } = messages;
  const advance = (from: Series<Of>): Effect.Effect<Series<Of>, Failure, Services> =>
    withProgress(({ show }) => from.advance(({ placed, total }) => show(common.placing(placed, total))));
  if (dialogue.isLive) app.notify([...(yield* howToPlay(first.session, messages)), cli.line.welcome].join("\n"));

  for (let series = first.isOutdated ? yield* advance(first) : first; ; series = yield* advance(series)) {
    const { session } = series;
    const { set } = session.round;
    if (!session.isScored) sayRemarks(session, common).forEach(app.notify);
    if (set) yield* print([common.outOf(numberInSet(set), set.length)]);
    yield* print(session.isOver ? [] : (view.heading?.(session.state) ?? []));
    if (!(yield* playRound(app, dialogue, view, session))) return;

    const { next } = series;
    yield* print(yield* endingLines(messages, view, session, next === "play-again" && !set));
    // Nobody is asked to repeat a puzzle that they have just finished, so a daily or a shared one ends the program.
    const isOffered = next === "play-again" || (next !== "none" && session.isReopened);
    if (next === "next-word") yield* print([""]);
    else if (!isOffered || !(yield* dialogue.confirm(cli.line.playAgain))) return;
  }
});

/** Before "Play again?" the answer and the verdict come last, so that nothing scrolls them away. */
const endingLines = Effect.fnUntraced(function* <Of extends AnyGame>(
  messages: Messages,
  view: LineView<Of>,
  session: Session<Of>,
  isVerdictLast: boolean,
): Effect.fn.Return<string[], Failure, Services> {
  const { common } = messages;
  const { hasBoard, state, outcome, round } = session;
  const ending = yield* loadEnding(session);
  const verdict = [...(hasBoard ? view.board(state, true) : []), outcome === "won" ? common.won : common.lost];
  const background = hasBoard && view.background ? yield* view.background(state) : [];
  const extras = [...background, ...remarksOn(session, ending, messages)];
  const takeaway = takeawayOf(session, ending, messages);
  if (round.set) return [...extras, ...verdict, ...takeaway];
  return isVerdictLast ? [...extras, ...takeaway, ...verdict] : [...verdict, ...extras, ...takeaway];
});

function remarksOn(session: Session<AnyGame>, ending: Ending, messages: Messages): string[] {
  const { common } = messages;
  const { result, round, isScored } = session;
  // A daily result names the points itself.
  const hasPoints = result?.won && isScored && !round.origin.daily;
  return [
    ...(hasPoints ? [`${common.points(result.score)} · ${clockText(result.elapsedMs)}`] : []),
    ...sayEnding(ending, common),
    // `playRound` has said so already if the time ran out.
    ...sayRemarks(session, common).filter((remark) => remark !== common.timeUp),
  ];
}

/** A card to hand in, or a daily result to paste and the way to the other daily puzzle. */
function takeawayOf(session: Session<AnyGame>, ending: Ending, messages: Messages): string[] {
  const { round, result, isScored } = session;
  const { common, [round.game]: own } = messages;
  if (hasCard(session)) {
    const { title, lines } = cardOf(session, "", common, own.title);
    return ["", title, ...lines];
  }
  if (!round.origin.daily || !result || !isScored) return [];
  const other = dailyToPlayNext(ending);
  const onward = other ? ["", messages.cli.labelled(messages[other].today, `wordnook ${other} --daily`)] : [];
  return ["", dailySummary(round, result, ending.streak, common, own.title), ...onward];
}

// One round of any game: the clock, hints, giving up and the result. The game's own part is its `ScreenView`.
import { type GameTypes, hasCard, sayNoHints, type Session } from "@wordnook/core/engine";
import type { AnyGame } from "@wordnook/core/games";
import type { Archive } from "@wordnook/core/progress";
import { clockText, type LoadFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { Messages } from "../messages/index.ts";
import { type Input, isDeliberate, nameOf } from "../terminal/input.ts";
import { type StyledLine, paragraph, type Size, wrap } from "../terminal/lines.ts";
import type { Block, KeyHelp } from "../terminal/page.ts";
import { ACCENT, BAD, QUIET, STRONG } from "../terminal/style.ts";
import { CELEBRATION_MS, confetti } from "./confetti.ts";
import { keyHelp, letterHelp } from "./page.ts";
import { Card, dailyResult, resultLines, type Said } from "./result.ts";
import type { Stage } from "./stage.ts";

export interface ScreenView<Of extends GameTypes> {
  /** What is said before the first move. */
  readonly opening?: Said;
  /** While a field of its own is open, the board is given `?` and `!` too. */
  readonly isTyping?: boolean;
  /** Stands beside the clock. */
  tally?(): string;
  /** Told beside the result. */
  epilogue?(): string | undefined;
  /** The keys of its own. If Esc is among them, the board is given Esc. */
  keys(): readonly KeyHelp[];
  /** `foot` holds what was said last, or else the result. */
  draw(room: Size, foot: readonly StyledLine[]): readonly Block[];
  handle(input: Input): Effect.Effect<Said | undefined>;
  /** Points out a hint, and puts it in words. */
  showHint(move: Of["move"]): string;
  /** Loads what only the end of a round shows. */
  finish?(): Effect.Effect<void, LoadFailed>;
}

export type ScreenMaker<Of extends GameTypes> = new (session: Session<Of>, messages: Messages) => ScreenView<Of>;

interface Framing {
  readonly title: string;
  /** What Enter does once the round is over. */
  readonly next: string;
  readonly opening?: Said;
  /** A lesson's round has no clock and no result, and is given up without a question. */
  readonly isPractice?: boolean;
  /** The result has no points. */
  readonly isUnscored?: boolean;
  /** Offers the same puzzle again, beside what Enter does. It is called if the player takes that way on. */
  readonly onReplay?: (() => void) | undefined;
}

type Leaving = "back" | "next";

const LOW_TIME_MS = 10_000;

/** Plays until the round is over or the player leaves. However it ends, the clock stands and the round is saved. */
export function playToEnd<Of extends AnyGame>(
  stage: Stage,
  session: Session<Of>,
  board: ScreenView<Of>,
  framing: Omit<Framing, "next">,
): Effect.Effect<void> {
  return Effect.ensuring(takeTurns(stage, session, board, { next: "", ...framing }), session.pause());
}

/** Plays until the player goes back, or on from the result. However it ends, the clock stands and the round is saved. */
export function playRound<Of extends AnyGame>(
  stage: Stage,
  session: Session<Of>,
  board: ScreenView<Of>,
  framing: Framing,
): Effect.Effect<Leaving, LoadFailed, Archive> {
  const whole = Effect.gen(function* () {
    yield* takeTurns(stage, session, board, framing);
    if (!session.isOver) return "back";
    return framing.isPractice ? "next" : yield* showResult(stage, session, board, framing);
  });
  return Effect.ensuring(whole, session.pause());
}

const takeTurns = Effect.fnUntraced(function* <Of extends AnyGame>(
  stage: Stage,
  session: Session<Of>,
  board: ScreenView<Of>,
  framing: Framing,
): Effect.fn.Return<void> {
  const { messages } = stage.app;
  const { common, screens } = messages;
  const confirmKeys = [keyHelp("enter", common.giveUp, messages), keyHelp("escape", screens.keepPlaying, messages)];
  const hint = session.hint().pipe(
    Effect.map((move): Said => ({ text: board.showHint(move), style: ACCENT })),
    Effect.orElseSucceed((): Said => ({ text: sayNoHints(session.round, common) })),
  );
  let said = session.isScored ? (framing.opening ?? board.opening) : { text: common.notScored };
  let isConfirming = false;

  yield* session.catchUp();
  while (!session.isOver) {
    const { text = "", style }: Partial<Said> = isConfirming
      ? { text: screens.confirmGiveUp, style: BAD }
      : (said ?? {});
    const input: Input = yield* stage.show(
      {
        title: framing.title,
        status: statusOf(stage, session, board, framing),
        keys: isConfirming ? confirmKeys : playingKeys(session, board, messages),
        blocks: (room) => board.draw(room, paragraph(text, room.width, style)),
      },
      { session },
    );
    const name = nameOf(input);
    if (isConfirming) {
      if (name === "enter") yield* session.giveUp();
      isConfirming = !isDeliberate(input);
    } else if (board.isTyping) said = (yield* board.handle(input)) ?? said;
    else if (name === "!" && framing.isPractice) yield* session.giveUp();
    else if (name === "!") isConfirming = true;
    else if (name === "?") said = yield* hint;
    else if (name === "escape" && !takesEscape(board)) return;
    else said = (yield* board.handle(input)) ?? said;
  }
});

const showResult = Effect.fnUntraced(function* <Of extends AnyGame>(
  stage: Stage,
  session: Session<Of>,
  board: ScreenView<Of>,
  framing: Framing,
): Effect.fn.Return<Leaving, LoadFailed, Archive> {
  const { messages } = stage.app;
  const { common, screens } = messages;
  const daily = yield* dailyResult(stage, session);
  if (board.finish) yield* board.finish();
  const card = hasCard(session) ? new Card(stage, session) : undefined;
  const ending = { epilogue: board.epilogue?.(), isUnscored: framing.isUnscored };
  const endedAt = performance.now();
  let isCopied = false;

  for (;;) {
    const ageMs = performance.now() - endedAt;
    const isAnimated = session.outcome === "won" && !session.isReopened && ageMs < CELEBRATION_MS;
    const input = yield* stage.show(
      {
        title: framing.title,
        status: statusOf(stage, session, board, framing),
        keys: [
          keyHelp("enter", framing.next, messages),
          ...(framing.next === screens.menu ? [] : [keyHelp("escape", screens.menu, messages)]),
          ...(daily ? [letterHelp("c", isCopied ? common.copied : common.copy)] : []),
          ...(framing.onReplay ? [letterHelp("r", common.playAgain)] : []),
          ...board.keys(),
        ],
        blocks: (room) => {
          const quoted = card?.draw(room.width - 2) ?? (daily ? wrap(daily.shown, room.width - 2) : []);
          const foot = resultLines(session, { ...ending, quoted }, messages, room.width);
          return [isAnimated ? confetti(room, ageMs) : [], ...board.draw(room, foot)];
        },
      },
      { isAnimated },
    );
    const name = nameOf(input);
    if (name === "enter") return "next";
    if (name === "escape") return "back";
    if (name === "r" && framing.onReplay) {
      framing.onReplay();
      return "next";
    }
    if (name === "c" && daily) {
      stage.copy(daily.text);
      isCopied = true;
    } else if (!card?.takes(input)) yield* board.handle(input);
  }
});

function takesEscape(board: ScreenView<GameTypes>): boolean {
  return board.keys().some(({ press }) => press && nameOf(press) === "escape");
}

function playingKeys(session: Session<GameTypes>, board: ScreenView<GameTypes>, messages: Messages): KeyHelp[] {
  const { common, screens } = messages;
  if (board.isTyping) return [...board.keys()];
  return [
    ...board.keys(),
    ...(session.canHint ? [letterHelp("?", common.hint)] : []),
    ...(takesEscape(board) ? [] : [keyHelp("escape", screens.menu, messages)]),
    letterHelp("!", common.giveUp),
  ];
}

function statusOf(
  stage: Stage,
  session: Session<GameTypes>,
  board: ScreenView<GameTypes>,
  { isPractice }: Framing,
): StyledLine {
  if (isPractice) return [];
  const { common, screens } = stage.app.messages;
  const { remainingMs, shownMs, isOver } = session;
  const counting = stage.hasFocus || isOver ? common.time : screens.paused;
  return [
    ...(board.tally ? [{ text: board.tally() }, { text: " · ", style: QUIET }] : []),
    { text: `${remainingMs === undefined ? counting : common.timeLeft} ` },
    { text: clockText(shownMs), style: (remainingMs ?? Infinity) <= LOW_TIME_MS ? BAD : STRONG },
  ];
}

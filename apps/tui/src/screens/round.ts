// One round of any game: the clock, hints and giving up. The game's own part is its `ScreenView`.
import { cardOf, type GameTypes, sayNoHints, type Session } from "@wordnook/core/engine";
import type { AnyGame } from "@wordnook/core/games";
import { clockText, type LoadFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { Messages } from "../messages/index.ts";
import { type Input, isDeliberate, key, nameOf } from "../terminal/input.ts";
import { paragraph, type Size, type StyledLine, wrap } from "../terminal/lines.ts";
import { type Block, type KeyHelp, SCROLL_BAR_WIDTH, scrolling } from "../terminal/page.ts";
import { ACCENT, BAD, QUIET, STRONG, type Style } from "../terminal/style.ts";
import { keyHelp, letterHelp } from "./page.ts";
import type { Stage } from "./stage.ts";

/** A message to the player. */
export interface Said {
  readonly text: string;
  readonly style?: Style;
}

/** A game's board on the full screen. */
export interface ScreenView<Of extends GameTypes> {
  /** What is said before the first move. */
  readonly opening: Said;
  /** True while the board has a text field open. It is then given `?` and `!` too, which otherwise hint and give up. */
  readonly isTyping?: boolean;
  /** How far the player has got. It stands beside the clock. */
  tally?(): string;
  /** A sentence to show under the verdict. */
  epilogue?(): string | undefined;
  /** Keys that the board handles itself. Listing Esc here stops it from leaving the round. */
  keys(): readonly KeyHelp[];
  /** `foot` holds what was said last, or the result once the round is over. */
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
  /** Takes the place of the board's own opening. */
  readonly opening?: Said | undefined;
  /** How to play. Where the window has room, these lines take the place of the opening. */
  readonly rules?: readonly string[];
  /** A lesson's round has no clock, and is given up without a question. */
  readonly isPractice?: boolean;
  /** The round with which this link was last finished. Tab shows its card. */
  readonly lastCard?: Session<AnyGame> | undefined;
}

const LOW_TIME_MS = 10_000;
const LEAST_ROWS_FOR_RULES = 20;

/** Plays until the round is over or the player leaves. However it ends, the clock stands and the round is saved. */
export function playToEnd<Of extends AnyGame>(
  stage: Stage,
  session: Session<Of>,
  board: ScreenView<Of>,
  framing: Framing,
): Effect.Effect<void> {
  return Effect.ensuring(takeTurns(stage, session, board, framing), session.pause());
}

const takeTurns = Effect.fnUntraced(function* <Of extends AnyGame>(
  stage: Stage,
  session: Session<Of>,
  board: ScreenView<Of>,
  { title, opening, rules = [], isPractice, lastCard }: Framing,
): Effect.fn.Return<void> {
  const { messages } = stage.app;
  const { common, screens } = messages;
  const confirmKeys = [keyHelp("enter", common.giveUp, messages), keyHelp("escape", screens.keepPlaying, messages)];
  const cardKeys = lastCard ? [{ keys: "Tab", action: common.lastCard, press: key("tab") }] : [];
  const hint = session.hint().pipe(
    Effect.map((move): Said => ({ text: board.showHint(move), style: ACCENT })),
    Effect.orElseSucceed((): Said => ({ text: sayNoHints(session.round, common) })),
  );
  let said: Said | undefined;
  let isConfirming = false;

  yield* session.catchUp();
  while (!session.isOver) {
    const latest = isConfirming ? { text: screens.confirmGiveUp, style: BAD } : (said ?? opening);
    const footIn = ({ width, height }: Size): StyledLine[] => {
      const first = rules.length > 0 && height >= LEAST_ROWS_FOR_RULES ? { text: rules.join("\n") } : board.opening;
      const { text, style }: Said = latest ?? first;
      return paragraph(text, width, style);
    };
    const input: Input = yield* stage.show(
      {
        title,
        status: isPractice ? [] : statusLine(stage, session, board),
        keys: isConfirming ? confirmKeys : playingKeys(session, board, cardKeys, messages),
        blocks: (room) => board.draw(room, footIn(room)),
      },
      { session },
    );
    const name = nameOf(input);
    if (isConfirming) {
      if (name === "enter") yield* session.giveUp();
      isConfirming = !isDeliberate(input);
    } else if (board.isTyping) said = (yield* board.handle(input)) ?? said;
    else if (name === "!" && isPractice) yield* session.giveUp();
    else if (name === "!") isConfirming = true;
    else if (name === "?") said = yield* hint;
    else if (name === "tab" && lastCard) yield* Effect.andThen(session.pause(), showCard(stage, lastCard));
    else if (name === "escape" && !takesEscape(board)) return;
    else said = (yield* board.handle(input)) ?? said;
    if (session.isOver && input.type === "typed" && name !== "!") stage.waitOutTyping();
  }
});

const showCard = Effect.fnUntraced(function* (stage: Stage, finished: Session<AnyGame>): Effect.fn.Return<void> {
  const { messages } = stage.app;
  const { title, lines } = cardOf(finished, "", messages.common, messages[finished.round.game].title);
  const page = {
    title: messages.common.lastCard,
    keys: [keyHelp("escape", messages.screens.keepPlaying, messages)],
    blocks: ({ width }: Size) => [
      paragraph(title, width, STRONG),
      scrolling(wrap(lines.join("\n"), width - SCROLL_BAR_WIDTH), finished),
    ],
  };
  yield* stage.showUntil(page, ["escape", "tab"]);
});

function takesEscape(board: ScreenView<GameTypes>): boolean {
  return board.keys().some(({ press }) => press && nameOf(press) === "escape");
}

function playingKeys(
  session: Session<GameTypes>,
  board: ScreenView<GameTypes>,
  more: readonly KeyHelp[],
  messages: Messages,
): KeyHelp[] {
  const { common, screens } = messages;
  if (board.isTyping) return [...board.keys()];
  return [
    ...board.keys(),
    ...(session.canHint ? [letterHelp("?", common.hint)] : []),
    ...(takesEscape(board) ? [] : [keyHelp("escape", screens.menu, messages)]),
    letterHelp("!", common.giveUp),
    ...more,
  ];
}

/** The board's tally and the clock, for the right of the title. */
export function statusLine(stage: Stage, session: Session<GameTypes>, board: ScreenView<GameTypes>): StyledLine {
  const { common, screens } = stage.app.messages;
  const { remainingMs, shownMs, isOver } = session;
  const counting = stage.hasFocus || isOver ? common.time : screens.paused;
  return [
    ...(board.tally ? [{ text: board.tally() }, { text: " · ", style: QUIET }] : []),
    { text: `${remainingMs === undefined ? counting : common.timeLeft} ` },
    { text: clockText(shownMs), style: (remainingMs ?? Infinity) <= LOW_TIME_MS ? BAD : STRONG },
  ];
}

import { cardOf, dailySummary, type GameTypes, type Session } from "@wordnook/core/engine";
import type { AnyGame } from "@wordnook/core/games";
import { type Archive, loadDailyStreak } from "@wordnook/core/progress";
import type { LoadFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import type { Messages } from "../messages/index.ts";
import { type Input, nameOf } from "../terminal/input.ts";
import { beside, centred, type StyledLine, paragraph, shortened, type Span, widest } from "../terminal/lines.ts";
import { BAD, highlighter, QUIET, STRONG, type Style } from "../terminal/style.ts";
import { TextField } from "./field.ts";
import type { Stage } from "./stage.ts";

/** A message to the player. */
export interface Said {
  readonly text: string;
  readonly style?: Style;
}

interface Ending {
  /** A daily result or a card. */
  readonly quoted: readonly StyledLine[];
  readonly epilogue: string | undefined;
  readonly isUnscored: boolean | undefined;
}

const LEAST_VERDICT_WIDTH = 30;
const GAP = 3;
/** At 80 columns this leaves room for the verdict beside it. */
const CARD_WIDTH = 43;

/** A finished daily puzzle's result: the `text` to paste, which is printed after quitting, and its form on screen. */
export const dailyResult = Effect.fnUntraced(function* (
  stage: Stage,
  { round, result, isScored }: Session<AnyGame>,
): Effect.fn.Return<{ readonly text: string; readonly shown: string } | undefined, LoadFailed, Archive> {
  if (!round.origin.daily || !result || !isScored) return undefined;
  const { messages } = stage.app;
  const streak = yield* loadDailyStreak(round.game);
  const told = [round, result, streak, messages.common, messages[round.game].title] as const;
  const text = dailySummary(...told);
  stage.printAfterwards(round.id, text);
  return { text, shown: dailySummary(...told, "narrow") };
});

/** The card to hand in, on which the player may type a name. The whole of it is printed after quitting. */
export class Card {
  readonly #stage: Stage;
  readonly #session: Session<AnyGame>;
  readonly #name = new TextField();

  constructor(stage: Stage, session: Session<AnyGame>) {
    this.#stage = stage;
    this.#session = session;
    this.#keep();
  }

  /** True if the input was for the name. */
  takes(input: Input): boolean {
    if (!["typed", "pasted"].includes(input.type) && nameOf(input) !== "backspace") return false;
    this.#name.handle(input);
    this.#keep();
    return true;
  }

  draw(width: number): StyledLine[] {
    const { card } = this.#stage.app.messages.common;
    const fitted = (text: string): Span => ({ text: shortened(text, Math.min(width, CARD_WIDTH)) });
    const name = [fitted(card.line(card.name, this.#name.text)), { text: "", isCaret: true }];
    return [name, ...this.#written("").lines.map((line) => [fitted(line)])];
  }

  #written(name: string): ReturnType<typeof cardOf> {
    const { messages } = this.#stage.app;
    return cardOf(this.#session, name, messages.common, messages[this.#session.round.game].title);
  }

  #keep(): void {
    const { title, lines } = this.#written(this.#name.text);
    this.#stage.printAfterwards(this.#session.round.id, [title, ...lines].join("\n"));
  }
}

/** The verdict and the score, with a daily result or a card beside them if there is room, or else below. */
export function resultLines(
  session: Session<GameTypes>,
  ending: Ending,
  messages: Messages,
  width: number,
): StyledLine[] {
  const quoted = ending.quoted.map((line) => [{ text: "│ ", style: QUIET }, ...line]);
  const left = width - widest(quoted) - GAP;
  const isBeside = quoted.length > 0 && left >= LEAST_VERDICT_WIDTH;
  const verdict = verdictOf(session, ending, messages).flatMap(({ text, style }) =>
    paragraph(text, isBeside ? left : width, style),
  );
  return isBeside ? beside([centred(verdict), quoted], GAP) : centred([...verdict, ...beside([quoted], 0)]);
}

function verdictOf(
  { result, round, isScored, isKept }: Session<GameTypes>,
  ending: Ending,
  { common }: Messages,
): Said[] {
  const points = result?.won && isScored && !ending.isUnscored ? common.points(result.score) : undefined;
  const lost = round.stopped === "timeUp" ? `${common.timeUp} ${common.lost}` : common.lost;
  return [
    result?.won
      ? { text: ` ★ ${common.won} ★ `, style: { ...highlighter(0), bold: true } }
      : { text: lost, style: BAD },
    ...(points ? [{ text: points, style: STRONG }] : []),
    ...(ending.epilogue ? [{ text: ending.epilogue }] : []),
    ...(isScored ? [] : [{ text: common.notScored, style: QUIET }]),
    ...(isKept || ending.isUnscored ? [] : [{ text: common.notKept, style: BAD }]),
  ];
}

// The end of a round: its board, the verdict, and a daily result or a card beside that.
import { cardOf, hasCard, sayVerdict, type Session } from "@wordnook/core/engine";
import type { AnyGame } from "@wordnook/core/games";
import type { LoadFailed } from "@wordnook/core/services";
import { lower } from "@wordnook/core/text";
import * as Effect from "effect/Effect";
import type { Messages } from "../messages/index.ts";
import { type Input, nameOf } from "../terminal/input.ts";
import { beside, centred, paragraph, shortened, type Span, type StyledLine, widest, wrap } from "../terminal/lines.ts";
import type { KeyHelp } from "../terminal/page.ts";
import { BAD, highlighter, QUIET, STRONG } from "../terminal/style.ts";
import { CELEBRATION_MS, confetti } from "./confetti.ts";
import { TextField } from "./field.ts";
import { letterHelp } from "./page.ts";
import { type Said, type ScreenView, statusLine } from "./round.ts";
import type { Stage } from "./stage.ts";

interface ResultPage {
  readonly title: string;
  /** What stands under the verdict. */
  readonly remarks: readonly Said[];
  /** The ways on. */
  readonly keys: readonly KeyHelp[];
  /** A daily result: the text to paste, and its form on screen. */
  readonly daily?: { readonly text: string; readonly shown: string } | undefined;
}

const LEAST_VERDICT_WIDTH = 30;
const GAP = 3;
/** At 80 columns this leaves room for the verdict beside it. */
const CARD_WIDTH = 43;

/** Shows the result until one of its keys is pressed, and gives that key's name. */
export const showResult = Effect.fnUntraced(function* <Of extends AnyGame>(
  stage: Stage,
  session: Session<Of>,
  board: ScreenView<Of>,
  { title, remarks, keys, daily }: ResultPage,
): Effect.fn.Return<string, LoadFailed> {
  const { messages } = stage.app;
  const { common } = messages;
  if (board.finish) yield* board.finish();
  if (daily) stage.printAfterwards(session.round.id, daily.text);
  const card = hasCard(session) ? new Card(stage, session) : undefined;
  const epilogue = session.hasBoard && board.epilogue?.();
  const verdict = [headline(session, messages), ...remarks, ...(epilogue ? [{ text: epilogue }] : [])];
  const shownAt = performance.now();
  let isCopied = false;

  for (;;) {
    const ageMs = performance.now() - shownAt;
    const isCelebrating = session.outcome === "won" && !session.isReopened && ageMs < CELEBRATION_MS;
    const copyKeys = daily ? [letterHelp("c", isCopied ? common.copied : common.copy)] : [];
    const input = yield* stage.show(
      {
        title,
        status: session.hasBoard ? statusLine(stage, session, board) : [],
        keys: [...keys, ...copyKeys],
        blocks(room) {
          const quoted = card?.draw(room.width - 2) ?? (daily ? wrap(daily.shown, room.width - 2) : []);
          const foot = resultLines(verdict, quoted, room.width);
          return [isCelebrating ? confetti(room, ageMs) : [], ...(session.hasBoard ? board.draw(room, foot) : [foot])];
        },
      },
      { isAnimated: isCelebrating },
    );
    const name = lower(nameOf(input) ?? "");
    if (keys.some(({ press }) => press && nameOf(press) === name)) return name;
    if (name === "c" && daily) {
      stage.copy(daily.text);
      isCopied = true;
    } else if (!card?.takes(input)) yield* board.handle(input);
  }
});

function headline(session: Session<AnyGame>, { common }: Messages): Said {
  const text = sayVerdict(session, common);
  if (text === common.won) return { text: ` ★ ${text} ★ `, style: { ...highlighter(0), bold: true } };
  return { text, style: text === common.lost ? BAD : STRONG };
}

/** The verdict, with a daily result or a card beside it if there is room, or else below. */
function resultLines(verdict: readonly Said[], lines: readonly StyledLine[], width: number): StyledLine[] {
  const quoted = lines.map((line) => [{ text: "│ ", style: QUIET }, ...line]);
  const left = width - widest(quoted) - GAP;
  const isBeside = quoted.length > 0 && left >= LEAST_VERDICT_WIDTH;
  const said = verdict.flatMap(({ text, style }) => paragraph(text, isBeside ? left : width, style));
  return isBeside ? beside([centred(said), quoted], GAP) : centred([...said, ...beside([quoted], 0)]);
}

/** The card to hand in, on which the player may type a name. The whole of it is printed after quitting. */
class Card {
  readonly #stage: Stage;
  readonly #session: Session<AnyGame>;
  readonly #name = new TextField();

  constructor(stage: Stage, session: Session<AnyGame>) {
    this.#stage = stage;
    this.#session = session;
    this.#printAfterwards();
  }

  /** True if the input was for the name. */
  takes(input: Input): boolean {
    if (!["typed", "pasted"].includes(input.type) && nameOf(input) !== "backspace") return false;
    this.#name.handle(input);
    this.#printAfterwards();
    return true;
  }

  draw(width: number): StyledLine[] {
    const { common } = this.#stage.app.messages;
    const { card } = common;
    const fitted = (text: string): Span => ({ text: shortened(text, Math.min(width, CARD_WIDTH)) });
    const name = [fitted(card.line(card.name, this.#name.text)), { text: " ", isCaret: true }];
    // A set's tally is its verdict, and need not stand there twice.
    const lines = this.#written("").lines.filter((line) => line !== sayVerdict(this.#session, common));
    return [name, ...lines.map((line) => [fitted(line)])];
  }

  #written(name: string): ReturnType<typeof cardOf> {
    const { messages } = this.#stage.app;
    return cardOf(this.#session, name, messages.common, messages[this.#session.round.game].title);
  }

  #printAfterwards(): void {
    const { title, lines } = this.#written(this.#name.text);
    this.#stage.printAfterwards(this.#session.round.id, [title, ...lines].join("\n"));
  }
}

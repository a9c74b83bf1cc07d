import type { Place } from "@wordnook/core/atlas/place";
import type { Lesson } from "@wordnook/core/learn/lesson";
import type { PartMissing, Time } from "@wordnook/core/ports";
import * as Effect from "effect/Effect";
import { TextField } from "./field.ts";
import { HangmanBoard } from "./hangman/board.ts";
import { type Input, nameOf } from "./input.ts";
import { centre, type Line, paragraph, type Size, stack } from "./lines.ts";
import { worldMap } from "./map.ts";
import { keyHelp, type Page } from "./page.ts";
import { playRound } from "./round.ts";
import type { Stage } from "./stage.ts";
import { GOOD, QUIET, STRONG } from "./style.ts";
import { progressBar } from "./waiting.ts";

/** Kept free under the map, so that it stays in its place when the answer comes. */
const ROWS_UNDER_MAP = 10;

/** Asks what is due. After that it shows the standing, and offers the weakest for practice. */
export const learn = Effect.fnUntraced(function* (
  stage: Stage,
  lesson: Lesson,
): Effect.fn.Return<void, PartMissing, Time> {
  for (;;) {
    let places = lesson.questions();
    if (places.length === 0) {
      const weakest = lesson.weakest();
      const choice = yield* enterOrBack(stage, () => restingPage(stage, lesson, weakest.length > 0));
      if (choice === "back" || weakest.length === 0) return;
      places = weakest;
    }
    for (const [index, place] of places.entries()) {
      if ((yield* ask(stage, lesson, place, `${index + 1}/${places.length}`)) === "back") return;
    }
  }
});

const ask = Effect.fnUntraced(function* (
  stage: Stage,
  lesson: Lesson,
  place: Place,
  position: string,
): Effect.fn.Return<"back" | "next", PartMissing, Time> {
  const { messages } = stage.app;
  const { progress, screens } = messages;
  const page = (action: string, reply: (width: number) => Line[]): Page => ({
    title: progress.learn,
    status: [{ text: position }],
    keys: [keyHelp("enter", action, messages), keyHelp("escape", screens.menu, messages)],
    body: ({ width, height }: Size) => {
      const map = centre(worldMap(place, { width, height: height - ROWS_UNDER_MAP }), width);
      const question = paragraph(progress.question(place.country), width, STRONG);
      const standing = paragraph(progress.standing(lesson.standing()).join(" · "), width, QUIET);
      return stack([map, question, reply(width), standing], height);
    },
  });

  const field = new TextField();
  const choice = yield* enterOrBack(
    stage,
    () => page(field.text.trim() ? screens.check : screens.dontKnow, (width) => centre(field.draw(), width)),
    (input) => field.handle(input),
  );
  if (choice === "back") return choice;

  if (yield* lesson.answer(place, field.text)) {
    const praise = (width: number): Line[] => [
      ...paragraph(`✓ ${progress.right(place.capital)}`, width, GOOD),
      [],
      ...paragraph(place.note ?? "", width),
    ];
    return yield* enterOrBack(stage, () => page(screens.next, praise));
  }
  const session = lesson.asHangman(place);
  const opening = { text: field.text.trim() ? progress.wrong : progress.unknown };
  const framing = { title: `${progress.learn} · ${place.country}`, next: screens.next, opening, isPractice: true };
  return yield* playRound(stage, session, new HangmanBoard(session, messages), framing);
});

const enterOrBack = Effect.fnUntraced(function* (
  stage: Stage,
  page: () => Page,
  onOther?: (input: Input) => void,
): Effect.fn.Return<"back" | "next"> {
  for (;;) {
    const input = yield* stage.show(page());
    if (nameOf(input) === "enter") return "next";
    if (nameOf(input) === "escape") return "back";
    onOther?.(input);
  }
});

function restingPage({ app: { messages } }: Stage, lesson: Lesson, canPractise: boolean): Page {
  const { progress, screens } = messages;
  const standing = lesson.standing();
  const comeBack = standing.waitMs === undefined ? "" : ` ${progress.comeBack(standing.waitMs)}`;
  return {
    title: progress.learn,
    keys: [
      ...(canPractise ? [keyHelp("enter", progress.practise, messages)] : []),
      keyHelp("escape", screens.menu, messages),
    ],
    body: ({ width, height }) =>
      stack(
        [
          paragraph(progress.nothingDue + comeBack, width, STRONG),
          centre([progressBar(standing.known, standing.total)], width),
          paragraph(progress.standing(standing).join(" · "), width),
        ],
        height,
      ),
  };
}

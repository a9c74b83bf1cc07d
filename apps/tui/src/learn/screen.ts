import type { Place } from "@wordnook/core/atlas";
import type { Lesson } from "@wordnook/core/learn";
import type { LoadFailed } from "@wordnook/core/services";
import * as Effect from "effect/Effect";
import { HangmanScreen } from "../games/hangman/board.ts";
import { TextField } from "../screens/field.ts";
import { worldMap } from "../screens/map.ts";
import { keyHelp, type Page } from "../screens/page.ts";
import { playRound } from "../screens/round.ts";
import type { Stage } from "../screens/stage.ts";
import { progressBar } from "../screens/waiting.ts";
import { type Input, nameOf } from "../terminal/input.ts";
import { centre, type Line, paragraph, type Size, stack } from "../terminal/lines.ts";
import { GOOD, QUIET, STRONG } from "../terminal/style.ts";

/** Kept free under the map, so that it stays in its place when the answer comes. */
const ROWS_UNDER_MAP = 10;

/** Asks what is due. After that it shows the standing, and offers the weakest for practice. */
export const showLesson = Effect.fnUntraced(function* (
  stage: Stage,
  lesson: Lesson,
): Effect.fn.Return<void, LoadFailed> {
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
): Effect.fn.Return<"back" | "next", LoadFailed> {
  const { messages } = stage.app;
  const { learn, screens } = messages;
  const page = (action: string, reply: (width: number) => Line[]): Page => ({
    title: learn.title,
    status: [{ text: position }],
    keys: [keyHelp("enter", action, messages), keyHelp("escape", screens.menu, messages)],
    body: ({ width, height }: Size) => {
      const map = centre(worldMap(place, { width, height: height - ROWS_UNDER_MAP }), width);
      const question = paragraph(learn.question(place.country), width, STRONG);
      const standing = paragraph(learn.standing(lesson.standing()).join(" · "), width, QUIET);
      return stack([map, question, reply(width), standing], height);
    },
  });

  const field = new TextField();
  const choice = yield* enterOrBack(
    stage,
    () => page(field.text.trim() ? learn.check : learn.dontKnow, (width) => centre(field.draw(), width)),
    (input) => field.handle(input),
  );
  if (choice === "back") return choice;

  if (yield* lesson.answer(place, field.text)) {
    const praise = (width: number): Line[] => [
      ...paragraph(`✓ ${learn.right(place.capital)}`, width, GOOD),
      [],
      ...paragraph(place.note ?? "", width),
    ];
    return yield* enterOrBack(stage, () => page(learn.next, praise));
  }
  const session = lesson.asHangman(place);
  const opening = { text: field.text.trim() ? learn.wrong : learn.unknown };
  const framing = { title: `${learn.title} · ${place.country}`, next: learn.next, opening, isPractice: true };
  return yield* playRound(stage, session, new HangmanScreen(session, messages), framing);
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
  const { learn, screens } = messages;
  const standing = lesson.standing();
  const comeBack = standing.waitMs === undefined ? "" : ` ${learn.comeBack(standing.waitMs)}`;
  return {
    title: learn.title,
    keys: [
      ...(canPractise ? [keyHelp("enter", learn.practise, messages)] : []),
      keyHelp("escape", screens.menu, messages),
    ],
    body: ({ width, height }) =>
      stack(
        [
          paragraph(learn.nothingDue + comeBack, width, STRONG),
          centre([progressBar(standing.known, standing.total)], width),
          paragraph(learn.standing(standing).join(" · "), width),
        ],
        height,
      ),
  };
}

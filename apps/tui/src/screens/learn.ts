import type { Place } from "@wordnook/core/atlas/place";
import type { Lesson } from "@wordnook/core/learn/lesson";
import type { PartMissing, Time } from "@wordnook/core/ports";
import { displayWidth } from "@wordnook/core/print/width";
import { graphemes, tidy } from "@wordnook/core/words/letters";
import * as Effect from "effect/Effect";
import { HangmanBoard } from "./hangman/board.ts";
import { type Input, nameOf } from "./input.ts";
import { centre, type Line, paragraph, type Size, space, stack } from "./lines.ts";
import { worldMap } from "./map.ts";
import { keyHelp, type Page } from "./page.ts";
import { playRound } from "./round.ts";
import type { Stage } from "./stage.ts";
import { ACCENT, GOOD, QUIET, STRONG } from "./style.ts";
import { progressBar } from "./waiting.ts";

const FIELD_WIDTH = 34;
const LONGEST_ANSWER = 80;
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
      const standing = paragraph(progress.standing(lesson.standing()), width, QUIET);
      return stack([map, question, reply(width), standing], height);
    },
  });

  let answer = "";
  const choice = yield* enterOrBack(
    stage,
    () => page(answer.trim() ? screens.check : screens.dontKnow, (width) => centre(field(answer), width)),
    (input) => (answer = edited(answer, input)),
  );
  if (choice === "back") return choice;

  if (yield* lesson.answer(place, answer)) {
    const praise = (width: number): Line[] => [
      ...paragraph(`✓ ${progress.right(place.capital)}`, width, GOOD),
      [],
      ...paragraph(place.note ?? "", width),
    ];
    return yield* enterOrBack(stage, () => page(screens.next, praise));
  }
  const session = lesson.asHangman(place);
  const opening = { text: answer.trim() ? progress.wrong : progress.unknown };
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

function edited(answer: string, input: Input): string {
  if (nameOf(input) === "backspace") return graphemes(answer).slice(0, -1).join("");
  if (nameOf(input) === "C-u") return "";
  if (input.type !== "typed" && input.type !== "pasted") return answer;
  const longer = answer + (input.type === "pasted" ? tidy(input.text) : input.text);
  return graphemes(longer).slice(0, LONGEST_ANSWER).join("");
}

/** A box with the end of the answer in it, and the cursor after that. */
function field(answer: string): Line[] {
  const letters = graphemes(answer);
  while (displayWidth(letters.join("")) >= FIELD_WIDTH) letters.shift();
  const text = letters.join("");
  const rule = "─".repeat(FIELD_WIDTH + 1);
  const rest = { ...space(FIELD_WIDTH - displayWidth(text)), isCaret: true };
  return [
    [{ text: `╭${rule}╮`, style: ACCENT }],
    [{ text: "│ ", style: ACCENT }, { text, style: STRONG }, rest, { text: "│", style: ACCENT }],
    [{ text: `╰${rule}╯`, style: ACCENT }],
  ];
}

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
          paragraph(progress.standing(standing), width),
        ],
        height,
      ),
  };
}

import {
  type Lesson,
  type Marked,
  type QuestionStep,
  type Resting,
  sayMark,
  sayQuestion,
  sayRest,
  sayVerdict,
  titleOf,
} from "@wordnook/core/learn";
import type { Archive } from "@wordnook/core/progress";
import type { LoadFailed } from "@wordnook/core/services";
import { lower } from "@wordnook/core/text";
import * as Effect from "effect/Effect";
import { HangmanScreen } from "../games/hangman/board.ts";
import { TextField } from "../screens/field.ts";
import { worldMap } from "../screens/map.ts";
import { keyHelp, type KeyHelp, letterHelp, type ScreenPage } from "../screens/page.ts";
import { playRound } from "../screens/round.ts";
import { Scroller } from "../screens/scrolling.ts";
import type { Stage } from "../screens/stage.ts";
import { progressBar } from "../screens/waiting.ts";
import { widest } from "../terminal/columns.ts";
import { type Input, nameOf } from "../terminal/input.ts";
import { blankLines, centre, type Line, paragraph, type Size, space, stack, wrap } from "../terminal/lines.ts";
import { ACCENT, BAD, GOOD, QUIET, STRONG } from "../terminal/style.ts";
import { missTable, standingLine, studyTable } from "./tables.ts";

/** Kept for the field or the answer, so that the map stays in its place when one gives way to the other. */
const REPLY_ROWS = 4;
/** The empty lines between the map, the question, the reply and the standing. */
const GAPS = 3;

/** False once the learner has left for the menu. */
type Staying = Effect.Effect<boolean, LoadFailed, Archive>;

export const showLesson = Effect.fnUntraced(function* (
  stage: Stage,
  lesson: Lesson,
): Effect.fn.Return<void, LoadFailed, Archive> {
  while (yield* showStep(stage, lesson));
});

function showStep(stage: Stage, lesson: Lesson): Staying {
  const { step } = lesson;
  switch (step.kind) {
    case "asking":
      return ask(stage, lesson, step);
    case "missed":
    case "answered":
      return tell(stage, lesson, step);
    case "hangman": {
      const { messages } = stage.app;
      const { learn } = messages;
      const framing = {
        title: titleOf(lesson, learn),
        next: learn.next,
        opening: { text: sayVerdict(step, learn) },
        isPractice: true,
      };
      return Effect.map(
        playRound(stage, step.session, new HangmanScreen(step.session, messages), framing),
        (leaving) => {
          lesson.show();
          return leaving === "next";
        },
      );
    }
    case "marked":
      return mark(stage, lesson, step);
    case "resting":
      return rest(stage, lesson, step);
  }
}

/** The field keeps its text for the second try after a near miss. */
const ask = Effect.fnUntraced(function* (
  stage: Stage,
  lesson: Lesson,
  { question }: QuestionStep,
): Effect.fn.Return<boolean> {
  const { messages } = stage.app;
  const { learn } = messages;
  const field = new TextField();
  const standing = standingLine(stage.app, lesson);
  for (let { step } = lesson; step.kind === "asking" && step.question === question; step = lesson.step) {
    const verdict = sayVerdict(step, learn);
    const input = yield* stage.show({
      ...questionPage(stage, lesson, step, standing, (width) => [
        ...centre(field.draw(), width),
        ...paragraph(verdict, width, ACCENT),
      ]),
      keys: [keyHelp("enter", field.text ? learn.check : learn.dontKnow, messages), menuKey(stage)],
    });
    if (nameOf(input) === "escape") return false;
    if (nameOf(input) === "enter") yield* field.text ? lesson.answer(field.text) : lesson.giveUp();
    else field.handle(input);
  }
  return true;
});

const tell = Effect.fnUntraced(function* (stage: Stage, lesson: Lesson, step: QuestionStep): Effect.fn.Return<boolean> {
  const { messages } = stage.app;
  const { learn } = messages;
  const verdict = sayVerdict(step, learn);
  const isMissed = step.kind === "missed";
  const isRight = step.kind === "answered" && step.isRight;
  const reply = (width: number): Line[] =>
    isMissed
      ? [...paragraph(verdict && `✗ ${verdict}`, width, BAD), [], ...paragraph(learn.howToGoOn, width)]
      : [
          ...paragraph(isRight ? `✓ ${verdict}` : verdict, width, isRight ? GOOD : ACCENT),
          ...paragraph(step.question.place?.note ?? "", width),
        ];
  const keys = isMissed
    ? [keyHelp("enter", learn.show, messages), letterHelp("h", learn.asHangman)]
    : [keyHelp("enter", learn.next, messages)];
  const page = questionPage(stage, lesson, step, standingLine(stage.app, lesson), reply);
  const chosen = yield* choose(stage, { ...page, keys: [...keys, menuKey(stage)] });
  if (chosen === "h") lesson.playHangman();
  else if (chosen === "enter" && isMissed) lesson.show();
  else if (chosen === "enter") lesson.next();
  return chosen !== "escape";
});

function questionPage(
  { app: { messages } }: Stage,
  lesson: Lesson,
  { kind, question, position, total }: QuestionStep,
  standing: string,
  reply: (width: number) => Line[],
): Omit<ScreenPage, "keys"> {
  const { learn } = messages;
  const { isExam, topic } = lesson;
  return {
    title: isExam ? learn.options.exam.label : titleOf(lesson, learn),
    status: [{ text: `${position}/${total}` }],
    body: ({ width, height }) => {
      const asked = paragraph(sayQuestion(lesson, question, learn), width, STRONG);
      const said = reply(width);
      const parts = [
        asked,
        [...said, ...blankLines(REPLY_ROWS - said.length)],
        isExam ? [] : paragraph(standing, width, QUIET),
      ];
      const room = { width, height: height - parts.flat().length - GAPS };
      // Names on the map would give the answer away.
      const map =
        question.place && !isExam ? worldMap(question.place, room, kind === "answered" ? topic.atlas : undefined) : [];
      return stack([centre(map, width), ...parts], height);
    },
  };
}

const mark = Effect.fnUntraced(function* (stage: Stage, lesson: Lesson, step: Marked): Effect.fn.Return<boolean> {
  const { messages } = stage.app;
  const { learn } = messages;
  const [heading, table] = [sayMark(step, learn), missTable(stage.app, lesson, step)];
  stage.printAfterwards(`exam of ${step.total}`, [heading, "", ...table].join("\n"));
  const keys = [...(step.misses.length > 0 ? [keyHelp("enter", learn.retry, messages)] : []), menuKey(stage)];
  const chosen = yield* showTable(stage, { title: learn.options.exam.label, keys }, heading, table);
  if (chosen === "enter") lesson.next();
  return chosen === "enter";
});

const rest = Effect.fnUntraced(function* (stage: Stage, lesson: Lesson, step: Resting): Effect.fn.Return<boolean> {
  const { messages } = stage.app;
  const { learn } = messages;
  const { exam, progress } = learn.options;
  const [{ known, total }, standing] = [lesson.standing(), standingLine(stage.app, lesson)];
  const chosen = yield* choose(stage, {
    title: titleOf(lesson, learn),
    keys: [
      ...(step.canPractise ? [keyHelp("enter", learn.practise, messages)] : []),
      letterHelp("e", exam.label),
      letterHelp("p", progress.label),
      menuKey(stage),
    ],
    body: ({ width, height }) =>
      stack(
        [
          paragraph(sayRest(step, learn), width, STRONG),
          centre([progressBar(known, total)], width),
          paragraph(standing, width),
        ],
        height,
      ),
  });
  if (chosen === "enter") lesson.next();
  if (chosen === "e") lesson.startExam();
  if (chosen === "p") {
    const page = { title: progress.label, keys: [keyHelp("escape", learn.back, messages)] };
    yield* showTable(stage, page, standing, studyTable(stage.app, lesson));
    lesson.refresh();
  }
  return chosen !== "escape";
});

/** A table of any length under a heading. */
function showTable(
  stage: Stage,
  page: Omit<ScreenPage, "body">,
  heading: string,
  table: readonly string[],
): Effect.Effect<string> {
  const scroller = new Scroller(stage.app.messages);
  const tableWidth = widest(table);
  const body = ({ width, height }: Size): Line[] => {
    const top = paragraph(heading, width, STRONG);
    const rows = table.flatMap((text, y): Line[] => {
      const style = y === 0 && table.length > 1 ? QUIET : undefined;
      // Columns that do not fit run on as text.
      return tableWidth <= width
        ? [[space((width - tableWidth) / 2), { text, style }]]
        : wrap(text.replace(/ {2,}/g, " · "), width, style);
    });
    return stack([top, scroller.view(rows, height - top.length - 1)], height);
  };
  return choose(stage, { ...page, body }, (input) => scroller.handle(input));
}

/** Shows a page until one of its keys is pressed, and gives that key's name. */
const choose = Effect.fnUntraced(function* (
  stage: Stage,
  page: ScreenPage,
  onOther?: (input: Input) => void,
): Effect.fn.Return<string> {
  for (;;) {
    const input = yield* stage.show(page);
    const name = lower(nameOf(input) ?? "");
    if (page.keys.some(({ press }) => press && nameOf(press) === name)) return name;
    onOther?.(input);
  }
});

function menuKey({ app: { messages } }: Stage): KeyHelp {
  return keyHelp("escape", messages.screens.menu, messages);
}

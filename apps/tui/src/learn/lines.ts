import { type Lesson, type QuestionStep, sayMark, sayQuestion, sayRest, sayVerdict } from "@wordnook/core/learn";
import { cleanText, lower } from "@wordnook/core/text";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import { hangmanLines } from "../games/hangman/lines.ts";
import { type Dialogue, isOrder } from "../line/dialogue.ts";
import { playRound } from "../line/round.ts";
import { print } from "../platform/output.ts";
import { whereIs } from "../screens/map.ts";
import { missTable, standingLine } from "./tables.ts";

type Asker = Pick<Dialogue, "ask">;

export const playLesson = Effect.fnUntraced(function* (
  app: App,
  dialogue: Dialogue,
  lesson: Lesson,
): Effect.fn.Return<void> {
  const { learn } = app.messages;
  const asker = withShow(dialogue);
  if (dialogue.isLive) app.notify(howToAnswer(app, lesson));
  if (!lesson.isExam) yield* print([standingLine(app, lesson)]);
  for (;;) {
    const { step } = lesson;
    if (step.kind === "resting") {
      yield* print([sayRest(step, learn)]);
      if (!step.canPractise || !(yield* dialogue.confirm(learn.askToPractise))) return;
      lesson.next();
    } else if (step.kind === "marked") {
      yield* print(["", sayMark(step, learn), "", ...missTable(app, lesson, step), ""]);
      if (step.misses.length === 0 || !(yield* dialogue.confirm(learn.askToRetry))) return;
      lesson.next();
    } else if (!(yield* takeStep(app, asker, lesson, step))) return;
  }
});

/** False if the learner left. */
const takeStep = Effect.fnUntraced(function* (
  app: App,
  asker: Asker,
  lesson: Lesson,
  step: QuestionStep,
): Effect.fn.Return<boolean> {
  const { learn } = app.messages;
  const { question, position, total } = step;
  const verdict = sayVerdict(step, learn);
  switch (step.kind) {
    case "asking": {
      const count = lesson.isExam ? [`${position}/${total}`] : [];
      yield* print(verdict ? [verdict] : ["", ...count, sayQuestion(lesson, question, learn)]);
      while (lesson.step === step) if (!(yield* ask(app, asker, lesson))) return false;
      return true;
    }
    case "missed":
      // There is no key to choose with here. Hangman starts, and /show ends it.
      lesson.playHangman();
      return true;
    case "hangman": {
      yield* print([verdict]);
      const view = { ...hangmanLines(app.messages), orders: [learn.practiceOrders] };
      if (!(yield* playRound(app, asker, view, step.session))) return false;
      yield* print(view.board(step.session.state, true));
      lesson.show();
      return true;
    }
    case "answered":
      yield* print([verdict, ...(question.place ? whereIs(question.place, lesson.topic.atlas) : [])]);
      lesson.next();
      if (position === total) yield* print(["", standingLine(app, lesson)]);
      return true;
  }
});

const ask = Effect.fnUntraced(function* (app: App, asker: Asker, lesson: Lesson): Effect.fn.Return<boolean> {
  const reply = yield* asker.ask(app.messages.learn.prompt);
  if (reply === "quit") return false;
  const text = typeof reply === "object" ? reply.text : undefined;
  if (reply === "giveup" || text === "" || (reply === "hint" && !lesson.isExam)) {
    yield* lesson.giveUp();
    if (reply === "giveup") lesson.show();
  } else if (text === undefined || isOrder(text) || cleanText(text) === "") yield* print([howToAnswer(app, lesson)]);
  else yield* lesson.answer(text);
  return true;
});

function howToAnswer({ messages: { learn } }: App, { isExam }: Lesson): string {
  return isExam ? learn.howToAnswerExam : learn.howToAnswer;
}

/** In a lesson, /show is the kinder name of /giveup. */
function withShow(dialogue: Dialogue): Asker {
  return {
    ask: (...prompt) =>
      Effect.map(dialogue.ask(...prompt), (reply) =>
        typeof reply === "object" && lower(cleanText(reply.text)) === "/show" ? "giveup" : reply,
      ),
  };
}

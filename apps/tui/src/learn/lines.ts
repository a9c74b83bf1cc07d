import {
  choiceMeantBy,
  DOUBLED_ENTER_MS,
  type End,
  type Lesson,
  type QuestionStep,
  sayEnd,
  sayOffer,
  sayQuestion,
  sayVerdict,
  sayWait,
} from "@wordnook/core/learn";
import { cleanText, lower } from "@wordnook/core/text";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import { hangmanLines } from "../games/hangman/lines.ts";
import { type Dialogue, isOrder, type Reply } from "../line/dialogue.ts";
import { playRound } from "../line/round.ts";
import { print } from "../platform/output.ts";
import { whereIs } from "../screens/map.ts";
import { choiceLines, countsLines, missLines } from "./tables.ts";

type LessonReply = Reply | "choices" | "again";

/** A lesson's own orders. `/show` is the kinder name of `/giveup`. */
const ORDERS: Readonly<Record<string, LessonReply>> = { "/show": "giveup", "/choices": "choices", "/again": "again" };

/** False once the learner has left. */
type Staying = Effect.fn.Return<boolean>;

export const playLesson = Effect.fnUntraced(function* (
  app: App,
  dialogue: Dialogue,
  lesson: Lesson,
): Effect.fn.Return<void> {
  const { learn } = app.messages;
  let lastReply: LessonReply | undefined;

  function howToAnswer(): string {
    if ("choices" in lesson.step && lesson.step.choices) return learn.howToChoose;
    return lesson.isExam ? learn.howToAnswerExam : learn.howToAnswer;
  }

  function* takeTurn(step: QuestionStep): Staying {
    const { question, position, total } = step;
    const verdict = sayVerdict(lesson, step, learn);
    switch (step.kind) {
      case "asking": {
        const kicker = lesson.isExam ? [`${position}/${total}`] : step.isRepeat ? [learn.onceMore] : [];
        yield* print(verdict ? [verdict] : ["", ...kicker, sayQuestion(lesson, question, learn)]);
        return yield* ask(step.choices);
      }
      case "missed":
        // There is no key to choose with here, so Hangman starts unless the choices were asked for.
        if (lastReply === "choices" && step.choices) return yield* ask(step.choices);
        lesson.playHangman();
        return true;
      case "hangman": {
        yield* print([verdict, learn.practiceOrders]);
        const view = { ...hangmanLines(app.messages), orders: [learn.practiceOrders] };
        if (!(yield* playRound(app, { ask: askInHangman }, view, step.session))) {
          lesson.offerChoices();
          return lastReply === "choices";
        }
        yield* print(view.board(step.session.state, true));
        lesson.show();
        return true;
      }
      case "answered":
        yield* print([verdict, ...(question.place ? whereIs(question.place, lesson.topic.atlas) : [])]);
        lesson.next();
        return true;
    }
  }

  /** Asking for the choices leaves the round, as quitting does. */
  const askInHangman: Dialogue["ask"] = (...prompt) =>
    Effect.map(dialogue.ask(...prompt), (heard) => {
      lastReply = orderIn(heard);
      return lastReply === "choices" ? "quit" : lastReply === "again" ? heard : lastReply;
    });

  /** Prompts until the lesson has moved on. A script's empty line is always meant, but a person's may be a slip. */
  function* ask(choices: readonly string[] | undefined): Staying {
    if (choices) yield* print(choiceLines(choices).map((line) => `  ${line}`));
    for (const { step } = lesson; lesson.step === step;) {
      const askedAt = performance.now();
      const reply = orderIn(yield* dialogue.ask(choices ? learn.choicePrompt : learn.prompt));
      if (reply === "quit") return false;
      const isSoon = dialogue.isLive && lastReply && performance.now() - askedAt < DOUBLED_ENTER_MS;
      const isDoubled = isSoon && typeof reply === "object" && reply.text === "";
      lastReply = isDoubled ? undefined : reply;
      if (!isDoubled) yield* act(lesson, reply, choices);
      if (lesson.step === step) yield* print([isDoubled ? learn.doubledEnter : howToAnswer()]);
    }
    return true;
  }

  function* finish(end: End): Staying {
    const heading = sayEnd(end, learn);
    const wait = sayWait(end, learn);
    if (end.kind === "resting") yield* print([`${heading} ${wait}`.trim()]);
    else yield* print(["", heading, "", ...missLines(app, lesson, end), ""]);
    if (end.kind === "summary") yield* print([...countsLines(app, lesson), wait]);
    for (const offer of end.offers)
      if (lesson.step === end && (yield* dialogue.confirm(learn.yesOrNo(sayOffer(offer, learn))))) lesson.accept(offer);
    return lesson.step !== end;
  }

  if (dialogue.isLive) app.notify(howToAnswer());
  if (!lesson.isExam) yield* print(countsLines(app, lesson));
  while (yield* "question" in lesson.step ? takeTurn(lesson.step) : finish(lesson.step));
});

/** A reply that means nothing at this step changes nothing. */
function act(lesson: Lesson, reply: LessonReply, choices: readonly string[] | undefined): Effect.Effect<void> {
  const text = typeof reply === "object" ? reply.text : undefined;
  const wantsHelp = !lesson.isExam && !choices && (reply === "hint" || reply === "choices");
  if (reply === "giveup" || (choices && text === "")) return Effect.map(lesson.giveUp(), () => lesson.show());
  if (text === "" || wantsHelp) return lesson.giveUp();
  if (reply === "again" && lesson.isExam) return Effect.sync(() => lesson.startExam());
  if (text === undefined || isOrder(text)) return Effect.void;
  return choices ? lesson.choose(choiceMeantBy(text, choices) ?? "") : lesson.answer(text);
}

function orderIn(reply: Reply): LessonReply {
  const text = typeof reply === "object" ? lower(cleanText(reply.text)) : "";
  return (isOrder(text) && ORDERS[text]) || reply;
}

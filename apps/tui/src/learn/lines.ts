import {
  choiceMeantBy,
  type Lesson,
  type Marked,
  type QuestionStep,
  type Resting,
  sayEnd,
  sayQuestion,
  sayVerdict,
  sayWait,
  type Summary,
} from "@wordnook/core/learn";
import { cleanText, lower } from "@wordnook/core/text";
import * as Effect from "effect/Effect";
import type { App } from "../app.ts";
import { hangmanLines } from "../games/hangman/lines.ts";
import { type Dialogue, isOrder, type Reply } from "../line/dialogue.ts";
import { playRound } from "../line/round.ts";
import { print } from "../platform/output.ts";
import { whereIs } from "../screens/map.ts";
import { choiceLines, countsLine, missLines, paceLine } from "./tables.ts";

/** An Enter that comes this soon after another, with nothing typed between them, is taken for a slip of the finger. */
export const DOUBLED_ENTER_MS = 400;

/** A lesson has three orders of its own. `/show` is the kinder name of `/giveup`. */
type LessonReply = Reply | "choices" | "again";

const ORDERS: Readonly<Record<string, LessonReply>> = { "/show": "giveup", "/choices": "choices", "/again": "again" };

/** False once the learner has left. */
type Staying = Effect.Effect<boolean>;

export const playLesson = Effect.fnUntraced(function* (
  app: App,
  dialogue: Dialogue,
  lesson: Lesson,
): Effect.fn.Return<void> {
  const talk = new LessonInLines(app, dialogue, lesson);
  if (dialogue.isLive) app.notify(talk.howToAnswer());
  if (!lesson.isExam) yield* print([countsLine(app, lesson), paceLine(app, lesson)].filter(Boolean));
  while (yield* talk.takeStep());
});

class LessonInLines {
  readonly #app: App;
  readonly #dialogue: Dialogue;
  readonly #lesson: Lesson;
  #hasReplied = false;
  /** There is no key to choose with after a miss, so Hangman starts unless the choices were asked for. */
  #wantsChoices = false;

  constructor(app: App, dialogue: Dialogue, lesson: Lesson) {
    this.#app = app;
    this.#dialogue = dialogue;
    this.#lesson = lesson;
  }

  howToAnswer(): string {
    const { learn } = this.#app.messages;
    const { step, isExam } = this.#lesson;
    if ("choices" in step && step.choices) return learn.howToChoose;
    return isExam ? learn.howToAnswerExam : learn.howToAnswer;
  }

  takeStep(): Staying {
    const { step } = this.#lesson;
    return "question" in step ? this.#takeTurn(step) : this.#end(step);
  }

  #takeTurn(step: QuestionStep): Staying {
    return Effect.gen({ self: this }, function* () {
      const lesson = this.#lesson;
      const { learn } = this.#app.messages;
      const { question, position, total } = step;
      const verdict = sayVerdict(lesson, step, learn);
      switch (step.kind) {
        case "asking": {
          const kicker = lesson.isExam ? [`${position}/${total}`] : step.isRepeat ? [learn.onceMore] : [];
          yield* print(verdict ? [verdict] : ["", ...kicker, sayQuestion(lesson, question, learn)]);
          return yield* this.#ask(step.choices);
        }
        case "missed":
          if (this.#wantsChoices && step.choices) return yield* this.#ask(step.choices);
          lesson.playHangman();
          return true;
        case "hangman":
          yield* print([verdict, learn.practiceOrders]);
          return yield* this.#playHangman(step);
        case "answered":
          yield* print([verdict, ...(question.place ? whereIs(question.place, lesson.topic.atlas) : [])]);
          lesson.next();
          return true;
      }
    });
  }

  /** Prompts until the lesson has moved on. */
  #ask(choices: readonly string[] | undefined): Staying {
    return Effect.gen({ self: this }, function* () {
      const lesson = this.#lesson;
      const { learn } = this.#app.messages;
      if (choices) yield* print(choiceLines(choices).map((line) => `  ${line}`));
      for (const { step } = lesson; lesson.step === step;) {
        const reply = yield* this.#hear(choices ? learn.choicePrompt : learn.prompt);
        if (reply === "quit") return false;
        this.#wantsChoices = reply === "choices";
        yield* this.#act(reply, choices);
        if (lesson.step === step) yield* print([this.howToAnswer()]);
      }
      return true;
    });
  }

  /** A reply that means nothing at this step changes nothing. */
  #act(reply: LessonReply, choices: readonly string[] | undefined): Effect.Effect<void> {
    const lesson = this.#lesson;
    const text = typeof reply === "object" ? reply.text : undefined;
    const show = Effect.sync(() => lesson.show());
    if (reply === "giveup" || (choices && text === "")) return Effect.andThen(lesson.giveUp(), show);
    if (text === "" || (!lesson.isExam && !choices && (reply === "hint" || reply === "choices")))
      return lesson.giveUp();
    if (reply === "again" && lesson.isExam) return Effect.sync(() => lesson.startExam());
    if (text === undefined || isOrder(text)) return Effect.void;
    return choices ? lesson.choose(choiceMeantBy(text, choices) ?? "") : lesson.answer(text);
  }

  /** An empty line means "I don't know", unless it is the second half of a doubled Enter. A script never doubles one. */
  #hear(prompt: string): Effect.Effect<LessonReply> {
    return Effect.gen({ self: this }, function* () {
      const askedAt = performance.now();
      const reply = orderIn(yield* this.#dialogue.ask(prompt));
      const isSoon = this.#dialogue.isLive && this.#hasReplied && performance.now() - askedAt < DOUBLED_ENTER_MS;
      const isDoubled = isSoon && typeof reply === "object" && reply.text === "";
      this.#hasReplied = !isDoubled;
      if (!isDoubled) return reply;
      yield* print([this.#app.messages.learn.doubledEnter]);
      return yield* this.#hear(prompt);
    });
  }

  #playHangman({ session }: Extract<QuestionStep, { kind: "hangman" }>): Staying {
    return Effect.gen({ self: this }, function* () {
      const { messages } = this.#app;
      const view = { ...hangmanLines(messages), orders: [messages.learn.practiceOrders] };
      // Asking for the choices leaves the round, as quitting does.
      const ask: Dialogue["ask"] = (...prompt) =>
        Effect.map(this.#dialogue.ask(...prompt), (heard) => {
          const reply = orderIn(heard);
          this.#wantsChoices = reply === "choices";
          return reply === "choices" ? "quit" : reply === "again" ? heard : reply;
        });
      if (yield* playRound(this.#app, { ask }, view, session)) {
        yield* print(view.board(session.state, true));
        this.#lesson.show();
        return true;
      }
      this.#lesson.offerChoices();
      return this.#wantsChoices;
    });
  }

  #end(step: Summary | Marked | Resting): Staying {
    return Effect.gen({ self: this }, function* () {
      const [app, lesson] = [this.#app, this.#lesson];
      const { learn } = app.messages;
      const heading = sayEnd(step, learn);
      if (step.kind === "resting") yield* print([`${heading} ${sayWait(step, learn)}`.trim()]);
      else yield* print(["", heading, "", ...missLines(app, lesson, step), ""]);
      if (step.kind === "summary") yield* print([countsLine(app, lesson), sayWait(step, learn)]);

      const offer =
        step.kind === "marked"
          ? step.misses.length > 0 && learn.askToRetry
          : step.kind === "resting" && step.canPractise && learn.askToPractise;
      if (offer && (yield* this.#dialogue.confirm(offer))) lesson.next();
      else if (step.kind !== "marked" && step.more > 0 && (yield* this.#dialogue.confirm(learn.askForMore(step.more))))
        lesson.more();
      return lesson.step !== step;
    });
  }
}

function orderIn(reply: Reply): LessonReply {
  const text = typeof reply === "object" ? lower(cleanText(reply.text)) : "";
  return (isOrder(text) && ORDERS[text]) || reply;
}

// A lesson on the full screen: which keys each step has, and what they do.
import {
  choiceMeantBy,
  keysOfChoices,
  type Lesson,
  DOUBLED_ENTER_MS,
  type End,
  type QuestionStep,
  sayOffer,
  sayEnd,
  sayVerdict,
  sayWait,
  titleOf,
} from "@wordnook/core/learn";
import { lower } from "@wordnook/core/text";
import * as Effect from "effect/Effect";
import { HangmanScreen } from "../games/hangman/board.ts";
import type { Messages } from "../messages/index.ts";
import { TextField } from "../screens/field.ts";
import { keyHelp, letterHelp } from "../screens/page.ts";
import { playToEnd } from "../screens/round.ts";
import type { Stage } from "../screens/stage.ts";
import { type Input, key, nameOf } from "../terminal/input.ts";
import type { KeyHelp, ScreenPage } from "../terminal/page.ts";
import { questionBlocks, tableBlocks } from "./blocks.ts";
import { countsLines, examLines, missLines, studyTable } from "./tables.ts";

type Action = () => Effect.Effect<void> | void;

/** A key at the foot of a page, and what it does. */
type Control = KeyHelp & { readonly act: Action };

type ControlledPage = Omit<ScreenPage, "keys"> & { readonly keys: readonly Control[] };

/** False once the learner has left for the menu. */
type Staying = Effect.Effect<boolean>;

export const showLesson = Effect.fnUntraced(function* (stage: Stage, lesson: Lesson): Effect.fn.Return<void> {
  const screen = new LessonScreen(stage, lesson);
  while (yield* screen.showStep());
});

class LessonScreen {
  readonly #stage: Stage;
  readonly #lesson: Lesson;
  readonly #messages: Messages;
  /** It keeps its text for the second try after a near miss. */
  #field = new TextField();
  #wasEnter = false;

  constructor(stage: Stage, lesson: Lesson) {
    this.#stage = stage;
    this.#lesson = lesson;
    this.#messages = stage.app.messages;
  }

  showStep(): Staying {
    const { step } = this.#lesson;
    if (step.kind === "hangman") return this.#playHangman(step);
    return "question" in step ? this.#takeTurn(step) : this.#end(step);
  }

  /** Shows a page until the lesson has moved on or the learner has left. `onOther` gets what no control takes. */
  #converse(pageNow: () => ControlledPage, onOther?: (input: Input) => Effect.Effect<void> | void): Staying {
    return Effect.gen({ self: this }, function* () {
      const { step } = this.#lesson;
      const shownAt = performance.now();
      // After a right answer there is nothing to miss, and a quick learner wants to get on.
      const isGuarded = step.kind !== "answered" || !step.isRight;
      const menu = keyHelp("escape", this.#messages.screens.menu, this.#messages);
      while (this.#lesson.step === step) {
        const page = pageNow();
        const input = yield* this.#stage.show({ ...page, keys: [...page.keys, menu] });
        const name = lower(nameOf(input) ?? "");
        if (name === "escape") return false;
        const isDoubled = name === "enter" && this.#wasEnter && performance.now() - shownAt < DOUBLED_ENTER_MS;
        if (input.type !== "tick") this.#wasEnter = name === "enter";
        if (isDoubled && isGuarded) continue;
        const control = page.keys.find(({ press }) => press && lower(nameOf(press) ?? "") === name);
        yield* (control ? control.act() : onOther?.(input)) ?? Effect.void;
      }
      return true;
    });
  }

  #takeTurn(step: QuestionStep): Staying {
    const lesson = this.#lesson;
    const { position, total, isRepeat } = step;
    const choices = ("choices" in step && step.choices) || [];
    if (step.kind === "asking" && !step.mistake) this.#field = new TextField();
    const field = step.kind === "asking" && !step.choices ? this.#field : undefined;
    const status = [{ text: `${isRepeat ? `${this.#messages.learn.onceMore} · ` : ""}${position}/${total}` }];
    const blocks = questionBlocks(this.#stage.app, lesson, step, field);
    return this.#converse(
      () => ({ title: this.#title(), status, blocks, keys: this.#questionControls(step) }),
      (input) => {
        const name = nameOf(input) ?? "";
        return keysOfChoices(choices).includes(name)
          ? lesson.choose(choiceMeantBy(name, choices)!)
          : field?.handle(input);
      },
    );
  }

  #questionControls({ kind }: QuestionStep): Control[] {
    const lesson = this.#lesson;
    const { learn } = this.#messages;
    if (kind === "answered") return [this.#enter(learn.next, () => lesson.next())];
    if (kind === "missed")
      return [this.#enter(learn.show, () => lesson.show()), letter("h", learn.asHangman, () => lesson.playHangman())];
    const { text } = this.#field;
    const again = { keys: "^R", action: learn.startAgain, press: key("C-r"), act: () => lesson.startExam() };
    return [
      text ? this.#enter(learn.check, () => lesson.answer(text)) : this.#enter(learn.dontKnow, () => lesson.giveUp()),
      ...(lesson.isExam ? [again] : []),
    ];
  }

  #playHangman(step: Extract<QuestionStep, { kind: "hangman" }>): Staying {
    const { session } = step;
    const opening = { text: sayVerdict(this.#lesson, step, this.#messages.learn) };
    const board = new HangmanScreen(session, this.#messages);
    return Effect.map(
      playToEnd(this.#stage, session, board, { title: this.#title(), opening, isPractice: true }),
      () => {
        this.#lesson.show();
        return session.isOver;
      },
    );
  }

  #end(end: End): Staying {
    const { app } = this.#stage;
    const lesson = this.#lesson;
    const { learn } = this.#messages;
    const heading = sayEnd(end, learn);
    const table = end.kind === "resting" ? [] : missLines(app, lesson, end);
    if (lesson.isExam) this.#stage.printAfterwards(end.kind, [heading, "", ...table].join("\n"));
    const foot = lesson.isExam ? [] : [sayWait(end, learn), ...countsLines(app, lesson)];
    const offers = end.offers.map((offer, index) => {
      const label = sayOffer(offer, learn);
      const accept = (): void => lesson.accept(offer);
      return index === 0 ? this.#enter(label, accept) : letter("m", label, accept);
    });
    const keys = [
      ...offers,
      letter("e", lesson.isExam ? learn.examAgain : learn.options.exam.label, () => lesson.startExam()),
      letter("p", learn.options.progress.label, () => this.#showProgress()),
    ];
    const page = { title: this.#title(), keys, blocks: tableBlocks(heading, table, foot) };
    return this.#converse(() => page);
  }

  #showProgress(): Effect.Effect<void> {
    return Effect.gen({ self: this }, function* () {
      const { app } = this.#stage;
      const { learn, screens } = this.#messages;
      const table = [...examLines(app, this.#lesson), ...studyTable(app, this.#lesson)];
      const page = {
        title: learn.options.progress.label,
        keys: [{ keys: "↑↓", action: screens.scroll }, keyHelp("escape", learn.back, this.#messages)],
        blocks: tableBlocks(countsLines(app, this.#lesson)[0]!, table, []),
      };
      yield* this.#stage.showUntil(page, ["escape"]);
      this.#lesson.refresh();
    });
  }

  #title(): string {
    const { learn } = this.#messages;
    return this.#lesson.isExam ? learn.options.exam.label : titleOf(this.#lesson, learn);
  }

  #enter(action: string, act: Action): Control {
    return { ...keyHelp("enter", action, this.#messages), act };
  }
}

function letter(name: string, action: string, act: Action): Control {
  return { ...letterHelp(name, action), act };
}

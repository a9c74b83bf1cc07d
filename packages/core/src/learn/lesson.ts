// The one lesson of every front end. They draw its `step`, and call its methods for what the learner does.
import type * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { loneSession } from "../engine/session.ts";
import { hangmanRules } from "../games/hangman/rules.ts";
import type { ExamMark } from "../progress/exams.ts";
import type { Review } from "../progress/formats.ts";
import { freshSeed, type Random, seededRandom, shuffled } from "../services/rng.ts";
import { cleanText } from "../text/letters.ts";
import { choicesFor } from "./choices.ts";
import { localDay } from "./memory.ts";
import type { LessonCounts, Pace, Schedule, StudyItem } from "./schedule.ts";
import type { End, Offer, QuestionStep, Step, Turn } from "./steps.ts";
import type { Judgement, Question, Topic } from "./topic.ts";

/** How many other questions are asked before a missed one comes back. */
const REPEAT_GAP = 4;

/** One pass through some questions, which stand by their codes. A retry is an exam on the misses of the one before. */
interface Pass {
  readonly kind: "lesson" | "exam" | "retry";
  readonly total: number;
  /** Fixes the choices of an exam. Drawn anew at a reload, only the right one would stay. */
  readonly seed: string;
  /** The next question is the first. */
  readonly left: readonly string[];
  /** What was given at each question's first miss. */
  readonly misses: Readonly<Record<string, string>>;
}

/** How far a lesson or an exam has come, as plain data. */
export interface LessonBookmark extends Pass {
  /** When the topic's last answer was given. */
  readonly lastAt: number;
}

interface Setup {
  readonly topic: Topic;
  readonly schedule: Schedule;
  readonly marks: readonly ExamMark[];
  readonly isMultipleChoice: boolean;
  /** How many questions an exam asks. */
  readonly examLength: number;
  readonly clock: Clock.Clock;
  readonly random: Random;
  readonly save: (folder: "reviews" | "exams", record: Review | ExamMark) => Effect.Effect<void>;
}

/** A method that does not suit the step does nothing, so a double tap is harmless. */
export class Lesson {
  readonly topic: Topic;
  readonly #setup: Setup;
  readonly #schedule: Schedule;
  readonly #byCode: ReadonlyMap<string, Question>;
  #marks: readonly ExamMark[];
  #pass!: Pass;
  #step!: Step;

  constructor(setup: Setup) {
    this.topic = setup.topic;
    this.#setup = setup;
    this.#schedule = setup.schedule;
    this.#marks = setup.marks;
    this.#byCode = new Map(setup.topic.questions.map((question) => [question.code, question]));
    this.#begin("lesson", setup.schedule.agenda(this.#now()));
  }

  get step(): Step {
    return this.#step;
  }

  /** An exam gives no help: no second try, no map, and no answer before the mark. */
  get isExam(): boolean {
    return this.#pass.kind !== "lesson";
  }

  /** Of every exam on these questions, oldest first. */
  get marks(): readonly ExamMark[] {
    return this.#marks;
  }

  get bookmark(): LessonBookmark {
    return { ...this.#pass, lastAt: this.#schedule.lastAt() };
  }

  counts(): LessonCounts {
    return this.#schedule.counts(this.#now());
  }

  pace(): Pace {
    return this.#schedule.pace(this.#now());
  }

  studyList(): StudyItem[] {
    const now = this.#now();
    return this.topic.questions.map((question) => this.#schedule.itemOf(question, now));
  }

  /** Spaces alone are no answer, and change nothing. */
  answer(text: string): Effect.Effect<void> {
    return Effect.suspend(() => {
      const step = this.#step;
      const typed = cleanText(text);
      if (step.kind !== "asking" || step.choices || typed === "") return Effect.void;
      const judgement = this.topic.judge(typed, step.question);
      const isNear = judgement.kind === "spelling" || judgement.kind === "accents";
      if (!isNear || step.mistake || this.isExam) return this.#settle(step, typed, judgement);
      this.#step = { ...step, mistake: judgement };
      return Effect.void;
    });
  }

  /** Picks one of the step's choices. After a miss that only teaches: the question still comes back. */
  choose(choice: string): Effect.Effect<void> {
    return Effect.suspend(() => {
      const step = this.#step;
      if ((step.kind !== "asking" && step.kind !== "missed") || !step.choices?.includes(choice)) return Effect.void;
      const judgement = this.topic.judge(choice, step.question);
      if (step.kind === "asking") return this.#settle(step, choice, judgement);
      this.#step = answered(step, judgement, true);
      return Effect.void;
    });
  }

  /** "I don't know". */
  giveUp(): Effect.Effect<void> {
    return Effect.suspend(() => (this.#step.kind === "asking" ? this.#settle(this.#step, "") : Effect.void));
  }

  /** Shows the answer to a missed question. */
  show(): void {
    const step = this.#step;
    if (step.kind === "missed" || step.kind === "hangman") this.#step = answered(step, undefined, true);
  }

  playHangman(): void {
    if (this.#step.kind !== "missed") return;
    const session = loneSession(hangmanRules, this.topic.asHangman(this.#step.question), this.#setup.clock);
    this.#step = { ...this.#step, kind: "hangman", session };
    // An answer such as 1066 has no letter to guess.
    if (session.isOver) this.show();
  }

  /** Leaves Hangman for the choices. */
  offerChoices(): void {
    if (this.#step.kind === "hangman") this.#step = this.#missed(this.#step);
  }

  /** Goes on from an answer. */
  next(): void {
    if (this.#step.kind === "answered") this.#step = this.#nextStep();
  }

  /** Takes up one of the offers at the end. */
  accept({ kind, questions }: Offer): void {
    if ("offers" in this.#step) this.#begin(kind === "retry" ? "retry" : "lesson", questions);
  }

  /** Ends a rest if something has fallen due meanwhile. */
  refresh(): void {
    if (this.#step.kind === "resting") this.#begin("lesson", this.#schedule.agenda(this.#now()));
  }

  /** Starts an exam, or starts it again. Each has an order of its own, so that the order can't be learnt. */
  startExam(): void {
    const picked = shuffled(this.topic.course, this.#setup.random).slice(0, this.#setup.examLength);
    this.#begin("exam", this.#schedule.missedFirst(picked));
  }

  /** Goes on from a bookmark if it still fits. That of a lesson holds for its day, while nothing else is answered. */
  resume({ lastAt, ...pass }: LessonBookmark): void {
    const isCurrent = lastAt === this.#schedule.lastAt() && localDay(lastAt) === localDay(this.#now());
    const fits = {
      lesson: isCurrent && pass.left.length > 0,
      exam: pass.total === this.#setup.examLength,
      retry: true,
    };
    if (!fits[pass.kind] || ![...pass.left, ...Object.keys(pass.misses)].every((code) => this.#byCode.has(code)))
      return;
    this.#pass = pass;
    this.#step = this.#nextStep();
  }

  #now(): number {
    return this.#setup.clock.currentTimeMillisUnsafe();
  }

  #begin(kind: Pass["kind"], questions: readonly Question[]): void {
    this.#pass = {
      kind,
      total: questions.length,
      seed: freshSeed(this.#setup.random),
      left: questions.map(({ code }) => code),
      misses: {},
    };
    this.#step = this.#nextStep();
  }

  #nextStep(): Step {
    const { total, seed, left, misses } = this.#pass;
    const question = this.#byCode.get(left[0] ?? "");
    if (!question) return this.#end();
    const random = this.isExam ? seededRandom(seed + question.code) : this.#setup.random;
    const choices = this.#setup.isMultipleChoice ? choicesFor(this.topic, question, random) : undefined;
    const position = total - left.length + 1;
    return { kind: "asking", question, position, total, isRepeat: question.code in misses, choices };
  }

  #end(): End {
    const { kind, total } = this.#pass;
    const misses = Object.entries(this.#pass.misses).map(([code, typed]) => ({
      question: this.#byCode.get(code)!,
      typed,
    }));
    const offer = (name: Offer["kind"], questions: Question[]): Offer[] =>
      questions.length > 0 ? [{ kind: name, questions }] : [];
    const retry = offer(
      "retry",
      misses.map(({ question }) => question),
    );
    if (kind !== "lesson") return { kind: kind === "exam" ? "marked" : "retried", total, misses, offers: retry };
    const unmet = this.#schedule.nextUnmet();
    const weakest = this.#schedule.weakest(this.#now());
    const end = { total, misses, waitMs: this.#schedule.waitMs(this.#now()) };
    if (total > 0) return { ...end, kind: "summary", offers: offer("more", unmet.length > 0 ? unmet : weakest) };
    return { ...end, kind: "resting", offers: [...offer("practise", weakest), ...offer("more", unmet)] };
  }

  #missed(turn: Turn): QuestionStep {
    const choices = choicesFor(this.topic, turn.question, this.#setup.random);
    return { ...turn, kind: "missed", choices: choices.length > 1 ? choices : undefined };
  }

  /** Takes a question's final answer, which is none without a judgement. The step moves on before anything is saved. */
  #settle(turn: Turn, typed: string, judgement?: Judgement): Effect.Effect<void> {
    const { isMultipleChoice, save } = this.#setup;
    const { question, isRepeat } = turn;
    const isRight = judgement?.kind === "right";
    const { code } = question;
    const review: Review = {
      code,
      known: isRight,
      ...(isRight && isMultipleChoice && { chosen: true }),
      at: this.#now(),
    };
    if (!isRepeat) this.#schedule.record(review);
    const { misses } = this.#pass;
    const others = this.#pass.left.slice(1);
    const left = isRight || this.isExam ? others : others.toSpliced(REPEAT_GAP, 0, code);
    this.#pass = { ...this.#pass, left, misses: isRight || isRepeat ? misses : { ...misses, [code]: typed } };

    if (this.isExam) this.#step = this.#nextStep();
    else if (isRight || isMultipleChoice) this.#step = answered(turn, judgement, !isRight);
    else this.#step = this.#missed({ ...turn, mistake: judgement });
    return Effect.andThen(isRepeat ? Effect.void : save("reviews", review), this.#keepMark());
  }

  /** Records the mark if an exam has just ended. A retry has none to keep. */
  #keepMark(): Effect.Effect<void> {
    const { kind, total, left, misses } = this.#pass;
    if (kind !== "exam" || left.length > 0) return Effect.void;
    const missed = Object.keys(misses);
    const mark: ExamMark = {
      topic: this.topic.id,
      at: this.#now(),
      right: total - missed.length,
      total,
      missed,
      ...(this.#setup.isMultipleChoice && { choices: true }),
    };
    this.#marks = [...this.#marks, mark];
    return this.#setup.save("exams", mark);
  }
}

function answered(turn: Turn, judgement: Judgement | undefined, comesBack: boolean): QuestionStep {
  return judgement?.kind === "right"
    ? { ...turn, kind: "answered", isRight: true, mistake: undefined, instead: judgement.instead, comesBack }
    : { ...turn, kind: "answered", isRight: false, mistake: judgement, comesBack };
}

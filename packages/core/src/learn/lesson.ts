// The one lesson of every front end. They draw its `step`, and call its methods for what the learner does.
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { loadAtlas } from "../atlas/atlas.ts";
import type { Session } from "../engine/session.ts";
import { loneSession } from "../engine/start.ts";
import { type Hangman, hangmanRules } from "../games/hangman/rules.ts";
import { LIST_OPTIONS } from "../lists/built-in.ts";
import type { BuiltInLists } from "../lists/built-in.ts";
import { chooseList, type GameList, type GameRequest, type ListFailure } from "../lists/choice.ts";
import type { WordList } from "../lists/list.ts";
import { OptionClash, readOptions } from "../options.ts";
import { Archive } from "../progress/archive.ts";
import type { Files } from "../services/files.ts";
import { type Random, Rng, seededRandom, shuffled } from "../services/rng.ts";
import { uniqueName } from "../services/time.ts";
import { caseless, cleanText } from "../text/letters.ts";
import { loadMemories } from "./memory.ts";
import { LEARN_OPTIONS, NEW_PER_DAY, NothingToAsk } from "./options.ts";
import { Schedule, type Standing, type StudyItem } from "./schedule.ts";
import { capitalsTopic, entriesTopic, type Mistake, type Question, type Topic } from "./topic.ts";

interface Turn {
  readonly question: Question;
  /** Its place among the questions of this pass, from 1. */
  readonly position: number;
  readonly total: number;
  /** Of the last try, if one was made. */
  readonly mistake?: Mistake | undefined;
}

/** `typed` is empty for "I don't know". */
export interface Miss {
  readonly question: Question;
  readonly typed: string;
}

export type QuestionStep =
  /** With a mistake, this is the second try after a near miss. */
  | (Turn & { readonly kind: "asking" })
  /** The learner chooses between `show` and `playHangman`. */
  | (Turn & { readonly kind: "missed" })
  /** The session is neither saved nor scored. Call `show` when it is over. */
  | (Turn & { readonly kind: "hangman"; readonly session: Session<Hangman> })
  | (Turn & { readonly kind: "answered"; readonly isRight: boolean });

export interface Marked {
  readonly kind: "marked";
  readonly total: number;
  readonly misses: readonly Miss[];
  /** Only the misses of an exam were asked. */
  readonly isRetry: boolean;
}

/** How far an exam has come, as plain data. Questions stand by their codes. */
export interface ExamPlace {
  readonly codes: readonly string[];
  readonly answered: number;
  readonly isRetry: boolean;
  readonly misses: readonly (readonly [code: string, typed: string])[];
}

export interface Resting {
  readonly kind: "resting";
  readonly waitMs: number | undefined;
  readonly canPractise: boolean;
}

export type Step = QuestionStep | Marked | Resting;

interface World {
  readonly archive: Archive["Service"];
  readonly clock: Clock.Clock;
  readonly random: Random;
}

/** A method that does not suit the step does nothing, so a double tap is harmless. */
export class Lesson {
  readonly topic: Topic;
  readonly #schedule: Schedule;
  readonly #world: World;
  #pass: readonly Question[] = [];
  /** Present during an exam. */
  #misses: Miss[] | undefined;
  #isRetry = false;
  #step: Step;

  constructor(topic: Topic, schedule: Schedule, world: World) {
    this.topic = topic;
    this.#schedule = schedule;
    this.#world = world;
    this.#step = this.#beginAgenda();
  }

  get step(): Step {
    return this.#step;
  }

  /** An exam gives no help: no second try, no map, and no answer before the mark. */
  get isExam(): boolean {
    return this.#misses !== undefined;
  }

  standing(): Standing {
    return this.#schedule.standing(this.#now());
  }

  studyList(): StudyItem[] {
    return this.topic.questions.map((question) => this.#schedule.itemOf(question));
  }

  /** Spaces alone are no answer, and change nothing. */
  answer(text: string): Effect.Effect<void> {
    return Effect.suspend(() => {
      const [step, typed] = [this.#step, cleanText(text)];
      if (step.kind !== "asking" || typed === "") return Effect.void;
      const mistake = this.topic.mistakeIn(typed, step.question);
      const isNear = mistake?.kind === "spelling" || mistake?.kind === "accents";
      if (!isNear || step.mistake || this.isExam) return this.#settle({ ...step, mistake }, typed, !mistake);
      this.#step = { ...step, mistake };
      return Effect.void;
    });
  }

  /** "I don't know". */
  giveUp(): Effect.Effect<void> {
    return Effect.suspend(() =>
      this.#step.kind === "asking" ? this.#settle({ ...this.#step, mistake: undefined }, "", false) : Effect.void,
    );
  }

  show(): void {
    const step = this.#step;
    if (step.kind === "missed" || step.kind === "hangman") this.#step = { ...step, kind: "answered", isRight: false };
  }

  playHangman(): void {
    if (this.#step.kind !== "missed") return;
    const session = loneSession(hangmanRules, this.topic.asHangman(this.#step.question), this.#world.clock);
    this.#step = { ...this.#step, kind: "hangman", session };
    // An answer such as 1066 has no letter to guess.
    if (session.isOver) this.show();
  }

  /** On from an answer, from a mark to a retry of its misses, or from a rest to the weakest questions. */
  next(): void {
    const step = this.#step;
    if (step.kind === "answered") this.#step = this.#after(step);
    else if (step.kind === "marked" && step.misses.length > 0)
      this.#step = this.#begin(
        step.misses.map(({ question }) => question),
        [],
        true,
      );
    else if (step.kind === "resting" && step.canPractise) this.#step = this.#begin(this.#schedule.weakest());
  }

  /** Ends a rest if something has fallen due meanwhile. */
  refresh(): void {
    if (this.#step.kind === "resting") this.#step = this.#beginAgenda();
  }

  /** Asks every question once. Each exam has an order of its own, so that the order can't be learnt. */
  startExam(): void {
    const order = shuffled(this.topic.course, seededRandom(`exam/${this.#schedule.lastAt()}`));
    this.#step = this.#begin(this.#schedule.missedFirst(order), []);
  }

  /** Present during an exam. */
  get examPlace(): ExamPlace | undefined {
    return (
      this.#misses && {
        codes: this.#pass.map(({ code }) => code),
        answered: this.#step.kind === "asking" ? this.#step.position - 1 : this.#pass.length,
        isRetry: this.#isRetry,
        misses: this.#misses.map(({ question, typed }) => [question.code, typed]),
      }
    );
  }

  /** Goes on with an exam, unless its questions have changed. */
  resumeExam({ codes, answered, isRetry, misses }: ExamPlace): void {
    const byCode = new Map(this.topic.questions.map((question) => [question.code, question]));
    if (!codes.every((code) => byCode.has(code)) || (!isRetry && codes.length !== byCode.size)) return;
    const missed = misses.map(([code, typed]) => ({ question: byCode.get(code)!, typed }));
    this.#begin(
      codes.map((code) => byCode.get(code)!),
      missed,
      isRetry,
    );
    this.#step = this.#after({ position: answered, total: codes.length });
  }

  #now(): number {
    return this.#world.clock.currentTimeMillisUnsafe();
  }

  #begin(questions: readonly Question[], misses?: Miss[], isRetry = false): Step {
    this.#isRetry = isRetry;
    this.#pass = questions;
    this.#misses = misses;
    return { kind: "asking", question: questions[0]!, position: 1, total: questions.length };
  }

  #beginAgenda(): Step {
    const agenda = this.#schedule.agenda(this.#now());
    if (agenda.length > 0) return this.#begin(agenda);
    return {
      kind: "resting",
      waitMs: this.#schedule.waitMs(this.#now()),
      canPractise: this.#schedule.weakest().length > 0,
    };
  }

  #after({ position, total }: Pick<Turn, "position" | "total">): Step {
    const question = this.#pass[position];
    if (question) return { kind: "asking", question, position: position + 1, total };
    if (!this.#misses) return this.#beginAgenda();
    return { kind: "marked", total, misses: this.#misses, isRetry: this.#isRetry };
  }

  /** Records the question's one review, and moves on. */
  #settle(turn: Turn, typed: string, isRight: boolean): Effect.Effect<void> {
    const { archive, random } = this.#world;
    const review = { code: turn.question.code, known: isRight, at: this.#now() };
    this.#schedule.record(review);
    if (!isRight) this.#misses?.push({ question: turn.question, typed });
    if (this.isExam) this.#step = this.#after(turn);
    else this.#step = isRight ? { ...turn, kind: "answered", isRight } : { ...turn, kind: "missed" };
    return archive.orElse(archive.write("reviews", uniqueName(review.at, random), review), undefined);
  }
}

export interface OpenedLesson {
  readonly lesson: Lesson;
  /** How a list of the learner's own was read. */
  readonly reading: WordList | undefined;
  /** How many of its entries have no clue, and so are not asked. */
  readonly unasked: number;
}

/** Unlike a game, a lesson can use an entry without a letter, such as a year, and one entry with several clues. */
export const LESSON_LIST: GameList = {
  partsAtSpaces: false,
  keyOf: (text, { listLang }, clue = "") =>
    /[\p{L}\p{N}]/u.test(text) ? caseless(`${text}\n${clue}`, listLang) : { _tag: "NoLetter" },
  defaultList: "capitals",
};

/** Without `file` or `words`, the lesson is on the capitals. */
export const openLesson = Effect.fnUntraced(function* (
  request: GameRequest,
): Effect.fn.Return<OpenedLesson, ListFailure | NothingToAsk, Rng | Files | BuiltInLists | Archive> {
  const archive = yield* Archive;
  const options = yield* readOptions({ region: LIST_OPTIONS.region, ...LEARN_OPTIONS }, request.options);
  if (options.exam && options.progress) return yield* new OptionClash({ option: "exam", other: "progress" });
  const asking = { language: request.language, reverse: options.reverse ?? false };
  const isOwn = request.file !== undefined || request.words !== undefined;
  const list = isOwn
    ? yield* chooseList(LESSON_LIST, { ...request, options: { ...request.options, clues: true } })
    : undefined;
  const topic = list
    ? entriesTopic(list.entries, list.listLang, asking)
    : capitalsTopic(yield* loadAtlas(request.language), options.region, asking);
  if (topic.questions.length === 0) return yield* new NothingToAsk();

  const schedule = new Schedule(topic.course, yield* loadMemories(), options.new ?? NEW_PER_DAY);
  const lesson = new Lesson(topic, schedule, { archive, clock: yield* Clock.Clock, random: yield* Rng });
  if (options.exam) lesson.startExam();
  return { lesson, reading: list?.reading, unasked: list ? list.entries.length - topic.questions.length : 0 };
});

// From what a learner asks for to a lesson: its list, its stored answers, and the day of its exam.
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { loadAtlas } from "../atlas/atlas.ts";
import type { BuiltInLists } from "../lists/built-in.ts";
import { chooseList, type ChosenList, type GameList, type GameRequest, type ListFailure } from "../lists/choice.ts";
import type { WordList } from "../lists/list.ts";
import { checkClashes, readOptions } from "../options.ts";
import { Archive } from "../progress/archive.ts";
import type { ExamDate, ExamRecord } from "../progress/exams.ts";
import { loadExams } from "../progress/records.ts";
import type { Files } from "../services/files.ts";
import { Rng } from "../services/rng.ts";
import { dayOf, today, uniqueName } from "../services/time.ts";
import { caseless, lower } from "../text/letters.ts";
import { capitalsTopic, regionOf } from "./capitals.ts";
import { Deadline } from "./deadline.ts";
import { entriesTopic } from "./entries.ts";
import { Lesson } from "./lesson.ts";
import { loadMemories, startOfDay } from "./memory.ts";
import { BadDate, type LearnError, LESSON_OPTIONS, NO_DATE, NothingToAsk } from "./options.ts";
import { Schedule } from "./schedule.ts";
import { isSameTopic, type Topic } from "./topic.ts";

export interface OpenedLesson {
  readonly lesson: Lesson;
  /** How a list of the learner's own was read. */
  readonly reading: WordList | undefined;
  /** How many of its entries have no clue, and so are not asked. */
  readonly unasked: number;
  /** The remembered day of an exam that has passed since the last lesson, and is now forgotten. */
  readonly passedDate: string | undefined;
}

/** Unlike a game, a lesson can use an entry without a letter, such as a year, and one entry with several clues. */
export const LESSON_LIST: GameList = {
  partsAtSpaces: false,
  keyOf: (text, { listLang }, clue = "") =>
    /[\p{L}\p{N}]/u.test(text) ? caseless(`${text}\n${clue}`, listLang) : { _tag: "NoLetter" },
  defaultList: "capitals",
};

type Sources = Files | BuiltInLists | Archive;

/** Without `file` or `words`, the lesson is on the capitals. A date that is given is remembered. */
export const openLesson = Effect.fnUntraced(function* (
  request: GameRequest,
): Effect.fn.Return<OpenedLesson, ListFailure | LearnError, Sources | Rng> {
  yield* checkClashes(LESSON_OPTIONS, request.options);
  const options = yield* readOptions(LESSON_OPTIONS, request.options);
  const given = options.by === undefined ? undefined : yield* checkedDate(options.by);
  const { topic, list } = yield* openTopic(request);
  const exams = yield* loadExams();
  const archive = yield* Archive;
  const random = yield* Rng;
  const clock = yield* Clock.Clock;
  const save = (folder: "reviews" | "exams", record: { readonly at: number }): Effect.Effect<void> =>
    archive.orElse(archive.write(folder, uniqueName(record.at, random), record), undefined);

  const now = clock.currentTimeMillisUnsafe();
  let date = dateFor(topic, exams);
  const passedDate = given === undefined && date?.by && date.by < dayOf(now) ? date.by : undefined;
  const wanted = passedDate ? null : given;
  if (wanted !== undefined && !(date?.by === wanted && isSameTopic(date.topic, topic.id))) {
    // It must sort after the record that it replaces, even if that was written under a fast clock.
    date = { topic: topic.id, by: wanted, at: Math.max(now, (date?.at ?? 0) + 1) };
    yield* save("exams", date);
  }

  const lesson = new Lesson({
    topic,
    schedule: yield* openSchedule(topic, date, options.new),
    marks: exams.filter((record) => "total" in record).filter((mark) => topic.sharedWith(mark.topic).length > 0),
    isMultipleChoice: options.choices ?? false,
    examLength: Math.min(options.pick ?? Infinity, topic.questions.length),
    clock,
    random,
    save,
  });
  if (options.exam || options.pick) lesson.startExam();
  return {
    lesson,
    reading: list?.reading,
    unasked: list ? list.entries.length - topic.questions.length : 0,
    passedDate,
  };
});

/** How many questions are due in the lesson that the request would open. It stores nothing. */
export const countDue = Effect.fnUntraced(function* (
  request: GameRequest,
): Effect.fn.Return<number, ListFailure | NothingToAsk, Sources> {
  const { topic } = yield* openTopic(request);
  const schedule = yield* openSchedule(topic, dateFor(topic, yield* loadExams()), undefined);
  return schedule.counts(yield* Clock.currentTimeMillis).due;
});

const openTopic = Effect.fnUntraced(function* (
  request: GameRequest,
): Effect.fn.Return<{ readonly topic: Topic; readonly list?: ChosenList }, ListFailure | NothingToAsk, Sources> {
  const { region, reverse = false } = yield* readOptions(LESSON_OPTIONS, request.options);
  const asking = { language: request.language, reverse };
  if (request.file === undefined && request.words === undefined)
    return { topic: capitalsTopic(yield* loadAtlas(request.language), region, asking) };
  const list = yield* chooseList(LESSON_LIST, { ...request, options: { ...request.options, clues: true } });
  const topic = entriesTopic(list.entries, list.listLang, asking);
  return topic.questions.length > 0 ? { topic, list } : yield* new NothingToAsk();
});

const openSchedule = Effect.fnUntraced(function* (
  topic: Topic,
  date: ExamDate | undefined,
  newPerDay: number | undefined,
): Effect.fn.Return<Schedule, never, Archive> {
  const deadline =
    date?.by && date.by >= (yield* today)
      ? new Deadline(date.by, regionOf(date.topic), topic.sharedWith(date.topic))
      : undefined;
  return new Schedule(topic.course, yield* loadMemories(), { newPerDay, deadline });
});

/** The topic's own last date. Failing that, a lesson on the world follows a region's date, and the other way round. */
function dateFor(topic: Topic, exams: readonly ExamRecord[]): ExamDate | undefined {
  const dates = exams.filter((record) => "by" in record).filter((date) => topic.sharedWith(date.topic).length > 0);
  const own = dates.findLast((date) => isSameTopic(date.topic, topic.id));
  return own?.by ? own : dates.at(-1);
}

/** A day that is still to come, or `null` for none. */
const checkedDate = Effect.fnUntraced(function* (value: string): Effect.fn.Return<string | null, BadDate> {
  if (lower(value) === NO_DATE) return null;
  const now = yield* Clock.currentTimeMillis;
  const example = dayOf(startOfDay(now, 14));
  // A date is sound if it reads back the same, which 30 February does not.
  const isReadable = /^\d{4}-\d\d-\d\d$/.test(value) && dayOf(Date.parse(`${value}T12:00`)) === value;
  if (!isReadable) return yield* new BadDate({ value, reason: "unreadable", example });
  return value >= dayOf(now) ? value : yield* new BadDate({ value, reason: "passed", example });
});
